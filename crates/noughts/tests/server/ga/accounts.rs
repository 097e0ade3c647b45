use reqwest::Method;
use serde_json::json;

use super::{User, credentials, refused, start, stranger};
use crate::harness::assert_has;

#[tokio::test]
async fn an_address_is_kept_as_typed_and_compared_loosely() {
    let server = start().await;
    let user =
        credentials(&server, "/sign-up", "+Ann@A.test", "p").await.expect(201)["user"].take();
    let id = user["id"].as_i64().unwrap();
    assert!((10_000_001..=10_009_999).contains(&id));
    let time = &user["createdAt"];
    assert_eq!(time.as_str().unwrap().len(), "2026-01-02T03:04:05.678Z".len());
    let expected = json!({"id": id, "_id": id.to_string(), "email": " Ann@A.test",
        "createdAt": time, "updatedAt": time, "__v": 0});
    assert_eq!(user, expected);

    refused(credentials(&server, "/sign-up", "ann@a.test", "q").await, 400);
    let signed_in = credentials(&server, "/sign-in", "ANN@a.test+", "p").await.expect(200);
    assert_has(&signed_in["user"], expected);
    let token = signed_in["user"]["token"].as_str().unwrap();
    assert_eq!(hex::encode(hex::decode(token).unwrap()), token);
    assert_eq!(token.len(), 64);
}

#[tokio::test]
async fn sign_up_takes_fields_up_to_their_limits() {
    let server = start().await;
    let (email, password) = ("é".repeat(127), "p".repeat(1024));
    let (long_email, long_password) = (format!("{email}e"), format!("{password}p"));
    for (email, password) in [
        ("", "p"),
        ("++", "p"),
        ("a%00", "p"),
        (&long_email, "p"),
        ("ann", ""),
        ("ann", &long_password),
        ("ann", "p&credentials[password_confirmation]=q"),
        ("ann", "p&credentials[password_confirmation]="),
    ] {
        refused(credentials(&server, "/sign-up", email, password).await, 400);
    }
    credentials(&server, "/sign-up", &email, &password).await.expect(201);
    credentials(&server, "/sign-in", &email, &password).await.expect(200);
}

#[tokio::test]
async fn failed_sign_ins_look_alike_and_are_limited() {
    let server = start().await;
    User::new(&server, "ann").await;
    let message = refused(stranger(&server).send(Method::POST, "/sign-in", "").await, 401);
    for (email, password) in
        [("bob", "p"), ("ann", ""), ("", "p")].into_iter().chain([("ann", "q"); 10])
    {
        assert_eq!(refused(credentials(&server, "/sign-in", email, password).await, 401), message);
    }
    refused(credentials(&server, "/sign-in", "ann", "q").await, 429);
}

#[tokio::test]
async fn sign_out_ends_one_token_and_a_new_password_ends_the_others() {
    let server = start().await;
    let first = User::new(&server, "ann").await;
    let (second, third) =
        (User::sign_in(&server, "ann").await, User::sign_in(&server, "ann").await);
    assert_eq!(third.http.delete("/sign-out/undefined").await.expect(204), "");
    refused(third.http.get("/games").await, 401);

    for form in ["passwords[old]=wrong&passwords[new]=q", "passwords[old]=p&passwords[new]=", ""] {
        refused(first.patch("/change-password", form).await, 400);
    }
    second.http.get("/games").await.expect(200);
    first.patch("/change-password/1", "passwords[old]=p&passwords[new]=q").await.expect(204);
    first.http.get("/games").await.expect(200);
    refused(second.http.get("/games").await, 401);
    refused(credentials(&server, "/sign-in", "ann", "p").await, 401);
    credentials(&server, "/sign-in", "ann", "q").await.expect(200);
}

#[tokio::test]
async fn the_oldest_of_a_thousand_tokens_makes_way() {
    let server = start().await;
    let first = User::new(&server, "ann").await;
    let fill =
        "WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < 998)
        INSERT INTO ga_tokens SELECT 'token' || n, user_id, created_at + n FROM numbers, ga_tokens";
    server.database.execute(fill).await;
    let second = User::sign_in(&server, "ann").await;
    first.http.get("/games").await.expect(200);
    User::sign_in(&server, "ann").await;
    refused(first.http.get("/games").await, 401);
    second.http.get("/games").await.expect(200);
    assert_eq!(server.database.count("ga_tokens").await, 1000);
}

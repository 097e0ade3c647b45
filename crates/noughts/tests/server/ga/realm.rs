//! This API and the native one share a server, and nothing else.

use reqwest::Method;

use super::{User, credentials, refused, start, stranger};
use crate::harness::{PASSWORD, Server};

#[tokio::test]
async fn it_is_off_by_default() {
    let server = Server::start().await;
    for method in [Method::POST, Method::OPTIONS] {
        let answer = stranger(&server).send(method, "/sign-up", "").await;
        answer.expect(404);
        assert!(!answer.headers.contains_key("access-control-allow-origin"));
    }
}

#[tokio::test]
async fn credentials_of_one_side_open_nothing_on_the_other() {
    let server = start().await;
    let welcome = server.visitor().sign_up("ann", PASSWORD).await;
    let cookies = welcome.headers.get_all("set-cookie").iter();
    let cookies: Vec<_> = cookies.flat_map(|it| it.to_str().unwrap().split(';').next()).collect();
    refused(stranger(&server).with("cookie", &cookies.join("; ")).get("/games").await, 401);
    refused(stranger(&server).with_token_from(welcome).get("/games").await, 401);
    refused(credentials(&server, "/sign-in", "ann", PASSWORD).await, 401);

    let ann = User::new(&server, "ann").await;
    let native = server.visitor().with("authorization", &format!("Bearer {}", ann.token));
    let answer = native.with("origin", "https://class.test").get("/games").await;
    answer.expect(401);
    assert!(!answer.headers.contains_key("access-control-allow-origin"));
    assert!(!credentials(&server, "/sign-in", "ann", "p").await.headers.contains_key("set-cookie"));
}

#[tokio::test]
async fn any_origin_may_send_any_header() {
    let server = start().await;
    let page = stranger(&server).with("origin", "null").with("sec-fetch-site", "cross-site");
    let asking = page.with("access-control-request-headers", "authorization,contenttype");
    for path in ["", "/", "//games/1/", "/unknown"] {
        let answer = asking.send(Method::OPTIONS, path, "").await;
        answer.expect(204);
        for (name, value) in [
            ("access-control-allow-origin", "*"),
            ("access-control-allow-methods", "GET, POST, PATCH, PUT, DELETE, OPTIONS"),
            ("access-control-allow-headers", "authorization,contenttype"),
            ("access-control-max-age", "600"),
            ("vary", "Access-Control-Request-Headers"),
        ] {
            assert_eq!(answer.headers[name], value);
        }
        assert!(!answer.headers.contains_key("access-control-allow-credentials"));
    }
    let form = "credentials[email]=ann&credentials[password]=p";
    page.send(Method::POST, "/sign-up", form).await.expect(201);
}

#[tokio::test]
async fn every_layer_refuses_in_this_apis_own_way() {
    let server = start().await;
    let ann = User::new(&server, "ann").await;
    let game = ann.create().await;
    for path in ["", "/", "/users", "/sign-in", "/games/1/2", "/%ff"] {
        refused(ann.http.get(path).await, 404);
    }
    let large = "x".repeat(16 * 1024 + 1);
    refused(ann.patch(&game, &large).await, 413);
    refused(stranger(&server).send(Method::PATCH, "/games/none", "{").await, 401);
    server.database.execute("DROP TABLE ga_games").await;
    refused(ann.http.get("/games").await, 503);
}

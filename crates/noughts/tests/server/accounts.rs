use futures_util::future::join_all;
use reqwest::Method;
use serde_json::json;

use crate::harness::{DRAW, PASSWORD, Server, Table, X_WINS, assert_has, noughts};

const NEW_PASSWORD: &str = "green kettle mountain";

#[tokio::test]
async fn signing_up_signs_in_and_signing_out_ends_only_that_token() {
    let server = Server::start().await;
    let laptop = server.account(" Robin@Example.org ").await;
    let me = laptop.get("/me").await.expect(200);
    assert_has(&me, json!({"name": "Robin@Example.org", "guest": false}));

    let phone = server.session("robin@example.org").await;
    laptop.delete("/sessions/current").await.expect(204);
    laptop.get("/me").await.refused(401, "not signed in");
    assert_eq!(phone.get("/me").await.expect(200), me);
}

#[tokio::test]
async fn every_form_of_a_name_is_one_name_and_of_a_password_one_password() {
    let server = Server::start().await;
    let visitor = server.visitor();
    visitor.sign_up("Zoë", "café on the moon").await.expect(201);
    for name in ["ZOË", " zoe\u{308}\r\n", "Ｚｏë", "Zo\u{200b}ë"] {
        assert_eq!(visitor.sign_up(name, PASSWORD).await.refused(409, "taken")["field"], "name");
        visitor.sign_in(name, "cafe\u{301} on the moon").await.expect(201);
    }
}

#[tokio::test]
async fn one_of_several_who_want_a_name_gets_it() {
    let server = Server::start().await;
    let visitor = server.visitor();
    let answers = join_all((0..5).map(|_| visitor.sign_up("robin", PASSWORD))).await;
    let mut statuses: Vec<_> = answers.iter().map(|answer| answer.status).collect();
    statuses.sort();
    assert_eq!(statuses, [201, 409, 409, 409, 409]);
}

#[tokio::test]
async fn bad_names_and_passwords_are_refused_beside_their_field() {
    let server = Server::start().await;
    for (name, password, field, cause) in [
        (" \u{200b} ", PASSWORD, "name", "type a name"),
        ("ro\0bin", PASSWORD, "name", "NUL"),
        (&"n".repeat(255), PASSWORD, "name", "at most 254"),
        ("robin", "🐙🐙🐙🐙🐙🐙🦀", "password", "at least 8"),
        ("robin", &"p".repeat(257), "password", "at most 256"),
        ("robin", "purple\0teapot", "password", "NUL"),
        ("robin", "password", "password", "too common"),
        ("robin", "Password123", "password", "too common"),
        ("robin", "12345678", "password", "too common"),
        ("robin", "qwertyuiop", "password", "too common"),
    ] {
        let problem = server.visitor().sign_up(name, password).await.refused(422, cause);
        assert_eq!(problem["field"], field);
    }
    server.visitor().sign_up(&"n".repeat(254), &"🐙".repeat(256)).await.expect(201);
    server.visitor().sign_up("robin", "zq7 hw2k").await.expect(201);
}

#[tokio::test]
async fn a_wrong_password_looks_like_an_unknown_name() {
    let server = Server::start().await;
    server.account("robin").await;
    let wrong = server.visitor().sign_in("robin", NEW_PASSWORD).await.refused(401, "do not match");
    assert_eq!(server.visitor().sign_in("nobody", PASSWORD).await.expect(401), wrong);
}

#[tokio::test]
async fn changing_the_password_ends_every_other_sign_in() {
    let server = Server::start().await;
    let (here, elsewhere) = (server.account("robin").await, server.session("robin").await);
    assert_eq!(here.change_password("wrong", NEW_PASSWORD).await.expect(403)["field"], "old");
    assert_eq!(here.change_password(PASSWORD, "short").await.expect(422)["field"], "new");
    elsewhere.get("/me").await.expect(200);

    here.change_password(PASSWORD, NEW_PASSWORD).await.expect(204);
    here.get("/me").await.expect(200);
    elsewhere.get("/me").await.expect(401);
    server.visitor().sign_in("robin", PASSWORD).await.expect(401);
    server.visitor().sign_in("robin", NEW_PASSWORD).await.expect(201);
    server.guest().await.change_password("", NEW_PASSWORD).await.refused(403, "guest");
}

#[tokio::test]
async fn a_guest_who_signs_up_or_in_keeps_their_games() {
    let server = Server::start().await;
    let guest = server.guest().await;
    assert_has(&guest.get("/me").await.expect(200), json!({"name": null, "guest": true}));
    guest.save(X_WINS, json!({})).await.expect(201);
    let robin = guest.with_token_from(guest.sign_up("robin", PASSWORD).await);
    guest.get("/me").await.expect(401);

    let guest = server.guest().await;
    let begun = guest.save("a1", json!({"key": "k"})).await.expect(201);
    guest.sign_in("robin", "not the password").await.expect(401);
    guest.sign_in("robin", PASSWORD).await.expect(201);
    assert_eq!(robin.save(DRAW, json!({"key": "k"})).await.expect(200)["id"], begun["id"]);
    let totals = json!({"games": 2, "wins": 1, "losses": 0, "draws": 1});
    assert_eq!(robin.history().await["totals"], totals);

    let sam = robin.with_token_from(robin.sign_up("sam", PASSWORD).await);
    assert_eq!(sam.history().await["total"], 0, "only a guest's games are inherited");
}

#[tokio::test]
async fn the_download_holds_everything() {
    let server = Server::start().await;
    let robin = server.account("robin").await;
    assert_has(&robin.get("/me/export").await.expect(200), json!({"games": [], "tables": []}));
    for _ in 0..20 {
        join_all((0..20).map(|_| robin.save(X_WINS, json!({})))).await;
    }
    let table = Table::between(&robin, &server.guest().await).await;
    table.mark(&robin, "b2").await.expect(200);

    let download = robin.get("/me/export").await;
    assert!(download.headers["content-disposition"].to_str().unwrap().starts_with("attachment"));
    let data = download.expect(200);
    assert_eq!(data["account"]["name"], "robin");
    assert_eq!(data["tables"][0]["id"], table.id);
    assert_eq!(data["games"].as_array().unwrap().len(), 401);
}

#[tokio::test]
async fn deleting_an_account_leaves_nothing_of_it() {
    let server = Server::start().await;
    let robin = server.account("robin").await;
    robin.save(X_WINS, json!({"key": "k"})).await.expect(201);
    let delete = |password| robin.send(Method::DELETE, "/me", json!({"password": password}));
    assert_eq!(delete("wrong").await.expect(403)["field"], "password");
    delete(PASSWORD).await.expect(204);

    for table in ["players", "sessions", "games", "lines"] {
        assert_eq!(server.database.count(table).await, 0, "{table}");
    }
    server.account("robin").await.delete("/me").await.expect(204);
}

#[tokio::test]
async fn the_host_can_reset_a_password_while_serving() {
    let server = Server::start().await;
    let robin = server.account("robin").await;
    let socket = Table::new(&robin, json!({})).await.watch(&robin).await;
    let database = server.database.argument();
    let reset =
        |name| noughts().args(["user", "reset-password", "--database", &database, name]).output();

    let unknown = reset("sam").await.unwrap();
    assert!(!unknown.status.success());
    assert!(String::from_utf8_lossy(&unknown.stderr).contains("No account is named “sam”"));

    let password = String::from_utf8(reset(" ROBIN ").await.unwrap().stdout).unwrap();
    robin.get("/me").await.expect(401);
    server.visitor().sign_in("robin", PASSWORD).await.expect(401);
    server.visitor().sign_in("robin", password.trim()).await.expect(201);
    socket.dismissed("sign-in has ended").await;
}

#[tokio::test]
async fn a_password_cannot_be_the_name() {
    let server = Server::start().await;
    let (name, disguised) = ("Quentin Zebedee Fox", "quentinzebedee  FOX");
    let refusal = server.visitor().sign_up(name, disguised).await;
    assert_eq!(refusal.refused(422, "same as your name")["field"], "password");
    let refusal = server.account(name).await.change_password(PASSWORD, disguised).await;
    assert_eq!(refusal.refused(422, "same as your name")["field"], "new");
}

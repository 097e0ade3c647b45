//! The cookie, and what other sites can do with it.

use serde_json::json;

use crate::harness::{PASSWORD, Server, Socket, Table};

#[tokio::test]
async fn the_cookie_signs_in_and_is_cleared_on_signing_out() {
    let server = Server::start().await;
    let welcome = server.visitor().sign_up("robin", PASSWORD).await;
    let cookie = welcome.cookie("noughts").unwrap();
    assert!(cookie.contains("; HttpOnly; SameSite=Lax; Path=/"), "{cookie}");

    let browser =
        server.visitor().with("cookie", &format!("a=b; {}", welcome.cookie_pair("noughts")));
    let me = browser.get("/me").await;
    assert_eq!(me.expect(200)["name"], "robin");
    assert_eq!(me.headers["cache-control"], "no-store");
    let second_tab = browser.post("/guests", json!({})).await;
    assert_eq!((second_tab.status, second_tab.cookie("noughts")), (201, None));

    let farewell = browser.delete("/sessions/current").await;
    assert!(farewell.cookie("noughts").unwrap().contains("Max-Age=0"));
    assert_eq!(browser.get("/me").await.headers["cache-control"], "no-store");
    assert!(browser.post("/guests", json!({})).await.cookie("noughts").is_some());
}

#[tokio::test]
async fn the_cookie_is_secure_only_over_https_and_stays_under_the_prefix() {
    for (options, expected) in [
        (
            ["--public-url", "https://example.org/games/noughts/"],
            "Lax; Secure; Path=/games/noughts/;",
        ),
        (["--trusted-proxy", "127.0.0.0/8"], "Lax; Secure; Path=/;"),
        (["--trusted-proxy", "192.0.2.0/24"], "Lax; Path=/;"),
    ] {
        let server = Server::with(&options).await;
        let visitor = server.visitor().with("x-forwarded-proto", "https");
        let welcome = visitor.post("/guests", json!({})).await;
        assert!(welcome.cookie("noughts").unwrap().contains(expected), "{welcome:?}");
    }
}

#[tokio::test]
async fn another_site_can_neither_use_the_cookie_nor_replace_it() {
    let server = Server::start().await;
    let welcome = server.visitor().sign_up("robin", PASSWORD).await;
    let browser = server.visitor().with("cookie", welcome.cookie_pair("noughts"));
    let own_page = browser.with("origin", &server.url);
    let table = Table::new(&own_page, json!({})).await;
    assert_eq!(table.watch(&own_page).await.next().await["you"], "x");

    for (header, value) in [
        ("origin", "http://elsewhere.example"),
        ("origin", "http://127.0.0.1:1"),
        ("origin", "null"),
        ("sec-fetch-site", "same-site"),
    ] {
        let other_page = browser.with(header, value);
        other_page.delete("/me").await.refused(403, "another site");
        other_page.with("authorization", "Basic YTpi").delete("/me").await.expect(403);
        assert_eq!(Socket::open(&other_page, &table).await.unwrap_err(), Some(403));
        server.visitor().with(header, value).sign_in("robin", PASSWORD).await.expect(403);
    }
    let program = server.visitor().with_token_from(welcome);
    program.with("origin", "http://elsewhere.example").post("/tables", json!({})).await.expect(201);
}

//! Each mistake in setting up a proxy gets one line in the log, which names the remedy.

use serde_json::json;

use crate::harness::{Server, Socket, Table};

const SITE: &str = "https://example.org";

fn mentions(server: &Server, remedy: &str) -> usize {
    server.log().matches(remedy).count()
}

#[tokio::test]
async fn a_rewritten_host_is_logged_once_and_the_remedy_works() {
    for (options, refusal) in [(&[][..], Some(Some(403))), (&["--public-url", SITE], None)] {
        let server = Server::with(options).await;
        let table = Table::new(&server.guest().await, json!({})).await;
        let browser = server.visitor().with("origin", SITE).with("cookie", "theme=dark");
        for _ in 0..3 {
            assert_eq!(Socket::open(&browser, &table).await.err(), refusal);
        }
        assert_eq!(mentions(&server, "set --public-url"), refusal.iter().count());
        assert_eq!(mentions(&server, "example.org"), 0);
    }
}

#[tokio::test]
async fn other_mistakes_are_logged_once() {
    let trusted = &["--trusted-proxy", "127.0.0.1"][..];
    for (options, headers, remedy) in [
        (&[][..], &[("x-forwarded-for", "192.0.2.7")][..], "--trusted-proxy"),
        (trusted, &[("origin", "http://a.test"), ("host", "a.test")], "send X-Forwarded-For"),
        (&[], &[("origin", "https://a.test"), ("host", "a.test")], "--public-url"),
        (&[], &[("origin", "http://a.test"), ("sec-fetch-site", "same-origin")], "--public-url"),
        (&[], &[("sec-websocket-key", "key")], "pass on Upgrade"),
    ] {
        let server = Server::with(options).await;
        let proxy = headers.iter().fold(server.visitor(), |it, (name, text)| it.with(name, text));
        for _ in 0..3 {
            proxy.get("/me").await.expect(401);
        }
        assert_eq!((mentions(&server, remedy), mentions(&server, "WARN")), (1, 1), "{remedy}");
    }
}

#[tokio::test]
async fn neither_a_good_proxy_nor_another_site_is_a_mistake() {
    let server = Server::with(&["--trusted-proxy", "127.0.0.1", "--public-url", SITE]).await;
    let proxy = server.visitor().with("x-forwarded-for", "192.0.2.7");
    proxy.with("origin", SITE).post("/guests", json!({})).await.expect(201);
    let stranger = proxy.with("origin", "https://a.test").with("sec-fetch-site", "cross-site");
    stranger.post("/guests", json!({})).await.expect(403);
    assert_eq!(mentions(&server, "WARN"), 0);
}

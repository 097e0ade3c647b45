//! How long the cookies last, and which server's they are.

use std::collections::BTreeMap;

use reqwest::Method;
use serde_json::{Value, json};

use crate::harness::{Answer, PASSWORD, Server};

/// Keeps one set of cookies for all the ports of a host, as browsers do.
#[derive(Default)]
struct Browser {
    cookies: BTreeMap<String, Cookie>,
}

struct Cookie {
    value: String,
    outlasts_browser: bool,
}

impl Browser {
    /// Holds the cookie that release 0.1 set along with this token.
    fn from_the_first_release(welcome: Answer) -> Browser {
        let value = welcome.expect(201)["token"].as_str().unwrap().into();
        Browser { cookies: [("noughts".into(), Cookie { value, outlasts_browser: true })].into() }
    }

    async fn send(&mut self, server: &Server, method: Method, path: &str, body: Value) -> Answer {
        let pairs = self.cookies.iter().map(|(name, cookie)| format!("{name}={}", cookie.value));
        let visitor = server.visitor().with("cookie", &pairs.collect::<Vec<_>>().join("; "));
        let answer = visitor.send(method, path, body).await;
        for line in answer.headers.get_all("set-cookie") {
            let line = line.to_str().unwrap();
            let (name, value) = line.split(';').next().unwrap().split_once('=').unwrap();
            let cookie = Cookie { value: value.into(), outlasts_browser: line.contains("Max-Age") };
            if line.contains("Max-Age=0") {
                self.cookies.remove(name);
            } else {
                self.cookies.insert(name.into(), cookie);
            }
        }
        answer
    }

    async fn enter(&mut self, server: &Server, path: &str, body: Value) {
        self.send(server, Method::POST, path, body).await.expect(201);
    }

    async fn leave(&mut self, server: &Server, path: &str) {
        self.send(server, Method::DELETE, path, json!({})).await.expect(204);
    }

    /// Who is signed in, if anyone.
    async fn player(&mut self, server: &Server) -> Option<Value> {
        let me = self.send(server, Method::GET, "/me", json!({})).await;
        (me.status != 401).then(|| me.expect(200))
    }

    fn close(&mut self) {
        self.cookies.retain(|_, cookie| cookie.outlasts_browser);
    }
}

fn credentials(name: &str) -> Value {
    json!({"name": name, "password": PASSWORD})
}

#[tokio::test]
async fn only_a_guest_or_one_who_asks_stays_signed_in_when_the_browser_closes() {
    let server = Server::start().await;
    let staying = |name| json!({"name": name, "password": PASSWORD, "stay_signed_in": true});
    for (path, body, stays) in [
        ("/guests", json!({}), true),
        ("/accounts", credentials("robin"), false),
        ("/accounts", staying("sam"), true),
        ("/sessions", credentials("sam"), false),
        ("/sessions", staying("robin"), true),
    ] {
        let (mut brief, mut renewed) = (Browser::default(), Browser::default());
        brief.enter(&server, path, body.clone()).await;
        brief.close();
        assert_eq!(brief.player(&server).await.is_some(), stays, "{path} {body}");

        renewed.enter(&server, &path.replace("accounts", "sessions"), body.clone()).await;
        server.database.pass_days(2).await;
        assert!(renewed.player(&server).await.is_some());
        renewed.close();
        assert_eq!(renewed.player(&server).await.is_some(), stays, "renewed: {path} {body}");
    }
}

#[tokio::test]
async fn two_servers_on_one_host_leave_each_others_cookies_alone() {
    let (one, other) = (Server::start().await, Server::start().await);
    let mut browser = Browser::default();
    browser.enter(&one, "/accounts", credentials("robin")).await;
    browser.enter(&other, "/guests", json!({})).await;
    browser.enter(&other, "/accounts", credentials("sam")).await;
    assert_eq!(browser.cookies.len(), 4);
    assert_eq!(browser.player(&other).await.unwrap()["name"], "sam");
    browser.leave(&other, "/me").await;
    assert_eq!(browser.cookies.len(), 2);
    assert_eq!(browser.player(&one).await.unwrap()["name"], "robin");
}

#[tokio::test]
async fn any_process_that_serves_the_database_knows_the_cookie() {
    let mut server = Server::start().await;
    let mut browser = Browser::default();
    browser.enter(&server, "/guests", json!({})).await;
    let guest = browser.player(&server).await.unwrap();
    server.restart().await;
    assert_eq!(browser.player(&server).await, Some(guest));
}

#[tokio::test]
async fn the_first_release_s_cookie_is_carried_over_by_its_own_server_only() {
    let (own, other) = (Server::start().await, Server::start().await);
    let mut browser =
        Browser::from_the_first_release(own.visitor().post("/guests", json!({})).await);
    browser.enter(&other, "/accounts", credentials("sam")).await;
    browser.leave(&other, "/sessions/current").await;

    let guest = browser.player(&own).await.unwrap();
    assert!(!browser.cookies.contains_key("noughts"));
    browser.close();
    assert_eq!(browser.player(&own).await, Some(guest));
}

#[tokio::test]
async fn the_first_release_s_cookie_ends_on_signing_out_or_in_as_another() {
    let server = Server::start().await;
    let welcome = server.visitor().sign_up("robin", PASSWORD).await;
    let copy = format!("noughts={}", welcome.body["token"].as_str().unwrap());
    let mut browser = Browser::from_the_first_release(welcome);
    browser.leave(&server, "/sessions/current").await;
    assert!(browser.cookies.is_empty());
    server.visitor().with("cookie", &copy).get("/me").await.coded(401, "signed_out");

    let mut browser =
        Browser::from_the_first_release(server.visitor().sign_in("robin", PASSWORD).await);
    browser.enter(&server, "/accounts", credentials("sam")).await;
    browser.close();
    assert_eq!(browser.player(&server).await, None);
}

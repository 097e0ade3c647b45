//! General Assembly's Game Project API, asked as its clients ask: with forms, unless a test says.

mod accounts;
mod games;
mod joins;
mod realm;
mod requests;
mod watch;

use reqwest::Method;
use serde_json::{Value, json};

use crate::harness::{Answer, Server, Visitor};

async fn start() -> Server {
    Server::with(&["--ga-api"]).await
}

fn stranger(server: &Server) -> Visitor {
    let mut visitor = server.visitor();
    visitor.api = format!("{}/ga", server.url);
    visitor
}

async fn credentials(server: &Server, path: &str, email: &str, password: &str) -> Answer {
    let form = format!("credentials[email]={email}&credentials[password]={password}");
    stranger(server).send(Method::POST, path, form).await
}

/// Expects an error of this API's own shape, which a page of any origin can read.
#[track_caller]
fn refused(answer: Answer, status: u16) -> String {
    let body = answer.expect(status);
    let message = body["message"].as_str().unwrap();
    assert_eq!(body, json!({"message": message, "error": {"message": message}}));
    assert_eq!(answer.headers["content-type"], "application/json; charset=utf-8");
    assert_eq!(answer.headers["access-control-allow-origin"], "*");
    assert_eq!(answer.headers.contains_key("retry-after"), matches!(status, 429 | 503));
    message.to_owned()
}

struct User {
    http: Visitor,
    id: i64,
    token: String,
}

impl User {
    /// A new account, whose password is `p`.
    async fn new(server: &Server, email: &str) -> User {
        credentials(server, "/sign-up", email, "p").await.expect(201);
        User::sign_in(server, email).await
    }

    async fn sign_in(server: &Server, email: &str) -> User {
        let user = &credentials(server, "/sign-in", email, "p").await.expect(200)["user"];
        let token = user["token"].as_str().unwrap().to_owned();
        let http = stranger(server).with("authorization", &format!("Token token={token}"));
        User { http, id: user["id"].as_i64().unwrap(), token }
    }

    /// Gives the new game's path.
    async fn create(&self) -> String {
        let created = self.http.send(Method::POST, "/games", "").await.expect(201);
        format!("/games/{}", created["game"]["id"])
    }

    async fn patch(&self, path: &str, body: impl ToString) -> Answer {
        self.http.send(Method::PATCH, path, body).await
    }

    async fn join(&self, game: &str) -> Answer {
        self.patch(game, "").await
    }

    async fn write(&self, game: &str, index: usize, value: &str) -> Answer {
        let form = url::form_urlencoded::Serializer::new(String::new())
            .append_pair("game[cell][index]", &index.to_string())
            .append_pair("game[cell][value]", value)
            .finish();
        self.patch(game, form).await
    }

    async fn show(&self, game: &str) -> Value {
        self.http.get(game).await.expect(200)["game"].take()
    }

    /// The paths of the games in a list.
    async fn list(&self, query: &str) -> Vec<String> {
        let list = self.http.get(&format!("/games{query}")).await.expect(200);
        list["games"].as_array().unwrap().iter().map(|it| format!("/games/{}", it["id"])).collect()
    }
}

/// Ann's game, which Bob has joined.
async fn joined_game(server: &Server) -> (String, User, User) {
    let (ann, bob) = (User::new(server, "ann@a.test").await, User::new(server, "bob").await);
    let game = ann.create().await;
    bob.join(&game).await.expect(200);
    (game, ann, bob)
}

use reqwest::header::{HeaderMap, HeaderName};
use reqwest::{Client, ClientBuilder, Method};
use serde_json::{Value, json};

use super::{PATIENCE, Server};

pub const PASSWORD: &str = "purple teapot river";

/// A client of the API, with the headers that it always sends.
#[derive(Clone)]
pub struct Visitor {
    pub api: String,
    pub headers: HeaderMap,
    client: Client,
}

#[derive(Debug)]
pub struct Answer {
    pub status: u16,
    pub headers: HeaderMap,
    /// A string, if it is not JSON.
    pub body: Value,
}

/// For plain HTTP. Loading the system's certificates each time would take longer than most tests.
pub fn http() -> ClientBuilder {
    #[allow(deprecated, reason = "sqlx brings ring, and one library of ciphers is enough")]
    let _ = rustls::crypto::ring::default_provider().install_default();
    Client::builder().tls_certs_only([]).no_proxy()
}

impl Visitor {
    pub fn new(url: &str) -> Visitor {
        let client = http().timeout(PATIENCE).build().unwrap();
        Visitor { api: format!("{url}/api/v1"), headers: HeaderMap::new(), client }
    }

    pub fn with(&self, name: &'static str, value: &str) -> Visitor {
        let mut visitor = self.clone();
        visitor.headers.insert(HeaderName::from_static(name), value.as_bytes().try_into().unwrap());
        visitor
    }

    #[track_caller]
    pub fn with_token_from(&self, welcome: Answer) -> Visitor {
        let token = &welcome.expect(201)["token"];
        self.with("authorization", &format!("Bearer {}", token.as_str().unwrap()))
    }

    /// The same player, at another server or at one that has restarted.
    pub fn at(&self, server: &Server) -> Visitor {
        Visitor { headers: self.headers.clone(), ..server.visitor() }
    }

    pub async fn try_send(
        &self,
        method: Method,
        path: &str,
        body: String,
    ) -> reqwest::Result<Answer> {
        let request = self.client.request(method, format!("{}{path}", self.api));
        let response = request.headers(self.headers.clone()).body(body).send().await?;
        let (status, headers) = (response.status().as_u16(), response.headers().clone());
        let text = response.text().await?;
        Ok(Answer { status, headers, body: serde_json::from_str(&text).unwrap_or(text.into()) })
    }

    pub async fn send(&self, method: Method, path: &str, body: impl ToString) -> Answer {
        self.try_send(method, path, body.to_string()).await.unwrap()
    }

    pub async fn get(&self, path: &str) -> Answer {
        self.send(Method::GET, path, "").await
    }

    pub async fn post(&self, path: &str, body: Value) -> Answer {
        self.send(Method::POST, path, body).await
    }

    pub async fn delete(&self, path: &str) -> Answer {
        self.send(Method::DELETE, path, "").await
    }

    pub async fn sign_up(&self, name: &str, password: &str) -> Answer {
        self.post("/accounts", json!({"name": name, "password": password})).await
    }

    pub async fn sign_in(&self, name: &str, password: &str) -> Answer {
        self.post("/sessions", json!({"name": name, "password": password})).await
    }

    pub async fn change_password(&self, old: &str, new: &str) -> Answer {
        self.send(Method::PUT, "/me/password", json!({"old": old, "new": new})).await
    }

    /// Saves a classic game with these moves, and any further fields.
    pub async fn save(&self, moves: &str, mut fields: Value) -> Answer {
        fields["board"] = "classic".into();
        fields["moves"] = moves.split_whitespace().collect();
        self.post("/games", fields).await
    }

    pub async fn history(&self) -> Value {
        self.get("/games").await.expect(200)
    }
}

impl Answer {
    #[track_caller]
    pub fn expect(&self, status: u16) -> Value {
        assert_eq!(self.status, status, "{}", self.body);
        self.body.clone()
    }

    /// Expects a problem whose detail holds `cause`.
    #[track_caller]
    pub fn refused(&self, status: u16, cause: &str) -> Value {
        let problem = self.expect(status);
        assert_eq!(self.headers["content-type"], "application/problem+json");
        assert!(problem["detail"].as_str().unwrap().contains(cause), "{problem}");
        problem
    }

    /// Expects a problem with this code.
    #[track_caller]
    pub fn coded(&self, status: u16, code: &str) {
        assert_eq!(self.expect(status)["code"], code, "{}", self.body);
    }

    /// The `Set-Cookie` line for the cookie whose name is this and then the site's own tag.
    pub fn cookie(&self, name: &str) -> Option<&str> {
        let mut lines = self.headers.get_all("set-cookie").iter().map(|it| it.to_str().unwrap());
        lines.find(|line| {
            line.split('=').next().unwrap().rsplit_once('-').is_some_and(|(stem, _)| stem == name)
        })
    }

    /// What a browser would send back.
    pub fn cookie_pair(&self, name: &str) -> &str {
        self.cookie(name).unwrap().split(';').next().unwrap()
    }
}

//! The bot's way to the API. It outlasts a lost connection or a restarted server by itself.

use std::time::Duration;

use anyhow::{Context, Result, bail};
use futures_util::StreamExt;
use reqwest::{RequestBuilder, Response, StatusCode};
use serde_json::Value;
use tokio::sync::watch;
use tokio::time::{sleep, timeout};
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::handshake::client::generate_key;
use tokio_tungstenite::tungstenite::protocol::Role;
use url::Url;

const PATIENCE: Duration = Duration::from_secs(10);
const RETRY: Duration = Duration::from_millis(500);
/// The server pings every 15 seconds.
const LONGEST_SILENCE: Duration = Duration::from_secs(35);
const ELSEWHERE: &str = "That link does not lead to noughts";

#[derive(Clone)]
pub struct Client {
    http: reqwest::Client,
    api: Url,
    token: String,
}

/// The server's answer to something that it will not do.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{0}")]
pub struct Refused(String);

/// The latest that a socket has said, once it has said anything.
pub type News = watch::Receiver<Option<Result<Value, Refused>>>;

impl Client {
    /// This one request is not tried again, so that a mistyped link is reported at once.
    pub async fn as_guest(link: &Url) -> Result<Client> {
        #[allow(deprecated, reason = "sqlx brings ring, and one library of ciphers is enough")]
        let _ = rustls::crypto::ring::default_provider().install_default();
        let mut http = reqwest::Client::builder().connect_timeout(PATIENCE);
        if link.scheme() == "http" {
            // Or it would refuse to start on a system that has no certificates.
            http = http.tls_certs_only([]);
        }
        let (http, mut api) = (http.build()?, link.clone());
        api.set_path(&format!("{}/api/v1/", link.path().trim_end_matches('/')));
        api.set_query(None);
        api.set_fragment(None);
        let guest = http.post(api.join("guests")?).timeout(PATIENCE).send().await;
        let guest = verdict(guest.context("Cannot reach the server")?).await;
        let guest = guest.context("The server cannot take a new player just now")?;
        let guest: Value = guest.context(ELSEWHERE)?.json().await.context(ELSEWHERE)?;
        let token = guest["token"].as_str().context(ELSEWHERE)?.into();
        Ok(Client { http, api, token })
    }

    /// Sends it until it is answered, so it must be safe to send twice.
    pub async fn post(&self, path: &str, body: &Value) -> Result<Value, Refused> {
        let attempt = async || {
            let request = self.http.post(format!("{}{path}", self.api)).json(body);
            match self.send(request.timeout(PATIENCE)).await? {
                Ok(answer) => Ok(Ok(answer.json().await?)),
                Err(refused) => anyhow::Ok(Err(refused)),
            }
        };
        loop {
            match attempt().await {
                Ok(answer) => return answer,
                Err(_) => sleep(RETRY).await,
            }
        }
    }

    /// Keeps the socket open, and answers its pings, until nobody holds the news.
    pub fn follow(&self, path: &str) -> News {
        let (sender, news) = watch::channel(None);
        let (client, url) = (self.clone(), format!("{}{path}/live", self.api));
        tokio::task::spawn_local(async move {
            let listen = async {
                let mut is_connected = true;
                let refused = loop {
                    match client.listen(&url, &sender, &mut is_connected).await {
                        Ok(refused) => break refused,
                        Err(error) if std::mem::take(&mut is_connected) => {
                            eprintln!("The connection was lost ({error}). Trying again…");
                        }
                        Err(_) => {}
                    }
                    sleep(RETRY).await;
                };
                sender.send_replace(Some(Err(refused)));
            };
            tokio::select! { () = listen => {}, () = sender.closed() => {} }
        });
        news
    }

    async fn listen(
        &self,
        url: &str,
        news: &watch::Sender<Option<Result<Value, Refused>>>,
        is_connected: &mut bool,
    ) -> Result<Refused> {
        let handshake =
            self.http.get(url).header("connection", "upgrade").header("upgrade", "websocket");
        let handshake = handshake
            .header("sec-websocket-version", "13")
            .header("sec-websocket-key", generate_key());
        let stream = match timeout(PATIENCE, self.send(handshake)).await?? {
            Ok(answer) => answer.upgrade().await?,
            Err(refused) => return Ok(refused),
        };
        let mut socket = WebSocketStream::from_raw_socket(stream, Role::Client, None).await;
        *is_connected = true;
        while let Some(message) = timeout(LONGEST_SILENCE, socket.next()).await? {
            let Message::Text(text) = message? else { continue };
            let message: Value = serde_json::from_str(&text)?;
            // An error ends the socket, and the next handshake says whether that is for good.
            if message["type"] != "error" {
                news.send_replace(Some(Ok(message)));
            }
        }
        bail!("the server closed it")
    }

    async fn send(&self, request: RequestBuilder) -> Result<Result<Response, Refused>> {
        verdict(request.bearer_auth(&self.token).send().await?).await
    }
}

/// The outer error may pass.
async fn verdict(answer: Response) -> Result<Result<Response, Refused>> {
    match answer.status() {
        status if status.is_server_error() || status == StatusCode::TOO_MANY_REQUESTS => {
            bail!("{status}")
        }
        status if status.is_client_error() => {
            let problem: Value = answer.json().await.unwrap_or_default();
            Ok(Err(Refused(
                problem["detail"]
                    .as_str()
                    .map_or(format!("The answer was {status}."), String::from),
            )))
        }
        _ => Ok(Ok(answer)),
    }
}

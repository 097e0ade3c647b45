//! Requests and sockets that fail, and never hang, when a server misbehaves.

use std::time::Duration;

use anyhow::{Context, Result, ensure};
use futures_util::{SinkExt, StreamExt};
use reqwest::RequestBuilder;
use reqwest::header::HeaderMap;
use serde::de::DeserializeOwned;
use tokio::net::TcpStream;
use tokio::time::timeout;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{Bytes, Message};
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async_with_config};

pub const PATIENCE: Duration = Duration::from_secs(30);

/// It keeps connections open between requests, as a browser does, but for less long than Node.
pub fn client() -> Result<reqwest::Client> {
    // Built beside the server, reqwest has TLS, and wants a provider even for plain HTTP.
    #[allow(deprecated, reason = "it is the one that the server is built with")]
    let _ = rustls::crypto::ring::default_provider().install_default();
    let client = reqwest::Client::builder().no_proxy().timeout(PATIENCE);
    Ok(client.pool_idle_timeout(Duration::from_secs(3)).build()?)
}

pub async fn answer<T: DeserializeOwned>(request: RequestBuilder) -> Result<T> {
    let response = request.send().await?;
    let status = response.status();
    let body = response.bytes().await?;
    ensure!(status.is_success(), "The server said {status}: {body:?}");
    parse(&body)
}

pub fn parse<T: DeserializeOwned>(json: &[u8]) -> Result<T> {
    serde_json::from_slice(json)
        .with_context(|| format!("The server sent {}", String::from_utf8_lossy(json)))
}

pub struct Socket(WebSocketStream<MaybeTlsStream<TcpStream>>);

impl Socket {
    /// `url` begins with `http`.
    pub async fn open(url: &str, headers: HeaderMap) -> Result<Socket> {
        let mut request = url.replacen("http", "ws", 1).into_client_request()?;
        request.headers_mut().extend(headers);
        let config = WebSocketConfig::default().read_buffer_size(2048);
        let opening = connect_async_with_config(request, Some(config), true);
        let (stream, _) = timeout(PATIENCE, opening).await?.context("Cannot open a socket")?;
        Ok(Socket(stream))
    }

    pub async fn send(&mut self, message: impl Into<Message>) -> Result<()> {
        Ok(self.0.send(message.into()).await?)
    }

    /// The next text or binary message.
    pub async fn next(&mut self) -> Result<Bytes> {
        loop {
            let next = timeout(PATIENCE, self.0.next()).await.context("The server is silent")?;
            let message = next.context("The server closed a socket.")??;
            if message.is_text() || message.is_binary() {
                return Ok(message.into_data());
            }
        }
    }

    /// Returns once the server has closed its end too.
    pub async fn close(mut self) -> Result<()> {
        self.0.close(None).await?;
        let drain = async { while let Some(Ok(_)) = self.0.next().await {} };
        timeout(PATIENCE, drain).await.context("The server kept a socket open")
    }
}

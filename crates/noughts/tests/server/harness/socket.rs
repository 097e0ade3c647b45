use futures_util::{SinkExt, StreamExt};
use serde_json::Value;
use tokio::net::TcpStream;
use tokio::time::timeout;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{Error, Message};
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async_with_config};

use super::{PATIENCE, Table, Visitor};

#[derive(Debug)]
pub struct Socket(WebSocketStream<MaybeTlsStream<TcpStream>>);

impl Socket {
    /// The error is the status of the refusal, if the server gave one.
    pub async fn open(visitor: &Visitor, table: &Table) -> Result<Socket, Option<u16>> {
        Socket::at(visitor, &table.path("/live")).await
    }

    pub async fn at(visitor: &Visitor, path: &str) -> Result<Socket, Option<u16>> {
        let url = format!("{}{path}", visitor.api.replacen("http", "ws", 1));
        let mut request = url.into_client_request().unwrap();
        request.headers_mut().extend(visitor.headers.clone());
        let config = WebSocketConfig::default().read_buffer_size(4096);
        match connect_async_with_config(request, Some(config), true).await {
            Ok((stream, _)) => Ok(Socket(stream)),
            Err(Error::Http(refusal)) => Err(Some(refusal.status().as_u16())),
            Err(_) => Err(None),
        }
    }

    /// A failure shows when the answer is read.
    pub async fn send(&mut self, message: impl ToString) {
        let _ = self.0.send(Message::text(message.to_string())).await;
    }

    /// The next message, unless the connection has ended.
    pub async fn try_next(&mut self) -> Option<Value> {
        let text = async {
            loop {
                if let Message::Text(text) = self.0.next().await?.ok()? {
                    return Some(serde_json::from_str(&text).unwrap());
                }
            }
        };
        timeout(PATIENCE, text).await.expect("the server sent nothing")
    }

    pub async fn next(&mut self) -> Value {
        self.try_next().await.expect("the connection has ended")
    }

    /// Ignores all that comes, for as long as the connection lasts.
    pub async fn linger(mut self) {
        while let Some(Ok(_)) = self.0.next().await {}
    }

    /// Skips to the first message where `field` has this value.
    pub async fn until(&mut self, field: &str, value: impl Into<Value>) -> Value {
        let value = value.into();
        loop {
            let message = self.next().await;
            if message[field] == value {
                return message;
            }
        }
    }

    /// Expects an error whose detail holds `cause`.
    pub async fn refused(&mut self, cause: &str) {
        let error = self.until("type", "error").await;
        assert!(error["detail"].as_str().unwrap().contains(cause), "{error}");
    }

    /// Expects an error, and then the end.
    pub async fn dismissed(mut self, cause: &str) {
        self.refused(cause).await;
        assert_eq!(self.try_next().await, None);
    }
}

//! One guest's requests and sockets, as the page makes them.

use std::time::Duration;

use anyhow::Result;
use reqwest::header::HeaderMap;
use serde::de::DeserializeOwned;
use serde_json::Value;
use tokio::time::{Instant, sleep_until};
use tokio_tungstenite::tungstenite::Bytes;

use crate::contenders::Noughts;
use crate::wire::{self, Socket};

const PING_EVERY: Duration = Duration::from_secs(10);

pub struct Page<'a> {
    server: &'a Noughts,
    node: usize,
    headers: HeaderMap,
}

impl<'a> Page<'a> {
    pub async fn new(server: &'a Noughts, node: usize, network: usize) -> Result<Page<'a>> {
        Ok(Page { server, node, headers: server.new_guest(node, network).await? })
    }

    pub async fn get<T: DeserializeOwned>(&self, path: &str) -> Result<T> {
        let request = self.server.http.get(self.server.api(self.node, path));
        wire::answer(request.headers(self.headers.clone())).await
    }

    pub async fn post<T: DeserializeOwned>(&self, path: &str, body: Value) -> Result<T> {
        let request = self.server.http.post(self.server.api(self.node, path));
        wire::answer(request.headers(self.headers.clone()).json(&body)).await
    }

    /// `path` is a room's or a table's.
    pub async fn watch(&self, path: &str) -> Result<Feed> {
        let url = self.server.api(self.node, &format!("{path}/live"));
        let socket = Socket::open(&url, self.headers.clone()).await?;
        Ok(Feed { socket, next_ping: Instant::now() + PING_EVERY })
    }
}

/// A socket with the page's heartbeat.
pub struct Feed {
    socket: Socket,
    next_ping: Instant,
}

impl Feed {
    pub async fn ping(&mut self) -> Result<()> {
        self.socket.send(r#"{"type":"ping"}"#).await
    }

    /// The next message that is not a pong.
    pub async fn next(&mut self) -> Result<Bytes> {
        loop {
            tokio::select! {
                message = self.socket.next() => match message? {
                    pong if pong == r#"{"type":"pong"}"# => {}
                    news => return Ok(news),
                },
                () = sleep_until(self.next_ping) => {
                    self.next_ping += PING_EVERY;
                    self.ping().await?;
                }
            }
        }
    }

    pub async fn close(self) -> Result<()> {
        self.socket.close().await
    }
}

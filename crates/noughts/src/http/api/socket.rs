//! What every WebSocket does, whatever it carries: limits, heartbeats, errors and closing.

use std::future::pending;
use std::pin::pin;
use std::time::{Duration, Instant};

use axum::body::Bytes;
use axum::extract::FromRequestParts;
use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::ws::{CloseFrame, Message, Utf8Bytes, WebSocket, WebSocketUpgrade, close_code};
use axum::http::request::Parts;
use axum::response::Response;
use serde::{Deserialize, Serialize};
use tokio::time::{MissedTickBehavior, interval, timeout};

use crate::base::address::Address;
use crate::base::json::to_json;
use crate::base::limits::{self, MESSAGE_BYTES};
use crate::base::throttle::Allowance;
use crate::http::api::room_json::RoomJson;
use crate::http::api::table_json::TableJson;
use crate::http::app::{App, Shared};
use crate::http::input::parse_json;
use crate::http::network::BaseUrl;
use crate::http::places::Place;
use crate::http::problem_json::ProblemJson;
use crate::services::code::Code;
use crate::services::problem::{Problem, Result};
use crate::services::topics::SignInEnd;

/// A peer that is silent from one ping to the next is gone. Proxies allow a minute of quiet.
const HEARTBEAT: Duration = Duration::from_secs(15);
const FAREWELL_TIME: Duration = Duration::from_secs(1);
/// Enough for any usual action. The default would take 128 KiB for each socket.
const READ_BUFFER_BYTES: usize = 256;
/// Enough for the largest room.
const WRITE_BUFFER_BYTES: usize = 512 * 1024;

/// The subject of a socket.
pub trait Feed: Send + 'static {
    /// Waits for the next thing to send. It may be cancelled, and an error ends the connection.
    fn news(&mut self, app: &App, base: &BaseUrl)
    -> impl Future<Output = Result<Utf8Bytes>> + Send;

    /// An accepted action is answered by the news that it makes.
    fn obey(
        &mut self,
        app: &App,
        from: Address,
        json: &[u8],
    ) -> impl Future<Output = Result<()>> + Send;
}

/// A request for a socket.
pub struct Handshake {
    pub app: Shared,
    place: Place,
    from: Address,
    base: BaseUrl,
    upgrade: std::result::Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
}

impl FromRequestParts<Shared> for Handshake {
    type Rejection = !;

    async fn from_request_parts(request: &mut Parts, app: &Shared) -> std::result::Result<Self, !> {
        Ok(Handshake {
            app: app.clone(),
            place: Place::of(request).clone(),
            from: app.network.client(request).address,
            base: BaseUrl::from_request_parts(request, app).await?,
            upgrade: WebSocketUpgrade::from_request_parts(request, app).await,
        })
    }
}

impl Handshake {
    pub fn accept(
        self,
        feed: impl Feed,
        sign_in: Option<SignInEnd>,
    ) -> std::result::Result<Response, ProblemJson> {
        let Handshake { app, place, from, base, upgrade } = self;
        let upgrade = upgrade.map_err(|refusal| {
            let detail = format!("This needs a WebSocket. {}.", refusal.body_text());
            ProblemJson::new(refusal.status(), Problem::new(Code::NotASocket, detail))
        })?;
        let share = app.sockets.hold(from, || ());
        let most = app.services.limits.apply(limits::SOCKETS_PER_ADDRESS);
        if most.is_some_and(|most| share.holders > most) {
            let detail = "Too many games are open on your network. Please close some.";
            return Err(Problem::new(Code::TooManySockets, detail).into());
        }
        let upgrade = upgrade
            .read_buffer_size(READ_BUFFER_BYTES)
            .write_buffer_size(0)
            .max_write_buffer_size(WRITE_BUFFER_BYTES)
            .max_message_size(MESSAGE_BYTES)
            .max_frame_size(MESSAGE_BYTES);
        Ok(upgrade.on_upgrade(move |socket| async move {
            let allowance = Allowance::new(Instant::now());
            let mut connection = Connection { app, socket, feed, base, from, allowance };
            match connection.converse(sign_in, &place).await {
                End::Gone => {}
                End::Dismissed(problem) => connection.dismiss(problem).await,
                End::Stopping => connection.ask_to_come_back().await,
            }
            drop(share);
        }))
    }
}

struct Connection<F> {
    app: Shared,
    socket: WebSocket,
    feed: F,
    base: BaseUrl,
    from: Address,
    allowance: Allowance,
}

enum End {
    /// The peer has closed, gone silent or stopped reading.
    Gone,
    Dismissed(Problem),
    Stopping,
}

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "lowercase")]
enum Probe {
    /// Browsers hide the protocol's own pings from scripts.
    Ping,
}

/// Everything that a socket can be sent.
#[derive(Serialize)]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum Outgoing<'a> {
    Table(&'a TableJson),
    Room(&'a RoomJson),
    Error(ProblemJson),
    Pong,
}

impl Outgoing<'_> {
    pub fn text(&self) -> Utf8Bytes {
        to_json(self).into()
    }
}

impl<F: Feed> Connection<F> {
    async fn converse(&mut self, sign_in: Option<SignInEnd>, place: &Place) -> End {
        let mut stopping = pin!(place.closing.cancelled());
        let mut signed_out = pin!(async {
            match &sign_in {
                Some(sign_in) => *sign_in.wait().await,
                None => pending().await,
            }
        });
        let mut heartbeat = interval(HEARTBEAT);
        heartbeat.set_missed_tick_behavior(MissedTickBehavior::Delay);
        heartbeat.reset();
        let mut awaiting_pong = false;
        loop {
            let outgoing = tokio::select! {
                biased;
                () = &mut signed_out => return End::Dismissed(Problem::signed_out()),
                news = self.feed.news(&self.app, &self.base) => match news {
                    Ok(text) => Message::Text(text),
                    Err(problem) => return End::Dismissed(problem),
                },
                // After the news, so that a move which has been committed is also confirmed.
                () = &mut stopping => return End::Stopping,
                incoming = self.socket.recv() => {
                    awaiting_pong = false;
                    match self.receive(incoming).await {
                        Ok(Some(reply)) => Message::Text(reply),
                        Ok(None) => continue,
                        Err(end) => return end,
                    }
                }
                _ = heartbeat.tick() => {
                    if std::mem::replace(&mut awaiting_pong, true) {
                        return End::Gone;
                    }
                    Message::Ping(Bytes::new())
                }
            };
            if !self.send(outgoing).await {
                return End::Gone;
            }
        }
    }

    /// Gives the reply, if one is due.
    async fn receive(
        &mut self,
        incoming: Option<std::result::Result<Message, axum::Error>>,
    ) -> std::result::Result<Option<Utf8Bytes>, End> {
        let message = incoming.ok_or(End::Gone)?.map_err(|_| {
            let detail = format!("A message must be text of at most {MESSAGE_BYTES} bytes.");
            End::Dismissed(Problem::malformed(detail))
        })?;
        if let Some(rate) = self.app.services.limits.apply(limits::MESSAGES_PER_SOCKET) {
            let allowed = self.allowance.take(rate, 1, Instant::now());
            allowed.map_err(|wait| End::Dismissed(Problem::too_many("messages", wait)))?;
        }
        let outcome = match message {
            Message::Text(text) => self.obey(text.as_bytes()).await,
            Message::Binary(_) => Err(Problem::invalid("A message must be JSON, sent as text.")),
            // The library answers these. After a close, the next read ends the conversation.
            Message::Ping(_) | Message::Pong(_) | Message::Close(_) => Ok(None),
        };
        Ok(outcome.unwrap_or_else(|problem| Some(Outgoing::Error(problem.into()).text())))
    }

    async fn obey(&mut self, json: &[u8]) -> Result<Option<Utf8Bytes>> {
        match self.feed.obey(&self.app, self.from, json).await {
            Err(_) if parse_json::<Probe>(json).is_ok() => Ok(Some(Outgoing::Pong.text())),
            outcome => outcome.map(|()| None),
        }
    }

    async fn send(&mut self, message: Message) -> bool {
        matches!(timeout(HEARTBEAT, self.socket.send(message)).await, Ok(Ok(())))
    }

    async fn ask_to_come_back(&mut self) {
        let close = CloseFrame { code: close_code::RESTART, reason: "".into() };
        let farewell = async {
            self.send(Message::Close(Some(close))).await;
            // Closing with anything unread would reset the connection, and lose what was sent.
            while let Some(Ok(_)) = self.socket.recv().await {}
        };
        let _ = timeout(FAREWELL_TIME, farewell).await;
    }

    async fn dismiss(&mut self, problem: Problem) {
        if self.send(Message::Text(Outgoing::Error(problem.into()).text())).await {
            let close = CloseFrame { code: close_code::POLICY, reason: "".into() };
            self.send(Message::Close(Some(close))).await;
        }
    }
}

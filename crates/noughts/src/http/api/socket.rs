//! The live connection to a table. It gets the whole table on connecting and after each change,
//! so reconnecting is nothing special.

use std::future::pending;
use std::pin::pin;
use std::time::{Duration, Instant};

use axum::Extension;
use axum::body::Bytes;
use axum::extract::State;
use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::ws::{CloseFrame, Message, Utf8Bytes, WebSocket, WebSocketUpgrade, close_code};
use axum::response::Response;
use serde::{Deserialize, Serialize};
use tokio::time::{MissedTickBehavior, interval, timeout};

use crate::base::address::Address;
use crate::base::json::to_json;
use crate::base::limits::{self, MESSAGE_BYTES};
use crate::base::throttle::Allowance;
use crate::http::api::table_json::TableJson;
use crate::http::app::Shared;
use crate::http::extract::Watched;
use crate::http::input::{Id, parse_json};
use crate::http::network::{BaseUrl, Client};
use crate::http::places::Place;
use crate::http::problem_json::ProblemJson;
use crate::services::code::Code;
use crate::services::live_table::Subscription;
use crate::services::problem::{Problem, Result};
use crate::services::topics::SignInEnd;
use crate::store::records::table_id::{NoSuchTable, TableId};

/// A peer that is silent from one ping to the next is gone. Proxies allow a minute of quiet.
const HEARTBEAT: Duration = Duration::from_secs(15);
const FAREWELL_TIME: Duration = Duration::from_secs(1);
/// Enough for any usual action. The default would take 128 KiB for each socket.
const READ_BUFFER_BYTES: usize = 256;
const WRITE_BUFFER_BYTES: usize = 16 * 1024;

/// Watch a table, and act at it, by WebSocket
///
/// The socket takes the same actions, and `{"type":"ping"}`. It sends `{"type":"table",…}` on
/// connecting and after each change, `{"type":"error","code":…}` and `{"type":"pong"}`.
#[utoipa::path(get, path = "/tables/{id}/live", tag = "tables", params(("id" = String, Path)),
    security((), ("token" = []), ("cookie" = [])),
    responses((status = SWITCHING_PROTOCOLS, description = "The socket is open.")))]
pub async fn watch_table(
    State(app): State<Shared>,
    Extension(place): Extension<Place>,
    client: Client,
    base: BaseUrl,
    caller: Option<Watched>,
    Id(id): Id<TableId>,
    upgrade: std::result::Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> std::result::Result<Response, ProblemJson> {
    let (player, sign_in) = caller.map(|Watched(player, end)| (player, end)).unzip();
    let live = app.services.open_table(id).await?;
    let upgrade = upgrade.map_err(|refusal| {
        let detail = format!("This needs a WebSocket. {}.", refusal.body_text());
        ProblemJson::new(refusal.status(), Problem::new(Code::NotASocket, detail))
    })?;
    let share = app.sockets.hold(client.address, || ());
    if app
        .services
        .limits
        .apply(limits::SOCKETS_PER_ADDRESS)
        .is_some_and(|most| share.holders > most)
    {
        let detail = "Too many games are open on your network. Please close some.";
        return Err(Problem::new(Code::TooManySockets, detail).into());
    }
    let subscription = Subscription::begin(live, player)?;
    let allowance = Allowance::new(Instant::now());

    let upgrade = upgrade
        .read_buffer_size(READ_BUFFER_BYTES)
        .write_buffer_size(0)
        .max_write_buffer_size(WRITE_BUFFER_BYTES)
        .max_message_size(MESSAGE_BYTES)
        .max_frame_size(MESSAGE_BYTES);
    Ok(upgrade.on_upgrade(move |socket| async move {
        let mut connection =
            Connection { app, socket, subscription, base, from: client.address, allowance };
        match connection.converse(sign_in, &place).await {
            End::Gone => {}
            End::Dismissed(problem) => connection.dismiss(problem).await,
            End::Stopping => connection.ask_to_come_back().await,
        }
        drop(share);
    }))
}

struct Connection {
    app: Shared,
    socket: WebSocket,
    subscription: Subscription,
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
enum Outgoing {
    Table(TableJson),
    Error(ProblemJson),
    Pong,
}

impl Outgoing {
    fn text(&self) -> Utf8Bytes {
        to_json(self).into()
    }
}

impl Connection {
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
                news = self.subscription.next() => match news {
                    Some((table, connected)) => {
                        let table = TableJson::new(&table, connected, self.subscription.player, &self.base);
                        Message::Text(Outgoing::Table(table).text())
                    }
                    None => return End::Dismissed(NoSuchTable.into()),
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

    /// Gives the reply, if one is due. An accepted action is answered by its announcement.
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
        let request = match parse_json(json) {
            Ok(request) => request,
            Err(_) if parse_json::<Probe>(json).is_ok() => {
                return Ok(Some(Outgoing::Pong.text()));
            }
            Err(problem) => return Err(problem),
        };
        let player = self.subscription.player.ok_or(noughts_table::Refusal::Spectator)?;
        self.app.requests.take(self.from).map_err(|wait| Problem::too_many("requests", wait))?;
        let began = Instant::now();
        let outcome =
            self.app.services.act(&self.subscription.live, player, self.from, request).await;
        self.app.metrics.socket_actions.observe(began.elapsed().as_secs_f64());
        outcome?;
        // A repeat is announced to nobody, but its sender still waits for an answer.
        self.subscription.ask_for_table();
        Ok(None)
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

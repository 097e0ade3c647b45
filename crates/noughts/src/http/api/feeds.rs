//! The sockets of a table and of a room. Each gets its whole subject on connecting and after
//! changes, so reconnecting is nothing special.

use std::time::Instant;

use axum::extract::ws::Utf8Bytes;
use axum::http::HeaderMap;
use axum::response::Response;
use noughts_table::Refusal;

use crate::base::address::Address;
use crate::http::api::room_json::RoomJson;
use crate::http::api::socket::{Feed, Handshake, Outgoing};
use crate::http::api::table_json::TableJson;
use crate::http::app::App;
use crate::http::extract::Watched;
use crate::http::input::{Id, parse_json};
use crate::http::network::BaseUrl;
use crate::http::problem_json::ProblemJson;
use crate::http::site::language::Language;
use crate::services::live_room::RoomSubscription;
use crate::services::live_table::Subscription;
use crate::services::problem::{Problem, Result};
use crate::store::records::room_id::RoomId;
use crate::store::records::table_id::{NoSuchTable, TableId};

/// Watch a table, and act at it, by WebSocket
///
/// The socket takes the same actions, and `{"type":"ping"}`. It sends `{"type":"table",…}` on
/// connecting and after each change, `{"type":"error","code":…}` and `{"type":"pong"}`.
#[utoipa::path(get, path = "/tables/{id}/live", tag = "tables", params(("id" = String, Path)),
    security((), ("token" = []), ("cookie" = [])),
    responses((status = SWITCHING_PROTOCOLS, description = "The socket is open.")))]
pub async fn watch_table(
    handshake: Handshake,
    caller: Option<Watched>,
    Id(id): Id<TableId>,
) -> std::result::Result<Response, ProblemJson> {
    let (player, sign_in) = caller.map(|Watched(player, end)| (player, end)).unzip();
    let live = handshake.app.services.open_table(id).await?;
    handshake.accept(Subscription::begin(live, player)?, sign_in)
}

/// Watch a room by WebSocket
///
/// It sends `{"type":"room",…}` on connecting and after changes, and is otherwise like a table's.
/// A member is present for as long as it is open.
#[utoipa::path(get, path = "/rooms/{id}/live", tag = "rooms", params(("id" = String, Path)),
    responses((status = SWITCHING_PROTOCOLS, description = "The socket is open.")))]
pub async fn watch_room(
    handshake: Handshake,
    caller: Option<Watched>,
    headers: HeaderMap,
    Id(id): Id<RoomId>,
) -> std::result::Result<Response, ProblemJson> {
    let Watched(player, sign_in) = caller.ok_or_else(Problem::signed_out)?;
    let subscription = handshake.app.services.watch_room(id, player).await?;
    let language = Language::of_request(None, &headers);
    handshake.accept(RoomFeed { id, subscription, language }, Some(sign_in))
}

struct RoomFeed {
    id: RoomId,
    subscription: RoomSubscription,
    language: &'static Language,
}

impl Feed for Subscription {
    async fn news(&mut self, app: &App, base: &BaseUrl) -> Result<Utf8Bytes> {
        let (table, connected) = self.next().await.ok_or(NoSuchTable)?;
        Ok(Outgoing::Table(&TableJson::new(&app.services, &table, connected, self.player, base))
            .text())
    }

    async fn obey(&mut self, app: &App, from: Address, json: &[u8]) -> Result<()> {
        let request = parse_json(json)?;
        let player = self.player.ok_or(Refusal::Spectator)?;
        app.count_request(from)?;
        let began = Instant::now();
        let outcome = app.services.act(&self.live, player, from, request).await;
        app.metrics.socket_actions.observe(began.elapsed().as_secs_f64());
        // A repeat is announced to nobody, but its sender still waits for an answer.
        outcome.map(|_| self.ask_for_table())
    }
}

impl Feed for RoomFeed {
    async fn news(&mut self, app: &App, base: &BaseUrl) -> Result<Utf8Bytes> {
        let subscription = &mut self.subscription;
        let scene = subscription.next().await?;
        Ok(Outgoing::Room(&RoomJson::new(&app.services, &scene, subscription.player, base)).text())
    }

    async fn obey(&mut self, app: &App, from: Address, json: &[u8]) -> Result<()> {
        let (action, names) = (parse_json(json)?, self.language.names());
        app.count_request(from)?;
        app.services.act_in_room(self.id, self.subscription.player, action, &names).await.map(drop)
    }
}

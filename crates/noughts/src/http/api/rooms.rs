use axum::Json;
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode};
use axum::response::Response;
use noughts_engine::{Board, Side};
use noughts_table::online::{TimeControl, TimeFields};
use noughts_table::room::{Newcomer, RoomAction, RoomActionJson, Settings};
use noughts_table::{Name, Player, Symbol};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::http::api::qr;
use crate::http::api::room_json::{RoomJson, invitation};
use crate::http::app::Shared;
use crate::http::input::{Id, Input, OptionalInput};
use crate::http::network::{BaseUrl, Client};
use crate::http::site::language::Language;
use crate::services::problem::{Problem, Result};
use crate::store::records::room_id::RoomId;
use crate::store::records::session::Session;

const ROOMS_LISTED: usize = 20;

#[derive(Deserialize, ToSchema)]
pub struct NewRoom {
    /// The default is `classic`.
    board: Option<Board>,
    /// The default is 15 seconds a move on a 3x3 board, and 30 on the others.
    #[schema(value_type = Option<TimeFields>)]
    clock: Option<TimeControl>,
    /// How long new rounds begin for. The default is 10.
    #[schema(minimum = 1, maximum = 240)]
    minutes: Option<u32>,
    /// Whether members may choose their own names. The default is false.
    typed_names: Option<bool>,
    /// Whether programs may join. The default is true.
    bots: Option<bool>,
}

#[derive(Deserialize, ToSchema)]
pub struct Admission {
    /// The room's code, in any case and spacing, or else its id.
    code: String,
    /// It is ignored unless the room has `typed_names`.
    #[schema(inline)]
    player: Option<Wish>,
    /// Whether the caller is a program.
    bot: Option<bool>,
    /// For the name that the room makes up, such as `es`. The default is from `Accept-Language`.
    language: Option<String>,
}

/// The room makes up whichever is left out.
#[derive(Deserialize, ToSchema)]
struct Wish {
    name: Option<Name>,
    symbol: Option<Symbol>,
}

#[derive(Serialize, ToSchema)]
pub struct Rooms {
    rooms: Vec<ListedRoom>,
}

#[derive(Serialize, ToSchema)]
struct ListedRoom {
    #[schema(value_type = String)]
    id: RoomId,
    code: String,
}

/// Host a room
///
/// The caller does not play, unless they join it too.
#[utoipa::path(post, path = "/rooms", tag = "rooms", request_body = Option<NewRoom>,
    responses((status = CREATED, description = "The room.", body = RoomJson)))]
pub async fn create_room(
    State(app): State<Shared>,
    client: Client,
    base: BaseUrl,
    caller: Session,
    OptionalInput(new): OptionalInput<NewRoom>,
) -> Result<(StatusCode, Json<RoomJson>)> {
    let (board, minutes) =
        (new.board.unwrap_or_default(), new.minutes.unwrap_or(Settings::MINUTES));
    if !(1..=Settings::MOST_MINUTES).contains(&minutes) {
        let detail = format!("A room lasts from 1 to {} minutes.", Settings::MOST_MINUTES);
        return Err(Problem::invalid(detail).in_field("minutes"));
    }
    let settings = Settings {
        board,
        clock: new.clock.unwrap_or(Settings::usual_clock(board)),
        minutes,
        allows_typed_names: new.typed_names.unwrap_or(false),
        allows_bots: new.bots.unwrap_or(true),
    };
    let scene = app.services.create_room(caller.player, client.address, settings).await?;
    Ok((StatusCode::CREATED, Json(RoomJson::new(&app.services, &scene, caller.player, &base))))
}

/// List the latest rooms that I host or have joined
#[utoipa::path(get, path = "/rooms", tag = "rooms",
    responses((status = OK, description = "Up to 20, the most recently active first.", body = Rooms)))]
pub async fn list_rooms(State(app): State<Shared>, caller: Session) -> Result<Json<Rooms>> {
    let rooms = app.services.store.rooms_of(caller.player, ROOMS_LISTED).await?.into_iter();
    Ok(Json(Rooms {
        rooms: rooms.map(|(id, code)| ListedRoom { id, code: code.as_str().into() }).collect(),
    }))
}

/// Join a room
///
/// Joining twice changes nothing.
#[utoipa::path(post, path = "/rooms/join", tag = "rooms", request_body = Admission,
    responses((status = OK, description = "The room.", body = RoomJson)))]
pub async fn join_room(
    State(app): State<Shared>,
    client: Client,
    base: BaseUrl,
    caller: Session,
    headers: HeaderMap,
    Input(sent): Input<Admission>,
) -> Result<Json<RoomJson>> {
    let id = app.services.find_room(caller.player, client.address, &sent.code).await?;
    let names = &Language::of_request(sent.language, &headers).names();
    let typed = sent.player.map(|Wish { name, symbol }| Player {
        name: name.unwrap_or_default(),
        symbol: symbol.unwrap_or(Symbol::of(Side::X)),
    });
    let newcomer = Newcomer { typed, is_bot: sent.bot == Some(true), names };
    let scene = app.services.join_room(id, caller.player, client.address, newcomer).await?;
    Ok(Json(RoomJson::new(&app.services, &scene, caller.player, &base)))
}

/// Look at a room
///
/// A member counts as present for ten seconds afterwards.
#[utoipa::path(get, path = "/rooms/{id}", tag = "rooms", params(("id" = String, Path)),
    responses((status = OK, description = "The room, for its host and members.", body = RoomJson)))]
pub async fn show_room(
    State(app): State<Shared>,
    base: BaseUrl,
    caller: Session,
    Id(id): Id<RoomId>,
) -> Result<Json<RoomJson>> {
    let scene = app.services.read_room(id, caller.player).await?;
    Ok(Json(RoomJson::new(&app.services, &scene, caller.player, &base)))
}

/// Act in a room
#[utoipa::path(post, path = "/rooms/{id}/actions", tag = "rooms", params(("id" = String, Path)),
    request_body = RoomActionJson,
    responses((status = OK, description = "The room, now on disk.", body = RoomJson)))]
pub async fn act_in_room(
    State(app): State<Shared>,
    base: BaseUrl,
    caller: Session,
    Id(id): Id<RoomId>,
    headers: HeaderMap,
    Input(action): Input<RoomAction>,
) -> Result<Json<RoomJson>> {
    let names = Language::of_request(None, &headers).names();
    let scene = app.services.act_in_room(id, caller.player, action, &names).await?;
    Ok(Json(RoomJson::new(&app.services, &scene, caller.player, &base)))
}

/// Draw a room's `url` as a QR code
#[utoipa::path(get, path = "/rooms/{id}/qr.svg", tag = "rooms", params(("id" = String, Path)),
    responses((status = OK, description = "The code.", content_type = "image/svg+xml", body = String)))]
pub async fn room_qr_code(
    State(app): State<Shared>,
    base: BaseUrl,
    caller: Session,
    Id(id): Id<RoomId>,
) -> Result<Response> {
    app.services.read_room(id, caller.player).await?;
    qr::picture_of(&invitation(&base, id))
}

//! What clients are sent. Each object has the fields of every generation of the original server.

use axum::http::StatusCode;
use axum::http::header::CONTENT_TYPE;
use axum::response::{IntoResponse, Response};
use serde::Serialize;
use serde_json::{Value, json};

use super::game::{CELLS, Change, is_plain};
use super::{Account, Caller, Game, GameId, Player, UserId};
use crate::clock::rfc3339;
use crate::json::to_json;

pub const MEDIA_TYPE: &str = "application/json; charset=utf-8";

pub fn answer(status: StatusCode, body: &impl Serialize) -> Response {
    (status, [(CONTENT_TYPE, MEDIA_TYPE)], to_json(body)).into_response()
}

pub fn user(account: &Account) -> Value {
    json!({
        "id": account.id,
        "_id": account.id.0.to_string(),
        "email": account.email.0,
        "createdAt": rfc3339(account.created_at),
        "updatedAt": rfc3339(account.updated_at),
        "__v": 0,
    })
}

#[derive(Serialize)]
pub struct Envelope<'a> {
    pub game: GameView<'a>,
}

/// A game as one of its players sees it.
#[derive(Clone, Serialize)]
pub struct GameView<'a> {
    id: GameId,
    _id: String,
    cells: [&'a str; CELLS],
    over: bool,
    player_x: PlayerView,
    player_o: Option<PlayerView>,
    owner: String,
    #[serde(rename = "createdAt")]
    created_at: String,
    #[serde(rename = "updatedAt")]
    updated_at: String,
    __v: i64,
    #[serde(rename = "0", skip_serializing_if = "Option::is_none")]
    copy: Option<Box<GameView<'a>>>,
}

#[derive(Clone, Serialize)]
struct PlayerView {
    id: UserId,
    email: String,
}

impl<'a> GameView<'a> {
    pub fn of(game: &'a Game, viewer: &Caller, shows_emails: bool) -> GameView<'a> {
        let player = |Player { id, email }: &Player| {
            let is_shown = *id == viewer.id || shows_emails && !email.has_markup();
            PlayerView { id: *id, email: if is_shown { email.0.clone() } else { email.masked() } }
        };
        GameView {
            id: game.id,
            _id: game.id.0.to_string(),
            cells: game.cells.each_ref().map(|value| shown(value, game.owner.id == viewer.id)),
            over: game.over,
            player_x: player(&game.owner),
            player_o: game.joiner.as_ref().map(player),
            owner: game.owner.id.0.to_string(),
            created_at: rfc3339(game.created_at),
            updated_at: rfc3339(game.updated_at),
            __v: game.cell_changes,
            copy: None,
        }
    }

    /// For clients that read `game[0]`, as if they had been sent an array of one.
    pub fn with_copy(self) -> GameView<'a> {
        GameView { copy: Some(Box::new(self.clone())), ..self }
    }
}

/// An event of the watch stream. Pairs hold the value before and the value after.
pub fn change(change: &Change, to_owner: bool) -> Value {
    let times = change.updated_at.map(rfc3339);
    let mut game = json!({"updated_at": times, "updatedAt": times[1]});
    if let Some(joiner) = change.joiner {
        game["player_o_id"] = json!([null, joiner]);
    }
    if let Some((cell, before)) = &change.cell {
        let before = before.each_ref().map(|value| shown(value, to_owner));
        let mut after = before;
        after[cell.index] = shown(&cell.value, to_owner);
        game["cells"] = json!([before, after]);
        game["cell"] = json!({"index": cell.index, "value": after[cell.index]});
    }
    if let Some(over) = change.over {
        game["over"] = json!([!over, over]);
    }
    json!({"game": game})
}

/// The owner may write anything, but only the owner is shown it.
fn shown(value: &str, to_owner: bool) -> &str {
    if to_owner || is_plain(value) { value } else { "?" }
}

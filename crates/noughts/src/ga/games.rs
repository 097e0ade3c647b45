//! Creating, showing, writing, joining and deleting games.

use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde_json::Value;

use super::error::{Error, Result};
use super::game::{CELLS, Cell};
use super::input::{Body, boolean, is_empty, text};
use super::json::{Envelope, GameView, answer};
use super::limits::{CELL_BYTES, GAMES_PER_USER};
use super::{Caller, Edit, GameId, Outcome, Realm, Refusal};
use crate::footprint;
use crate::http::Address;

pub async fn create(realm: &Realm, from: Address, caller: Caller) -> Result<Response> {
    realm.new_games.take(from)?;
    let room = realm.app.growth.reserve(from, footprint::GA_GAME)?;
    let game = realm.app.store.ga_create(caller.as_player(), quota(realm)).await?;
    let game = game.ok_or(Refusal::TooManyGames)?;
    room.keep();
    Ok(one(StatusCode::CREATED, GameView::of(&game, &caller, realm.shows_emails)))
}

pub async fn show(realm: &Realm, caller: Caller, id: &str) -> Result<Response> {
    let game = realm.app.store.ga_game(GameId::parse(id)?, caller.id).await?;
    let game = game.ok_or(Refusal::NoSuchGame)?;
    Ok(one(StatusCode::OK, GameView::of(&game, &caller, realm.shows_emails).with_copy()))
}

/// A request that has nothing to write is a join.
pub async fn update(
    realm: &Realm,
    from: Address,
    caller: Caller,
    id: &str,
    body: Body,
) -> Result<Response> {
    let (game, _) = match edit(&body.field("game", &["cell", "over"]).await?)? {
        Some(edit) => {
            let bytes = edit.cell.as_ref().map_or(0, |cell| footprint::ga_cell(&cell.value));
            let room = realm.app.growth.reserve(from, bytes)?;
            let edited = realm.app.store.ga_edit(GameId::parse(id)?, caller.id, edit).await??;
            room.keep();
            edited
        }
        None => join(realm, from, &caller, id).await??,
    };
    Ok(one(StatusCode::OK, GameView::of(&game, &caller, realm.shows_emails)))
}

pub async fn delete(realm: &Realm, caller: Caller, id: &str) -> Result<Response> {
    let id = GameId::parse(id)?;
    if !realm.app.store.ga_delete(id, caller.id).await? {
        return Err(Refusal::NoSuchGame.into());
    }
    Ok(StatusCode::NO_CONTENT.into_response())
}

async fn join(realm: &Realm, from: Address, caller: &Caller, id: &str) -> Result<Outcome> {
    let attempt = async {
        let id = match GameId::parse(id) {
            Ok(id) => id,
            Err(refusal) => return Ok(Err(refusal)),
        };
        Ok(realm.app.store.ga_join(id, caller.as_player(), quota(realm)).await?)
    };
    realm.joins.limit(caller.id, from, attempt).await
}

fn edit(game: &Value) -> Result<Option<Edit>> {
    if !game.is_object() && !is_empty(game) {
        return Err(Error::bad("The game must be an object."));
    }
    if game.get("cell").or(game.get("over")).is_none() {
        return Ok(None);
    }
    let cell = game.get("cell").filter(|cell| !is_empty(cell)).map(cell).transpose()?;
    Ok(Some(Edit { cell, over: text(&game["over"]).and_then(boolean) }))
}

fn cell(cell: &Value) -> Result<Cell> {
    let index = text(&cell["index"]).and_then(|index| index.trim().parse::<f64>().ok());
    let index = (0..CELLS).find(|&whole| index == Some(whole as f64));
    let value = if cell["value"].is_null() { Some("".into()) } else { text(&cell["value"]) };
    let value = value.filter(|value| value.len() <= CELL_BYTES);
    Ok(Cell {
        index: index.ok_or(Error::bad("The index must be a whole number from 0 to 8."))?,
        value: value.ok_or(Error::bad("The value must be text of at most 256 bytes."))?.into(),
    })
}

fn quota(realm: &Realm) -> i64 {
    realm.app.limits.apply(GAMES_PER_USER).unwrap_or(i64::MAX)
}

fn one(status: StatusCode, game: GameView) -> Response {
    answer(status, &Envelope { game })
}

//! Reading a history, and deleting from it.

use std::fmt::{self, Display};
use std::str::FromStr;

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use axum::response::Response;
use noughts_table::Refusal;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::{GameId, GameJson, Record, Standing};
use crate::accounts::{Caller, PlayerId};
use crate::app::Shared;
use crate::clock::Micros;
use crate::http::{Client, Code, Id, Params, Problem, Reader, Result};
use crate::limits::GAMES_PER_PAGE;
use crate::storage;

const USUAL_PAGE: u32 = 50;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Selection {
    #[param(inline)]
    status: Option<Status>,
    /// The `next` of the page before.
    #[param(pattern = r"^([0-9]{1,18}\.[0-9A-HJKMNP-TV-Z]{3}(-[0-9A-HJKMNP-TV-Z]{3}){2})?$")]
    after: Option<String>,
    /// The most games to send. The default is 50, and more than 200 counts as 200.
    #[param(minimum = 1, maximum = 4294967295_u32)]
    limit: Option<u32>,
}

#[derive(Clone, Copy, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
enum Status {
    Finished,
    Unfinished,
}

#[derive(Serialize, ToSchema)]
pub struct History {
    /// How many games have the `status` asked for, on all pages together.
    total: i64,
    totals: Totals,
    games: Vec<GameJson>,
    /// Send this as `after` for the next page. Null on the last.
    #[schema(required)]
    next: Option<String>,
}

/// For the whole account, whatever was asked for.
#[derive(Serialize, ToSchema)]
pub struct Totals {
    pub games: i64,
    pub wins: i64,
    pub losses: i64,
    pub draws: i64,
}

/// List my games, newest first
#[utoipa::path(get, path = "/games", tag = "games", params(Selection),
    responses((status = OK, description = "One page of games.", body = History)))]
pub async fn list_games(
    State(app): State<Shared>,
    client: Client,
    caller: Caller,
    Params(selection): Params<Selection>,
) -> Result<Response> {
    let after = selection.after.map_or(Ok(Cursor::start()), |after| after.parse())?;
    let limit = selection.limit.unwrap_or(USUAL_PAGE).min(GAMES_PER_PAGE);
    if limit == 0 {
        return Err(Problem::invalid("The limit must be at least 1.").in_field("limit"));
    }
    let read = history(&app, caller.id, selection.status, &after, limit);
    let reader = Reader { player: caller.id.0, address: client.address };
    app.places.lists.page(reader, read).await
}

async fn history(
    app: &Shared,
    player: PlayerId,
    status: Option<Status>,
    after: &Cursor,
    limit: u32,
) -> Result<History> {
    let totals = app.store.totals(player).await?;
    let finished = totals.wins + totals.losses + totals.draws;
    let (standings, total): (&[_], _) = match status {
        None => (&Standing::ALL, totals.games),
        Some(Status::Finished) => (&[Standing::Win, Standing::Loss, Standing::Draw], finished),
        Some(Status::Unfinished) => (&[Standing::Unfinished], totals.games - finished),
    };
    let Page { games, next } = page(app, player, standings, after, limit).await?;
    Ok(History { total, totals, games, next: next.map(|next| next.to_string()) })
}

/// Look up one of my games
#[utoipa::path(get, path = "/games/{id}", tag = "games", params(("id" = GameId, Path)),
    responses((status = OK, description = "The game. Anyone but its players gets 404.", body = GameJson)))]
pub async fn show_game(
    State(app): State<Shared>,
    caller: Caller,
    Id(id): Id<GameId>,
) -> Result<Json<GameJson>> {
    Ok(Json(app.store.game(caller.id, &id).await?.ok_or_else(|| no_such_game(&id))?.into()))
}

/// Delete one of my games
///
/// An opponent keeps their own copy. An online round that is still in play gets 409.
#[utoipa::path(delete, path = "/games/{id}", tag = "games", params(("id" = GameId, Path)),
    responses((status = NO_CONTENT, description = "It is no longer in the caller's history.")))]
pub async fn delete_game(
    State(app): State<Shared>,
    caller: Caller,
    Id(id): Id<GameId>,
) -> Result<StatusCode> {
    let record = app.store.game(caller.id, &id).await?.ok_or_else(|| no_such_game(&id))?;
    if record.table.is_some() && record.outcome().is_none() {
        return Err(Refusal::RoundInProgress.into());
    }
    app.store.delete_game(caller.id, id).await?;
    Ok(StatusCode::NO_CONTENT)
}

fn no_such_game(id: &GameId) -> Problem {
    Problem::not_found(Code::NoSuchGame, format!("You have no game with the ID {}.", id.as_str()))
}

pub struct Page {
    pub games: Vec<GameJson>,
    pub next: Option<Cursor>,
}

pub async fn page(
    app: &Shared,
    player: PlayerId,
    standings: &[Standing],
    after: &Cursor,
    limit: u32,
) -> storage::Result<Page> {
    // One more than is wanted shows whether another page follows.
    let mut records = app.store.games(player, standings, after, limit + 1).await?;
    let more = records.len() > limit as usize;
    records.truncate(limit as usize);
    let next = records.last().filter(|_| more).map(Cursor::at);
    Ok(Page { games: records.into_iter().map(GameJson::from).collect(), next })
}

/// A place in a history, which stays put while newer games are added.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Cursor {
    pub started_at: Micros,
    pub id: String,
}

impl Cursor {
    pub fn start() -> Cursor {
        Cursor { started_at: Micros::MAX, id: String::new() }
    }

    pub fn at(record: &Record) -> Cursor {
        Cursor { started_at: record.started_at, id: record.id.as_str().to_owned() }
    }
}

impl Display for Cursor {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}.{}", self.started_at, self.id)
    }
}

impl FromStr for Cursor {
    type Err = Problem;

    fn from_str(text: &str) -> Result<Cursor> {
        let read = || {
            let (started_at, id) = text.split_once('.')?;
            let id = id.parse::<GameId>().ok()?.as_str().to_owned();
            Some(Cursor { started_at: started_at.parse().ok()?, id })
        };
        let detail = "“after” must be the “next” of an earlier page.";
        read().ok_or_else(|| Problem::invalid(detail).in_field("after"))
    }
}

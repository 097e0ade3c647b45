//! Reading a history, and deleting from it.

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use axum::response::Response;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::base::limits::GAMES_PER_PAGE;
use crate::http::api::game_json::GameJson;
use crate::http::app::Shared;
use crate::http::input::{Id, Params};
use crate::http::lists::Reader;
use crate::http::network::Client;
use crate::services::problem::{Problem, Result};
use crate::store::records::cursor::Cursor;
use crate::store::records::game::{Standing, Totals};
use crate::store::records::game_id::GameId;
use crate::store::records::player::PlayerId;
use crate::store::records::session::Session;

const USUAL_PAGE: u32 = 50;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Selection {
    #[param(inline)]
    status: Option<Progress>,
    /// The `next` of the page before.
    #[param(pattern = r"^([0-9]{1,18}\.[0-9A-HJKMNP-TV-Z]{3}(-[0-9A-HJKMNP-TV-Z]{3}){2})?$")]
    after: Option<String>,
    /// The most games to send. The default is 50, and more than 200 counts as 200.
    #[param(minimum = 1, maximum = 4294967295_u32)]
    limit: Option<u32>,
}

#[derive(Clone, Copy, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
enum Progress {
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

/// List my games, newest first
#[utoipa::path(get, path = "/games", tag = "games", params(Selection),
    responses((status = OK, description = "One page of games.", body = History)))]
pub async fn list_games(
    State(app): State<Shared>,
    client: Client,
    caller: Session,
    Params(selection): Params<Selection>,
) -> Result<Response> {
    let after = selection.after.map_or(Some(Cursor::start()), |after| Cursor::parse(&after));
    let detail = "“after” must be the “next” of an earlier page.";
    let after = after.ok_or_else(|| Problem::invalid(detail).in_field("after"))?;
    let limit = selection.limit.unwrap_or(USUAL_PAGE).min(GAMES_PER_PAGE);
    if limit == 0 {
        return Err(Problem::invalid("The limit must be at least 1.").in_field("limit"));
    }
    let read = history(&app, caller.player, selection.status, &after, limit);
    let reader = Reader { player: caller.player.0, address: client.address };
    app.lists.page(reader, read).await
}

async fn history(
    app: &Shared,
    player: PlayerId,
    status: Option<Progress>,
    after: &Cursor,
    limit: u32,
) -> Result<History> {
    let totals = app.services.store.totals(player).await?;
    let all = totals.games + totals.abandoned;
    let finished = totals.wins + totals.losses + totals.draws + totals.abandoned;
    let (standings, total): (&[_], _) = match status {
        None => (&Standing::ALL, all),
        Some(Progress::Finished) => {
            (&[Standing::Win, Standing::Loss, Standing::Draw, Standing::Abandoned], finished)
        }
        Some(Progress::Unfinished) => (&[Standing::Unfinished], all - finished),
    };
    let (games, next) = app.services.games(player, standings, after, limit).await?;
    let games = games.into_iter().map(GameJson::from).collect();
    Ok(History { total, totals, games, next: next.map(|next| next.to_string()) })
}

/// Look up one of my games
#[utoipa::path(get, path = "/games/{id}", tag = "games", params(("id" = GameId, Path)),
    responses((status = OK, description = "The game. Anyone but its players gets 404.", body = GameJson)))]
pub async fn show_game(
    State(app): State<Shared>,
    caller: Session,
    Id(id): Id<GameId>,
) -> Result<Json<GameJson>> {
    Ok(Json(app.services.game(caller.player, &id).await?.into()))
}

/// Delete one of my games
///
/// An opponent keeps their own copy. An online round that is still in play gets 409.
#[utoipa::path(delete, path = "/games/{id}", tag = "games", params(("id" = GameId, Path)),
    responses((status = NO_CONTENT, description = "It is no longer in the caller's history.")))]
pub async fn delete_game(
    State(app): State<Shared>,
    caller: Session,
    Id(id): Id<GameId>,
) -> Result<StatusCode> {
    app.services.delete_game(caller.player, id).await.map(|()| StatusCode::NO_CONTENT)
}

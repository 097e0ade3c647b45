//! Saving a game that is played on a device.
//!
//! The device sends the whole game after each change. Its revisions may arrive twice, late or out
//! of order, and only the highest counts.

use std::time::Duration;

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use noughts_engine::{Board, BySide, Game, Side, Square};
use noughts_table::Player;
use serde::Deserialize;
use utoipa::ToSchema;

use crate::base::clock;
use crate::base::limits::{KEY_CHARACTERS, OPPONENT_NAME_CHARACTERS, SAVED_GAMES_PER_PLAYER};
use crate::http::api::game_json::GameJson;
use crate::http::app::Shared;
use crate::http::input::{Input, plain_text};
use crate::http::network::Client;
use crate::services::code::Code;
use crate::services::history::Save;
use crate::services::problem::{Problem, Result};
use crate::store::records::game::{Opponent, SaveKey, StoredGame};
use crate::store::records::game_id::GameId;
use crate::store::records::session::Session;
use crate::store::saves::Saved;

#[derive(Deserialize, ToSchema)]
pub struct DeviceGame {
    /// Needed, unless the game is `withdrawn`.
    board: Option<Board>,
    /// Needed, unless the game is `withdrawn`.
    moves: Option<Vec<Square>>,
    /// Who made the first move. The default is `x`.
    first: Option<Side>,
    /// The caller's side. The default is `x`.
    you: Option<Side>,
    /// `device`, the default, or `computer`.
    opponent: Option<Opponent>,
    /// Each side's name and symbol. Without them, a game keeps those that it has.
    players: Option<BySide<Player>>,
    /// Names one line of play, so that it can be saved again. With none, a new game is made.
    #[schema(min_length = 1, max_length = 64)]
    key: Option<String>,
    /// Rises with each change to the line of play. The default is the number of moves.
    revision: Option<i64>,
    /// The id of the player that this game is meant for. Anyone else gets 409.
    account: Option<String>,
    /// The id of an unfinished game. It needs a new `key`, which takes it over if these moves
    /// continue it.
    #[schema(value_type = Option<GameId>)]
    resumes: Option<String>,
    /// How long ago a new game began, if it could not be sent at the time.
    minutes_ago: Option<u32>,
    /// Removes the game that `key` owns, if any. It needs a `key` and a `revision`.
    withdrawn: Option<bool>,
}

/// Save a game played on a device
#[utoipa::path(post, path = "/games", tag = "games", request_body = DeviceGame, responses(
    (status = CREATED, description = "A new game.", body = GameJson),
    (status = OK, description = "A game that was there already, as it now stands.", body = GameJson),
    (status = NO_CONTENT, description = "The game is withdrawn, or was deleted at this revision or a later one."),
))]
pub async fn save_game(
    State(app): State<Shared>,
    client: Client,
    caller: Session,
    Input(sent): Input<DeviceGame>,
) -> Result<Response> {
    if sent.account.as_ref().is_some_and(|account| *account != caller.player.to_string()) {
        let detail = "This game was played by someone else, so it was not saved here.";
        return Err(Problem::new(Code::WrongAccount, detail).in_field("account"));
    }
    let save = match sent.withdrawn {
        Some(true) => Save::Withdrawal(sent.withdrawn_line()?),
        _ => sent.line().and_then(|line| Ok(Save::Game(sent.into_record()?.into(), line)))?,
    };
    match app.services.save_game(caller.player, client.address, save).await? {
        Saved::Created(record) => {
            Ok((StatusCode::CREATED, Json(GameJson::from(record))).into_response())
        }
        Saved::Known(record) => Ok(Json(GameJson::from(record)).into_response()),
        Saved::Removed => Ok(StatusCode::NO_CONTENT.into_response()),
        Saved::HistoryFull => Err(Problem::new(
            Code::HistoryFull,
            format!("This account is full: it has saved {SAVED_GAMES_PER_PLAYER} games."),
        )),
        Saved::NoSuchPlayer => Err(Problem::signed_out()),
    }
}

impl DeviceGame {
    fn line(&self) -> Result<Option<SaveKey>> {
        if self.key.is_none() && self.resumes.is_some() {
            return Err(Problem::invalid("To resume a game, send a key too.").in_field("key"));
        }
        let Some(key) = &self.key else { return Ok(None) };
        if key.is_empty() {
            return Err(Problem::invalid("A key cannot be empty.").in_field("key"));
        }
        plain_text("A key", key, KEY_CHARACTERS).map_err(|problem| problem.in_field("key"))?;
        let resumes = self.resumes.as_deref().map(str::parse).transpose();
        Ok(Some(SaveKey {
            key: key.clone(),
            revision: self.revision.unwrap_or(self.moves.as_ref().map_or(0, Vec::len) as i64),
            resumes: resumes.map_err(|error| Problem::invalid(error).in_field("resumes"))?,
        }))
    }

    fn withdrawn_line(&self) -> Result<SaveKey> {
        let line = self.line()?.ok_or_else(|| missing("key"))?;
        self.revision.map(|_| line).ok_or_else(|| missing("revision"))
    }

    fn into_record(self) -> Result<StoredGame> {
        let board = self.board.ok_or_else(|| missing("board"))?;
        let moves = self.moves.ok_or_else(|| missing("moves"))?;
        let game = Game::from_moves(board, self.first.unwrap_or(Side::X), moves)
            .map_err(|illegal| Problem::invalid(illegal).in_field("moves"))?;
        let opponent = self.opponent.unwrap_or(Opponent::Device { name: String::new() });
        check_opponent(&opponent).map_err(|problem| problem.in_field("opponent"))?;
        Ok(StoredGame {
            id: GameId::generate(),
            started_at: clock::ago(Duration::from_mins(self.minutes_ago.unwrap_or(0).into()))
                .max(0),
            game,
            you: self.you.unwrap_or(Side::X),
            stop: None,
            opponent,
            players: self.players,
            table: None,
        })
    }
}

fn missing(field: &str) -> Problem {
    Problem::invalid(format!("“{field}” is not right: missing field `{field}`.")).in_field(field)
}

fn check_opponent(opponent: &Opponent) -> Result<()> {
    match opponent {
        Opponent::Device { name } => {
            plain_text("An opponent's name", name, OPPONENT_NAME_CHARACTERS)
        }
        Opponent::Computer { .. } => Ok(()),
        Opponent::Online { .. } => Err(Problem::invalid("Only the server saves online games.")),
    }
}

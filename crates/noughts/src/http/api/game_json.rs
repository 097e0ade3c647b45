use noughts_engine::{Board, BySide, Outcome, Side, Square};
use noughts_table::online::Status;
use noughts_table::{Ending, Player, Stop};
use serde::Serialize;
use utoipa::ToSchema;

use crate::base::clock;
use crate::store::records::game::{Opponent, StoredGame};
use crate::store::records::game_id::GameId;

/// A game as one of its players sees it.
#[derive(Serialize, ToSchema)]
#[schema(as = Game)]
pub struct GameJson {
    id: GameId,
    board: Board,
    first: Side,
    moves: Vec<Square>,
    status: Status,
    #[schema(required)]
    winner: Option<Side>,
    /// Null while the game is in play.
    #[schema(required)]
    ending: Option<Ending>,
    you: Side,
    opponent: Opponent,
    /// Null if the game was saved without them.
    #[schema(required)]
    players: Option<BySide<Player>>,
    /// For `you`. Null until the game is over, and if it was abandoned.
    #[schema(required, inline)]
    result: Option<Verdict>,
    #[schema(required)]
    resigned: Option<Side>,
    #[schema(format = DateTime)]
    started_at: String,
    /// The id of the table, for a game played online.
    #[schema(required)]
    table: Option<String>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "lowercase")]
enum Verdict {
    Win,
    Loss,
    Draw,
}

impl From<StoredGame> for GameJson {
    fn from(record: StoredGame) -> GameJson {
        let outcome = record.outcome();
        GameJson {
            board: record.game.board(),
            first: record.game.first(),
            moves: record.game.moves().to_vec(),
            status: Status::of(record.stop, &record.game),
            ending: Ending::of(record.stop, &record.game),
            winner: outcome.and_then(Outcome::winner),
            you: record.you,
            result: outcome.map(|outcome| match outcome.winner() {
                Some(winner) if winner == record.you => Verdict::Win,
                Some(_) => Verdict::Loss,
                None => Verdict::Draw,
            }),
            resigned: record.stop.and_then(Stop::resigned),
            started_at: clock::rfc3339(record.started_at),
            id: record.id,
            opponent: record.opponent,
            players: record.players,
            table: record.table,
        }
    }
}

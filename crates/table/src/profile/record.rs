//! How rounds played on a device reach a signed-in player's history.

use noughts_engine::computer::Level;
use noughts_engine::{Board, BySide, Side, Square};
use serde::Serialize;

use super::Profile;
use crate::{Lineup, Name, Player};

/// The round on the board, as the server's history takes it.
#[derive(Serialize)]
pub struct Record<'a> {
    key: &'a str,
    revision: u32,
    resumes: Option<&'a str>,
    /// With no move by a person, it has no place in a history.
    withdrawn: bool,
    board: Board,
    first: Side,
    moves: &'a [Square],
    you: Side,
    opponent: Opponent<'a>,
    players: BySide<Player>,
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
enum Opponent<'a> {
    Device { name: &'a str },
    Computer { level: Level },
}

impl Profile {
    /// Whether the last action changed what a history should hold of the round on the board.
    pub fn has_news(&self) -> bool {
        self.round().revision == self.revision
    }

    pub fn record(&self) -> Record<'_> {
        let round = self.round();
        let Lineup { players, you, computer } = &round.lineup;
        let mut shown = players.clone();
        if let Some(side) = round.lineup.computer_side() {
            shown[side].name = Name::default();
        }
        Record {
            key: &round.key,
            revision: round.revision,
            resumes: round.resumes.as_deref(),
            withdrawn: !round.is_begun(),
            board: round.game.board(),
            first: round.game.first(),
            moves: round.game.moves(),
            you: *you,
            opponent: match *computer {
                Some(level) => Opponent::Computer { level },
                None => Opponent::Device { name: players[you.other()].name.as_str() },
            },
            players: shown,
        }
    }
}

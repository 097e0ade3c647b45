//! How rounds played on a device reach a signed-in player's history.

use noughts_engine::computer::Level;
use noughts_engine::{Board, Side, Square};
use serde::{Deserialize, Serialize};

use super::Device;

/// Whose history a round belongs in.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Claim {
    pub account: String,
    /// The ID of the stored game that the round goes on from.
    pub resumes: Option<String>,
}

/// The current round as the server's history takes it.
#[derive(Serialize)]
pub struct Record<'a> {
    account: Option<&'a str>,
    resumes: Option<&'a str>,
    key: &'a str,
    revision: u32,
    board: Board,
    first: Side,
    moves: &'a [Square],
    you: Side,
    opponent: Opponent<'a>,
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
enum Opponent<'a> {
    Device { name: &'a str },
    Computer { level: Level },
}

impl Device {
    /// Nothing until a person has moved: a round that the computer opened is not yet a game.
    pub fn record(&self) -> Option<Record<'_>> {
        let claim = self.series.claim.as_ref();
        if claim.is_none() {
            self.last_human_mover()?;
        }
        let game = self.game();
        Some(Record {
            account: claim.map(|claim| claim.account.as_str()),
            resumes: claim.and_then(|claim| claim.resumes.as_deref()),
            key: &self.series.round_key,
            revision: self.revision,
            board: game.board(),
            first: game.first(),
            moves: game.moves(),
            you: self.owner(),
            opponent: match self.computer() {
                Some(_) => Opponent::Computer { level: self.settings.level },
                None => Opponent::Device { name: self.players.o.name.as_str() },
            },
        })
    }

    /// Starts a new round wherever the current one is in the history of anyone but `account`.
    pub(super) fn put_away(&mut self, account: Option<&str>, seed: u64) {
        let all = [&mut self.series].into_iter().chain(&mut self.shelf).chain(&mut self.cleared);
        for (series, nth) in all.zip(0..) {
            if series.claim.as_ref().is_some_and(|claim| Some(claim.account.as_str()) != account) {
                let seed = seed.wrapping_add(nth);
                series.begin(series.table.next_game(self.settings.starter, seed), seed);
            }
        }
    }
}

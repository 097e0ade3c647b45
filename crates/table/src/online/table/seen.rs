//! From a table to what a visitor is shown of it, and back.

use noughts_engine::{BySide, Game, Outcome, Side};

use super::Table;
use crate::online::draws::DrawOffers;
use crate::online::{Snapshot, Status};
use crate::time::Micros;
use crate::{Refusal, Rounds, Starter, Stop};

impl Table {
    /// `now` is by the clock of play.
    pub fn snapshot(&self, you: Option<Side>, now: Micros) -> Snapshot {
        let game = self.rounds.game();
        Snapshot {
            version: self.version,
            position_version: self.position_version(),
            round: self.round,
            board: game.board(),
            first: game.first(),
            moves: game.moves().to_vec(),
            status: if self.joined {
                Status::of(self.rounds.stop(), game)
            } else {
                Status::Waiting
            },
            turn: self.turn(),
            legal: self.turn().map(|_| game.legal_moves().collect()).unwrap_or_default(),
            winner: self.rounds.outcome().and_then(Outcome::winner),
            ending: self.rounds.ending(),
            resigned: self.rounds.stop().and_then(Stop::resigned),
            you,
            score: self.rounds.score(),
            players: self.players.clone(),
            left: self.left,
            rematch: self.rematch,
            takeback: self.takeback,
            draw_offer: self.draws.open,
            may_offer_draw: you.zip(self.turn()).is_some_and(|(you, _)| !self.draws.must_wait[you]),
            clock: self.clock.as_ref().map(|clock| clock.face(now)),
            bots: self.bots,
            // Its id lets anyone join it.
            room: self.room.clone().filter(|_| you.is_some()),
        }
    }
}

/// Good enough to predict with. Who starts next is a guess, and no ids or times are known.
impl TryFrom<&Snapshot> for Table {
    type Error = Refusal;

    fn try_from(seen: &Snapshot) -> Result<Table, Refusal> {
        let game = Game::from_moves(seen.board, seen.first, seen.moves.iter().copied())
            .map_err(|illegal| illegal.reason)?;
        let mut draws = DrawOffers::default();
        draws.open = seen.draw_offer;
        draws.must_wait = BySide::from_fn(|side| {
            seen.you == Some(side) && seen.turn.is_some() && !seen.may_offer_draw
        });
        Ok(Table {
            version: seen.version,
            round: seen.round,
            starter: Starter::Alternate,
            rounds: Rounds::with_score(game, seen.stop(), seen.score),
            players: seen.players.clone(),
            joined: seen.status != Status::Waiting,
            left: seen.left,
            rematch: seen.rematch,
            takeback: seen.takeback,
            position_age: seen.version.saturating_sub(seen.position_version),
            last_ids: BySide::default(),
            moved_at: 0,
            clock: None,
            draws,
            bots: seen.bots,
            room: seen.room.clone(),
            deadline: None,
            has_expired: false,
        })
    }
}

//! What each of a player's actions does.

use noughts_engine::{BySide, IllegalMove, Side};

use super::Table;
use crate::online::Action;
use crate::online::clock::Clock;
use crate::{Name, Player, Refusal, Stop, Symbol};

impl Table {
    pub(super) fn join(&mut self, player: Option<Player>, is_bot: bool) -> Result<(), Refusal> {
        if self.joined {
            return Err(Refusal::TableFull);
        }
        self.require_nobody_left()?;
        (self.joined, self.bots.o) = (true, is_bot);
        if let Some(player) = player {
            self.seat_friend(player);
        }
        Ok(())
    }

    pub(super) fn act(&mut self, side: Side, action: Action, seed: u64) -> Result<(), Refusal> {
        let them = Some(side.other());
        match action {
            Action::Join { .. } => return Err(Refusal::AlreadySeated),
            Action::Leave => self.leave(side)?,
            Action::SetPlayer { .. } | Action::Rematch if self.room.is_some() => {
                return Err(Refusal::InRoom);
            }
            Action::SetPlayer { player } => self.set_player(side, player)?,
            Action::SetClock { .. } if self.joined => return Err(Refusal::TooLate),
            Action::SetClock { control } => self.clock = control.map(Clock::new),
            _ if !self.joined => return Err(Refusal::Waiting),
            Action::Move { square } => self.rounds.play(side, square)?,
            Action::Resign => self.rounds.stop_by(Stop::Resigned(side))?,
            Action::Abandon if self.rounds.turn() == Some(side) => return Err(Refusal::TooSoon),
            Action::Abandon => self.rounds.stop_by(Stop::Abandoned)?,
            Action::Rematch => self.ask_rematch(side, seed)?,
            Action::AskTakeback => self.ask_takeback(side)?,
            Action::AcceptTakeback if self.takeback == them => {
                self.rounds.take_back(side.other())?
            }
            Action::DeclineTakeback if self.takeback == them => self.takeback = None,
            Action::AcceptDraw | Action::OfferDraw if self.draws.open == them => {
                self.rounds.stop_by(Stop::Agreed)?;
            }
            Action::DeclineDraw if self.draws.open == them => self.draws.open = None,
            Action::OfferDraw => self.offer_draw(side)?,
            Action::AcceptTakeback
            | Action::DeclineTakeback
            | Action::AcceptDraw
            | Action::DeclineDraw => {
                return Err(Refusal::NotAsked);
            }
        }
        Ok(())
    }

    fn leave(&mut self, side: Side) -> Result<(), Refusal> {
        if self.left[side] {
            return Err(Refusal::Left);
        }
        if self.turn().is_some() {
            self.rounds.stop_by(Stop::Resigned(side))?;
        }
        self.left[side] = true;
        self.rematch = BySide::default();
        Ok(())
    }

    fn offer_draw(&mut self, side: Side) -> Result<(), Refusal> {
        self.rounds.turn().ok_or(IllegalMove::GameOver)?;
        if self.draws.open.is_some() {
            return Err(Refusal::AlreadyAsked);
        }
        if self.draws.must_wait[side] {
            return Err(Refusal::TooManyOffers);
        }
        self.draws.make(side);
        Ok(())
    }

    fn ask_rematch(&mut self, side: Side, seed: u64) -> Result<(), Refusal> {
        self.rounds.ending().ok_or(Refusal::RoundInProgress)?;
        self.require_nobody_left()?;
        self.rematch[side] = true;
        if self.rematch[side.other()] {
            self.rounds.begin(self.starter.next_game(self.rounds.game(), true, seed));
            self.rematch = BySide::default();
            self.round += 1;
        }
        Ok(())
    }

    fn ask_takeback(&mut self, side: Side) -> Result<(), Refusal> {
        self.rounds.turn().ok_or(IllegalMove::GameOver)?;
        self.rounds.moves_before_last_of(side).ok_or(Refusal::NothingToUndo)?;
        if self.takeback.is_some() {
            return Err(Refusal::AlreadyAsked);
        }
        self.takeback = Some(side);
        Ok(())
    }

    fn set_player(&mut self, side: Side, player: Player) -> Result<(), Refusal> {
        if !self.joined {
            self.seat_host(player);
        } else if player.symbol.looks_like(&self.players[side.other()].symbol) {
            return Err(Refusal::SameSymbol);
        } else {
            self.players[side] = player;
        }
        Ok(())
    }

    /// The empty seat's placeholder gives way to the host's symbol.
    pub(super) fn seat_host(&mut self, host: Player) {
        self.players.x = host;
        self.seat_friend(Player { name: Name::default(), symbol: Symbol::of(Side::O) });
    }

    /// Shows `friend` at seat `o`, with a plain symbol if the host has theirs.
    fn seat_friend(&mut self, mut friend: Player) {
        for fallback in [Side::O, Side::X] {
            if friend.symbol.looks_like(&self.players.x.symbol) {
                friend.symbol = Symbol::of(fallback);
            }
        }
        self.players.o = friend;
    }

    fn require_nobody_left(&self) -> Result<(), Refusal> {
        if self.left.x || self.left.o { Err(Refusal::Left) } else { Ok(()) }
    }
}

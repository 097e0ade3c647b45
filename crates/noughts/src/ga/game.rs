//! A game is a plain store of nine cells. There is no referee: clients keep the rules themselves.

use serde::{Deserialize, Serialize};

use super::limits::PLAIN_CELL_CHARACTERS;
use super::{Email, UserId};
use crate::clock::Micros;

pub const CELLS: usize = 9;

#[derive(Clone)]
pub struct Game {
    pub id: GameId,
    pub owner: Player,
    pub joiner: Option<Player>,
    pub cells: [String; CELLS],
    pub cell_changes: i64,
    pub over: bool,
    pub created_at: Micros,
    /// Rises with every change, whatever the clock does.
    pub updated_at: Micros,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct GameId(pub i64);

#[derive(Clone)]
pub struct Player {
    pub id: UserId,
    pub email: Email,
}

/// What a player asks to write. What is left out stays as it is.
pub struct Edit {
    pub cell: Option<Cell>,
    pub over: Option<bool>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Cell {
    pub index: usize,
    pub value: String,
}

/// What a join or an edit altered.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Change {
    pub joiner: Option<UserId>,
    /// The cell that was written, and all of them as they were before.
    pub cell: Option<(Cell, [String; CELLS])>,
    pub over: Option<bool>,
    /// Before and after.
    pub updated_at: [Micros; 2],
}

pub enum Refusal {
    /// Also for another's game, which must look no different.
    NoSuchGame,
    OwnGame,
    Full,
    Finished,
    NotPlain,
    TooManyGames,
}

/// The game after a join or an edit, and what changed, if anything did.
pub type Outcome = Result<(Game, Option<Change>), Refusal>;

impl Game {
    pub fn new(id: GameId, owner: Player, now: Micros) -> Game {
        Game {
            id,
            owner,
            joiner: None,
            cells: Default::default(),
            cell_changes: 0,
            over: false,
            created_at: now,
            updated_at: now,
        }
    }

    pub fn join(&mut self, player: &Player, now: Micros) -> Result<Option<Change>, Refusal> {
        match &self.joiner {
            _ if self.owner.id == player.id => Err(Refusal::OwnGame),
            Some(joiner) if joiner.id == player.id => Ok(None),
            Some(_) => Err(Refusal::Full),
            None if self.over => Err(Refusal::Finished),
            None => {
                self.joiner = Some(player.clone());
                Ok(Some(Change { joiner: Some(player.id), ..self.touch(now) }))
            }
        }
    }

    pub fn edit(
        &mut self,
        by: UserId,
        edit: &Edit,
        now: Micros,
    ) -> Result<Option<Change>, Refusal> {
        if by != self.owner.id {
            self.joiner.as_ref().filter(|joiner| joiner.id == by).ok_or(Refusal::NoSuchGame)?;
            if edit.cell.as_ref().is_some_and(|cell| !is_plain(&cell.value)) {
                return Err(Refusal::NotPlain);
            }
        }
        let cell = edit.cell.as_ref().filter(|cell| cell.value != self.cells[cell.index]);
        let over = edit.over.filter(|&over| over != self.over);
        if cell.is_none() && over.is_none() {
            return Ok(None);
        }
        let written = cell.map(|cell| (cell.clone(), self.cells.clone()));
        if let Some(cell) = cell {
            self.cells[cell.index].clone_from(&cell.value);
            self.cell_changes += 1;
        }
        self.over = over.unwrap_or(self.over);
        Ok(Some(Change { cell: written, over, ..self.touch(now) }))
    }

    fn touch(&mut self, now: Micros) -> Change {
        let before = self.updated_at;
        self.updated_at = now.max(before + 1);
        Change { updated_at: [before, self.updated_at], ..Change::default() }
    }
}

impl GameId {
    /// People type these, perhaps with a stray space.
    pub fn parse(typed: &str) -> Result<GameId, Refusal> {
        typed.trim().parse().map(GameId).map_err(|_| Refusal::NoSuchGame)
    }
}

/// Whether a value is safe to pass between players, whose pages put cells into HTML unescaped.
pub fn is_plain(value: &str) -> bool {
    value.chars().count() <= PLAIN_CELL_CHARACTERS
        && value.chars().all(|c| c.is_ascii_alphanumeric() || matches!(c, '_' | '-' | '\u{a0}'..))
}

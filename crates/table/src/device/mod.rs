//! Everything that one device remembers: two people sharing it, or one against the computer.

mod format;
mod record;
mod series;
mod settings;

use noughts_engine::computer::Level;
use noughts_engine::{Board, BySide, Game, IllegalMove, Side, Square};
use serde::{Deserialize, Serialize};

use self::format::Format;
pub use self::record::{Claim, Record};
pub use self::series::Series;
pub use self::settings::Settings;
use crate::{Player, Refusal, Starter, Symbol};

/// Serialised, this is the browser's saved state.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Device {
    format: Format,
    /// Rises with each change, so that the server can tell which save of a round is the latest.
    revision: u32,
    series: Series,
    /// The series on other boards, kept for when they are chosen again.
    shelf: Vec<Series>,
    /// The series as it was before a restart or a reset, in case that was a slip.
    cleared: Option<Series>,
    players: BySide<Player>,
    settings: Settings,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Move(Square),
    /// The computer's move, and the game that it was chosen for.
    ComputerMove(Game, Square),
    Undo,
    PlayAgain,
    ResetScore,
    /// Brings back what the last restart or reset cleared.
    Restore,
    /// Goes on with an earlier game, against the computer if its side and level are given.
    Resume(Game, Option<(Side, Level)>),
    /// Marks the current round as part of an account's history.
    Claim(Claim),
    /// Clears away the rounds of every account but this one, so that nobody else inherits them.
    PutAway(Option<String>),
    Board(String),
    Name(Side, String),
    Symbol(Side, String),
    ToggleComputer,
    Level(Level),
    ComputerSide(Side),
    Starter(Starter),
    ToggleAutoRestart,
    ToggleMute,
}

impl Device {
    /// Keeps the saved state small however many custom sizes are tried.
    const BOARDS_KEPT: usize = 30;

    pub fn new(seed: u64) -> Device {
        let settings = Settings::default();
        Device {
            format: Format,
            revision: 0,
            series: Series::new(Board::CLASSIC, settings.starter, seed),
            shelf: Vec::new(),
            cleared: None,
            players: Player::plain_pair(),
            settings,
        }
    }

    /// The only way that a device changes. A refusal changes nothing.
    pub fn apply(&mut self, action: Action, seed: u64) -> Result<(), Refusal> {
        match action {
            Action::Move(square) => self.play(square)?,
            Action::ComputerMove(game, square) => self.play_for_computer(&game, square)?,
            Action::Undo => self.undo()?,
            Action::PlayAgain => self.play_again(seed),
            Action::ResetScore => self.reset_score(seed),
            Action::Restore => self.restore()?,
            Action::Resume(game, computer) => self.resume(game, computer, seed)?,
            Action::Claim(claim) => self.series.claim = Some(claim),
            Action::PutAway(account) => self.put_away(account.as_deref(), seed),
            Action::Board(typed) => self.change_board(typed.parse()?, seed)?,
            Action::Name(side, typed) => self.players[side].name = typed.try_into()?,
            Action::Symbol(side, typed) => self.set_symbol(side, typed.try_into()?)?,
            Action::ToggleComputer => self.settings.computer ^= true,
            Action::Level(level) => self.settings.level = level,
            Action::ComputerSide(side) => self.settings.computer_side = side,
            Action::Starter(starter) => self.set_starter(starter, seed),
            Action::ToggleAutoRestart => self.settings.auto_restart ^= true,
            Action::ToggleMute => self.settings.muted ^= true,
        }
        self.revision = self.revision.wrapping_add(1);
        Ok(())
    }

    pub fn series(&self) -> &Series {
        &self.series
    }

    /// The series on the current board, then those on the others.
    pub fn all_series(&self) -> impl Iterator<Item = &Series> {
        std::iter::once(&self.series).chain(&self.shelf)
    }

    pub fn game(&self) -> &Game {
        self.series.table.game()
    }

    pub fn players(&self) -> &BySide<Player> {
        &self.players
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// The side that the computer plays, when it is switched on.
    pub fn computer(&self) -> Option<Side> {
        self.settings.computer.then_some(self.settings.computer_side)
    }

    /// The side of the person whose device this is: Player 1, unless the computer has that seat.
    pub fn owner(&self) -> Side {
        self.computer().map_or(Side::X, Side::other)
    }

    /// How the owner appears in `seat` at an online table. A symbol they never chose is the seat's.
    pub fn profile(&self, seat: Side) -> Player {
        let mut player = self.players[self.owner()].clone();
        if player.symbol == Symbol::of(self.owner()) {
            player.symbol = Symbol::of(seat);
        }
        player
    }

    pub fn is_computers_turn(&self) -> bool {
        self.computer().is_some_and(|side| self.game().turn() == Some(side))
    }

    pub fn can_undo(&self) -> bool {
        self.last_human_mover().is_some() || self.can_restore()
    }

    pub fn can_restore(&self) -> bool {
        self.cleared.is_some()
    }

    fn play(&mut self, square: Square) -> Result<(), Refusal> {
        let turn = self.game().turn().ok_or(IllegalMove::GameOver)?;
        self.series.table.play(self.computer().map_or(turn, Side::other), square)
    }

    fn play_for_computer(&mut self, chosen_for: &Game, square: Square) -> Result<(), Refusal> {
        let side = self.computer().filter(|_| chosen_for == self.game()).ok_or(Refusal::Stale)?;
        self.series.table.play(side, square)
    }

    fn undo(&mut self) -> Result<(), Refusal> {
        match self.last_human_mover() {
            Some(side) => self.series.table.take_back(side),
            None => self.restore(),
        }
    }

    fn restore(&mut self) -> Result<(), Refusal> {
        self.series = self.cleared.take().ok_or(Refusal::NothingToUndo)?;
        Ok(())
    }

    fn play_again(&mut self, seed: u64) {
        self.begin(self.series.table.next_game(self.settings.starter, seed), seed);
    }

    fn resume(
        &mut self,
        game: Game,
        computer: Option<(Side, Level)>,
        seed: u64,
    ) -> Result<(), Refusal> {
        self.change_board(game.board(), seed)?;
        if game == *self.game() {
            return Ok(());
        }
        self.begin(game, seed);
        self.settings.computer = computer.is_some();
        if let Some((side, level)) = computer {
            (self.settings.computer_side, self.settings.level) = (side, level);
        }
        Ok(())
    }

    fn change_board(&mut self, board: Board, seed: u64) -> Result<(), Refusal> {
        if board == self.game().board() {
            return Ok(());
        }
        let is_kept = self.is_worth_keeping();
        let next = match self.shelf.iter().position(|series| series.table.game().board() == board) {
            Some(place) => self.shelf.remove(place),
            None if is_kept && self.shelf.len() + 1 >= Self::BOARDS_KEPT => {
                return Err(Refusal::TooManyBoards);
            }
            None => Series::new(board, self.settings.starter, seed),
        };
        let previous = std::mem::replace(&mut self.series, next);
        self.shelf.extend(is_kept.then_some(previous));
        self.cleared = None;
        Ok(())
    }

    fn begin(&mut self, game: Game, seed: u64) {
        if self.game().outcome().is_some() {
            self.cleared = None;
        } else if self.last_human_mover().is_some() {
            self.remember_for_restoring();
        }
        self.series.begin(game, seed);
    }

    fn reset_score(&mut self, seed: u64) {
        // A second tap finds nothing worth keeping, and so leaves the first one undoable.
        if self.is_worth_keeping() {
            self.remember_for_restoring();
        }
        self.series = Series::new(self.game().board(), self.settings.starter, seed);
    }

    fn set_symbol(&mut self, side: Side, symbol: Symbol) -> Result<(), Refusal> {
        if symbol.looks_like(&self.players[side.other()].symbol) {
            return Err(Refusal::SameSymbol);
        }
        self.players[side].symbol = symbol;
        Ok(())
    }

    fn set_starter(&mut self, starter: Starter, seed: u64) {
        self.settings.starter = starter;
        if self.game().moves().is_empty() {
            self.play_again(seed);
        }
    }

    /// A few moves never displace a score that was reset.
    fn remember_for_restoring(&mut self) {
        if self.series.has_score() || !self.cleared.as_ref().is_some_and(Series::has_score) {
            self.cleared = Some(self.series.clone());
        }
    }

    fn is_worth_keeping(&self) -> bool {
        self.series.has_score() || self.last_human_mover().is_some()
    }

    /// The person who moved last in this round, which is whose move Undo takes back.
    fn last_human_mover(&self) -> Option<Side> {
        let game = self.game();
        let mut movers = (0..game.moves().len()).rev().map(|index| game.side_of_move(index));
        movers.find(|&side| Some(side) != self.computer())
    }
}

impl Default for Device {
    fn default() -> Device {
        Device::new(0)
    }
}

//! Everything that a device remembers for one person: their games with a friend beside them, and
//! against the computer. A device has an anonymous profile, and one for each account.

mod format;
mod ladder;
mod record;
mod round;
mod series;
mod settings;
mod tally;

use noughts_engine::computer::Level;
use noughts_engine::{Board, BySide, Game, Side, Square};
use serde::{Deserialize, Serialize};

use self::format::Format;
pub use self::ladder::{OFFERED_BOARDS, Offer};
pub use self::record::Record;
pub use self::round::Round;
pub use self::series::Series;
pub use self::settings::Settings;
pub use self::tally::{Tally, Wins};
use crate::{Lineup, Name, Player, Refusal, Starter, Symbol};

/// Serialised, this is the browser's saved state.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Profile {
    format: Format,
    /// Rises with each change, so that the server can tell which save of a round is the latest.
    revision: u32,
    series: Series,
    /// The series on other boards, kept for when they are chosen again.
    shelf: Vec<Series>,
    /// Who plays the next round, as they sit when Player 1 is X.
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
    /// Goes on with a game from elsewhere. One from the history has its ID and its own players.
    Resume(Game, Option<(String, Lineup)>),
    /// Goes back to the round with this key, which was put aside.
    Return(String),
    Board(String),
    Name(Side, String),
    Symbol(Side, String),
    SwapSymbols,
    /// Chooses the computer, or else a second person.
    Computer(bool),
    Level(Level),
    /// Starts the round that [`Profile::offer`] suggests.
    TakeOffer,
    ComputerSide(Side),
    Starter(Starter),
    ToggleAutoRestart,
    ToggleMute,
    ToggleStones,
}

impl Profile {
    /// Keeps the saved state small however many custom sizes are tried.
    const BOARDS_KEPT: usize = 30;

    pub fn new(seed: u64) -> Profile {
        let game = Game::new(Board::CLASSIC, Side::X);
        Profile {
            format: Format,
            revision: 0,
            series: Series::new(Round::new(game, Lineup::plain(), seed)),
            shelf: Vec::new(),
            players: Player::plain_pair(),
            settings: Settings::default(),
        }
    }

    /// The only way that a profile changes. A refusal changes nothing.
    pub fn apply(&mut self, action: Action, seed: u64) -> Result<(), Refusal> {
        let before = self.round().clone();
        match action {
            Action::Move(square) => self.series.play(|round| round.play(square))?,
            Action::ComputerMove(game, square) => {
                self.series.play(|round| round.play_for_computer(&game, square))?;
            }
            Action::Undo => {
                self.series.undo()?;
                self.settings.follow(&self.series.round.lineup);
            }
            Action::PlayAgain => self.series.begin(self.next_round(seed)),
            Action::ResetScore => self.series.reset(self.first_round(self.game().board(), seed)),
            Action::Resume(game, stored) => self.resume(game, stored, seed)?,
            Action::Return(key) => self.series.return_to(&key)?,
            Action::Board(typed) => self.change_board(typed.parse()?, seed)?,
            Action::Name(side, typed) => {
                let name = Name::try_from(typed)?;
                self.change_players(|players| players[side].name = name.clone());
            }
            Action::Symbol(side, typed) => self.set_symbol(side, typed.try_into()?)?,
            Action::SwapSymbols => self.swap_symbols(),
            Action::Computer(is_on) => self.change_opponent(|settings| settings.computer = is_on),
            Action::Level(level) => self.change_opponent(|settings| settings.level = level),
            Action::TakeOffer => self.take_offer(seed)?,
            Action::ComputerSide(side) => self.change_opponent(|it| it.computer_side = side),
            Action::Starter(starter) => self.set_starter(starter, seed),
            Action::ToggleAutoRestart => self.settings.auto_restart ^= true,
            Action::ToggleMute => self.settings.muted ^= true,
            Action::ToggleStones => self.settings.stones ^= true,
        }
        self.agree_on_lineup();
        self.revision = self.revision.wrapping_add(1);
        if self.round().is_news_since(&before) {
            self.series.round.revision = self.revision;
        }
        Ok(())
    }

    pub fn series(&self) -> &Series {
        &self.series
    }

    /// The series on the current board, then those on the others.
    pub fn all_series(&self) -> impl Iterator<Item = &Series> {
        std::iter::once(&self.series).chain(&self.shelf)
    }

    /// The round on the board.
    pub fn round(&self) -> &Round {
        &self.series.round
    }

    pub fn game(&self) -> &Game {
        &self.round().game
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Who is playing, or between rounds who will play next. A finished round keeps its own.
    pub fn lineup(&self) -> Lineup {
        let (round, next) = (self.round(), self.next_lineup());
        // The result of a resumed game is shown with its players, who may not be this profile's.
        let is_visiting = round.resumes.is_some() && round.lineup.computer == next.computer;
        if round.is_over() && !is_visiting { next } else { round.lineup.clone() }
    }

    /// There is none once another opponent has been chosen.
    pub fn offer(&self) -> Option<Offer> {
        Offer::after(&self.series)
            .filter(|_| self.lineup().computer == self.round().lineup.computer)
    }

    /// An offer waits for its answer.
    pub fn restarts_by_itself(&self) -> bool {
        self.settings.auto_restart && self.round().is_over() && self.offer().is_none()
    }

    /// How Player 1 appears in `seat` at an online table.
    pub fn player_at(&self, seat: Side) -> Player {
        self.next_lineup().seated(seat).players[seat].clone()
    }

    fn next_lineup(&self) -> Lineup {
        let people = Lineup { players: self.players.clone(), you: Side::X, computer: None };
        self.settings.applied_to(people)
    }

    fn first_round(&self, board: Board, seed: u64) -> Round {
        Round::new(self.settings.starter.first_game(board, seed), self.next_lineup(), seed)
    }

    fn next_round(&self, seed: u64) -> Round {
        let game = self.settings.starter.next_game(self.game(), self.round().is_over(), seed);
        Round::new(game, self.next_lineup(), seed)
    }

    /// A round under way brings its opponent with it, and an empty one takes whoever is chosen.
    fn agree_on_lineup(&mut self) {
        if self.round().is_under_way() {
            self.settings.follow(&self.series.round.lineup);
        } else if !self.round().is_over() {
            self.series.round.lineup = self.next_lineup();
        }
        if self.game().moves().is_empty() {
            (self.series.round.is_mixed, self.series.round.weakest) = (false, None);
        }
    }

    fn change_opponent(&mut self, change: impl FnOnce(&mut Settings)) {
        change(&mut self.settings);
        let round = &mut self.series.round;
        let lineup = self.settings.applied_to(round.lineup.clone());
        if !round.is_over() && lineup != round.lineup {
            round.was_begun = round.is_begun();
            round.is_mixed |= lineup.you != round.lineup.you;
            round.lineup = lineup;
        }
    }

    fn take_offer(&mut self, seed: u64) -> Result<(), Refusal> {
        self.settings.level = match self.offer().ok_or(Refusal::Stale)? {
            Offer::Harder(level) | Offer::Easier(level) => level,
            Offer::Bigger(board) => {
                self.change_board(board, seed.wrapping_add(1))?;
                let highest = Level::ALL.into_iter().rfind(|&level| self.series.has_passed(level));
                Level::ALL.into_iter().find(|&level| Some(level) > highest).unwrap_or(Level::Best)
            }
        };
        if !self.round().is_under_way() {
            self.series.begin(self.next_round(seed));
        }
        Ok(())
    }

    /// Changes the round's players and the profile's own, who may be other people by now.
    fn change_players(&mut self, change: impl Fn(&mut BySide<Player>)) {
        let mut own = self.next_lineup().seated(self.lineup().you);
        change(&mut own.players);
        if own.has_distinct_symbols() {
            self.players = own.seated(Side::X).players;
        }
        let round = &mut self.series.round;
        if round.is_over() {
            // With that, `lineup` moves on from a resumed game's players to the changed ones.
            round.resumes = None;
        } else {
            change(&mut round.lineup.players);
        }
    }

    fn set_symbol(&mut self, side: Side, symbol: Symbol) -> Result<(), Refusal> {
        let players = self.lineup().players;
        if !symbol.looks_like(&players[side.other()].symbol) {
            self.change_players(|players| players[side].symbol = symbol.clone());
        } else if symbol.is_plain() && players[side].symbol.is_plain() {
            self.swap_symbols();
        } else {
            return Err(Refusal::SameSymbol);
        }
        Ok(())
    }

    fn swap_symbols(&mut self) {
        self.change_players(|BySide { x, o }| std::mem::swap(&mut x.symbol, &mut o.symbol));
    }

    fn set_starter(&mut self, starter: Starter, seed: u64) {
        self.settings.starter = starter;
        if self.game().moves().is_empty() {
            self.series.begin(self.next_round(seed));
        }
    }

    fn resume(
        &mut self,
        game: Game,
        stored: Option<(String, Lineup)>,
        seed: u64,
    ) -> Result<(), Refusal> {
        let (id, lineup) = stored.unzip();
        let mut round =
            Round::resumed(game, lineup.unwrap_or_else(|| self.next_lineup()), id, seed);
        if let Some(side) = round.lineup.computer_side() {
            // In case the computer is switched off, and Player 2 takes its seat.
            round.lineup.players[side].name = self.players.o.name.clone();
        }
        // On a copy, since the second step can be refused after the first.
        let mut resumed = self.clone();
        resumed.change_board(round.game.board(), seed.wrapping_add(1))?;
        resumed.series.resume(round)?;
        *self = resumed;
        Ok(())
    }

    fn change_board(&mut self, board: Board, seed: u64) -> Result<(), Refusal> {
        if board == self.game().board() {
            return Ok(());
        }
        let next = match self.shelf.iter().position(|series| series.board() == board) {
            Some(place) => self.shelf.remove(place),
            None => Series::new(self.first_round(board, seed)),
        };
        if self.shelf.len() + 1 >= Self::BOARDS_KEPT && !self.series.is_blank() {
            let spare = self.shelf.iter().position(Series::is_blank);
            self.shelf.remove(spare.ok_or(Refusal::TooManyBoards)?);
        }
        let previous = std::mem::replace(&mut self.series, next);
        let has_room = self.shelf.len() + 1 < Self::BOARDS_KEPT;
        if !previous.is_blank() || previous.can_undo() && has_room {
            self.shelf.push(previous);
        }
        Ok(())
    }
}

impl Default for Profile {
    fn default() -> Profile {
        Profile::new(0)
    }
}

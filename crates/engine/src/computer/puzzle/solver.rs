//! An exact answer to "can the side to move force a win within so many moves?"
//!
//! Unlike the playing search it never estimates, so its "no" is as certain as its "yes".

use crate::computer::budget::{Budget, Meter, Spent};
use crate::computer::position::{self, Candidate, Insight, Move, Position, mark_key};
use crate::computer::score::{Bounds, INFINITE, win_on};
use crate::computer::search::select_next;
use crate::computer::transposition::{Entry, TranspositionTable};
use crate::{Game, Shape, Square};

/// Counts of `moves` are the attacker's own. A `deadline` is the number of a move in the game.
pub(super) struct Solver<'a> {
    position: Box<dyn Position>,
    meter: Meter<'a>,
    table: TranspositionTable,
    /// The moves of every node on the way to the current one, end to end.
    moves: Vec<Candidate>,
    /// On a plain grid, no win is two moves away unless a four or a fork is in sight.
    wins_only_by_threats: bool,
}

impl<'a> Solver<'a> {
    pub fn new(game: &Game, budget: Budget<'a>) -> Solver<'a> {
        Solver {
            position: position::of(game, Insight::RuleOfThumb),
            meter: Meter::start(budget),
            table: TranspositionTable::default(),
            moves: Vec::new(),
            wins_only_by_threats: match game.board().shape() {
                Shape::Grid { .. } => true,
                Shape::ExactFive | Shape::Ultimate | Shape::Vanishing => false,
            },
        }
    }

    pub fn play(&mut self, square: Square) {
        self.position.play(self.position.move_at(square));
    }

    pub fn undo(&mut self, square: Square) {
        self.position.undo(self.position.move_at(square));
    }

    /// The fewest moves in which the side to move can force a win, if `most` are enough.
    pub fn quickest_win(&mut self, most: u8) -> Result<Option<u8>, Spent> {
        for moves in 1..=most {
            if self.attack(self.attackers_deadline(moves))? {
                return Ok(Some(moves));
            }
        }
        Ok(None)
    }

    /// Whether the side that has just moved has won, or can force a win within `moves` more.
    pub fn is_lost_within(&mut self, moves: u8) -> Result<bool, Spent> {
        self.defend(self.defenders_deadline(moves))
    }

    /// In an unfinished game, a move that forces a win within `moves`, itself included.
    pub fn winning_move(&mut self, moves: u8) -> Result<Option<Square>, Spent> {
        let deadline = self.attackers_deadline(moves);
        let found = self.find_move(|solver| solver.defend(deadline))?;
        Ok(found.map(|at| self.position.square_of(at)))
    }

    /// In an unfinished game, a move after which the opponent has no win within `moves`.
    pub fn escape(&mut self, moves: u8) -> Result<Option<Square>, Spent> {
        let deadline = self.defenders_deadline(moves);
        let found = self.find_move(|solver| Ok(!solver.attack(deadline)?))?;
        Ok(found.map(|at| self.position.square_of(at)))
    }

    /// The defence that leaves the opponent the longest way to go, and how many moves that is.
    /// The game must be unfinished, and lost within `most`.
    pub fn longest_resistance(&mut self, most: u8) -> Result<Option<(Square, u8)>, Spent> {
        for moves in (1..=most).rev() {
            if let Some(square) = self.escape(moves - 1)? {
                return Ok(Some((square, moves)));
            }
        }
        Ok(None)
    }

    /// Best play by both sides to the end, if the side to move can win within `most` moves.
    pub fn winning_line(&mut self, most: u8) -> Result<Vec<Square>, Spent> {
        let mut line = Vec::new();
        let mut left = self.quickest_win(most)?.unwrap_or(0);
        while left > 0
            && let Some(attack) = self.winning_move(left)?
        {
            self.play(attack);
            line.push(attack);
            let Some((defence, moves)) = self.longest_resistance(left - 1)? else { break };
            self.play(defence);
            line.push(defence);
            left = moves;
        }
        line.iter().rev().for_each(|&square| self.undo(square));
        Ok(line)
    }

    fn attackers_deadline(&self, moves: u8) -> usize {
        self.defenders_deadline(moves) - 1
    }

    fn defenders_deadline(&self, moves: u8) -> usize {
        self.position.moves_made() + 2 * usize::from(moves)
    }

    /// Whether the side to move can force a win by the deadline.
    fn attack(&mut self, deadline: usize) -> Result<bool, Spent> {
        let (made, target) = (self.position.moves_made(), win_on(deadline));
        let bounds = self.position.bounds();
        // The bounds are exact about a win in one move.
        if bounds.low >= target || bounds.high < target || deadline < made + 3 {
            return Ok(bounds.low >= target);
        }
        // Where marks vanish, a position can come again with fewer moves left.
        let key = self.position.key() ^ mark_key(0, Move::MAX - made as Move);
        if let Some(known) = self.table.get(key).map(|entry| entry.bounds(0))
            && (known.low >= target || known.high < target)
        {
            return Ok(known.low >= target);
        }
        let wins = self.find_move(|solver| solver.defend(deadline))?.is_some();
        let learnt = match wins {
            true => Bounds { low: target, high: INFINITE },
            false => Bounds { low: -INFINITE, high: target - 1 },
        };
        self.table.insert(Entry::new(key, 0, learnt, 0));
        Ok(wins)
    }

    /// Whether the side to move loses by the deadline, whatever it does.
    fn defend(&mut self, deadline: usize) -> Result<bool, Spent> {
        let (made, target) = (self.position.moves_made(), -win_on(deadline));
        let bounds = self.position.bounds();
        if bounds.high <= target || bounds.low > target || deadline < made + 2 {
            return Ok(bounds.high <= target);
        }
        if self.wins_only_by_threats && deadline <= made + 4 && !self.position.is_threatened() {
            return Ok(false);
        }
        Ok(self.find_move(|solver| Ok(!solver.attack(deadline)?))?.is_none())
    }

    /// The most promising move after which `succeeds` holds.
    fn find_move(
        &mut self,
        succeeds: impl Fn(&mut Self) -> Result<bool, Spent>,
    ) -> Result<Option<Move>, Spent> {
        /// A move that succeeds is nearly always among the first few, so the rest stay unsorted.
        const ORDERED: usize = 8;
        let start = self.moves.len();
        self.position.candidates(&mut self.moves);
        let mut found = None;
        for place in start..self.moves.len() {
            self.meter.count_node()?;
            if place < start + ORDERED {
                select_next(&mut self.moves[place..]);
            }
            let at = self.moves[place].at;
            self.position.play(at);
            let result = succeeds(self);
            self.position.undo(at);
            if result? {
                found = Some(at);
                break;
            }
        }
        self.moves.truncate(start);
        Ok(found)
    }
}

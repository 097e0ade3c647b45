//! Threat-space search: forks, the answers to them, and wins by one four after another.

use super::Grid;
use super::windows::{Fours, Window};
use crate::computer::budget::{Meter, Spent};
use crate::computer::position::{Candidate, Effort, Move, Win};
use crate::computer::score::{Bounds, win_on};
use crate::computer::transposition::{Entry, TranspositionTable};

/// How many fours in a row each effort tries.
const GLANCE_FOURS: i32 = 6;
const THOROUGH_FOURS: [i32; 6] = [1, 2, 4, 6, 10, 40];
const FAILURES_BYTES: usize = 2 << 20;

/// One search for a win by fours.
struct Attack<'a, 'b> {
    meter: &'a mut Meter<'b>,
    /// Positions where it failed. Only a thorough search meets enough of them to keep any.
    failures: Option<TranspositionTable>,
}

impl Grid {
    pub(super) fn can_fork(&mut self, side: usize) -> bool {
        if self.windows.live(side, 2) < 2 {
            return false;
        }
        self.threes.clear();
        self.windows.add_threes(side, 0, &mut self.threes);
        forks(&self.threes).next().is_some()
    }

    /// The threes with which a side could fork.
    pub(super) fn forking_threes(&mut self, side: usize) -> Vec<Window> {
        self.threes.clear();
        self.windows.add_threes(side, 0, &mut self.threes);
        forks(&self.threes).flat_map(|[at, ..]| self.windows.with_gap(at, side, 2)).collect()
    }

    /// If the opponent is about to fork, adds the moves that may prevent it: the squares that
    /// spoil every fork, and fours. Any other loses as fast as a move can.
    pub(super) fn add_answers_to_fork(&mut self, moves: &mut Vec<Candidate>) -> bool {
        let (us, them) = self.sides();
        if !self.can_fork(them) {
            return false;
        }
        let start = moves.len();
        let first = forks(&self.threes).next().unwrap_or_default();
        for at in first {
            if forks(&self.threes).all(|fork| fork.contains(&at)) {
                self.add(at, moves);
            }
        }
        if moves.len() == start {
            self.add(first[0], moves);
        }
        self.threes.clear();
        self.windows.add_threes(us, 0, &mut self.threes);
        for &at in self.threes.as_flattened() {
            if moves[start..].iter().all(|listed| listed.at != at) {
                self.add(at, moves);
            }
        }
        true
    }

    /// Victory by continuous fours.
    pub(super) fn vcf(&mut self, effort: Effort, meter: &mut Meter) -> Result<Option<Win>, Spent> {
        let (us, _) = self.sides();
        if self.windows.live(us, 2) == 0 || self.windows.live(us, 1) > 0 {
            return Ok(None);
        }
        self.threes.clear();
        if effort == Effort::Glance {
            return self.attack(GLANCE_FOURS, 0, &mut Attack { meter, failures: None });
        }
        let attack =
            &mut Attack { meter, failures: Some(TranspositionTable::up_to(FAILURES_BYTES)) };
        for fours in THOROUGH_FOURS {
            if let Some(win) = self.attack(fours, 0, attack)? {
                return Ok(Some(win));
            }
        }
        Ok(None)
    }

    /// Looks for a win in so many fours, the last a fork, that starts from a three made `since`.
    fn attack(
        &mut self,
        fours: i32,
        since: usize,
        attack: &mut Attack,
    ) -> Result<Option<Win>, Spent> {
        let (us, them) = self.sides();
        let block = match self.windows.fours(them) {
            Fours::None => None,
            Fours::One(gap) => Some(gap),
            Fours::Many(_) => return Ok(None),
        };
        let key = self.windows.key;
        let failure = attack.failures.as_ref().and_then(|failures| failures.get(key));
        if failure.is_some_and(|failure| failure.bounds(fours).high == 0) {
            return Ok(None);
        }
        let is_allowed = |at: Move| block.is_none_or(|block| block == at);

        let start = self.threes.len();
        self.windows.add_threes(us, 0, &mut self.threes);
        if let Some([at, ..]) = forks(&self.threes[start..]).find(|fork| is_allowed(fork[0])) {
            return Ok(Some((at, win_on(self.windows.moves_made + 3))));
        }
        if since > 0 {
            self.threes.truncate(start);
            self.windows.add_threes(us, since, &mut self.threes);
        }
        // A glance follows only the threes that the last four made.
        let since = if attack.failures.is_some() { 0 } else { self.windows.now(us) };
        let end = if fours > 1 { self.threes.len() } else { start };
        for place in start * 2..end * 2 {
            let gaps = self.threes[place / 2];
            let (at, reply) = (gaps[place % 2], gaps[1 - place % 2]);
            if !is_allowed(at) || (since > 0 && !self.windows.is_gap(at, us, 3)) {
                continue;
            }
            attack.meter.count_node()?;
            self.windows.play(at);
            self.windows.play(reply);
            let win = self.attack(fours - 1, since, attack);
            self.windows.undo(reply);
            self.windows.undo(at);
            if let Some((_, score)) = win? {
                return Ok(Some((at, score)));
            }
        }
        self.threes.truncate(start);
        if let Some(failures) = &mut attack.failures {
            failures.insert(Entry::new(key, fours, Bounds::exactly(0), 0));
        }
        Ok(None)
    }
}

/// Each fork among these threes: its square, then the two squares that it would threaten.
fn forks(threes: &[[Move; 2]]) -> impl Iterator<Item = [Move; 3]> {
    threes.iter().enumerate().flat_map(move |(place, &[a, b])| {
        threes[..place].iter().filter_map(move |&[c, d]| {
            match (a == c || a == d, b == c || b == d) {
                (true, false) => Some([a, b, c ^ d ^ a]),
                (false, true) => Some([b, a, c ^ d ^ b]),
                _ => None,
            }
        })
    })
}

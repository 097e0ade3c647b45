//! A room's measurements. A delay begins on one page and ends on another, so they share this.

use std::cell::RefCell;
use std::collections::HashMap;
use std::time::Duration;

use noughts_table::room::{MemberId, Standing};
use tokio::time::Instant;

pub struct Ledger {
    end: Instant,
    /// When the move that is on its way at each table was due.
    moves: RefCell<HashMap<String, Instant>>,
    /// How many rounds the host should be shown for a member, and since when.
    results: RefCell<Vec<(MemberId, u32, Instant)>>,
    figures: RefCell<Figures>,
}

#[derive(Default)]
pub struct Figures {
    pub size: usize,
    pub played_for: Duration,
    pub move_delays: Vec<Duration>,
    pub result_delays: Vec<Duration>,
    /// Of the messages on the room's sockets, during play. This is for all members together.
    pub member_bytes: usize,
    pub host_bytes: usize,
}

impl Ledger {
    pub fn new(size: usize, start: Instant, end: Instant) -> Ledger {
        let figures = Figures { size, played_for: end - start, ..Figures::default() }.into();
        Ledger { end, moves: RefCell::default(), results: RefCell::default(), figures }
    }

    /// From then on the host may have finished the room, and nothing new is timed.
    pub fn is_time_up(&self) -> bool {
        self.end <= Instant::now()
    }

    pub fn move_sent(&self, table: &str, due: Instant) {
        if !self.is_time_up() {
            self.moves.borrow_mut().insert(table.into(), due);
        }
    }

    pub fn move_seen(&self, table: &str) {
        let due = self.moves.borrow_mut().remove(table);
        self.figures.borrow_mut().move_delays.extend(due.map(|due| due.elapsed()));
    }

    /// `rounds` includes the one that this move ends.
    pub fn last_move_sent(&self, member: MemberId, rounds: u32) {
        if !self.is_time_up() {
            self.results.borrow_mut().push((member, rounds, Instant::now()));
        }
    }

    pub fn standings_seen(&self, standings: &[Standing]) {
        let mut results = self.results.borrow_mut();
        let shown = results.extract_if(.., |&mut (member, rounds, _)| {
            standings.iter().any(|it| it.id == member && it.wins + it.draws + it.losses >= rounds)
        });
        self.figures.borrow_mut().result_delays.extend(shown.map(|(.., sent)| sent.elapsed()));
    }

    pub fn member_received(&self, bytes: usize) {
        self.figures.borrow_mut().member_bytes += bytes;
    }

    pub fn host_received(&self, bytes: usize) {
        self.figures.borrow_mut().host_bytes += bytes;
    }

    pub fn into_figures(self) -> Figures {
        self.figures.into_inner()
    }
}

//! Time and draws at a table. Moments are given in milliseconds.

use noughts_engine::Board;
use noughts_engine::Side::{self, O, X};
use noughts_table::online::{Action, Order, Snapshot, Status, TimeControl};
use noughts_table::time::Moment;
use noughts_table::{Ending, Refusal, Score, Starter, Stop, Table};

const BANK: TimeControl = TimeControl::Bank { seconds: 60, increment: 2 };
const EACH_MOVE: TimeControl = TimeControl::EachMove { seconds: 10 };

struct Timed(Table);

impl Timed {
    /// Its round begins at 0.
    fn new(control: impl Into<Option<TimeControl>>) -> Timed {
        let table = Table::new(Board::CLASSIC, Starter::Alternate, None, -5_000_000, 0);
        let mut table = table.timed(control.into());
        assert_eq!(table.alarm(), None);
        table.apply(None, Action::Join { player: None, is_bot: false }.into(), 0, 0).unwrap();
        Timed(table)
    }

    fn act(&mut self, side: Side, action: Action, at: i64) -> Result<(), Refusal> {
        self.0.apply(Some(side), action.into(), at * 1000, 0)
    }

    fn mark(&mut self, square: &str, at: i64) -> Result<(), Refusal> {
        self.act(self.0.turn().unwrap(), Action::Move { square: square.parse().unwrap() }, at)
    }

    fn obey(&mut self, order: Order, at: i64) -> Snapshot {
        self.0.obey(order, (at * 1000).into());
        self.seen(at)
    }

    fn seen(&self, at: i64) -> Snapshot {
        self.0.snapshot(Some(X), at * 1000)
    }

    fn left(&self, at: i64) -> [u32; 2] {
        let left = self.seen(at).clock.unwrap().left_ms;
        [left.x, left.o]
    }
}

#[test]
fn a_bank_runs_down_for_the_side_to_move_and_each_move_adds_the_increment() {
    let mut table = Timed::new(BANK);
    assert_eq!(table.left(4_000), [56_000, 60_000]);
    table.mark("b2", 10_300).unwrap();
    assert_eq!(table.left(15_300), [52_000, 55_000]);
    assert_eq!(table.seen(15_300).clock.unwrap().running, Some(O));
}

#[test]
fn a_limit_on_each_move_saves_nothing_up() {
    let mut table = Timed::new(EACH_MOVE);
    table.mark("b2", 1_000).unwrap();
    table.mark("a1", 10_000).unwrap();
    assert_eq!(table.left(13_000), [7_000, 10_000]);
}

#[test]
fn a_small_delay_is_forgiven_and_earns_nothing() {
    let mut table = Timed::new(TimeControl::Bank { seconds: 1, increment: 0 });
    table.mark("b2", 100).unwrap();
    assert_eq!(table.left(100), [1_000, 1_000]);
    assert_eq!(table.obey(Order::Wake, 1_399).status, Status::Playing);
    table.mark("a1", 1_399).unwrap();
    assert_eq!(table.left(1_399), [1_000, 1]);
}

#[test]
fn a_flag_falls_at_the_alarm_and_once() {
    let mut table = Timed::new(EACH_MOVE);
    assert_eq!(table.0.alarm(), Some(10_300_000));
    assert_eq!(table.mark("b2", 10_300).unwrap_err().code(), "game_over");
    let seen = table.obey(Order::Wake, 10_300);
    assert_eq!((seen.winner, seen.ending, seen.resigned), (Some(O), Some(Ending::Time), None));
    assert_eq!((table.0.alarm(), table.left(99_000)), (None, [0, 10_000]));
    assert_eq!(table.obey(Order::Wake, 99_000), seen);
}

#[test]
fn a_flag_that_has_fallen_comes_before_whatever_happens_next() {
    let (mut left, mut stopped) = (Timed::new(EACH_MOVE), Timed::new(EACH_MOVE));
    left.act(O, Action::Leave, 11_000).unwrap();
    for seen in [left.seen(11_000), stopped.obey(Order::Stop(Stop::Abandoned), 11_000)] {
        assert_eq!((seen.winner, seen.ending), (Some(O), Some(Ending::Time)));
    }
}

#[test]
fn only_the_clock_of_play_is_charged() {
    let mut table = Timed::new(EACH_MOVE);
    table.0.obey(Order::Wake, Moment { wall: 3_600_000_000, play: 1_000_000 });
    assert_eq!((table.0.turn(), table.left(1_000)), (Some(X), [9_000, 10_000]));
}

#[test]
fn offers_and_requests_do_not_restart_the_clock() {
    let mut table = Timed::new(EACH_MOVE);
    table.mark("b2", 0).unwrap();
    let alarm = table.0.alarm();
    table.act(O, Action::OfferDraw, 3_000).unwrap();
    table.act(X, Action::AskTakeback, 4_000).unwrap();
    table.act(O, Action::DeclineTakeback, 5_000).unwrap();
    assert_eq!(table.0.alarm(), alarm);
}

#[test]
fn a_held_clock_stands_still_even_through_a_move() {
    let mut table = Timed::new(BANK);
    let held = table.obey(Order::Hold(true), 5_300);
    assert_eq!(table.obey(Order::Hold(true), 400_000), held);
    table.mark("b2", 500_000).unwrap();
    assert_eq!((table.0.alarm(), table.left(600_000)), (None, [57_000, 60_000]));
    table.obey(Order::Hold(false), 700_000);
    assert_eq!(table.left(701_000), [57_000, 59_000]);
}

#[test]
fn a_takeback_hands_the_clock_over_and_gives_no_time_back() {
    for (control, left) in [(BANK, [51_000, 55_000]), (EACH_MOVE, [9_000, 10_000])] {
        let mut table = Timed::new(control);
        table.mark("b2", 10_299).unwrap();
        table.act(X, Action::AskTakeback, 11_000).unwrap();
        table.act(O, Action::AcceptTakeback, 15_599).unwrap();
        assert_eq!(table.left(16_599).map(|ms| ms / 10 * 10), left);
    }
}

#[test]
fn a_rematch_starts_full_clocks_when_both_have_asked() {
    let mut table = Timed::new(BANK);
    table.act(X, Action::Resign, 20_300).unwrap();
    table.act(X, Action::Rematch, 100_000).unwrap();
    assert_eq!((table.0.alarm(), table.left(150_000)), (None, [40_000, 60_000]));
    table.act(O, Action::Rematch, 200_000).unwrap();
    assert_eq!(table.left(201_000), [60_000, 59_000]);
}

#[test]
fn a_draw_is_agreed_by_accepting_or_by_offering_too() {
    for answer in [Action::AcceptDraw, Action::OfferDraw] {
        let mut table = Timed::new(BANK);
        table.act(X, Action::OfferDraw, 0).unwrap();
        assert_eq!(table.act(X, Action::AcceptDraw, 0), Err(Refusal::NotAsked));
        table.act(O, answer, 0).unwrap();
        let seen = table.seen(0);
        assert_eq!((seen.ending, seen.draw_offer), (Some(Ending::Agreement), None));
        assert_eq!((seen.score, table.0.alarm()), (Score { x: 0, o: 0, draws: 1 }, None));
    }
}

#[test]
fn an_offer_outlasts_its_maker_s_move_but_not_the_reply() {
    let mut table = Timed::new(None);
    table.act(X, Action::OfferDraw, 0).unwrap();
    table.mark("b2", 0).unwrap();
    assert_eq!(table.seen(0).draw_offer, Some(X));
    table.mark("a1", 0).unwrap();
    assert_eq!(table.act(O, Action::AcceptDraw, 0), Err(Refusal::NotAsked));
}

#[test]
fn a_side_has_three_offers_in_a_round_with_a_move_between() {
    let mut table = Timed::new(None);
    for moves in [["a1", "b2"], ["c1", "b1"], ["b3", "a2"]] {
        assert!(table.seen(0).may_offer_draw);
        table.act(X, Action::OfferDraw, 0).unwrap();
        table.act(O, Action::DeclineDraw, 0).unwrap();
        assert_eq!(table.act(X, Action::OfferDraw, 0), Err(Refusal::TooManyOffers));
        moves.into_iter().for_each(|square| table.mark(square, 0).unwrap());
    }
    assert!(!table.seen(0).may_offer_draw);
    assert_eq!(table.act(X, Action::OfferDraw, 0), Err(Refusal::TooManyOffers));
    for (side, action) in [(X, Action::Resign), (X, Action::Rematch), (O, Action::Rematch)] {
        table.act(side, action, 0).unwrap();
    }
    table.act(X, Action::OfferDraw, 0).unwrap();
}

#[test]
fn an_abandoned_round_counts_for_nobody_and_another_can_follow() {
    let mut table = Timed::new(None);
    assert_eq!(table.act(X, Action::Abandon, 0), Err(Refusal::TooSoon));
    table.act(O, Action::Abandon, 0).unwrap();
    assert_eq!((table.seen(0).status, table.seen(0).winner), (Status::Abandoned, None));
    table.act(X, Action::Rematch, 0).unwrap();
    table.act(O, Action::Rematch, 0).unwrap();
    assert_eq!((table.seen(0).round, table.seen(0).score), (2, Score::default()));
}

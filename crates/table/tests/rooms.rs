//! A room's rules, and how well it pairs.

mod simulation;

use std::collections::HashSet;

use noughts_engine::{Board, BySide, Outcome, Side};
use noughts_table::online::Order;
use noughts_table::room::RoomAction::{self, *};
use noughts_table::room::{Caller, MemberId, Newcomer, Room, RoomSnapshot, Status};
use noughts_table::time::SECOND;
use noughts_table::{Name, Player, Refusal, Starter, Stop, Table};
use simulation::{Figures, HOST, SIZES, names, settings};

const X_WON: Option<Outcome> = Some(Outcome::Won(Side::X));

/// A room, and the time in seconds.
struct Lesson {
    room: Room,
    now: i64,
    tables: u32,
}

impl Lesson {
    fn of(size: usize) -> Lesson {
        let mut lesson = Lesson { room: Room::new(settings()), now: 0, tables: 0 };
        (0..size).for_each(|_| assert!(lesson.admit(None).is_ok()));
        lesson
    }

    fn admit(&mut self, typed: Option<(&str, &str)>) -> Result<MemberId, Refusal> {
        let typed = typed.map(|(typed, symbol)| Player {
            name: name(typed),
            symbol: symbol.to_owned().try_into().unwrap(),
        });
        let newcomer = Newcomer { typed, is_bot: false, names: &names() };
        self.room.admit(newcomer, false, self.now * SECOND, 0)
    }

    fn host(&mut self, action: RoomAction) -> Result<(), Refusal> {
        self.room.apply(HOST, action, &names(), self.now * SECOND, 0)
    }

    fn member(&mut self, id: MemberId, action: RoomAction) -> Result<(), Refusal> {
        let caller = Caller { is_host: false, member: Some(id) };
        self.room.apply(caller, action, &names(), self.now * SECOND, 0)
    }

    fn pair_after(&mut self, seconds: i64) -> Vec<(String, BySide<MemberId>)> {
        self.now += seconds;
        let mut new_id = || {
            self.tables += 1;
            self.tables.to_string()
        };
        self.room.pair(&|_| true, &mut new_id, self.now * SECOND)
    }

    fn start(&mut self) -> (String, BySide<MemberId>) {
        self.host(Start).unwrap();
        self.pair_after(0).remove(0)
    }

    fn count(&mut self, table: &str, outcome: Option<Outcome>) {
        self.room.count(table, outcome, self.now * SECOND);
    }

    /// For a table whose clock is running.
    fn order_for(&self, id: &str) -> Order {
        self.room.order_for(id, &Table::new(Board::CLASSIC, Starter::X, None, 0, 0)).unwrap()
    }

    fn seen(&self) -> RoomSnapshot {
        self.room.snapshot(HOST, &|_| true, self.now * SECOND)
    }

    fn points(&self) -> Vec<u32> {
        self.seen().members.iter().map(|it| it.points).collect()
    }
}

fn name(text: &str) -> Name {
    text.to_owned().try_into().unwrap()
}

#[test]
fn two_hundred_get_names_and_symbols_of_their_own_and_no_more_get_in() {
    let mut lesson = Lesson::of(200);
    assert_eq!(lesson.admit(None), Err(Refusal::RoomFull));
    lesson.host(Rename(MemberId(7), None)).unwrap();
    let members = lesson.seen().members;
    assert_eq!(members.iter().map(|it| &it.name).collect::<HashSet<_>>().len(), 200);
    assert_eq!(members.iter().map(|it| &it.symbol).collect::<HashSet<_>>().len(), 200);
    lesson.host(Remove(MemberId(7))).unwrap();
    assert_eq!(lesson.admit(None), Ok(MemberId(201)));
}

#[test]
fn typed_names_need_the_host_s_leave_and_must_not_look_alike() {
    let mut lesson = Lesson::of(0);
    let first = lesson.admit(Some(("Ann", "★"))).unwrap();
    assert_eq!(lesson.member(first, Rename(first, Some(name("Ann")))), Err(Refusal::NotHost));
    lesson.host(Allow { typed_names: Some(true), bots: None }).unwrap();
    let second = lesson.admit(Some(("Ann", "★"))).unwrap();
    assert_eq!(lesson.admit(Some(("ANN", "♥"))), Err(Refusal::NameTaken));
    assert_eq!(lesson.member(first, Rename(second, Some(name("Bo")))), Err(Refusal::NotHost));
    // The room would have made up "A 2" next.
    lesson.member(second, Rename(second, Some(name("a 2")))).unwrap();
    lesson.admit(Some(("", "★"))).unwrap();
    let shown = lesson.seen().members.into_iter().map(|it| it.name + &it.symbol);
    assert_eq!(shown.collect::<Vec<_>>(), ["A 1🐼", "a 2★", "B 2🦊"]);
}

#[test]
fn a_lock_keeps_out_all_but_the_host() {
    let mut lesson = Lesson::of(1);
    assert_eq!(lesson.member(MemberId(1), Lock(true)), Err(Refusal::NotHost));
    lesson.host(Lock(true)).unwrap();
    assert_eq!(lesson.admit(None), Err(Refusal::RoomLocked));
    lesson
        .room
        .admit(Newcomer { typed: None, is_bot: false, names: &names() }, true, 0, 0)
        .unwrap();
    lesson.host(Lock(false)).unwrap();
    lesson.admit(None).unwrap();
}

#[test]
fn a_round_counts_once_and_its_players_rest_before_the_next() {
    let mut lesson = Lesson::of(2);
    let (table, seats) = lesson.start();
    assert!(lesson.pair_after(10).is_empty());
    lesson.count(&table, X_WON);
    lesson.count(&table, X_WON);
    assert_eq!(lesson.points(), [2, 0]);
    assert!(lesson.pair_after(2).is_empty());
    let (table, next_seats) = lesson.pair_after(1).remove(0);
    assert_eq!(next_seats.x, seats.o);
    lesson.count(&table, None);
    assert_eq!(lesson.points(), [2, 0]);
}

#[test]
fn leaving_resigns_a_round_and_being_removed_abandons_it() {
    let mut lesson = Lesson::of(3);
    let (table, seats) = lesson.start();
    lesson.member(MemberId(3), Leave).unwrap();
    lesson.member(seats.o, Leave).unwrap();
    assert_eq!(lesson.order_for(&table), Order::Stop(Stop::Resigned(Side::O)));
    assert_eq!(lesson.room.size(), 2, "only one who has played stays in the standings");
    lesson.host(Remove(seats.x)).unwrap();
    assert_eq!(lesson.order_for(&table), Order::Stop(Stop::Abandoned));
    assert_eq!(lesson.host(Remove(seats.x)), Ok(()));
    assert_eq!(lesson.host(Remove(MemberId(4))), Err(Refusal::NoSuchMember));
}

#[test]
fn a_pause_stops_the_room_s_time_and_the_last_rounds_may_outlast_it() {
    let mut lesson = Lesson::of(2);
    let (table, _) = lesson.start();
    lesson.now = 200;
    lesson.host(Pause).unwrap();
    lesson.admit(None).and(lesson.admit(None)).unwrap();
    assert!(lesson.pair_after(5_000).is_empty());
    assert_eq!((lesson.seen().left_ms, lesson.order_for(&table)), (1_000_000, Order::Hold(true)));
    lesson.host(Resume).unwrap();
    assert!(lesson.pair_after(1_000).is_empty());
    assert_eq!((lesson.seen().left_ms, lesson.seen().status), (0, Status::Playing));
    lesson.count(&table, X_WON);
    lesson.pair_after(0);
    assert_eq!((lesson.seen().status, lesson.points()), (Status::Over, vec![2, 0, 0, 0]));
}

#[test]
fn a_restart_keeps_the_class_and_counts_no_earlier_round() {
    let mut lesson = Lesson::of(4);
    let (table, seats) = lesson.start();
    lesson.count(&table, X_WON);
    lesson.member(seats.o, Leave).unwrap();
    assert_eq!(lesson.host(Restart), Err(Refusal::WrongStatus));
    lesson.host(Finish).unwrap();
    lesson.host(Restart).unwrap();
    lesson.count("2", X_WON);
    assert_eq!(lesson.order_for("2"), Order::Stop(Stop::Abandoned));
    assert_eq!((lesson.seen().status, lesson.points()), (Status::Waiting, vec![0, 0, 0]));
    assert_eq!(lesson.seen().left_ms, 1_200_000);
}

#[test]
fn winners_meet_winners() {
    let mut lesson = Lesson::of(8);
    lesson.host(Start).unwrap();
    let first = lesson.pair_after(0);
    let mut winners = Vec::new();
    for ((table, seats), side) in first.iter().zip([Side::X, Side::X, Side::O, Side::O]) {
        lesson.count(table, Some(Outcome::Won(side)));
        winners.push(seats[side]);
    }
    let has_won = |id| winners.contains(&id);
    let second = lesson.pair_after(3);
    assert_eq!(second.iter().filter(|(_, it)| has_won(it.x) == has_won(it.o)).count(), 4);
}

#[test]
fn a_class_of_any_size_waits_little_meets_others_and_shares_first_moves() {
    for size in SIZES {
        let figures = Figures::of(size, 0..(100 / size as u64).max(1));
        let (median, p95, worst) = (figures.wait(50), figures.wait(95), figures.wait(100));
        // The odd one of three must sit out a whole round, and a small class offers little choice.
        let (most_p95, most_repeats, most_gap) = match size {
            2 => (3.0, 1.0, 40.0),
            3 => (40.0, 0.0, 15.0),
            4..=6 => (27.0, 0.3, 15.0),
            7..=16 => (20.0, 0.07, 12.0),
            17..=59 => (9.0, 0.005, 7.5),
            _ => (8.0, 0.0, 5.0),
        };
        assert!(median <= 10.0 && p95 <= most_p95, "{size} wait {median} s, and {p95} s");
        assert!(worst <= 2.5 * most_p95, "one of {size} waits {worst} s");
        assert!(figures.repeats() <= most_repeats, "{size} repeat {}", figures.repeats());
        assert!(figures.imbalance <= 3, "one of {size} leads by {} starts", figures.imbalance);
        assert!(figures.gap() <= most_gap, "{size} are {} points apart", figures.gap());
    }
}

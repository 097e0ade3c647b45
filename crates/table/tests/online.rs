//! A table shared by two devices, under any run of actions by either seat or by a spectator.

mod common;

use common::{any_side, any_square, seeded, tally};
use noughts_engine::{Board, Side};
use noughts_table::online::{Action, Order, Request, Status};
use noughts_table::{Player, Refusal, Starter, Table};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

type Step = (Option<Side>, Action);

fn joined() -> Table {
    let mut online = Table::new(Board::CLASSIC, Starter::Alternate, None, 0, 0);
    online.apply(None, Action::Join { player: None, is_bot: false }.into(), 0, 0).unwrap();
    online
}

fn move_now(online: &Table, square: &str) -> Request {
    let action = Action::Move { square: square.parse().unwrap() };
    Request { version: Some(online.version()), ..action.into() }
}

fn set_symbol(symbol: &str) -> Request {
    let symbol = symbol.to_owned().try_into().unwrap();
    Action::SetPlayer { player: Player { name: <_>::default(), symbol } }.into()
}

fn any_steps() -> impl Strategy<Value = Vec<Step>> {
    let player = "[XOxo★]"
        .prop_map(|typed| Player { name: <_>::default(), symbol: typed.try_into().unwrap() });
    let takebacks = vec![Action::AskTakeback, Action::AcceptTakeback, Action::DeclineTakeback];
    let action = prop_oneof![
        200 => any_square().prop_map(|square| Action::Move { square }),
        60 => Just(Action::Rematch),
        40 => select(takebacks),
        40 => proptest::option::of(player.clone()).prop_map(|player| Action::Join { player, is_bot: false }),
        10 => player.prop_map(|player| Action::SetPlayer { player }),
        5 => Just(Action::Resign),
        1 => Just(Action::Leave),
    ];
    vec((proptest::option::weighted(0.8, any_side()), action), 0..300)
}

/// Applies the steps to a new table, showing `check` the table before and after each.
fn run(steps: Vec<Step>, mut check: impl FnMut(&Table, Result<(), Refusal>, &Table)) {
    let mut online = Table::new(Board::CLASSIC, Starter::Random, None, 0, 0);
    for (seed, (seat, action)) in (0..).zip(steps) {
        let before = online.clone();
        let result = online.apply(seat, action.into(), 0, seed);
        check(&before, result, &online);
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn an_action_raises_the_version_or_changes_nothing(steps in any_steps()) {
        run(steps, |before, result, after| match result {
            Ok(()) => assert_eq!(after.version(), before.version() + 1),
            Err(_) => assert_eq!(after, before),
        });
    }

    #[test]
    fn saved_state_reads_back_the_same(steps in any_steps()) {
        run(steps, |_, _, online| {
            let saved = serde_json::to_string(online).unwrap();
            let read: Table = serde_json::from_str(&saved).unwrap();
            assert_eq!(&read.with_deadline(online.deadline()), online);
        });
    }

    #[test]
    fn each_finished_round_is_counted_once(steps in any_steps()) {
        let mut rounds = Vec::new();
        run(steps, |before, _, after| {
            if before.rounds().outcome().is_none() {
                rounds.extend(after.rounds().outcome());
            }
            assert_eq!(after.rounds().score(), tally(rounds.iter().copied()));
        });
    }

    #[test]
    fn the_position_version_rises_just_when_the_position_changes(steps in any_steps()) {
        let position = |online: &Table| {
            let seen = online.snapshot(None, 0);
            (seen.round, seen.status, seen.moves, seen.left)
        };
        run(steps, |before, _, after| {
            let has_changed = position(before) != position(after);
            let expected = if has_changed { after.version() } else { before.position_version() };
            assert_eq!(after.position_version(), expected);
        });
    }

    #[test]
    fn a_snapshot_predicts_what_the_referee_does(steps in any_steps()) {
        let mut online = Table::new(Board::CLASSIC, Starter::Alternate, None, 0, 0);
        for (seat, action) in steps {
            let mut copy = Table::try_from(&online.snapshot(seat, 0)).unwrap();
            let predicted = copy.apply(seat, action.clone().into(), 0, 0);
            assert_eq!(predicted, online.apply(seat, action.into(), 0, 0));
            assert_eq!(copy.with_deadline(online.deadline()), online);
        }
    }

    #[test]
    fn sending_each_request_twice_changes_nothing_more(steps in any_steps()) {
        let mut online = Table::new(Board::CLASSIC, Starter::Alternate, None, 0, 0);
        for (number, (seat, action)) in steps.into_iter().enumerate() {
            let seat_afterwards = match action {
                Action::Join { .. } => Some(Side::O),
                Action::Leave => None,
                _ => seat,
            };
            let (round, version) = (Some(online.round()), Some(online.version()));
            let request = Request { action, round, version, id: Some(number.to_string()) };
            if online.apply(seat, request.clone(), 0, 0).is_ok() {
                let once = online.clone();
                assert_eq!(online.apply(seat_afterwards, request, 0, 0), Ok(()));
                assert_eq!(online, once);
            }
        }
    }

    #[test]
    fn the_two_symbols_never_look_alike(steps in any_steps()) {
        run(steps, |_, _, online| {
            assert!(!online.players().x.symbol.looks_like(&online.players().o.symbol));
        });
    }
}

#[test]
fn of_two_moves_made_in_one_position_only_the_first_is_played() {
    let mut online = joined();
    let (first, second) = (move_now(&online, "a1"), move_now(&online, "c3"));
    online.apply(Some(Side::X), first, 0, 0).unwrap();
    online.apply(Some(Side::O), move_now(&online, "b2"), 0, 0).unwrap();
    assert_eq!(online.apply(Some(Side::X), second, 0, 0), Err(Refusal::Stale));
}

#[test]
fn only_the_seat_whose_turn_it_is_may_move() {
    let mut online = joined();
    let action = move_now(&online, "b2");
    assert_eq!(online.apply(None, action.clone(), 0, 0), Err(Refusal::Spectator));
    assert_eq!(online.apply(Some(Side::O), action, 0, 0), Err(Refusal::NotYourTurn));
}

#[test]
fn a_rematch_needs_both_seats_and_changes_the_starter() {
    let mut online = joined();
    for action in [Action::Resign, Action::Rematch, Action::Rematch] {
        online.apply(Some(Side::X), action.into(), 0, 0).unwrap();
    }
    assert_eq!(online.snapshot(None, 0).status, Status::Won);
    online.apply(Some(Side::O), Action::Rematch.into(), 0, 0).unwrap();
    assert_eq!((online.round(), online.rounds().turn()), (2, Some(Side::O)));
}

#[test]
fn a_takeback_needs_the_other_seat_to_accept() {
    let mut online = joined();
    online.apply(Some(Side::X), move_now(&online, "b2"), 0, 0).unwrap();
    online.apply(Some(Side::X), Action::AskTakeback.into(), 0, 0).unwrap();
    assert_eq!(
        online.apply(Some(Side::X), Action::AcceptTakeback.into(), 0, 0),
        Err(Refusal::NotAsked)
    );
    online.apply(Some(Side::O), Action::AcceptTakeback.into(), 0, 0).unwrap();
    assert_eq!(online.rounds().game().moves(), []);
}

#[test]
fn a_state_from_before_position_versions_takes_only_its_own_version() {
    let mut stored = serde_json::to_value(joined()).unwrap();
    for added in ["position_age", "last_ids"] {
        stored.as_object_mut().unwrap().remove(added).unwrap();
    }
    assert_eq!(serde_json::from_value::<Table>(stored).unwrap().position_version(), 1);
}

#[test]
fn only_an_empty_seat_gives_up_its_symbol() {
    let mut online = Table::new(Board::CLASSIC, Starter::X, None, 0, 0);
    for (hosts, placeholder) in [("o", "X"), ("★", "O")] {
        online.apply(Some(Side::X), set_symbol(hosts), 0, 0).unwrap();
        let players = online.players();
        assert_eq!((players.x.symbol.as_str(), players.o.symbol.as_str()), (hosts, placeholder));
    }
    assert_eq!(joined().apply(Some(Side::X), set_symbol("o"), 0, 0), Err(Refusal::SameSymbol));
}

#[test]
fn only_the_clock_ends_a_table_and_only_one_that_is_unused_at_its_deadline() {
    let has_expired_at = |table: &Table, now| {
        let mut table = table.clone();
        table.obey(Order::Wake, i64::into(now));
        table.has_expired()
    };
    let mut table = Table::new(Board::CLASSIC, Starter::X, None, 5, 0);
    let deadline = table.deadline().unwrap();
    assert!(!has_expired_at(&table, deadline - 1) && has_expired_at(&table, deadline));

    table.apply(None, Action::Join { player: None, is_bot: false }.into(), 6, 0).unwrap();
    table.apply(Some(Side::X), Action::Leave.into(), 7, 0).unwrap();
    assert!(table.deadline().is_none() && !has_expired_at(&table, deadline));
    table.apply(Some(Side::O), Action::Leave.into(), 8, 0).unwrap();
    assert_eq!(table.deadline(), Some(deadline + 3));
}

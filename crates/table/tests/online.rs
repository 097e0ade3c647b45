//! A table shared by two devices, under any run of actions by either seat or by a spectator.

mod common;

use common::{any_side, any_square, seeded, tally};
use noughts_engine::{Board, Side};
use noughts_table::online::{Action, Status};
use noughts_table::{Online, Player, Refusal, Starter};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

type Step = (Option<Side>, Action);

fn joined() -> Online {
    let mut online = Online::new(Board::CLASSIC, Starter::Alternate, None, 0);
    online.apply(None, Action::Join { player: None }, 0).unwrap();
    online
}

fn move_now(online: &Online, square: &str) -> Action {
    Action::Move { square: square.parse().unwrap(), version: online.version() }
}

fn any_steps() -> impl Strategy<Value = Vec<Step>> {
    let player = "[XOxo★]"
        .prop_map(|typed| Player { name: <_>::default(), symbol: typed.try_into().unwrap() });
    let takebacks = vec![Action::AskTakeback, Action::AcceptTakeback, Action::DeclineTakeback];
    let action = prop_oneof![
        200 => any_square().prop_map(|square| Action::Move { square, version: 0 }),
        60 => Just(Action::Rematch),
        40 => select(takebacks),
        40 => proptest::option::of(player.clone()).prop_map(|player| Action::Join { player }),
        10 => player.prop_map(|player| Action::SetPlayer { player }),
        5 => Just(Action::Resign),
        1 => Just(Action::Leave),
    ];
    vec((proptest::option::weighted(0.8, any_side()), action), 0..300)
}

/// Applies the steps to a new table, showing `check` the table before and after each.
fn run(steps: Vec<Step>, mut check: impl FnMut(&Online, Result<(), Refusal>, &Online)) {
    let mut online = Online::new(Board::CLASSIC, Starter::Random, None, 0);
    for (seed, (seat, mut action)) in (0..).zip(steps) {
        if let Action::Move { version, .. } = &mut action {
            *version = online.version();
        }
        let before = online.clone();
        let result = online.apply(seat, action, seed);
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
            assert_eq!(&serde_json::from_str::<Online>(&saved).unwrap(), online);
        });
    }

    #[test]
    fn each_finished_round_is_counted_once(steps in any_steps()) {
        let mut rounds = Vec::new();
        run(steps, |before, _, after| {
            if before.table().outcome().is_none() {
                rounds.extend(after.table().outcome());
            }
            assert_eq!(after.table().score(), tally(rounds.iter().copied()));
        });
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
    online.apply(Some(Side::X), first, 0).unwrap();
    online.apply(Some(Side::O), move_now(&online, "b2"), 0).unwrap();
    assert_eq!(online.apply(Some(Side::X), second, 0), Err(Refusal::Stale));
}

#[test]
fn only_the_seat_whose_turn_it_is_may_move() {
    let mut online = joined();
    let action = move_now(&online, "b2");
    assert_eq!(online.apply(None, action.clone(), 0), Err(Refusal::Spectator));
    assert_eq!(online.apply(Some(Side::O), action, 0), Err(Refusal::NotYourTurn));
}

#[test]
fn a_rematch_needs_both_seats_and_changes_the_starter() {
    let mut online = joined();
    for action in [Action::Resign, Action::Rematch, Action::Rematch] {
        online.apply(Some(Side::X), action, 0).unwrap();
    }
    assert_eq!(online.snapshot(None).status, Status::Won);
    online.apply(Some(Side::O), Action::Rematch, 0).unwrap();
    assert_eq!((online.round(), online.table().turn()), (2, Some(Side::O)));
}

#[test]
fn a_takeback_needs_the_other_seat_to_accept() {
    let mut online = joined();
    online.apply(Some(Side::X), move_now(&online, "b2"), 0).unwrap();
    online.apply(Some(Side::X), Action::AskTakeback, 0).unwrap();
    assert_eq!(online.apply(Some(Side::X), Action::AcceptTakeback, 0), Err(Refusal::NotAsked));
    online.apply(Some(Side::O), Action::AcceptTakeback, 0).unwrap();
    assert_eq!(online.table().game().moves(), []);
}

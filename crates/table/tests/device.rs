//! The game on one device, under any run of actions.

mod common;

use common::{any_side, any_square, seeded, tally};
use noughts_engine::computer::Level;
use noughts_engine::{Side, parse_moves};
use noughts_table::device::{Action, Series};
use noughts_table::{Device, Refusal, Starter};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use serde_json::{Value, json};

const X_WINS: &str = "a1 a2 b1 b2 c1";

fn play(device: &mut Device, moves: &str) {
    for square in parse_moves(moves).unwrap() {
        device.apply(Action::Move(square), 0).unwrap();
    }
}

/// Any action but a reset, which would leave few runs with a score to check.
fn any_action() -> impl Strategy<Value = Action> {
    let plain = vec![Action::ToggleComputer, Action::ToggleAutoRestart, Action::ToggleMute];
    prop_oneof![
        40 => any_square().prop_map(Action::Move),
        2 => Just(Action::Undo),
        2 => Just(Action::PlayAgain),
        1 => Just(Action::Restore),
        1 => select(plain),
        1 => any_side().prop_map(Action::ComputerSide),
        1 => select(vec![Starter::X, Starter::Alternate, Starter::Random]).prop_map(Action::Starter),
        1 => (any_side(), ".{0,30}").prop_map(|(side, name)| Action::Name(side, name)),
        1 => (any_side(), "[XOxo★ ]{0,2}").prop_map(|(side, typed)| Action::Symbol(side, typed)),
    ]
}

/// Applies a run of actions, showing `check` each one with the device before and after it.
/// A move on the computer's turn is made as the computer's.
fn run(
    steps: Vec<(Action, u64)>,
    mut check: impl FnMut(&Device, &Action, Result<(), Refusal>, &Device),
) -> Device {
    let mut device = Device::default();
    for (mut action, seed) in steps {
        if let (&Action::Move(square), true) = (&action, device.is_computers_turn()) {
            action = Action::ComputerMove(device.game().clone(), square);
        }
        let before = device.clone();
        let result = device.apply(action.clone(), seed);
        check(&before, &action, result, &device);
    }
    device
}

fn any_steps() -> impl Strategy<Value = Vec<(Action, u64)>> {
    vec((any_action(), any::<u64>()), 0..150)
}

fn any_steps_on_any_board() -> impl Strategy<Value = Vec<(Action, u64)>> {
    let boards = select(vec!["classic", "4x4k4", "ultimate", "2x2k2"]);
    let games = select(vec!["classic.o.b2a1", "4x4k4.x.d4", "ultimate.x.e5"]);
    let computer = proptest::option::of((any_side(), Just(Level::Easy)));
    let action = prop_oneof![
        20 => any_action(),
        2 => boards.prop_map(|typed| Action::Board(typed.into())),
        1 => (games, computer).prop_map(|(game, computer)| Action::Resume(game.parse().unwrap(), computer)),
        1 => Just(Action::ResetScore),
    ];
    vec((action, any::<u64>()), 0..150)
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_refusal_changes_nothing(steps in any_steps_on_any_board()) {
        run(steps, |before, _, result, after| assert!(result.is_ok() || before == after));
    }

    #[test]
    fn saved_state_reads_back_the_same(steps in any_steps_on_any_board()) {
        run(steps, |_, _, _, device| {
            let saved = serde_json::to_string(device).unwrap();
            assert_eq!(&serde_json::from_str::<Device>(&saved).unwrap(), device);
        });
    }

    #[test]
    fn changing_the_board_discards_no_game_and_no_score(steps in any_steps_on_any_board()) {
        run(steps, |before, action, _, after| {
            let has_score = before.series().table().score() != tally([]);
            if matches!(action, Action::Board(_)) && (has_score || before.record().is_some()) {
                assert!(after.all_series().any(|series| series == before.series()));
            }
        });
    }

    #[test]
    fn each_finished_round_is_counted_once(steps in any_steps()) {
        let mut earlier = Vec::new();
        run(steps, |before, action, _, after| {
            if *action == Action::PlayAgain {
                earlier.extend(before.game().outcome());
            }
            let score = after.series().table().score();
            assert_eq!(score, tally(earlier.iter().copied().chain(after.game().outcome())));
            assert_eq!(after.series().wins(Side::X).count(), score.x as usize);
            assert_eq!(after.series().wins(Side::O).count(), score.o as usize);
        });
    }

    #[test]
    fn a_reset_can_be_taken_back(steps in any_steps(), taps in 1..3) {
        let mut device = run(steps, |_, _, _, _| {});
        let score = device.series().table().score();
        prop_assume!(score != tally([]));
        let series = device.series().clone();
        for _ in 0..taps {
            device.apply(Action::ResetScore, 0).unwrap();
        }
        prop_assert_eq!(device.series().table().score(), tally([]));
        device.apply(Action::Undo, 0).unwrap();
        prop_assert_eq!(device.series(), &series);
    }
}

#[test]
fn a_computer_move_for_an_earlier_position_is_refused() {
    let mut device = Device::default();
    device.apply(Action::ToggleComputer, 0).unwrap();
    play(&mut device, "a1");
    let late = Action::ComputerMove(device.game().clone(), "b2".parse().unwrap());
    device.apply(Action::Undo, 0).unwrap();
    play(&mut device, "c3");
    assert_eq!(device.apply(late, 0), Err(Refusal::Stale));
}

#[test]
fn a_slip_on_reset_can_still_be_mended_after_a_move() {
    let mut device = Device::default();
    play(&mut device, X_WINS);
    device.apply(Action::ResetScore, 0).unwrap();
    play(&mut device, "b2");
    device.apply(Action::Restore, 0).unwrap();
    assert_eq!(device.series().table().score().x, 1);
}

#[test]
fn saved_state_stays_small_after_ten_thousand_rounds() {
    let mut device = Device::default();
    device.apply(Action::Starter(Starter::Alternate), 0).unwrap();
    for _ in 0..10_000 {
        play(&mut device, X_WINS);
        device.apply(Action::PlayAgain, 0).unwrap();
    }
    let score = device.series().table().score();
    assert_eq!((score.x, score.o), (5000, 5000));
    assert_eq!(device.series().wins(Side::O).count(), Series::WINS_KEPT);
    assert!(serde_json::to_string(&device).unwrap().len() < 5000);
}

#[test]
fn one_board_too_many_is_refused_rather_than_dropping_another() {
    let mut device = Device::default();
    let sizes = (4..10).flat_map(|width| (4..9).map(move |height| format!("{width}x{height}k3")));
    for size in sizes {
        device.apply(Action::Board(size), 0).unwrap();
        play(&mut device, "a1");
    }
    assert_eq!(device.apply(Action::Board("gomoku".into()), 0), Err(Refusal::TooManyBoards));
    assert_eq!(device.apply(Action::Board("4x4k3".into()), 0), Ok(()));
}

fn record(device: &Device) -> Value {
    serde_json::to_value(device.record()).unwrap()
}

#[test]
fn a_round_keeps_its_key_while_its_revision_rises_even_through_an_undo() {
    let mut device = Device::default();
    assert_eq!(record(&device), Value::Null);
    play(&mut device, "a1 b2");
    let earlier = record(&device);
    device.apply(Action::Undo, 1).unwrap();
    let later = record(&device);
    assert_eq!((&later["key"], &later["moves"]), (&earlier["key"], &json!(["a1"])));
    assert!(later["revision"].as_u64() > earlier["revision"].as_u64());

    device.apply(Action::PlayAgain, 2).unwrap();
    play(&mut device, "a1");
    assert_ne!(record(&device)["key"], earlier["key"]);
}

#[test]
fn resuming_brings_back_the_board_and_the_opponent_and_keeps_the_score() {
    let mut device = Device::default();
    play(&mut device, X_WINS);
    let resume = Action::Resume("gomoku.x.h8h9".parse().unwrap(), Some((Side::X, Level::Easy)));
    device.apply(resume, 1).unwrap();
    assert!(device.is_computers_turn());
    let record = record(&device);
    assert_eq!((&record["you"], &record["moves"]), (&json!("o"), &json!(["h8", "h9"])));
    assert_eq!(record["opponent"], json!({ "kind": "computer", "level": "easy" }));

    device.apply(Action::Board("classic".into()), 2).unwrap();
    assert_eq!(device.series().table().score().x, 1);
}

#[test]
fn a_chosen_symbol_goes_to_any_seat_and_a_plain_one_becomes_the_seats() {
    let mut device = Device::default();
    assert_eq!(device.profile(Side::O).symbol.as_str(), "O");
    device.apply(Action::Symbol(Side::X, "★".into()), 0).unwrap();
    assert_eq!(device.profile(Side::O).symbol.as_str(), "★");
}

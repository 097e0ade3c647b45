//! The game on one device, under any run of actions.

mod common;

use common::{any_side, any_square, seeded, tally};
use noughts_engine::{Side, parse_moves};
use noughts_table::device::{Action, Series};
use noughts_table::{Device, Refusal, Starter};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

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

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_refusal_changes_nothing(steps in any_steps()) {
        run(steps, |before, _, result, after| assert!(result.is_ok() || before == after));
    }

    #[test]
    fn saved_state_reads_back_the_same(steps in any_steps()) {
        run(steps, |_, _, _, device| {
            let saved = serde_json::to_string(device).unwrap();
            assert_eq!(&serde_json::from_str::<Device>(&saved).unwrap(), device);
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

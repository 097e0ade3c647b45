//! Hints, the values of squares, and reviews.

mod common;

use common::{Oracle, after, ample, any_board, game, random_game, wins_at_once};
use fastrand::Rng;
use noughts_engine::computer::{Budget, Mistake, Reason, Value, hint, review, square_values};
use noughts_engine::{Board, Outcome};
use proptest::prelude::*;

#[test]
fn a_hint_gives_its_reason() {
    for (board, moves, squares, reason) in [
        ("classic", "a1 a2 b1 b2", "c1", Reason::Wins),
        ("classic", "a1 b2 b1", "c1", Reason::Blocks),
        ("classic", "b2 b1 a1 c3", "a2 a3", Reason::Forks),
        ("classic", "a1 b2 c3", "b1 a2 c2 b3", Reason::StopsFork),
        ("classic", "a1 b1", "a2 b2 a3", Reason::ForcesWin),
        ("classic", "a1", "b2", Reason::Holds),
        ("classic", "b2 b1 a3 c1 a1 a2", "c3", Reason::Wins),
        ("4x4k3", "b2", "", Reason::Resists),
        ("gomoku", "g8 a1 h8 o1 i8", "f8 j8", Reason::StopsFork),
        ("gomoku", "g8 a1 h8 o1 i8 a15", "f8 j8", Reason::Forks),
        ("gomoku", "h8", "", Reason::Promising),
        ("ultimate", "e5 d4 b2 e4 e2", "f4", Reason::WinsSmallBoard),
    ] {
        let hint = hint(&game(board, moves), Budget::nodes(50_000), 0).unwrap();
        assert!(
            squares.is_empty() || squares.contains(&hint.square.to_string()),
            "{moves}: {hint:?}"
        );
        assert_eq!(hint.reason, reason, "{moves}: {hint:?}");
    }
    assert_eq!(hint(&game("classic", "a1 a2 b1 b2 c1"), ample(), 0), None);
}

#[test]
fn a_hint_gives_the_lines_that_it_speaks_of() {
    for (text, reason, lines) in [
        ("classic.x.a1a2b1b2", Reason::Wins, "a1-c1"),
        ("classic.x.a1b2b1", Reason::Blocks, "a1-c1"),
        ("classic.x-a1c3-b2c1.", Reason::Blocks, "c1-a3"),
        ("classic.x-b1a2-c2b3.", Reason::Forks, "a1-a3 a1-c1"),
        ("classic.x.a1b2c3", Reason::StopsFork, "a1-a3 a1-c1 a3-c3 c1-c3"),
        ("classic.x.a1", Reason::Holds, ""),
        ("gomoku.x.g8a1h8o1j8", Reason::StopsFork, "f8-k8"),
        ("vanishing.o-c3a1b1-a3b2.", Reason::Wins, "a3-c1"),
        ("vanishing.o-c3a1b1-a2b3.", Reason::Blocks, "a1-c1"),
        ("ultimate.x.e5d4b2e4e2", Reason::WinsSmallBoard, "d4-f4"),
    ] {
        let hint = hint(&text.parse().unwrap(), Budget::nodes(50_000), 0).unwrap();
        let mut threats: Vec<_> =
            hint.threats.iter().map(|line| format!("{}-{}", line.from, line.to)).collect();
        threats.sort();
        assert_eq!((hint.reason, threats.join(" ").as_str()), (reason, lines), "{text}");
    }
}

#[test]
fn every_classic_hint_and_square_value_is_true() {
    let mut oracle = Oracle::default();
    for (game, seed) in common::unfinished_classic_positions().iter().zip(0..) {
        let truth: Vec<_> = game.legal_moves().map(|at| (at, oracle.value_of(game, at))).collect();
        assert_eq!(square_values(game, ample()), truth, "{game}");

        let hint = hint(game, ample(), seed).unwrap();
        let value = oracle.value_of(game, hint.square);
        assert_eq!(value, oracle.value(game), "{game}");
        let is_true = match hint.reason {
            Reason::Wins => wins_at_once(game, hint.square),
            Reason::Blocks => game.legal_moves().all(|other| {
                other == hint.square || wins_at_once(&after(game, other), hint.square)
            }),
            Reason::Forks | Reason::ForcesWin => value == Value::Win,
            Reason::Holds => value == Value::Draw,
            Reason::Resists => value == Value::Loss,
            Reason::StopsFork => value != Value::Win,
            Reason::WinsSmallBoard | Reason::SavesSmallBoard | Reason::Promising => false,
        };
        assert!(is_true, "{game}: {hint:?}");
    }
}

#[test]
fn a_review_finds_the_last_move_that_changed_the_result() {
    let mut oracle = Oracle::default();
    let mut random = Rng::with_seed(1);
    for _ in 0..2000 {
        let whole = random_game(Board::CLASSIC, &mut random);
        let resigned = whole.after(random.usize(0..whole.moves().len()));
        for game in [whole, resigned] {
            let mut changed = |&index: &usize| {
                let before = game.after(index);
                oracle.value_of(&before, game.moves()[index]) != oracle.value(&before)
            };
            let index = (0..game.moves().len()).rfind(&mut changed);
            let mistake = review(&game, ample());
            assert_eq!(mistake.map(|mistake| mistake.index), index, "{game}");
            if let Some(Mistake { index, better, proved, missed_win }) = mistake {
                let before = game.after(index);
                assert_eq!(oracle.value_of(&before, better), oracle.value(&before), "{game}");
                assert_eq!((proved, missed_win), (true, oracle.value(&before) == Value::Win));
            }
        }
    }
}

#[test]
fn a_review_blames_the_move_that_ignored_an_open_three() {
    let game = game("gomoku", "h8 h9 g8 g9 i8 a1 j8 k8 f8");
    let mistake = review(&game, Budget::nodes(200_000)).unwrap();
    assert_eq!(mistake.index, 5);
    assert!(["f8", "j8"].contains(&mistake.better.to_string().as_str()), "{mistake:?}");
    assert!(!mistake.proved, "nothing proves that the defence holds to the end");
}

#[test]
fn a_player_who_was_lost_from_the_start_made_no_mistake() {
    assert_eq!(review(&game("4x4k3", "b2 a1 c2 a2 d2"), ample()), None);
}

proptest! {
    #![proptest_config(common::cases(60))]

    #[test]
    fn a_review_offers_another_legal_move_on_any_budget(
        board in any_board(),
        seed: u64,
        nodes in 0..20_000_u64,
    ) {
        let mut random = Rng::with_seed(seed);
        let whole = random_game(board, &mut random);
        let resigned = whole.after(random.usize(0..whole.moves().len()));
        for game in [whole, resigned] {
            let Some(mistake) = review(&game, Budget::nodes(nodes)) else { continue };
            prop_assert_eq!(game.after(mistake.index).check(mistake.better), Ok(()));
            prop_assert_ne!(game.moves()[mistake.index], mistake.better);
            prop_assert_ne!(game.outcome(), Some(Outcome::Won(game.side_of_move(mistake.index))));
        }
    }
}

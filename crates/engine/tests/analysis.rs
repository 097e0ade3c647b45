//! The analysis of a position, and the assessment of a whole game.

mod common;

use std::cell::Cell;
use std::collections::HashSet;

use common::{Oracle, after, ample, any_board, careful_game, check_line, game, random_game};
use fastrand::Rng;
use noughts_engine::computer::{Budget, Evaluation, Value, analyse, assess, review};
use noughts_engine::{Board, Game, Outcome};
use proptest::prelude::*;

#[test]
fn every_classic_move_gets_its_value_and_distance() {
    let mut oracle = Oracle::default();
    for game in common::unfinished_classic_positions() {
        let analysis = analyse(&game, 9, ample());
        assert!(analysis.is_final, "{game}");
        assert_eq!(analysis.variations.len(), game.legal_moves().count(), "{game}");
        let mut scores = Vec::new();
        for variation in analysis.variations {
            let next = after(&game, variation.moves[0]);
            let (value, plies) = (-oracle.value(&next), oracle.plies(&next).map(|left| left + 1));
            assert_eq!(variation.evaluation, Evaluation::Proved { value, plies }, "{next}");
            check_line(&game, &variation.moves, Some(value));
            scores.push(oracle.score(&next));
        }
        assert!(scores.is_sorted(), "{game}");
    }
}

#[test]
fn a_hurried_proof_never_promises_too_quick_an_end() {
    let (mut oracle, mut random, mut proofs) = (Oracle::default(), Rng::with_seed(1), 0);
    for nodes in (0..300).map(|round| 20 + round * 3) {
        let game = random_game("4x3k3".parse().unwrap(), &mut random).after(2);
        for variation in analyse(&game, 3, Budget::nodes(nodes)).variations {
            if let Evaluation::Proved { plies: Some(plies), .. } = variation.evaluation {
                let least = oracle.plies(&after(&game, variation.moves[0])).unwrap() + 1;
                assert!(plies >= least, "{game}: {variation:?}");
                proofs += 1;
            }
        }
    }
    assert!(proofs > 100);

    let late = analyse(&game("5x5k4", "e4 b1 a1 a3 d1 e5 e3 c5"), 1, Budget::nodes(3000));
    let best = late.variations[0].evaluation;
    assert!(!matches!(best, Evaluation::Proved { plies: Some(..=9), .. }), "{best:?}");
}

#[test]
fn an_open_position_gets_an_estimate_that_deepens() {
    for (board, moves) in
        [("gomoku", "h8 h9 j10"), ("gomoku-exact", "h8 h9 j10"), ("ultimate", "e5 d4")]
    {
        let [quick, slow] =
            [1000, 50_000].map(|nodes| analyse(&game(board, moves), 3, Budget::nodes(nodes)));
        assert!(slow.depth > quick.depth && !slow.is_final, "{board}");
        assert_eq!(slow.variations[0].evaluation.value(), None, "{board}");
        assert!(slow.variations[0].moves.len() >= 3, "{board}: {slow:?}");
    }
}

#[test]
fn the_estimate_favours_the_side_that_is_ahead() {
    for (board, moves) in [("gomoku", "h8 a1 h9 o15"), ("ultimate", "d4 b2 f6 h8 e5 a1")] {
        let analysis = analyse(&game(board, moves), 1, Budget::nodes(5000));
        assert!(analysis.variations[0].evaluation.permille() > 200, "{board}: {analysis:?}");
    }
}

#[test]
fn both_stop_when_the_clock_says_so() {
    for board in [Board::GOMOKU, Board::ULTIMATE] {
        let game = careful_game(board, 1);
        let readings = Cell::new(0.0);
        let clock = || readings.replace(readings.get() + 1.0);
        analyse(&game.after(3), 3, Budget::millis(60, &clock));
        assert!(readings.take() < 70.0, "{board}");
        assess(&game, Budget::millis(1000, &clock));
        assert!(readings.get() < 1050.0, "{board}: {readings:?}");
    }
}

#[test]
fn a_classic_game_turns_on_each_move_that_changed_the_result() {
    let mut oracle = Oracle::default();
    let mut random = Rng::with_seed(1);
    for _ in 0..500 {
        let game = random_game(Board::CLASSIC, &mut random).after(random.usize(0..15));
        let truth = |count| {
            let game = game.after(count);
            Evaluation::Proved { value: oracle.value(&game), plies: oracle.plies(&game) }
        };
        let truths: Vec<_> = (0..=game.moves().len()).map(truth).collect();
        let assessment = assess(&game, ample());
        assert_eq!(assessment.evaluations, truths, "{game}");

        let changes =
            (0..game.moves().len()).filter(|&at| truths[at].value() != (-truths[at + 1]).value());
        assert!(assessment.turning_points.iter().map(|it| it.index).eq(changes), "{game}");
        assert_eq!(assessment.turning_points.last().copied(), review(&game, ample()), "{game}");
    }
}

#[test]
fn a_gomoku_game_turns_on_an_ignored_three_and_on_a_missed_win() {
    let game = game("gomoku", "h8 h9 g8 g9 i8 a1 o15 f8");
    let assessment = assess(&game, Budget::nodes(300_000));
    let points: Vec<_> =
        assessment.turning_points.iter().map(|it| (it.index, it.missed_win)).collect();
    assert!(points.contains(&(6, true)), "{assessment:?}");
    assert_eq!(assessment.evaluations[6], Evaluation::Proved { value: Value::Win, plies: Some(3) });
}

/// Some of a game between careful players, from the empty board or from a set position.
fn stretch(board: Board, seed: u64) -> Game {
    let mut random = Rng::with_seed(seed);
    let whole = careful_game(board, seed);
    let unplayed = random.usize(0..16).saturating_sub(4);
    let end = whole.moves().len().saturating_sub(unplayed);
    let start = if random.bool() { 0 } else { random.usize(0..=end) };
    let set = Game::set_up(board, whole.after(start).position()).unwrap();
    set.with_moves(whole.moves()[start..end].iter().copied()).unwrap()
}

proptest! {
    #![proptest_config(common::cases(100))]

    #[test]
    fn variations_are_distinct_legal_and_in_order(board in any_board(), seed: u64, nodes in 0..10_000_u64) {
        let game = stretch(board, seed);
        let variations = analyse(&game, 3, Budget::nodes(nodes)).variations;
        let firsts: HashSet<_> = variations.iter().map(|variation| variation.moves[0]).collect();
        prop_assert_eq!(firsts.len(), game.legal_moves().count().min(3), "{}", game);
        prop_assert!(variations.is_sorted_by_key(|it| -it.evaluation.permille()), "{}", game);
        for variation in variations {
            check_line(&game, &variation.moves, variation.evaluation.value());
        }
    }

    #[test]
    fn an_assessment_covers_the_game_on_any_budget(board in any_board(), seed: u64, nodes in 0..30_000_u64) {
        let game = stretch(board, seed);
        let assessment = assess(&game, Budget::nodes(nodes));
        prop_assert_eq!(assessment.evaluations.len(), game.moves().len() + 1);
        for pair in assessment.evaluations.windows(2) {
            // No move does better than the position that it was made in.
            let (before, reached) = (pair[0].value(), (-pair[1]).value());
            prop_assert!(before.is_none() || reached <= before, "{}", game);
            prop_assert!(reached != Some(Value::Win) || before == reached, "{}", game);
        }
        if let Some(Outcome::Won(_)) = game.outcome() {
            let mistake = review(&game, Budget::nodes(nodes));
            prop_assert!(mistake.is_none_or(|it| assessment.turning_points.contains(&it)), "{}", game);
        }
        prop_assert!(assessment.turning_points.is_sorted_by(|a, b| a.index < b.index));
        for point in assessment.turning_points {
            prop_assert_eq!(game.after(point.index).check(point.better), Ok(()));
            prop_assert_ne!(game.moves()[point.index], point.better);
        }
    }
}

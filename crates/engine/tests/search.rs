//! The computer on every board: it is legal, sees what it must, and proves only what is true.

mod common;

use std::cell::Cell;
use std::collections::HashSet;

use common::{
    Oracle, ample, any_board, any_grid, careful_game, check_line, game, loses_at_once, random_game,
    wins_at_once,
};
use fastrand::Rng;
use noughts_engine::computer::{
    Budget, Computer, Evaluation, Level, Value, analyse, choose, puzzle, square_values,
};
use noughts_engine::{Board, Game, Outcome, Side, SmallBoard, Square};
use proptest::prelude::*;

fn best(game: &Game, nodes: u64) -> (String, Option<Value>) {
    let choice = choose(game, Level::Best, Budget::nodes(nodes), 0).unwrap();
    (choice.square.to_string(), choice.value)
}

#[test]
fn proves_the_known_results_of_small_boards() {
    for (board, value) in [
        ("classic", Value::Draw),
        ("4x3k3", Value::Win),
        ("4x4k3", Value::Win),
        ("4x4k4", Value::Draw),
        ("5x5k4", Value::Draw),
    ] {
        assert_eq!(best(&game(board, ""), 2_000_000).1, Some(value), "{board}");
    }
}

#[test]
fn wins_4x4k3_by_move_five() {
    let mut game = game("4x4k3", "");
    while let Some(choice) = choose(&game, Level::Best, ample(), 0) {
        game.play(choice.square).unwrap();
    }
    assert_eq!((game.outcome(), game.moves().len()), (Some(Outcome::Won(Side::X)), 5));
}

#[test]
fn plays_by_the_rule_that_six_in_a_row_win() {
    let game = game("gomoku", "c8 a1 d8 c1 e8 e1 g8 g1 h8 i1");
    assert_eq!(best(&game, 1000), ("f8".into(), Some(Value::Win)));
}

#[test]
fn defends_open_threes() {
    for (moves, defences) in [
        ("g8 a1 h8 o1 i8", &["f8", "j8"][..]),
        ("g8 a1 h8 o1 j8", &["f8", "i8", "k8"]),
        ("f6 a15 g7 o1 h8", &["e5", "i9"]),
    ] {
        for level in [Level::Hard, Level::Best] {
            let choice = choose(&game("gomoku", moves), level, Budget::nodes(5000), 0).unwrap();
            assert!(defences.contains(&choice.square.to_string().as_str()), "{moves}: {choice:?}");
        }
    }
}

#[test]
fn finds_a_win_by_ten_consecutive_fours() {
    let moves = "d14 l10 j6 o5 b4 j9 a15 b5 c8 m12 o6 e4 b3 b12 d8 f8 n4 n10 e6 k3 o3 i2 d9 o9 g10 \
                 i15 c12 f6 a2 e11 i14 k2 e1 b9 m2 o14 h9 h13 m13 e2 a12 o15 f1 c11 k10 b6 d2 a13 \
                 m8 j14 j8 d7 a1 l2 o2 k6";
    assert_eq!(best(&game("gomoku", moves), 50_000).1, Some(Value::Win));
}

#[test]
fn stops_when_the_clock_says_so() {
    for board in ["gomoku", "ultimate"] {
        let readings = Cell::new(0.0);
        let clock = || readings.replace(readings.get() + 1.0);
        choose(&game(board, ""), Level::Best, Budget::millis(50, &clock), 0).unwrap();
        assert!((50.0..55.0).contains(&readings.get()), "{board}: {readings:?}");
    }
}

#[test]
fn every_level_plays_near_the_action_on_a_large_board() {
    let game = game("19x19k5", "e5 f6 e6");
    for (level, seed) in Level::ALL.into_iter().cycle().zip(0..40) {
        let square = choose(&game, level, Budget::nodes(3000), seed).unwrap().square;
        assert!(square.column() < 10 && square.row() < 10, "{level} played {square}");
    }
}

#[test]
fn each_level_beats_the_one_below() {
    for board in [Board::GOMOKU, Board::ULTIMATE] {
        for pair in Level::ALL.windows(2) {
            // The lowest two are quick, and much is left to chance between them.
            let (games, percent) = if pair[0] == Level::Beginner { (200, 65) } else { (12, 75) };
            let half_points: u32 =
                (0..games).map(|round| play(board, pair[1], pair[0], round)).sum();
            assert!(
                u64::from(half_points) * 50 >= games * percent,
                "{board}, {pair:?}: {half_points}"
            );
        }
    }
}

#[test]
fn each_level_beats_the_one_below_at_vanishing() {
    for pair in Level::ALL.windows(2) {
        let half_points: u32 =
            (0..200).map(|round| play(Board::VANISHING, pair[1], pair[0], round)).sum();
        assert!(half_points >= 280, "{pair:?}: {half_points} of 400");
    }
}

/// Two for a win by `level` and one for a draw. It starts the even rounds.
fn play(board: Board, level: Level, rival: Level, round: u64) -> u32 {
    let mut game = Game::new(board, Side::BOTH[round as usize % 2]);
    let mut random = Rng::with_seed(round);
    while let Some(turn) = game.turn() {
        let level = if turn == Side::X { level } else { rival };
        let choice = choose(&game, level, Budget::nodes(20_000), random.u64(..)).unwrap();
        game.play(choice.square).unwrap();
    }
    game.outcome().unwrap().winner().map_or(1, |winner| if winner == Side::X { 2 } else { 0 })
}

/// The empty squares that may yet be played.
fn squares_left(game: &Game) -> usize {
    let is_open = |square: Square| {
        game.board() != Board::ULTIMATE || SmallBoard::containing(square).outcome(game).is_none()
    };
    game.board().squares().filter(|&square| game.mark(square).is_none() && is_open(square)).count()
}

proptest! {
    #![proptest_config(common::cases(60))]

    #[test]
    fn from_medium_up_no_win_or_loss_in_one_is_missed(board in any_board(), seed: u64, nodes in 0..300_u64) {
        let whole = random_game(board, &mut Rng::with_seed(seed));
        for back in 1..=4 {
            let game = whole.after(whole.moves().len() - back);
            let can_win = game.legal_moves().any(|square| wins_at_once(&game, square));
            for level in Level::ALL {
                let square = choose(&game, level, Budget::nodes(nodes), seed).unwrap().square;
                prop_assert_eq!(game.check(square), Ok(()));
                if level != Level::Easy && can_win {
                    prop_assert!(wins_at_once(&game, square), "{} {}", level, game);
                } else if level >= Level::Medium && loses_at_once(&game, square) {
                    let is_lost = game.legal_moves().all(|other| loses_at_once(&game, other));
                    prop_assert!(is_lost, "{} {}", level, game);
                }
            }
        }
    }

    #[test]
    fn endings_agree_with_plain_minimax(
        board in prop_oneof![any_grid(6, 5), any_grid(4, 4), Just(Board::ULTIMATE)],
        seed: u64,
    ) {
        let mut oracle = Oracle::default();
        let mut game = careful_game(board, seed);
        // So small a memory is soon full, and it is carried from each position to the next.
        let mut computer = Computer::with_memory(1000);
        while game.undo().is_some() && squares_left(&game) <= 10 {
            let choice = choose(&game, Level::Best, ample(), seed).unwrap();
            prop_assert_eq!(choice.value, Some(oracle.value(&game)), "{}", game);
            prop_assert_eq!(oracle.score_of(&game, choice.square), oracle.score(&game), "{}", game);
            prop_assert_eq!(choice.line.len() as u32, oracle.plies(&game).unwrap_or(0), "{}", game);

            let truth: Vec<_> = game.legal_moves().map(|at| (at, oracle.value_of(&game, at))).collect();
            prop_assert_eq!(&square_values(&game, ample()), &truth, "{}", game);

            // A search that is cut short may say less, but nothing false.
            for nodes in [3, 10, 30, 100, 300] {
                for level in [Level::Hard, Level::Best] {
                    let choice = choose(&game, level, Budget::nodes(nodes), seed).unwrap();
                    check_line(&game, &choice.line, choice.value);
                    let claim = choice.value.map(|value| (choice.square, value));
                    prop_assert!(claim.is_none_or(|claim| truth.contains(&claim)), "{}", game);
                    prop_assert!(choice.value.is_none_or(|value| value == oracle.value(&game)));
                }
                let choice = computer.choose(&game, Level::Best, Budget::nodes(nodes), seed).unwrap();
                check_line(&game, &choice.line, choice.value);
                prop_assert!(choice.value.is_none_or(|value| value == oracle.value(&game)), "{}", game);
                prop_assert!(choice.value.is_none_or(|value| truth.contains(&(choice.square, value))));
                let claims = square_values(&game, Budget::nodes(nodes));
                prop_assert!(claims.iter().all(|claim| truth.contains(claim)), "{}", game);
            }
        }
    }
}

#[test]
#[ignore = "slow: run with --release -- --ignored"]
fn longer_endings_agree_with_plain_minimax() {
    for board in ["4x3k3", "3x5k3", "5x3k4", "4x4k3", "4x4k4"] {
        let mut oracle = Oracle::default();
        for seed in 0..60 {
            let mut game = random_game(board.parse().unwrap(), &mut Rng::with_seed(seed));
            while game.undo().is_some() && squares_left(&game) <= 12 {
                let choice = choose(&game, Level::Best, ample(), seed).unwrap();
                assert_eq!(choice.value, Some(oracle.value(&game)), "{game}");
                assert_eq!(oracle.score_of(&game, choice.square), oracle.score(&game), "{game}");
            }
        }
    }
}

#[test]
fn a_win_that_is_claimed_on_a_large_board_is_won_against_a_longer_search() {
    let boards = ["gomoku", "gomoku-exact", "ultimate", "7x7k4", "9x9k5"];
    let mut with_a_long_win = HashSet::new();
    for (board, seed) in boards.into_iter().cycle().zip(0..30) {
        let whole = careful_game(board.parse().unwrap(), seed);
        let quick = Budget::nodes(5000);
        let is_won = |game: &Game| {
            choose(game, Level::Best, quick, 0)
                .is_some_and(|choice| choice.value == Some(Value::Win))
        };
        let Some(mut game) = (0..whole.moves().len()).map(|count| whole.after(count)).find(is_won)
        else {
            continue;
        };
        let (winner, claimed_at) = (game.turn(), game.moves().len());
        let mut budget = quick;
        while let Some(choice) = choose(&game, Level::Best, budget, 0) {
            check_line(&game, &choice.line, choice.value);
            game.play(choice.square).unwrap();
            budget = Budget::nodes(100_000);
        }
        assert_eq!(game.outcome(), winner.map(Outcome::Won), "{game}");
        if game.moves().len() - claimed_at >= 5 {
            with_a_long_win.insert(board);
        }
    }
    assert_eq!(with_a_long_win, boards.into(), "no win was claimed three moves ahead");
}

#[test]
fn the_networks_short_wins_are_confirmed_by_the_exact_solver() {
    for board in [Board::GOMOKU, Board::GOMOKU_EXACT, Board::ULTIMATE] {
        let mut confirmed = 0;
        let mut computer = Computer::default();
        for seed in 0..12 {
            let mut game = careful_game(board, seed).after(4);
            while let Some(choice) = computer.choose(&game, Level::Best, Budget::nodes(1500), seed)
            {
                let claim = analyse(&game, 1, Budget::nodes(1500)).variations[0].evaluation;
                if let Evaluation::Proved { value: Value::Win, plies: Some(plies @ 5..=7) } = claim
                {
                    let found = puzzle::quickest_win(&game, plies.div_ceil(2) as u8, ample());
                    std::assert_matches!(found, Ok(Some(_)), "{game}");
                    confirmed += 1;
                }
                game.play(choice.square).unwrap();
            }
        }
        assert!(confirmed >= 5, "{board}: only {confirmed}");
    }
}

#[test]
fn a_computer_forgets_one_board_when_it_is_given_another() {
    // The same moves have the same keys on both boards, but not the same worth.
    let (moves, budget) = ("h8 h9 i9 g7 j8", Budget::nodes(3000));
    let mut computer = Computer::default();
    computer.choose(&game("gomoku", moves), Level::Best, budget, 0);
    let other = game("15x15k6", moves);
    assert_eq!(
        computer.choose(&other, Level::Best, budget, 0),
        choose(&other, Level::Best, budget, 0)
    );
}

#[test]
fn a_computer_that_remembers_still_varies_among_equal_moves() {
    let mut computer = Computer::default();
    let mut reply =
        |moves, seed| computer.play(&game("classic", moves), Level::Best, ample(), seed);
    reply("", 0);
    let corners: HashSet<_> = (0..40).map(|seed| reply("b2", seed)).collect();
    assert_eq!(corners.len(), 4);
}

#[test]
fn a_move_that_can_be_proved_to_lose_is_not_played_while_there_is_another() {
    let mut chances = 0;
    for seed in 0..40 {
        let whole = careful_game(Board::ULTIMATE, seed);
        let game = whole.after(whole.moves().len().saturating_sub(8));
        let values = square_values(&game, Budget::nodes(200_000));
        let loses = |square| values.contains(&(square, Value::Loss));
        if game.legal_moves().any(loses) && !game.legal_moves().all(loses) {
            chances += 1;
            let choice = choose(&game, Level::Best, Budget::nodes(200_000), seed).unwrap();
            assert!(!loses(choice.square), "{game}");
        }
    }
    assert!(chances >= 5, "only {chances}");
}

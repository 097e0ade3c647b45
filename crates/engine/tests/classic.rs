//! Each level on the classic board, over every position that can arise.

mod common;

use std::collections::HashSet;

use common::{Oracle, ample, game, loses_at_once, unfinished_classic_positions, wins_at_once};
use noughts_engine::computer::{Budget, Level, choose};
use noughts_engine::{Game, Outcome, Side, Square};

fn pick(game: &Game, level: Level, seed: u64) -> Square {
    choose(game, level, ample(), seed).unwrap().square
}

fn picks(game: &Game, level: Level) -> HashSet<Square> {
    (0..200).map(|seed| pick(game, level, seed)).collect()
}

#[test]
fn best_keeps_the_value_wins_soonest_and_loses_latest() {
    let mut oracle = Oracle::default();
    for game in unfinished_classic_positions() {
        for seed in 0..8 {
            let choice = choose(&game, Level::Best, ample(), seed).unwrap();
            assert_eq!(choice.value, Some(oracle.value(&game)), "{game}");
            assert_eq!(oracle.score_of(&game, choice.square), oracle.score(&game), "{game}");
        }
    }
}

#[test]
fn best_is_perfect_even_when_its_time_is_up() {
    let mut oracle = Oracle::default();
    let time = std::cell::Cell::new(0.0);
    let racing_clock = || time.replace(time.get() + 1000.0);
    for (game, seed) in unfinished_classic_positions().iter().zip(0..) {
        let choice = choose(game, Level::Best, Budget::millis(1, &racing_clock), seed).unwrap();
        assert_eq!(oracle.score_of(game, choice.square), oracle.score(game), "{game}");
    }
}

#[test]
fn best_varies_among_equally_good_moves() {
    assert_eq!(picks(&game("classic", ""), Level::Best).len(), 9);
    assert_eq!(picks(&game("classic", "b2"), Level::Best).len(), 4);
    assert_eq!(picks(&game("classic", "a1"), Level::Best).len(), 1);
}

#[test]
fn medium_wins_else_blocks_else_takes_the_centre_else_any_square() {
    let centre = Square::new(1, 1);
    for game in unfinished_classic_positions() {
        let rules: [&dyn Fn(Square) -> bool; 4] = [
            &|square| wins_at_once(&game, square),
            &|square| blocks(&game, square),
            &|square| square == centre,
            &|_| true,
        ];
        let allowed = rules
            .iter()
            .map(|rule| game.legal_moves().filter(|&square| rule(square)).collect::<HashSet<_>>())
            .find(|squares| !squares.is_empty());
        assert!(picks(&game, Level::Medium).is_subset(&allowed.unwrap()), "{game}");
    }
    assert_eq!(picks(&game("classic", "b2"), Level::Medium).len(), 8);
}

/// Whether the opponent has two marks in a line with this square.
fn blocks(game: &Game, square: Square) -> bool {
    let theirs = |other: &Square| game.mark(*other) == game.turn().map(Side::other);
    let marks: Vec<_> = game.board().squares().filter(theirs).collect();
    let offset = |other: &Square| {
        let difference = |a: u8, b: u8| i32::from(a) - i32::from(b);
        (difference(other.column(), square.column()), difference(other.row(), square.row()))
    };
    marks
        .iter()
        .map(offset)
        .any(|a| marks.iter().map(offset).any(|b| a != b && a.0 * b.1 == a.1 * b.0))
}

#[test]
fn hard_never_misses_a_win_or_a_block() {
    for (game, seed) in unfinished_classic_positions().iter().zip(0..) {
        let square = pick(game, Level::Hard, seed);
        if game.legal_moves().any(|other| wins_at_once(game, other)) {
            assert!(wins_at_once(game, square), "{game}");
        } else if game.legal_moves().any(|other| !loses_at_once(game, other)) {
            assert!(!loses_at_once(game, square), "{game}");
        }
    }
}

/// How many of 1,000 games `level` loses to `rival`, with each starting half of them.
fn losses(level: Level, rival: Level) -> usize {
    let lost = |&round: &u64| {
        let first = if round % 2 == 0 { Side::X } else { Side::O };
        let mut game = Game::new(Default::default(), first);
        while let Some(turn) = game.turn() {
            let seed = round * 9 + game.moves().len() as u64;
            game.play(pick(&game, if turn == Side::X { level } else { rival }, seed)).unwrap();
        }
        game.outcome() == Some(Outcome::Won(Side::O))
    };
    (0..1000).filter(lost).count()
}

#[test]
fn easy_loses_most_games_to_a_player_who_only_wins_and_blocks() {
    assert!(losses(Level::Easy, Level::Medium) > 600);
}

#[test]
fn hard_can_be_beaten_but_less_often_than_medium() {
    let slips = losses(Level::Hard, Level::Best);
    assert!((30..120).contains(&slips), "{slips}");
    assert!(losses(Level::Medium, Level::Best) > slips * 2);
}

#[test]
fn the_beginner_loses_three_games_in_four_to_a_random_player_who_starts() {
    let mut random = fastrand::Rng::with_seed(1);
    let is_lost = |_: &u32| {
        let mut game = Game::new(Default::default(), Side::X);
        while let Some(turn) = game.turn() {
            let free: Vec<_> = game.legal_moves().collect();
            let square = match turn {
                Side::X => free[random.usize(..free.len())],
                Side::O => pick(&game, Level::Beginner, random.u64(..)),
            };
            game.play(square).unwrap();
        }
        game.outcome() == Some(Outcome::Won(Side::X))
    };
    let lost = (0..4000).filter(is_lost).count();
    println!("It lost {lost} of 4000.");
    assert!(lost >= 3000);
}

#[test]
fn a_finished_game_has_no_move() {
    for level in Level::ALL {
        assert_eq!(choose(&game("classic", "a1 a2 b1 b2 c1"), level, ample(), 0), None);
    }
}

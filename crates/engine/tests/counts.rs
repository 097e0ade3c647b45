//! Counts of games and positions that others have published, worked out with our own rules.

mod common;

use std::collections::HashSet;

use common::classic_positions;
use noughts_engine::{Board, Game, Outcome, Side, Square};

/// Visits every sequence of moves that follows `game`, up to `length` moves in all.
fn walk(game: &mut Game, length: usize, visit: &mut impl FnMut(&Game) -> bool) {
    for square in game.legal_moves().collect::<Vec<_>>() {
        game.play(square).unwrap();
        if visit(game) && game.moves().len() < length {
            walk(game, length, visit);
        }
        game.undo();
    }
}

/// How many sequences there are of each length from 1.
fn sequences<const LENGTH: usize>(board: Board) -> [usize; LENGTH] {
    let mut counts = [0; LENGTH];
    counts[0] = board.area();
    walk(&mut Game::new(board, Side::X), LENGTH - 1, &mut |game| {
        counts[game.moves().len()] += game.legal_moves().count();
        true
    });
    counts
}

#[test]
fn classic_games() {
    let (mut results, mut wins_by_length) = ([0; 3], [0; 10]);
    walk(&mut Game::new(Board::CLASSIC, Side::X), 9, &mut |game| {
        if let Some(outcome) = game.outcome() {
            wins_by_length[game.moves().len()] += i32::from(outcome != Outcome::Drawn);
            results[match outcome {
                Outcome::Won(Side::X) => 0,
                Outcome::Won(Side::O) => 1,
                Outcome::Drawn => 2,
            }] += 1;
        }
        true
    });
    assert_eq!(results, [131_184, 77_904, 46_080]);
    assert_eq!(results.iter().sum::<i32>(), 255_168);
    assert_eq!(wins_by_length, [0, 0, 0, 0, 0, 1_440, 5_328, 47_952, 72_576, 81_792]);
}

#[test]
fn classic_sequences() {
    let expected = [9, 72, 504, 3_024, 15_120, 54_720, 148_176, 200_448, 127_872];
    assert_eq!(sequences(Board::CLASSIC), expected);
}

#[test]
fn classic_positions_with_and_without_symmetry() {
    let positions = classic_positions();
    let finished = positions.iter().filter(|game| game.outcome().is_some()).count();
    assert_eq!((positions.len(), finished, positions.len() - finished), (5_478, 958, 4_520));

    let least_of_eight_views = |game: &Game| {
        let view = |view: u8| {
            let flip = |bit: u8, place: u8| if view & bit == 0 { place } else { 2 - place };
            number(game, |square| {
                let (column, row) = (flip(1, square.column()), flip(2, square.row()));
                if view & 4 == 0 { Square::new(column, row) } else { Square::new(row, column) }
            })
        };
        (0..8).map(view).min()
    };
    assert_eq!(positions.iter().map(least_of_eight_views).collect::<HashSet<_>>().len(), 765);
}

/// The marks as the digits of a number in base three.
fn number(game: &Game, view: impl Fn(Square) -> Square) -> usize {
    let digit = |square| game.mark(view(square)).map_or(0, |side| side as usize + 1);
    game.board().squares().fold(0, |number, square| number * 3 + digit(square))
}

#[test]
fn ultimate_sequences() {
    assert_eq!(sequences(Board::ULTIMATE), [81, 720, 6_336, 55_080, 473_256]);
}

#[test]
fn vanishing_sequences() {
    let expected = [9, 72, 504, 3_024, 15_120, 54_720, 148_176, 396_576, 1_059_984, 2_830_752];
    assert_eq!(sequences(Board::VANISHING), expected);
}

#[test]
#[ignore = "slow: run with --release -- --ignored"]
fn vanishing_sequences_of_length_11_and_12() {
    assert_eq!(sequences::<12>(Board::VANISHING)[10..], [7_557_624, 20_151_432]);
}

#[test]
#[ignore = "slow: run with --release -- --ignored"]
fn positions_of_4x4k4() {
    let mut seen = vec![false; 3_usize.pow(16)];
    seen[0] = true;
    walk(&mut Game::new("4x4k4".parse().unwrap(), Side::X), 16, &mut |game| {
        !std::mem::replace(&mut seen[number(game, |square| square)], true)
    });
    assert_eq!(seen.iter().filter(|&&seen| seen).count(), 9_722_011);
}

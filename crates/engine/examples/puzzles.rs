//! Finds puzzles in games between the computer's weaker levels, and prints them. It is seeded:
//!
//! ```text
//! cargo run -p noughts-engine --example puzzles > crates/view/src/learn/puzzles.txt
//! ```

use std::collections::HashSet;
use std::ops::RangeInclusive;

use fastrand::Rng;
use noughts_engine::computer::puzzle::{self, Goal, Unjudged, Verdict};
use noughts_engine::computer::{Budget, Level, choose};
use noughts_engine::{Board, Game, Shape, Side, SmallBoard, Square};

const SEED: u64 = 1;
const PUZZLES_PER_GRADE: usize = 12;
/// It gives up on a grade that is still short after so many games.
const MAX_GAMES: usize = 5000;
/// No answer along a puzzle's solution may need more, so that a browser gives it at once.
const NODES_PER_ANSWER: u64 = 200_000;
const NODES_PER_PLAYED_MOVE: u64 = 500;
/// A more crowded Gomoku board is hard to read on a phone.
const MAX_GOMOKU_MOVES: usize = 36;

/// What makes a grade: the moves that the win takes, and how many first moves achieve it.
struct Grade {
    level: Level,
    moves: RangeInclusive<u8>,
    solutions: RangeInclusive<usize>,
}

fn grades(board: Board) -> [Grade; 4] {
    let [easy, medium, hard] = match board.shape() {
        Shape::Grid { k: 3, .. } => [(2..=2, 2..=4), (2..=2, 1..=1), (3..=3, 1..=6)],
        Shape::Vanishing => [(2..=2, 1..=1), (3..=4, 1..=1), (5..=7, 1..=1)],
        Shape::Grid { .. } | Shape::ExactFive | Shape::Ultimate => {
            [(2..=2, 1..=2), (3..=3, 1..=2), (4..=5, 1..=2)]
        }
    };
    let grade = |level, (moves, solutions)| Grade { level, moves, solutions };
    [
        grade(Level::Beginner, (1..=1, 1..=1)),
        grade(Level::Easy, easy),
        grade(Level::Medium, medium),
        grade(Level::Hard, hard),
    ]
}

fn main() {
    for board in [Board::CLASSIC, Board::VANISHING, Board::ULTIMATE, Board::GOMOKU] {
        let (random, seen) = (&mut Rng::with_seed(SEED), &mut HashSet::new());
        for grade in grades(board) {
            // One from each game, so that no puzzle gives another away.
            let mut found: Vec<_> = (0..MAX_GAMES)
                .filter_map(|_| find_puzzle(&self_play(board, random), &grade, seen))
                .take(PUZZLES_PER_GRADE)
                .collect();
            found.sort_by_key(|(moves, game)| (*moves, game.moves().len()));
            for (moves, game) in found {
                println!("{} {game}/{moves}", grade.level);
            }
        }
    }
}

fn self_play(board: Board, random: &mut Rng) -> Game {
    let (levels, longest) = match board.shape() {
        Shape::Grid { k: 3, .. } | Shape::Vanishing => ([Level::Beginner, Level::Easy], 16),
        Shape::Ultimate => ([Level::Medium, Level::Hard], board.area()),
        Shape::Grid { .. } | Shape::ExactFive => ([Level::Medium, Level::Hard], MAX_GOMOKU_MOVES),
    };
    let mut game = Game::new(board, Side::BOTH[random.usize(..2)]);
    while game.moves().len() < longest {
        let (level, budget) = (levels[random.usize(..2)], Budget::nodes(NODES_PER_PLAYED_MOVE));
        let Some(choice) = choose(&game, level, budget, random.u64(..)) else { break };
        game.play(choice.square).expect("the computer's move is legal");
    }
    game
}

/// The latest position of the game that X could solve as a new puzzle of this grade.
fn find_puzzle(game: &Game, grade: &Grade, seen: &mut HashSet<Vec<u8>>) -> Option<(u8, Game)> {
    let positions = (0..game.moves().len()).rev().map(|count| game.after(count));
    positions.filter(|position| position.turn() == Some(Side::X)).take(8).find_map(|position| {
        let budget = Budget::nodes(NODES_PER_ANSWER);
        let moves = puzzle::quickest_win(&position, *grade.moves.end(), budget).ok()??;
        let is_new = grade.moves.contains(&moves) && !seen.contains(&canonical(&position));
        let fits = is_new && grade.solutions.contains(&count_solutions(&position, moves).ok()?);
        (fits && seen.insert(canonical(&position))).then_some((moves, position))
    })
}

/// How many moves win this quickly. It fails if any move here or further on is slow to judge.
fn count_solutions(game: &Game, moves: u8) -> Result<usize, Unjudged> {
    let (goal, budget) = (Goal::WinIn(moves), Budget::nodes(NODES_PER_ANSWER));
    puzzle::solution(game, goal, budget)?;
    let mut count = 0;
    for square in game.legal_moves() {
        if !puzzle::is_right(game, goal, square, budget)? {
            continue;
        }
        count += 1;
        if let Verdict::Right { reply: Some(reply) } = puzzle::judge(game, goal, square, budget)? {
            let next = game.clone().with_moves([square, reply]).expect("both were judged legal");
            count_solutions(&next, moves - 1)?;
        }
    }
    Ok(count)
}

/// The same for positions that differ only by a turn or a reflection of the board.
fn canonical(game: &Game) -> Vec<u8> {
    let board = game.board();
    let (is_aged, sent_to) = match board.shape() {
        Shape::Vanishing => (true, None),
        Shape::Ultimate => (false, SmallBoard::required(game).map(SmallBoard::centre)),
        Shape::Grid { .. } | Shape::ExactFive => (false, None),
    };
    let image = |symmetry: u8| {
        let place = |square: Square| {
            let mirror = |at, bit| if symmetry & bit == 0 { at } else { board.width() - 1 - at };
            let (column, row) = (mirror(square.column(), 1), mirror(square.row(), 2));
            if symmetry & 4 == 0 { [column, row] } else { [row, column] }
        };
        let mut marks: Vec<_> =
            game.marks_by_age().map(|mark| (mark.side as u8, place(mark.square))).collect();
        if !is_aged {
            marks.sort();
        }
        let marks = marks.into_iter().flat_map(|(side, [column, row])| [side, column, row]);
        marks.chain(sent_to.into_iter().flat_map(place)).collect()
    };
    (0..8).map(image).min().unwrap_or_default()
}

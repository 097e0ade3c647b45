//! What the tests share: a plain solver to check the search against, and ways to make games.
#![allow(dead_code, reason = "each test file uses a part")]

use std::collections::{HashMap, HashSet};

use fastrand::Rng;
use noughts_engine::computer::{Budget, Level, Value, choose};
use noughts_engine::{Board, Game, Outcome, Side, SmallBoard, Square, parse_moves};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

pub fn game(board: &str, moves: &str) -> Game {
    Game::from_moves(board.parse().unwrap(), Side::X, parse_moves(moves).unwrap()).unwrap()
}

pub fn after(game: &Game, square: Square) -> Game {
    let mut next = game.clone();
    next.play(square).unwrap();
    next
}

/// More than any position that the oracle can solve needs.
pub fn ample() -> Budget<'static> {
    Budget::nodes(50_000_000)
}

pub fn random_game(board: Board, random: &mut Rng) -> Game {
    let mut game = Game::new(board, if random.bool() { Side::X } else { Side::O });
    while let Some(square) = random.choice(game.legal_moves().collect::<Vec<_>>()) {
        game.play(square).unwrap();
    }
    game
}

/// A game between careful players, whose ending is seldom decided by an oversight.
pub fn careful_game(board: Board, seed: u64) -> Game {
    let mut game = Game::new(board, Side::X);
    let mut random = Rng::with_seed(seed);
    while let Some(choice) = choose(&game, Level::Medium, ample(), random.u64(..)) {
        game.play(choice.square).unwrap();
    }
    game
}

/// Checks that a line is legal, and that a win or a loss ends that way on its last move.
pub fn check_line(game: &Game, line: &[Square], value: Option<Value>) {
    let end = game.clone().with_moves(line.iter().copied());
    let end = end.unwrap_or_else(|error| panic!("{game} then {line:?}: {error}"));
    match value {
        Some(Value::Win) => assert_eq!(end.outcome(), game.turn().map(Outcome::Won), "{end}"),
        Some(Value::Loss) => {
            assert_eq!(end.outcome(), game.turn().map(Side::other).map(Outcome::Won), "{end}");
        }
        Some(Value::Draw) => assert_eq!(end.outcome().and_then(Outcome::winner), None, "{end}"),
        None => {}
    }
}

pub fn wins_at_once(game: &Game, square: Square) -> bool {
    matches!(after(game, square).outcome(), Some(Outcome::Won(_)))
}

pub fn loses_at_once(game: &Game, square: Square) -> bool {
    let next = after(game, square);
    next.legal_moves().any(|reply| wins_at_once(&next, reply))
}

type Key = (Vec<Option<Side>>, Option<usize>);

fn key(game: &Game) -> Key {
    let required = (game.board() == Board::ULTIMATE).then(|| SmallBoard::required(game)).flatten();
    let marks = game.board().squares().map(|square| game.mark(square));
    (marks.chain([game.turn()]).collect(), required.map(SmallBoard::index))
}

/// One game for each position of the classic board.
pub fn classic_positions() -> Vec<Game> {
    positions(Game::new(Board::CLASSIC, Side::X))
}

/// One game for each position that follows, on a board whose marks stay.
pub fn positions(start: Game) -> Vec<Game> {
    let mut games = vec![start];
    let mut seen = HashSet::new();
    let mut next = 0;
    while let Some(game) = games.get(next).cloned() {
        let children = game.legal_moves().map(|square| after(&game, square));
        games.extend(children.filter(|child| seen.insert(key(child))));
        next += 1;
    }
    games
}

pub fn unfinished_classic_positions() -> Vec<Game> {
    classic_positions().into_iter().filter(|game| game.outcome().is_none()).collect()
}

/// Minimax over every move, with no pruning, for positions of one board whose marks stay.
#[derive(Default)]
pub struct Oracle(HashMap<Key, i32>);

impl Oracle {
    /// For the side to move: zero for a draw, and further from zero the sooner the game is won.
    pub fn score(&mut self, game: &Game) -> i32 {
        match game.outcome() {
            Some(Outcome::Won(_)) => return game.moves().len() as i32 - 1000,
            Some(Outcome::Drawn) => return 0,
            None => {}
        }
        if let Some(&score) = self.0.get(&key(game)) {
            return score;
        }
        let score = game.legal_moves().map(|square| self.score_of(game, square)).max().unwrap();
        self.0.insert(key(game), score);
        score
    }

    pub fn score_of(&mut self, game: &Game, square: Square) -> i32 {
        -self.score(&after(game, square))
    }

    pub fn value(&mut self, game: &Game) -> Value {
        match self.score(game) {
            ..0 => Value::Loss,
            0 => Value::Draw,
            1.. => Value::Win,
        }
    }

    /// How many moves a won or lost game has left.
    pub fn plies(&mut self, game: &Game) -> Option<u32> {
        let score = self.score(game);
        (score != 0).then(|| (1000 - score.abs()) as u32 - game.moves().len() as u32)
    }

    pub fn value_of(&mut self, game: &Game, square: Square) -> Value {
        -self.value(&after(game, square))
    }
}

/// The same cases on every run.
pub fn cases(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(1);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

/// A grid with sides and a line up to these lengths.
pub fn any_grid(side: u8, line: u8) -> impl Strategy<Value = Board> {
    (3..=side, 3..=side, 3..=line).prop_map(|(width, height, k)| {
        Board::grid(width, height, k.min(width.max(height))).unwrap()
    })
}

pub fn any_board() -> impl Strategy<Value = Board> {
    let named = prop::sample::select(&[Board::ULTIMATE, Board::GOMOKU_EXACT, Board::VANISHING]);
    prop_oneof![1 => any_grid(20, 20), 1 => any_grid(20, 6), 1 => any_grid(6, 6), 3 => named]
}

//! Random starts for games, so that no two are alike.

use std::io::Write;

use fastrand::Rng;
use noughts_engine::computer::{Budget, analyse};
use noughts_engine::{Board, Game, Side, Square};

/// An opening's marks lie this close to one square, so that they bear on each other.
const REACH: u8 = 4;
/// The most that a level opening's expected result may be from even, in permille.
const LEVEL: i32 = 200;
const MOST_TRIES: u32 = 1000;

#[derive(clap::Args)]
pub struct Options {
    board: Board,
    #[arg(long, default_value_t = 100)]
    count: usize,
    /// How long to think about whether each is level
    #[arg(long, default_value_t = 200_000)]
    nodes: u64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(options: &Options) -> anyhow::Result<()> {
    let random = &mut Rng::with_seed(options.seed);
    for _ in 0..options.count {
        let game = level(options.board, options.nodes, random)?;
        let moves: Vec<_> = game.moves().iter().map(Square::to_string).collect();
        writeln!(std::io::stdout(), "{}", moves.join(" "))?;
    }
    Ok(())
}

/// Three to six moves, after which a search of so many nodes finds neither side ahead.
pub fn level(board: Board, nodes: u64, random: &mut Rng) -> anyhow::Result<Game> {
    for _ in 0..MOST_TRIES {
        let game = around(any_square(board, random), board, random.usize(3..=6), random);
        let is_level = |nodes| {
            let best = analyse(&game, 1, Budget::nodes(nodes)).variations.pop();
            best.is_some_and(|best| best.evaluation.permille().abs() <= LEVEL)
        };
        // A brief look is enough to turn down most.
        if is_level(nodes / 16) && is_level(nodes) {
            return Ok(game);
        }
    }
    anyhow::bail!("none of {MOST_TRIES} openings of {board} was level")
}

/// So many random moves in the middle of the board.
pub fn central(board: Board, length: usize, random: &mut Rng) -> Game {
    around(Square::new(board.width() / 2, board.height() / 2), board, length, random)
}

/// So many random moves near a square, or anywhere if the rules leave none near it.
pub fn around(focus: Square, board: Board, length: usize, random: &mut Rng) -> Game {
    let mut game = Game::new(board, Side::X);
    while game.moves().len() < length && game.turn().is_some() {
        let square = near(focus, REACH, &game, random);
        game.play(square).expect("it is legal");
    }
    game
}

pub fn any_square(board: Board, random: &mut Rng) -> Square {
    Square::new(random.u8(..board.width()), random.u8(..board.height()))
}

/// A random legal move of an unfinished game, within `reach` of a square if there is one.
pub fn near(focus: Square, reach: u8, game: &Game, random: &mut Rng) -> Square {
    let is_far = |square: &Square| {
        square.column().abs_diff(focus.column()).max(square.row().abs_diff(focus.row())) > reach
    };
    let (far, near): (Vec<_>, Vec<_>) = game.legal_moves().partition(is_far);
    random.choice(if near.is_empty() { far } else { near }).expect("the game is not over")
}

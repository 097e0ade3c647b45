//! Compares the estimates that `analyse` gives with how the computer's own games go on to end.

use noughts_engine::computer::{Budget, Evaluation, Level, analyse, choose};
use noughts_engine::{Board, Game, Side};

const GAMES: u64 = 300;
const NODES: u64 = 5000;
/// So many moves of each game are Medium's, for variety.
const OPENING: usize = 6;
/// The estimates are grouped in bands of so many permille.
const BAND: i32 = 200;

fn main() {
    println!("| Board | Positions | Mean estimate | Mean result |");
    for board in [Board::GOMOKU, Board::ULTIMATE] {
        let samples: Vec<_> = (0..GAMES).flat_map(|seed| play(board, seed)).collect();
        for low in (-1000..1000).step_by(BAND as usize) {
            let band = samples.iter().filter(|(estimate, _)| (low..low + BAND).contains(estimate));
            let (estimates, results): (Vec<i32>, Vec<i32>) = band.copied().unzip();
            let count = estimates.len();
            let mean = |all: Vec<i32>| all.iter().sum::<i32>() / count.max(1) as i32;
            println!("| {board} | {count} | {} | {} |", mean(estimates), mean(results));
        }
    }
}

/// Each estimate of a game, and its result for the same side, in permille.
fn play(board: Board, seed: u64) -> Vec<(i32, i32)> {
    let mut game = Game::new(board, Side::X);
    let mut estimates = Vec::new();
    while let Some(side) = game.turn() {
        let budget = Budget::nodes(NODES);
        let square = if game.moves().len() < OPENING {
            choose(&game, Level::Medium, budget, seed).expect("the game is not over").square
        } else {
            let best = analyse(&game, 1, budget).variations.remove(0);
            if let Evaluation::Estimate { permille } = best.evaluation {
                estimates.push((side, permille));
            }
            best.moves[0]
        };
        game.play(square).expect("it is legal");
    }
    let winner = game.outcome().and_then(|outcome| outcome.winner());
    let result = |side| winner.map_or(0, |winner| if winner == side { 1000 } else { -1000 });
    estimates.into_iter().map(|(side, permille)| (permille, result(side))).collect()
}

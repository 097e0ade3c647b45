//! Plays each level against the one below it, on every board that the page offers, or on the
//! boards that are named as arguments.

use noughts_engine::computer::{Budget, Level, choose};
use noughts_engine::{Board, Game, Side};

const BOARDS: [&str; 7] =
    ["classic", "vanishing", "4x4k4", "5x5k4", "ultimate", "gomoku", "gomoku-exact"];
const GAMES: u64 = 200;
/// Far less than the page allows, so that the matches are quick.
const NODES: u64 = 20_000;

fn main() {
    let steps = || Level::ALL.windows(2).map(|pair| (pair[1], pair[0]));
    let titles: Vec<_> = steps().map(|(upper, lower)| format!("{upper} against {lower}")).collect();
    println!("| Won, drew, lost | {} |", titles.join(" | "));
    let named: Vec<_> = std::env::args().skip(1).collect();
    for name in if named.is_empty() { BOARDS.map(String::from).into() } else { named } {
        let board = name.parse().expect("it is a board");
        let results: Vec<_> =
            steps().map(|(upper, lower)| play_match(board, upper, lower)).collect();
        println!("| {name} | {} |", results.join(" | "));
    }
}

/// The upper level plays X, and the two take turns to start.
fn play_match(board: Board, upper: Level, lower: Level) -> String {
    let mut random = fastrand::Rng::with_seed(1);
    let mut results = [0; 3];
    for first in Side::BOTH.into_iter().cycle().take(GAMES as usize) {
        let mut game = Game::new(board, first);
        while let Some(side) = game.turn() {
            let level = if side == Side::X { upper } else { lower };
            let choice = choose(&game, level, Budget::nodes(NODES), random.u64(..));
            game.play(choice.expect("the game is not over").square).expect("it is legal");
        }
        let winner = game.outcome().and_then(|outcome| outcome.winner());
        results[winner.map_or(1, |side| if side == Side::X { 0 } else { 2 })] += 1;
    }
    let [won, drew, lost] = results;
    format!("{:.0}% ({won}, {drew}, {lost})", f64::from(won * 2 + drew) * 50.0 / GAMES as f64)
}

//! The games that are played: the same for every server, and in every run.

use noughts_engine::computer::{Budget, Level, choose};
use noughts_engine::{Board, Game, Side};

/// Further tables play the same games again.
const MOST_GAMES: usize = 64;

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Kind {
    /// Random games that last all nine moves
    Classic,
    /// Games between two computers at Medium
    Gomoku,
}

pub struct Scripts(Vec<Game>);

impl Scripts {
    pub fn new(kind: Kind, tables: usize) -> Scripts {
        let play = match kind {
            Kind::Classic => classic,
            Kind::Gomoku => gomoku,
        };
        let seeds = 0..tables.min(MOST_GAMES) as u64;
        Scripts(seeds.map(fastrand::Rng::with_seed).map(play).collect())
    }

    pub fn board(&self) -> Board {
        self.0[0].board()
    }

    /// The game for table `number`.
    pub fn game(&self, number: usize) -> &Game {
        &self.0[number % self.0.len()]
    }

    pub fn mean_length(&self) -> f64 {
        self.0.iter().map(|game| game.moves().len()).sum::<usize>() as f64 / self.0.len() as f64
    }
}

fn classic(mut random: fastrand::Rng) -> Game {
    let mut squares: Vec<_> = Board::CLASSIC.squares().collect();
    loop {
        random.shuffle(&mut squares);
        if let Ok(game) = Game::from_moves(Board::CLASSIC, Side::X, squares.iter().copied()) {
            return game;
        }
    }
}

fn gomoku(mut random: fastrand::Rng) -> Game {
    let mut game = Game::new(Board::GOMOKU, Side::X);
    while let Some(choice) = choose(&game, Level::Medium, Budget::nodes(10_000), random.u64(..)) {
        game.play(choice.square).expect("the computer's moves are legal");
    }
    game
}

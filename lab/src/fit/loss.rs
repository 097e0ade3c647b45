//! How wrong a network has been.

use std::fmt;

#[derive(Default)]
pub struct Loss {
    positions: u32,
    squared_errors: f64,
    moves: u32,
    bits: f64,
}

impl Loss {
    pub fn add_result(&mut self, error: f32) {
        self.positions += 1;
        self.squared_errors += f64::from(error * error);
    }

    /// `chance` is the one that the network gave the best move.
    pub fn add_move(&mut self, chance: f32) {
        self.moves += 1;
        self.bits -= f64::from(chance.log2());
    }

    /// The root mean square, as a share of the points.
    pub fn error(&self) -> f64 {
        (self.squared_errors / f64::from(self.positions)).sqrt()
    }

    /// The mean, in bits.
    pub fn surprise(&self) -> f64 {
        self.bits / f64::from(self.moves)
    }
}

impl fmt::Display for Loss {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (positions, error, surprise) = (self.positions, self.error(), self.surprise());
        write!(f, "{positions} positions, results off by {error:.4}, moves by {surprise:.3} bits")
    }
}

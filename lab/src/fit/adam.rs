//! Kingma and Ba's Adam: steps down a gradient, scaled for each weight by how large it has been.

use noughts_engine::computer::tuning::ONE;

const MOMENTUM: f32 = 0.9;
const PATIENCE: f32 = 0.999;
/// Draws weights towards zero, which keeps those of rare features small.
const DECAY: f32 = 0.04;

/// The weights are kept exactly here, and rounded for the model. It then learns to live with the
/// rounding, and plays just as it was fitted.
pub struct Adam {
    /// On the scale of the file's bytes.
    weights: Vec<f32>,
    means: Vec<f32>,
    squares: Vec<f32>,
    steps: i32,
    file: Vec<u8>,
}

impl Adam {
    pub fn starting_from(file: &[u8]) -> Adam {
        let weights = file.iter().map(|byte| byte.cast_signed().into()).collect();
        let zeros = vec![0.0; file.len()];
        Adam { weights, means: zeros.clone(), squares: zeros, steps: 0, file: file.to_vec() }
    }

    pub fn file(&self) -> &[u8] {
        &self.file
    }

    pub fn step(&mut self, gradient: &[f32], rate: f32) {
        self.steps += 1;
        let correction =
            (1.0 - PATIENCE.powi(self.steps)).sqrt() / (1.0 - MOMENTUM.powi(self.steps));
        let (size, kept) = (rate * correction * f32::from(ONE), 1.0 - rate * DECAY);
        let moments = self.means.iter_mut().zip(&mut self.squares);
        for ((weight, slope), (mean, square)) in self.weights.iter_mut().zip(gradient).zip(moments)
        {
            // The tiny term keeps an unused weight's moments from shrinking to where floats are slow.
            let slope = slope + 1e-12;
            *mean = MOMENTUM * *mean + (1.0 - MOMENTUM) * slope;
            *square = PATIENCE * *square + (1.0 - PATIENCE) * slope * slope;
            *weight = (*weight * kept - size * *mean / (square.sqrt() + 1e-3)).clamp(-127.0, 127.0);
        }
        // Adding this leaves a float's rounded value in its lowest bits, many times faster than `round`.
        const ROUNDER: f32 = (3 << 22) as f32;
        for (byte, weight) in self.file.iter_mut().zip(&self.weights) {
            *byte = (weight + ROUNDER).to_bits() as u8;
        }
    }
}

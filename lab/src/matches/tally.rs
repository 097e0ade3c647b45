//! A match's score, its margin, and when it may stop. The two games of an opening are not
//! independent, so the pair is the unit.

use std::fmt;

/// How often the stopping rule may pick the wrong score.
const ERROR_RATE: f64 = 0.05;
/// Fewer pairs say too little about how much they vary.
const LEAST_PAIRS: usize = 20;
/// A run of equal pairs is not proof that pairs never differ.
const LEAST_VARIANCE: f64 = 0.01;

#[derive(Default)]
pub struct Tally(Vec<[f64; 2]>);

impl Tally {
    /// The points of the two games: one for a win and a half for a draw.
    pub fn add(&mut self, pair: [f64; 2]) {
        self.0.push(pair);
    }

    /// Wald's sequential test: which of two scores explains the games, once that is clear.
    pub fn nearer(&self, [one, other]: [f64; 2]) -> Option<f64> {
        let variance_of_mean = self.variance().max(LEAST_VARIANCE) / self.0.len() as f64;
        let evidence = (other - one) * (self.score() - one.midpoint(other)) / variance_of_mean;
        let enough = ((1.0 - ERROR_RATE) / ERROR_RATE).ln();
        let is_clear = self.0.len() >= LEAST_PAIRS && evidence.abs() >= enough;
        is_clear.then_some(if evidence > 0.0 { other } else { one })
    }

    fn score(&self) -> f64 {
        self.0.as_flattened().iter().sum::<f64>() / (2 * self.0.len()) as f64
    }

    fn variance(&self) -> f64 {
        let score = self.score();
        let squares = self.0.iter().map(|&[one, other]| (one.midpoint(other) - score).powi(2));
        squares.sum::<f64>() / (self.0.len() - 1) as f64
    }
}

/// The score with its 95% margin.
impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let margin = 1.96 * (self.variance() / self.0.len() as f64).sqrt();
        let [won, drew, lost] = [1.0, 0.5, 0.0]
            .map(|points| self.0.as_flattened().iter().filter(|&&game| game == points).count());
        let (score, margin) = (self.score() * 100.0, margin * 100.0);
        write!(f, "{score:.1}% ± {margin:.1} (won {won}, drew {drew}, lost {lost})")
    }
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use super::*;

    #[test]
    fn the_margin_is_that_of_the_pairs() {
        let tally = Tally(vec![[1.0, 1.0], [1.0, 0.0], [0.5, 0.5], [1.0, 1.0]]);
        assert_eq!(tally.to_string(), "75.0% ± 28.3 (won 5, drew 2, lost 1)");
    }

    #[test]
    fn the_stopping_rule_is_seldom_wrong() {
        let random = &mut Rng::with_seed(1);
        for truth in [0.5, 0.6] {
            let mut decide = || {
                let mut tally = Tally::default();
                loop {
                    tally.add([(); 2].map(|()| f64::from(random.f64() < truth)));
                    if let Some(score) = tally.nearer([0.5, 0.6]) {
                        return score;
                    }
                }
            };
            let wrong = (0..300).filter(|_| decide() != truth).count();
            assert!(wrong <= 24, "{wrong} of 300 matches at {truth}");
        }
    }
}

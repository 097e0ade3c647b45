//! A small neural network that estimates a position and rates its moves, in whole numbers.
//!
//! A position is a few *sites*, each with some *features* of either side. A site's vector is the
//! sum of its features' weights, so a move changes it by a few additions. The sites' vectors are
//! clipped and pooled, and one hidden layer makes the estimate of them. A move's promise is the
//! product of its site's vector with the weights of its kinds, which the hidden layer may steer.
//!
//! Half of a vector is the first side's view of the site and half is the second's, so the same
//! weights serve both sides with their halves swapped.

use std::array::from_fn;

use fearless_simd::Simd;

use super::score::{MAX_ESTIMATE, SCORE_PER_LOGIT, Score};
use super::vector::Vector;

/// A weight or a signal of this size stands for one.
pub const ONE: i16 = 64;
/// Where a site's signals are clipped. The sum over the largest board still fits in 16 bits.
pub const SITE_CEILING: i16 = 80;
pub const HIDDEN: usize = 16;
pub const HIDDEN_CEILING: i16 = 255;
/// The hidden layer's pull on a move's weights is divided by this.
pub const STEERING_DIVISOR: i16 = 4;

/// A move with so much more promise than another is twice as likely to be the best.
pub(super) const PROMISE_PER_BIT: i32 = 256;
/// Keeps every promise above zero.
const BASE_PROMISE: i32 = 1 << 16;

/// The sizes of a network. Its file holds a signed byte for each weight, in this order: a vector
/// for each feature, each hidden unit, each kind of move and each hidden unit that steers; then the
/// hidden units' biases, and their weights in the estimate.
#[derive(Clone, Copy)]
pub struct Layout {
    /// Of a vector.
    pub width: usize,
    pub features: usize,
    pub kinds_of_move: usize,
    /// How many hidden units steer: all or none.
    pub steering: usize,
    /// The sum of the sites is divided by this.
    pub pooling: i32,
}

impl<const WIDTH: usize> Vector<WIDTH> {
    /// What a site with this sum passes on.
    #[inline(always)]
    pub fn signals<S: Simd>(self, simd: S) -> Self {
        self.clipped(simd, SITE_CEILING)
    }

    /// The promise of a move at the site with these signals.
    #[inline(always)]
    pub fn promise<S: Simd>(&self, simd: S, weights: &Self) -> i32 {
        BASE_PROMISE + self.dot(simd, weights) / (i32::from(ONE).pow(2) / PROMISE_PER_BIT)
    }
}

/// A vector of weights as the first side uses it, and as the second does.
type Weights<const WIDTH: usize> = [Vector<WIDTH>; 2];

pub(super) struct Network<const WIDTH: usize> {
    pub processor: fearless_simd::Level,
    pub features: Vec<Weights<WIDTH>>,
    pub moves: Vec<Weights<WIDTH>>,
    hidden: Vec<Weights<WIDTH>>,
    steering: Vec<Weights<WIDTH>>,
    biases: [i32; HIDDEN],
    outputs: [i32; HIDDEN],
    /// The power of two that takes a hidden unit's sum back to the scale of [`ONE`].
    shift: u32,
}

impl<const WIDTH: usize> Network<WIDTH> {
    pub fn read(layout: Layout, file: &[u8]) -> Self {
        let mut bytes = file.iter().map(|byte| byte.cast_signed());
        let mut next = || bytes.next().expect("the file has this layout");
        let mut vectors = |count: usize| -> Vec<Weights<WIDTH>> {
            let both_ways = |_| {
                let first = Vector(from_fn(|_| next().into()));
                [first, first.with_halves_swapped()]
            };
            (0..count).map(both_ways).collect()
        };
        Network {
            processor: fearless_simd::Level::new(),
            features: vectors(layout.features),
            hidden: vectors(HIDDEN),
            moves: vectors(layout.kinds_of_move),
            steering: vectors(layout.steering),
            biases: from_fn(|_| next().into()),
            outputs: from_fn(|_| next().into()),
            shift: (i32::from(ONE) * layout.pooling).ilog2(),
        }
    }

    /// The hidden layer's signals, for the sum of those of the sites.
    #[inline(always)]
    pub fn hidden<S: Simd>(&self, simd: S, pooled: &Vector<WIDTH>, mover: usize) -> [i32; HIDDEN] {
        let mut signals = self.biases;
        for (signal, weights) in signals.iter_mut().zip(&self.hidden) {
            let sum = *signal + (pooled.dot(simd, &weights[mover]) >> self.shift);
            *signal = sum.clamp(0, HIDDEN_CEILING.into());
        }
        signals
    }

    #[inline(always)]
    pub fn estimate(&self, hidden: &[i32; HIDDEN]) -> Score {
        let sum: i32 = hidden.iter().zip(self.outputs).map(|(signal, by)| signal * by).sum();
        (sum * SCORE_PER_LOGIT / i32::from(ONE).pow(2)).clamp(-MAX_ESTIMATE / 2, MAX_ESTIMATE / 2)
    }

    /// The weights of the only kind of move, as the position as a whole steers them.
    #[inline(always)]
    pub fn steered<S: Simd>(&self, simd: S, hidden: &[i32; HIDDEN], mover: usize) -> Vector<WIDTH> {
        // Dividing in two steps keeps the sum within 16 bits.
        const FIRST: u32 = HIDDEN.ilog2();
        const SECOND: u32 = (ONE * STEERING_DIVISOR).ilog2() - FIRST;
        let mut pull = Vector([1 << (SECOND - 1); WIDTH]);
        for (&signal, weights) in hidden.iter().zip(&self.steering) {
            let mut part = Vector::ZERO;
            part.add(simd, &weights[mover], signal as i16);
            pull.add(simd, &part.shifted(simd, FIRST), 1);
        }
        let mut weights = self.moves[0][mover];
        weights.add(simd, &pull.shifted(simd, SECOND), 1);
        weights
    }
}

/// A position as its network sees it, for fitting the weights.
pub struct Inputs {
    /// The features of every site, end to end. Each is twice its number, plus one if it belongs
    /// to the side that is not to move.
    pub features: Vec<u16>,
    /// Where each site's features end.
    pub site_ends: Vec<usize>,
    pub moves: Vec<MoveInput>,
}

pub struct MoveInput {
    pub square: crate::Square,
    pub site: usize,
    pub kinds: [Option<u8>; 3],
}

impl Inputs {
    pub(super) fn with_room(features: usize, sites: usize, moves: usize) -> Inputs {
        Inputs {
            features: Vec::with_capacity(features),
            site_ends: Vec::with_capacity(sites),
            moves: Vec::with_capacity(moves),
        }
    }

    pub(super) fn add_feature(&mut self, feature: usize, is_movers: bool) {
        self.features.push(feature as u16 * 2 + u16::from(!is_movers));
    }

    /// Ends the site that features were being added to, and gives its number.
    pub(super) fn end_site(&mut self) -> usize {
        self.site_ends.push(self.features.len());
        self.site_ends.len() - 1
    }
}

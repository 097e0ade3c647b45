//! A small neural network that estimates a position and rates its moves, in whole numbers.
//!
//! A position is a few *sites*, each with some *features* of either side. A site's vector is the
//! sum of its features' weights, so a move changes it by a few additions. The sites' vectors are
//! clipped and pooled, and one hidden layer makes the estimate of them. A move's promise is the
//! product of its site's vector with weights of its own, which the hidden layer may steer.
//!
//! Half of a vector is the first side's view of the site and half is the second's, so the same
//! weights serve both sides with their halves swapped.

use std::array::from_fn;
use std::ops::{AddAssign, SubAssign};

use wide::{i16x16, i32x8};

use super::score::{MAX_ESTIMATE, SCORE_PER_LOGIT, Score};

/// A weight or a signal of this size stands for one.
pub const ONE: i16 = 64;
/// Where a site's signals are clipped. The sum over the largest board still fits in 16 bits.
pub const SITE_CEILING: i16 = 80;
pub const HIDDEN: usize = 16;
pub const HIDDEN_CEILING: i16 = 255;
/// The hidden layer's pull on a move's weights is divided by this.
pub const STEERING_DIVISOR: i16 = 4;
/// How many numbers the processor is asked to work on at once.
pub const LANES: usize = 16;

/// A move with so much more promise than another is twice as likely to be the best.
pub(super) const PROMISE_PER_BIT: i32 = 256;
/// Keeps every promise above zero.
const BASE_PROMISE: i32 = 1 << 16;

/// The sizes of a network. Its file holds a signed byte for each weight, in this order: a vector
/// for each feature, each hidden unit, each kind of move and each hidden unit's steering; then the
/// hidden units' biases, and their weights in the estimate.
#[derive(Clone, Copy)]
pub struct Layout {
    /// Of a vector, in groups of [`LANES`].
    pub width: usize,
    pub features: usize,
    pub kinds_of_move: usize,
    /// The sum of the sites is divided by this.
    pub pooling: i32,
}

#[derive(Clone, Copy)]
pub(super) struct Vector<const WIDTH: usize>([i16x16; WIDTH]);

impl<const WIDTH: usize> Vector<WIDTH> {
    pub const ZERO: Self = Vector([i16x16::ZERO; WIDTH]);

    #[inline]
    pub fn clipped(&self) -> Self {
        Vector(from_fn(|at| self.0[at].max(i16x16::ZERO).min(i16x16::splat(SITE_CEILING))))
    }

    #[inline]
    pub fn add_times(&mut self, other: &Self, times: i16) {
        (0..WIDTH).for_each(|at| self.0[at] += other.0[at] * times);
    }

    #[inline]
    fn dot(&self, other: &Self) -> i32 {
        (0..WIDTH).fold(i32x8::ZERO, |sum, at| sum + self.0[at].dot(other.0[at])).reduce_add()
    }

    /// The promise of a move at this clipped site.
    #[inline]
    pub fn promise(&self, weights: &Self) -> i32 {
        BASE_PROMISE + self.dot(weights) / (i32::from(ONE).pow(2) / PROMISE_PER_BIT)
    }
}

impl<const WIDTH: usize> AddAssign<&Self> for Vector<WIDTH> {
    #[inline]
    fn add_assign(&mut self, other: &Self) {
        (0..WIDTH).for_each(|at| self.0[at] += other.0[at]);
    }
}

impl<const WIDTH: usize> SubAssign<&Self> for Vector<WIDTH> {
    #[inline]
    fn sub_assign(&mut self, other: &Self) {
        (0..WIDTH).for_each(|at| self.0[at] -= other.0[at]);
    }
}

/// A vector of weights as the first side uses it, and as the second does.
type Weights<const WIDTH: usize> = [Vector<WIDTH>; 2];

pub(super) struct Network<const WIDTH: usize> {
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
                let first: [i16x16; WIDTH] =
                    from_fn(|_| i16x16::from_array(from_fn(|_| next().into())));
                [Vector(first), Vector(from_fn(|at| first[(at + WIDTH / 2) % WIDTH]))]
            };
            (0..count).map(both_ways).collect()
        };
        Network {
            features: vectors(layout.features),
            hidden: vectors(HIDDEN),
            moves: vectors(layout.kinds_of_move),
            steering: vectors(HIDDEN),
            biases: from_fn(|_| next().into()),
            outputs: from_fn(|_| next().into()),
            shift: (i32::from(ONE) * layout.pooling).ilog2(),
        }
    }

    /// The hidden layer's signals, for the sum of the clipped sites.
    #[inline]
    pub fn hidden(&self, pooled: &Vector<WIDTH>, mover: usize) -> [i32; HIDDEN] {
        let mut signals = self.biases;
        for (signal, weights) in signals.iter_mut().zip(&self.hidden) {
            *signal += pooled.dot(&weights[mover]) >> self.shift;
        }
        signals.map(|signal| signal.clamp(0, HIDDEN_CEILING.into()))
    }

    pub fn estimate(&self, hidden: &[i32; HIDDEN]) -> Score {
        let sum: i32 = hidden.iter().zip(self.outputs).map(|(signal, by)| signal * by).sum();
        (sum * SCORE_PER_LOGIT / i32::from(ONE).pow(2)).clamp(-MAX_ESTIMATE / 2, MAX_ESTIMATE / 2)
    }

    /// The weights of a kind of move, as the position as a whole steers them.
    pub fn steered(&self, kind: usize, hidden: &[i32; HIDDEN], mover: usize) -> Vector<WIDTH> {
        // Dividing in two steps keeps the sum within 16 bits.
        const FIRST: u32 = HIDDEN.ilog2();
        const SECOND: u32 = (ONE * STEERING_DIVISOR).ilog2() - FIRST;
        let mut pull = Vector::ZERO;
        for (&signal, weights) in hidden.iter().zip(&self.steering) {
            let signal = i16x16::splat(signal as i16);
            pull += &Vector(weights[mover].0.map(|lanes| (lanes * signal) >> FIRST));
        }
        let mut weights = self.moves[kind][mover];
        weights += &Vector(pull.0.map(|lanes| (lanes + (1 << (SECOND - 1))) >> SECOND));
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
    pub kind: usize,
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

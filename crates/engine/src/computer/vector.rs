//! The networks' arithmetic, on whichever SIMD instructions the processor has.
//!
//! Those can be used only within a `dispatch!`, so all that leads from there to here is inlined.

use std::array::from_fn;

use fearless_simd::prelude::*;
use fearless_simd::{i16x32, i32x16};

/// How many numbers the processor is asked to work on at once.
const LANES: usize = 32;

#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Vector<const WIDTH: usize>(pub [i16; WIDTH]);

impl<const WIDTH: usize> Vector<WIDTH> {
    pub const ZERO: Self = Vector([0; WIDTH]);

    pub fn with_halves_swapped(&self) -> Self {
        Vector(from_fn(|at| self.0[(at + WIDTH / 2) % WIDTH]))
    }

    #[inline(always)]
    pub fn add<S: Simd>(&mut self, simd: S, other: &Self, times: i16) {
        for at in 0..WIDTH / LANES {
            self.set(at, self.part(simd, at) + other.part(simd, at) * times);
        }
    }

    /// Divided by a power of two, and rounded down.
    #[inline(always)]
    pub fn shifted<S: Simd>(mut self, simd: S, bits: u32) -> Self {
        for at in 0..WIDTH / LANES {
            self.set(at, self.part(simd, at) >> bits);
        }
        self
    }

    #[inline(always)]
    pub fn clipped<S: Simd>(mut self, simd: S, ceiling: i16) -> Self {
        for at in 0..WIDTH / LANES {
            self.set(at, self.part(simd, at).max(0).min(ceiling));
        }
        self
    }

    #[inline(always)]
    pub fn dot<S: Simd>(&self, simd: S, other: &Self) -> i32 {
        let mut sum = i32x16::splat(simd, 0);
        for at in 0..WIDTH / LANES {
            sum += self.part(simd, at).pairwise_dot_product(other.part(simd, at));
        }
        sum.reduce_sum()
    }

    #[inline(always)]
    fn part<S: Simd>(&self, simd: S, at: usize) -> i16x32<S> {
        const { assert!(WIDTH.is_multiple_of(LANES)) };
        i16x32::load_array_ref(simd, &self.0.as_chunks().0[at])
    }

    #[inline(always)]
    fn set<S: Simd>(&mut self, at: usize, part: i16x32<S>) {
        part.store_array(&mut self.0.as_chunks_mut().0[at]);
    }
}

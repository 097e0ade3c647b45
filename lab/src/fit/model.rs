//! The engine's network again, in floats, with the slope of its loss for each weight.

use std::array::from_fn;

use fastrand::Rng;
use noughts_engine::computer::tuning::{
    HIDDEN, HIDDEN_CEILING, Layout, MoveInput, ONE, SITE_CEILING, STEERING_DIVISOR,
};
use wide::f32x16;

use super::loss::Loss;
use super::samples::Sample;

/// How much a wrong move counts beside a wrong result.
const MOVE_WEIGHT: f32 = 0.05;
/// How many numbers the processor is asked to work on at once.
pub const LANES: usize = 16;
const LEAK: f32 = 0.02;
const SCALE: f32 = 1.0 / ONE as f32;

type Vector<const WIDTH: usize> = [f32x16; WIDTH];

/// A network's weights, or the slopes for them.
struct Weights<const WIDTH: usize> {
    /// In the order of the file, and each followed by itself with its halves swapped.
    vectors: Vec<Vector<WIDTH>>,
    biases: [f32; HIDDEN],
    outputs: [f32; HIDDEN],
}

pub struct Model<const WIDTH: usize> {
    layout: Layout,
    weights: Weights<WIDTH>,
    slopes: Weights<WIDTH>,
    /// The slopes in the order of the file.
    gradient: Vec<f32>,
    /// For the present sample, each site's clipped vector and its slope.
    sites: Vec<[Vector<WIDTH>; 2]>,
}

impl<const WIDTH: usize> Model<WIDTH> {
    const ZERO: Vector<WIDTH> = [f32x16::ZERO; WIDTH];

    pub fn new(layout: Layout) -> Self {
        let count = layout.features + HIDDEN + layout.kinds_of_move + layout.steering;
        let zeros = || Weights {
            vectors: vec![Self::ZERO; 2 * count],
            biases: [0.0; HIDDEN],
            outputs: [0.0; HIDDEN],
        };
        let gradient = vec![0.0; count * WIDTH * LANES + 2 * HIDDEN];
        Model { layout, weights: zeros(), slopes: zeros(), gradient, sites: Vec::new() }
    }

    pub fn file_length(&self) -> usize {
        self.gradient.len()
    }

    pub fn random_file(&self, random: &mut Rng) -> Vec<u8> {
        // Hidden units that start alike stay alike, so all but the features start far from zero.
        let features = self.layout.features * WIDTH * LANES;
        let hidden = features..features + HIDDEN * WIDTH * LANES;
        let reach = |at: usize| match at {
            _ if hidden.contains(&at) || at >= self.file_length() - HIDDEN => 48,
            _ => 6,
        };
        (0..self.file_length())
            .map(|at| random.i8(-reach(at)..=reach(at)).cast_unsigned())
            .collect()
    }

    /// Takes these weights, and forgets the slopes so far.
    pub fn load(&mut self, file: &[u8]) {
        let read = |byte: u8| f32::from(byte.cast_signed()) * SCALE;
        let (vectors, ends) = file.split_at(file.len() - 2 * HIDDEN);
        let rows = vectors.as_chunks::<LANES>().0.as_chunks::<WIDTH>().0;
        for (both, row) in self.weights.vectors.as_chunks_mut().0.iter_mut().zip(rows) {
            let vector = from_fn(|at| f32x16::from_array(from_fn(|lane| read(row[at][lane]))));
            *both = [vector, swapped(&vector)];
        }
        self.weights.biases = from_fn(|unit| read(ends[unit]));
        self.weights.outputs = from_fn(|unit| read(ends[HIDDEN + unit]));
        self.slopes.vectors.fill(Self::ZERO);
        (self.slopes.biases, self.slopes.outputs) = Default::default();
    }

    pub fn gradient(&mut self) -> &[f32] {
        self.gradient.clear();
        for &[mut slope, other] in self.slopes.vectors.as_chunks().0 {
            add(&mut slope, &swapped(&other), 1.0);
            slope.iter().for_each(|lanes| self.gradient.extend_from_slice(lanes.as_array()));
        }
        self.gradient.extend(self.slopes.biases.iter().chain(&self.slopes.outputs));
        &self.gradient
    }

    /// Runs the network on one position, and then backwards to add to the slopes.
    pub fn learn(&mut self, sample: &Sample, loss: &mut Loss) {
        let pooled = self.pool(sample);
        let ceiling = f32::from(HIDDEN_CEILING) * SCALE;
        let sums: [f32; HIDDEN] = from_fn(|unit| {
            dot(&pooled, &self.weights.vectors[self.hidden_place(unit)]) + self.weights.biases[unit]
        });
        let hidden = sums.map(|sum| sum.clamp(0.0, ceiling));

        let mut hidden_slopes = self.learn_result(sample, &hidden, loss);
        self.learn_move(sample, &hidden, &mut hidden_slopes, loss);

        let mut pooled_slope = Self::ZERO;
        for (unit, slope) in hidden_slopes.into_iter().enumerate() {
            // A clipped unit still hears a little, or one that has fallen silent would stay so.
            let slope = if hidden[unit] == sums[unit] { slope } else { slope * LEAK };
            let place = self.hidden_place(unit);
            self.slopes.biases[unit] += slope;
            add(&mut self.slopes.vectors[place], &pooled, slope);
            add(&mut pooled_slope, &self.weights.vectors[place], slope * self.share());
        }
        self.unpool(sample, &pooled_slope);
    }

    fn pool(&mut self, sample: &Sample) -> Vector<WIDTH> {
        let mut pooled = Self::ZERO;
        self.sites.clear();
        for features in sites(sample) {
            let mut sum = Self::ZERO;
            features
                .iter()
                .for_each(|&it| add(&mut sum, &self.weights.vectors[usize::from(it)], 1.0));
            let clipped = sum.map(|lanes| lanes.fast_max(f32x16::ZERO).fast_min(site_ceiling()));
            add(&mut pooled, &clipped, self.share());
            self.sites.push([clipped, Self::ZERO]);
        }
        pooled
    }

    fn unpool(&mut self, sample: &Sample, pooled_slope: &Vector<WIDTH>) {
        for (features, [clipped, own_slope]) in sites(sample).zip(&self.sites) {
            let slope = from_fn(|at| {
                let is_free =
                    clipped[at].simd_gt(f32x16::ZERO) & clipped[at].simd_lt(site_ceiling());
                is_free.select(own_slope[at] + pooled_slope[at], f32x16::ZERO)
            });
            features
                .iter()
                .for_each(|&it| add(&mut self.slopes.vectors[usize::from(it)], &slope, 1.0));
        }
    }

    /// Gives the slope for each hidden unit.
    fn learn_result(
        &mut self,
        sample: &Sample,
        hidden: &[f32; HIDDEN],
        loss: &mut Loss,
    ) -> [f32; HIDDEN] {
        let logit: f32 = hidden.iter().zip(self.weights.outputs).map(|(unit, by)| unit * by).sum();
        let error = 1.0 / (1.0 + (-logit).exp()) - sample.result;
        loss.add_result(error);
        (0..HIDDEN).for_each(|unit| self.slopes.outputs[unit] += error * hidden[unit]);
        self.weights.outputs.map(|weight| weight * error)
    }

    fn learn_move(
        &mut self,
        sample: &Sample,
        hidden: &[f32; HIDDEN],
        hidden_slopes: &mut [f32; HIDDEN],
        loss: &mut Loss,
    ) {
        let Some(best) = sample.best else { return };
        let (moves, pull) = (&sample.inputs.moves, 1.0 / f32::from(STEERING_DIVISOR));
        let mut steering = Self::ZERO;
        for (unit, signal) in hidden[..self.layout.steering].iter().enumerate() {
            add(&mut steering, &self.weights.vectors[self.steering_place(unit)], signal * pull);
        }
        let first_kind = self.hidden_place(HIDDEN);
        let places = |it: &MoveInput| {
            it.kinds.into_iter().flatten().map(move |kind| first_kind + 2 * usize::from(kind))
        };
        let steered = |it: &MoveInput| {
            let mut weights = steering;
            places(it).for_each(|place| add(&mut weights, &self.weights.vectors[place], 1.0));
            weights
        };
        let mut odds: Vec<_> =
            moves.iter().map(|it| dot(&self.sites[it.site][0], &steered(it))).collect();
        let top = odds.iter().copied().fold(f32::MIN, f32::max);
        odds.iter_mut().for_each(|bits| *bits = (*bits - top).max(-30.0).exp2());
        let total: f32 = odds.iter().sum();
        loss.add_move(odds[best] / total);

        let mut steering_slope = Self::ZERO;
        for (place, (it, odds)) in moves.iter().zip(odds).enumerate() {
            let error = MOVE_WEIGHT * (odds / total - f32::from(place == best));
            let [site, site_slope] = &mut self.sites[it.site];
            add(site_slope, &steered(it), error);
            places(it).for_each(|place| add(&mut self.slopes.vectors[place], site, error));
            add(&mut steering_slope, site, error * pull);
        }
        for (unit, &signal) in hidden[..self.layout.steering].iter().enumerate() {
            let place = self.steering_place(unit);
            hidden_slopes[unit] += dot(&steering_slope, &self.weights.vectors[place]);
            add(&mut self.slopes.vectors[place], &steering_slope, signal);
        }
    }

    fn share(&self) -> f32 {
        1.0 / self.layout.pooling as f32
    }

    fn hidden_place(&self, unit: usize) -> usize {
        2 * (self.layout.features + unit)
    }

    fn steering_place(&self, unit: usize) -> usize {
        self.hidden_place(HIDDEN + self.layout.kinds_of_move + unit)
    }
}

/// The features of each site.
fn sites(sample: &Sample) -> impl Iterator<Item = &[u16]> {
    let ends = sample.inputs.site_ends.iter();
    ends.scan(0, |start, &end| Some(&sample.inputs.features[std::mem::replace(start, end)..end]))
}

fn site_ceiling() -> f32x16 {
    f32x16::splat(f32::from(SITE_CEILING) * SCALE)
}

fn swapped<const WIDTH: usize>(vector: &Vector<WIDTH>) -> Vector<WIDTH> {
    from_fn(|at| vector[(at + WIDTH / 2) % WIDTH])
}

#[inline]
fn add<const WIDTH: usize>(sum: &mut Vector<WIDTH>, vector: &Vector<WIDTH>, times: f32) {
    (0..WIDTH).for_each(|at| sum[at] += vector[at] * times);
}

#[inline]
fn dot<const WIDTH: usize>(one: &Vector<WIDTH>, other: &Vector<WIDTH>) -> f32 {
    (0..WIDTH).fold(f32x16::ZERO, |sum, at| sum + one[at] * other[at]).reduce_add()
}

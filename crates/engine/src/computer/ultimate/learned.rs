//! The [network](crate::computer::network) for Ultimate. The whole position is one site.

use std::sync::LazyLock;

use super::{Holdings, Ultimate, split};
use crate::computer::network::{self, Inputs, Layout, MoveInput, Network};
use crate::computer::position::{Candidate, Move, Position};
use crate::computer::pruning::Pruning;
use crate::computer::score::Score;

const WIDTH: usize = 8;
pub const LAYOUT: Layout =
    Layout { width: WIDTH, features: 2 * SQUARES + 8 * 9, kinds_of_move: SQUARES, pooling: 4 };
static NETWORK: LazyLock<Network<WIDTH>> =
    LazyLock::new(|| Network::read(LAYOUT, include_bytes!("ultimate.weights")));

pub(super) const PRUNING: Pruning = Pruning {
    step: 42,
    doubt: 48,
    lateness: 17,
    slack: 56,
    breadth: 4,
    margin: 72,
    despair: 450,
    trust: 230,
    novelty: 68,
    history: 320,
    overtime: 0,
};

const SQUARES: usize = 81;

type Vector = network::Vector<WIDTH>;

/// One side's features, as bits: its marks on open boards, the squares that would win it a small
/// board, and eight sets of small boards.
type Features = [u128; 3];

fn places(mut bits: u128) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        place
    })
}

fn kind(at: Move) -> usize {
    let (board, place) = split(at);
    board * 9 + place
}

/// The sum for the position that was last looked at, which is seldom far from the next.
pub(super) struct Learned {
    network: &'static Network<WIDTH>,
    features: [Features; 2],
    sum: Vector,
}

impl Learned {
    pub fn new() -> Learned {
        Learned { network: &NETWORK, features: Default::default(), sum: Vector::ZERO }
    }

    pub fn estimate(&mut self, features: [Features; 2], mover: usize) -> Score {
        self.network.estimate(&self.network.hidden(&self.site(features), mover))
    }

    /// With only one site, steering would add the same to every move.
    pub fn rate(&mut self, features: [Features; 2], mover: usize, moves: &mut [Candidate]) {
        let site = self.site(features);
        for Candidate { at, promise } in moves {
            *promise = site.promise(&self.network.moves[kind(*at)][mover]);
        }
    }

    #[inline]
    fn site(&mut self, features: [Features; 2]) -> Vector {
        let (weights, mut sum) = (&self.network.features, self.sum);
        for (side, (old, new)) in self.features.iter().zip(&features).enumerate() {
            for (group, (old, new)) in old.iter().zip(new).enumerate() {
                for place in places(old ^ new) {
                    let sign = (new >> place & 1) as i16 * 2 - 1;
                    sum.add_times(&weights[group * SQUARES + place][side], sign);
                }
            }
        }
        self.sum = sum;
        self.features = features;
        sum.clipped()
    }
}

impl Ultimate {
    pub(super) fn features(&self) -> [Features; 2] {
        let is_free = !self.allowed.is_power_of_two();
        let of = |side: &Holdings, is_mover: bool| {
            let allowed = if is_mover { self.allowed } else { 0 };
            let decisive = self.patterns.of(side.won).completions & self.open;
            let sets = [
                side.won,
                side.hopeless,
                side.ripe,
                decisive,
                decisive & side.ripe,
                allowed & side.ripe,
                if is_free { 0 } else { allowed },
                u16::from(is_free && is_mover),
            ];
            let sets = sets.iter().rev().fold(0, |bits, &set| bits << 9 | u128::from(set));
            [side.open_marks, side.captures, sets]
        };
        [of(&self.sides[0], self.mover() == 0), of(&self.sides[1], self.mover() == 1)]
    }

    pub(super) fn inputs_with(&self, moves: &[Candidate]) -> Inputs {
        let mut inputs = Inputs::with_room(SQUARES, 1, moves.len());
        for (side, groups) in self.features().into_iter().enumerate() {
            for (first, bits) in (0..).step_by(SQUARES).zip(groups) {
                places(bits)
                    .for_each(|place| inputs.add_feature(first + place, side == self.mover()));
            }
        }
        let site = inputs.end_site();
        for &Candidate { at, .. } in moves {
            inputs.moves.push(MoveInput { square: self.square_of(at), site, kind: kind(at) });
        }
        inputs
    }
}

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
    step: 48,
    unsureness: 8,
    doubt: 28,
    lateness: 12,
    slack: 48,
    breadth: 4,
    margin: 100,
    despair: 300,
    history: 50,
    overtime: 0,
};

const SQUARES: usize = 81;

type Vector = network::Vector<WIDTH>;

/// One side's features, as bits: its marks on open boards, the squares that would win it a small
/// board, and eight sets of small boards.
type Features = [u128; 3];

fn numbers(group: usize, mut bits: u128) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let number = (bits != 0).then(|| group * SQUARES + bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        number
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

    pub fn rate(&mut self, features: [Features; 2], mover: usize, moves: &mut [Candidate]) {
        let site = self.site(features);
        for Candidate { at, promise } in moves {
            *promise = site.promise(&self.network.moves[kind(*at)][mover]);
        }
    }

    #[inline]
    fn site(&mut self, features: [Features; 2]) -> Vector {
        let weights = &self.network.features;
        for (side, (old, new)) in self.features.iter().zip(&features).enumerate() {
            for (group, (old, new)) in old.iter().zip(new).enumerate() {
                numbers(group, new & !old).for_each(|gained| self.sum += &weights[gained][side]);
                numbers(group, old & !new).for_each(|lost| self.sum -= &weights[lost][side]);
            }
        }
        self.features = features;
        self.sum.clipped()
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
            for feature in (0..).zip(groups).flat_map(|(group, bits)| numbers(group, bits)) {
                inputs.add_feature(feature, side == self.mover());
            }
        }
        let site = inputs.end_site();
        for &Candidate { at, .. } in moves {
            inputs.moves.push(MoveInput { square: self.square_of(at), site, kind: kind(at) });
        }
        inputs
    }
}

//! The [network](crate::computer::network) for Ultimate. The whole position is one site.

use std::sync::LazyLock;

use fearless_simd::{Simd, dispatch};

use super::features::{FEATURES, FIRST_LARGE_FEATURE, KINDS_OF_MOVE, small_feature};
use super::state::{State, split};
use crate::computer::network::{Layout, Network};
use crate::computer::nine::places;
use crate::computer::position::Candidate;
use crate::computer::pruning::Pruning;
use crate::computer::score::Score;
use crate::computer::vector::Vector;

const WIDTH: usize = 192;
/// With only one site, steering would add the same to every move.
pub const LAYOUT: Layout = Layout {
    width: WIDTH,
    features: FEATURES,
    kinds_of_move: KINDS_OF_MOVE,
    steering: 0,
    pooling: 4,
};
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
    unrest: 25,
    trust: 230,
    trifle: 63,
    novelty: 68,
    history: 320,
    correction: 4,
    overtime: 0,
};

/// Follows a game lazily, since a search plays many moves that need no estimate.
pub(super) struct Learned {
    network: &'static Network<WIDTH>,
    /// For each position of the game, as far as the last that was looked at.
    sums: Vec<Vector<WIDTH>>,
}

impl Learned {
    pub fn new() -> Learned {
        let (network, start) = (&*NETWORK, State::new());
        let mut sum = Vector::ZERO;
        dispatch!(network.processor, simd => for bit in places(start.large_features(0)) {
            sum.add(simd, &network.features[FIRST_LARGE_FEATURE + bit][0], 1);
        });
        Learned { network, sums: vec![sum] }
    }

    pub fn go_back_to(&mut self, state: &State) {
        self.sums.truncate(state.moves_made() + 1);
    }

    pub fn estimate(&mut self, earlier: &[State], now: &State) -> Score {
        let (network, sum) = (self.network, self.catch_up(earlier, now));
        dispatch!(network.processor, simd => {
            network.estimate(&network.hidden(simd, &sum.signals(simd), now.mover()))
        })
    }

    pub fn rate(&mut self, earlier: &[State], now: &State, moves: &mut [Candidate]) {
        let (network, sum) = (self.network, self.catch_up(earlier, now));
        dispatch!(network.processor, simd => {
            let site = sum.signals(simd);
            for Candidate { at, promise } in moves {
                let mut weights = Vector::ZERO;
                for kind in now.kinds(*at) {
                    weights.add(simd, &network.moves[kind][now.mover()], 1);
                }
                *promise = site.promise(simd, &weights);
            }
        });
    }

    /// Gives the sum for the position as it is now.
    fn catch_up(&mut self, earlier: &[State], now: &State) -> &Vector<WIDTH> {
        for made in self.sums.len() - 1..earlier.len() {
            let (before, after) = (&earlier[made], earlier.get(made + 1).unwrap_or(now));
            dispatch!(self.network.processor, simd => {
                let mut sum = self.sums[made];
                self.follow(simd, &mut sum, before, after);
                self.sums.push(sum);
            });
        }
        &self.sums[earlier.len()]
    }

    /// Adds the features that a move brought, and takes away those that it ended.
    #[inline(always)]
    fn follow<S: Simd>(&self, simd: S, sum: &mut Vector<WIDTH>, before: &State, after: &State) {
        let (weights, (board, _)) = (&self.network.features, split(after.last_move));
        for (bit, sign) in changes(before.small_features(board), after.small_features(board)) {
            let (feature, side) = small_feature(board, bit);
            sum.add(simd, &weights[feature][side], sign);
        }
        for side in [before.mover(), after.mover()] {
            for (bit, sign) in changes(before.large_features(side), after.large_features(side)) {
                sum.add(simd, &weights[FIRST_LARGE_FEATURE + bit][side], sign);
            }
        }
    }
}

/// Each bit that differs, with one if it is now set and minus one if not.
fn changes(old: u64, new: u64) -> impl Iterator<Item = (usize, i16)> {
    places(old ^ new).map(move |bit| (bit, (new >> bit & 1) as i16 * 2 - 1))
}

use noughts_engine::{Outcome, Side, Square};
use noughts_table::Score;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

pub fn seeded() -> ProptestConfig {
    ProptestConfig {
        cases: 64,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

pub fn any_side() -> impl Strategy<Value = Side> {
    prop::sample::select(&Side::BOTH[..])
}

/// A square of the classic board, or now and then one just off it.
pub fn any_square() -> impl Strategy<Value = Square> {
    (0..10u8).prop_map(|index| Square::new(index % 3, index / 3))
}

/// The score that these rounds come to.
pub fn tally(rounds: impl IntoIterator<Item = Outcome>) -> Score {
    let mut score = Score::default();
    for outcome in rounds {
        match outcome {
            Outcome::Won(Side::X) => score.x += 1,
            Outcome::Won(Side::O) => score.o += 1,
            Outcome::Drawn => score.draws += 1,
        }
    }
    score
}

//! Spall's simultaneous perturbation: nudge every number at random, play that against the
//! opposite nudges, and move towards the winner.

use fastrand::Rng;
use noughts_engine::computer::tuning::{self, Pruning};
use noughts_engine::computer::{Budget, Computer};
use noughts_engine::{Board, Game, Side};

use crate::openings;

const KNOBS: usize = 13;
const OPENING_NODES: u64 = 2000;

/// Each number, how far it is nudged, and the least that it may be. `trifle` is left out, since
/// what it saves is time and not nodes.
fn knobs(pruning: &mut Pruning) -> [(&mut i32, f64, f64); KNOBS] {
    [
        // Every move must cost some depth, and one must be tried.
        (&mut pruning.step, 14.0, 8.0),
        (&mut pruning.breadth, 2.0, 1.0),
        (&mut pruning.doubt, 8.0, 0.0),
        (&mut pruning.lateness, 4.0, 0.0),
        (&mut pruning.slack, 30.0, 0.0),
        (&mut pruning.margin, 40.0, 0.0),
        (&mut pruning.despair, 120.0, 0.0),
        (&mut pruning.unrest, 15.0, 0.0),
        (&mut pruning.trust, 80.0, 0.0),
        (&mut pruning.novelty, 24.0, 0.0),
        (&mut pruning.history, 50.0, 0.0),
        (&mut pruning.correction, 2.0, 0.0),
        (&mut pruning.overtime, 64.0, 0.0),
    ]
}

#[derive(clap::Args)]
pub struct Options {
    board: Board,
    /// How many openings to play, each from both sides
    #[arg(long, default_value_t = 2000)]
    pairs: usize,
    /// How long to think about each move
    #[arg(long, default_value_t = 5000)]
    nodes: u64,
    /// The part of a nudge that a won game is worth at first. It shrinks to a tenth by the end
    #[arg(long, default_value_t = 0.05)]
    rate: f64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(options: &Options) -> anyhow::Result<()> {
    let random = &mut Rng::with_seed(options.seed);
    let mut start = tuning::pruning(options.board);
    let mut values = knobs(&mut start).map(|(knob, ..)| f64::from(*knob));
    let sizes = knobs(&mut start).map(|(_, nudge, _)| nudge);
    let least = knobs(&mut start).map(|(.., least)| least);
    let with = |values: [f64; KNOBS], nudges: [f64; KNOBS], times: f64| {
        let mut pruning = start;
        for (at, (knob, ..)) in knobs(&mut pruning).into_iter().enumerate() {
            *knob = least[at].max(values[at] + nudges[at] * times).round() as i32;
        }
        pruning
    };
    for pair in 1..=options.pairs {
        let nudges = sizes.map(|nudge| if random.bool() { nudge } else { -nudge });
        let (up, down) = (with(values, nudges, 1.0), with(values, nudges, -1.0));
        let opening = openings::level(options.board, OPENING_NODES, random)?;
        let mut play = |players| lead_of_x(opening.clone(), players, options.nodes, random);
        let lead = play([up, down]) - play([down, up]);
        let rate = options.rate * (1.0 - 0.9 * pair as f64 / options.pairs as f64);
        for at in 0..KNOBS {
            values[at] = (values[at] + nudges[at] * lead * rate).max(least[at]);
        }
        if pair % options.pairs.div_ceil(10) == 0 {
            println!("After {pair} pairs: {:?}", with(values, nudges, 0.0));
        }
    }
    Ok(())
}

/// One if X wins, or minus one if O does. A game ends as soon as its result is proved.
fn lead_of_x(mut game: Game, [x, o]: [Pruning; 2], nodes: u64, random: &mut Rng) -> f64 {
    let mut players = [(Computer::default(), x, 1.0), (Computer::default(), o, -1.0)];
    while let Some(side) = game.turn() {
        let (computer, pruning, sign) = &mut players[usize::from(side == Side::O)];
        let (square, evaluation) =
            tuning::judge(computer, &game, *pruning, Budget::nodes(nodes), random.u64(..));
        if evaluation.value().is_some() {
            return *sign * f64::from(evaluation.permille().signum());
        }
        game.play(square).expect("it is legal");
    }
    0.0
}

//! Fits a network to games of self-play, by gradient descent.

mod adam;
mod loss;
mod model;
mod samples;

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, ensure};
use fastrand::Rng;
use noughts_engine::Board;
use noughts_engine::computer::tuning::{GOMOKU, Layout, ULTIMATE};

use crate::record::Record;
use adam::Adam;
use loss::Loss;
use model::{LANES, Model};

const BATCH: usize = 1024;
/// The positions of so many games are shuffled together. With few, it would learn them by heart.
const GAMES_AT_ONCE: usize = 20_000;
/// One game in so many is kept back, to show whether the network has only learnt the rest by heart.
const KEPT_BACK: usize = 50;

#[derive(clap::Args)]
pub struct Options {
    /// The file to write the weights to
    weights: PathBuf,
    /// Files of games from `play`, all of Ultimate or all of five in a row
    #[arg(required = true)]
    games: Vec<PathBuf>,
    /// Start from the weights that are in the file, and not from random ones
    #[arg(long)]
    resume: bool,
    /// How many times to go through the games
    #[arg(long, default_value_t = 8)]
    epochs: usize,
    /// The size of the first steps. They shrink to nothing by the end
    #[arg(long, default_value_t = 0.003)]
    rate: f32,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(options: &Options) -> anyhow::Result<()> {
    let mut records: Vec<Record> = Vec::new();
    for path in &options.games {
        let text = fs::read_to_string(path).with_context(|| format!("cannot read {path:?}"))?;
        for (number, line) in (1..).zip(text.lines()) {
            records.push(line.parse().with_context(|| format!("line {number} of {path:?}"))?);
        }
    }
    ensure!(records.len() >= KEPT_BACK, "it takes at least {KEPT_BACK} games");
    for board in records.iter().map(|record| record.game.board()) {
        ensure!(board.width() == board.height(), "{board} is not square, so it cannot be turned");
    }
    let is_ultimate = |record: &Record| record.game.board() == Board::ULTIMATE;
    if records.iter().any(is_ultimate) {
        ensure!(records.iter().all(is_ultimate), "Ultimate is mixed with other boards");
        fit::<{ ULTIMATE.width / LANES }>(ULTIMATE, &mut records, options)
    } else {
        fit::<{ GOMOKU.width / LANES }>(GOMOKU, &mut records, options)
    }
}

fn fit<const WIDTH: usize>(
    layout: Layout,
    records: &mut [Record],
    options: &Options,
) -> anyhow::Result<()> {
    let random = &mut Rng::with_seed(options.seed);
    let mut model = Model::<WIDTH>::new(layout);
    let start =
        if options.resume { fs::read(&options.weights)? } else { model.random_file(random) };
    ensure!(start.len() == model.file_length(), "the weights are those of another network");
    let mut adam = Adam::starting_from(&start);

    let (kept_back, records) = records.split_at_mut(records.len() / KEPT_BACK);
    let unseen = samples::of(kept_back, random);
    ensure!(!unseen.is_empty(), "no network plays these games");
    let rounds = records.len().div_ceil(GAMES_AT_ONCE);
    for epoch in 0..options.epochs {
        random.shuffle(records);
        let mut loss = Loss::default();
        for (round, games) in records.chunks(records.len().div_ceil(rounds)).enumerate() {
            let samples = samples::of(games, random);
            for (number, batch) in samples.chunks(BATCH).enumerate() {
                let within = (number * BATCH) as f32 / samples.len() as f32;
                let done =
                    ((epoch * rounds + round) as f32 + within) / (options.epochs * rounds) as f32;
                model.load(adam.file());
                batch.iter().for_each(|sample| model.learn(sample, &mut loss));
                adam.step(model.gradient(), options.rate * (1.0 - done));
            }
        }
        let mut unseen_loss = Loss::default();
        model.load(adam.file());
        unseen.iter().for_each(|sample| model.learn(sample, &mut unseen_loss));
        println!("Epoch {}: {loss}. Games kept back: {unseen_loss}.", epoch + 1);
    }
    Ok(fs::write(&options.weights, adam.file())?)
}

#[cfg(test)]
mod tests {
    use noughts_engine::computer::tuning::{self, Inputs};

    use super::samples::Sample;
    use super::*;
    use crate::openings;

    fn agrees<const WIDTH: usize>(board: Board, layout: Layout, file: &[u8]) {
        let (random, mut model) = (&mut Rng::with_seed(1), Model::<WIDTH>::new(layout));
        model.load(file);
        let mut compared = 0;
        for _ in 0..20 {
            let game = openings::central(board, 16, random);
            for (made, inputs) in tuning::inputs(&game).into_iter().enumerate() {
                let Some(inputs) = inputs.filter(|it: &Inputs| !it.moves.is_empty()) else {
                    continue;
                };
                let (logit, bits) = tuning::first_impression(&game.after(made), &inputs.moves);
                let total: f32 = bits.iter().map(|bits| bits.exp2()).sum();
                // The model does not tell the most hopeless moves apart.
                let likely: Vec<_> =
                    (0..bits.len()).filter(|&at| total.log2() - bits[at] < 20.0).collect();
                let best = random.choice(likely).unwrap();
                let result = 1.0 / (1.0 + (-logit).exp());
                let loss = &mut Loss::default();
                model.learn(&Sample { inputs, result, best: Some(best) }, loss);
                let surprise = f64::from(total.log2() - bits[best]);
                // The engine rounds at each layer.
                assert!(loss.error() < 0.03, "{game} after {made}: {loss}");
                assert!(
                    (loss.surprise() - surprise).abs() < 0.5,
                    "{game} after {made}: {loss}, not {surprise}"
                );
                compared += 1;
            }
        }
        assert!(compared > 200);
    }

    #[test]
    fn the_model_says_what_the_engine_says() {
        let gomoku = include_bytes!("../../../crates/engine/src/computer/grid/gomoku.weights");
        agrees::<{ GOMOKU.width / LANES }>(Board::GOMOKU, GOMOKU, gomoku);
        let ultimate =
            include_bytes!("../../../crates/engine/src/computer/ultimate/ultimate.weights");
        agrees::<{ ULTIMATE.width / LANES }>(Board::ULTIMATE, ULTIMATE, ultimate);
    }
}

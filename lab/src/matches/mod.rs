//! Plays two programs against each other. Each opening is played twice, with sides swapped.

mod player;
mod tally;

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, ensure};
use fastrand::Rng;
use noughts_engine::{Board, Game, Side, parse_moves};

use crate::openings;
use player::{Player, Spec};
use tally::Tally;

#[derive(clap::Args)]
pub struct Options {
    board: Board,
    /// LEVEL[:BUDGET][@PROGRAM], such as hard, best:50ms or best:5000nodes@path/to/noughts
    player: Spec,
    rival: Spec,
    /// The most openings to play, each from both sides
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u32).range(2..))]
    pairs: u32,
    /// A file with an opening on each line, each of which is used once
    #[arg(long, value_name = "FILE")]
    openings: Option<PathBuf>,
    /// Without such a file, how many random moves each game starts with
    #[arg(long, default_value_t = 4, conflicts_with = "openings")]
    random_moves: usize,
    /// Stop once it is clear which of these two scores, in percent, is nearer the truth
    #[arg(long, num_args = 2, value_names = ["LOW", "HIGH"])]
    decide: Option<Vec<f64>>,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(options: &Options) -> anyhow::Result<()> {
    let mut player = Player::start(&options.player, options.board, options.seed)?;
    let mut rival = Player::start(&options.rival, options.board, options.seed + 1)?;
    let mut tally = Tally::default();
    for opening in starts(options)? {
        let as_x = points_of_x(opening.clone(), &mut player, &mut rival)?;
        let as_o = 1.0 - points_of_x(opening, &mut rival, &mut player)?;
        tally.add([as_x, as_o]);
        if let Some(&[low, high]) = options.decide.as_deref()
            && let Some(score) = tally.nearer([low / 100.0, high / 100.0])
        {
            println!("The score is nearer {:.1}%.", score * 100.0);
            break;
        }
    }
    let Options { board, player: ours, rival: theirs, .. } = options;
    println!("{board}, {ours} against {theirs}: {tally}");
    let times = [player.finish()?, rival.finish()?];
    println!("Processor time a move: {:.2?} against {:.2?}.", times[0], times[1]);
    Ok(())
}

fn starts(options: &Options) -> anyhow::Result<Vec<Game>> {
    let Some(path) = &options.openings else {
        let random = &mut Rng::with_seed(options.seed);
        let opening = |_| openings::central(options.board, options.random_moves, random);
        return Ok((0..options.pairs).map(opening).collect());
    };
    let text = fs::read_to_string(path).with_context(|| format!("cannot read {path:?}"))?;
    let mut games = Vec::new();
    for (number, line) in (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty()) {
        let read = || anyhow::Ok(Game::from_moves(options.board, Side::X, parse_moves(line)?)?);
        games.push(read().with_context(|| format!("line {number} of {path:?}"))?);
    }
    // An opening that was played again would count as fresh evidence, and narrow the margin.
    games.truncate(options.pairs as usize);
    ensure!(games.len() >= 2, "{path:?} needs at least two openings");
    Ok(games)
}

fn points_of_x(mut game: Game, x: &mut Player, o: &mut Player) -> anyhow::Result<f64> {
    while let Some(side) = game.turn() {
        let square = if side == Side::X { x.ask(&game)? } else { o.ask(&game)? };
        game.play(square).with_context(|| format!("{square} was played in {game}"))?;
    }
    let winner = game.outcome().and_then(|outcome| outcome.winner());
    Ok(winner.map_or(0.5, |winner| f64::from(winner == Side::X)))
}

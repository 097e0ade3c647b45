//! Trains the computer's networks, tunes its search and plays matches. See `docs/training.md`.

mod fit;
mod matches;
mod openings;
mod prune;
mod record;
mod self_play;

use clap::Parser;

#[derive(Parser)]
#[command(about)]
enum Command {
    /// Prints games of the computer against itself, to fit a network to
    Play(self_play::Options),
    /// Fits a network to such games, and writes its weights
    Fit(fit::Options),
    /// Tunes the search's pruning by playing small changes against each other
    Prune(prune::Options),
    /// Prints openings from which neither side seems to be ahead
    Openings(openings::Options),
    /// Plays two players against each other
    Match(matches::Options),
}

fn main() -> anyhow::Result<()> {
    match Command::parse() {
        Command::Play(options) => self_play::run(&options),
        Command::Fit(options) => fit::run(&options),
        Command::Prune(options) => prune::run(&options),
        Command::Openings(options) => openings::run(&options),
        Command::Match(options) => matches::run(&options),
    }
}

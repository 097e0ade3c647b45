//! The `server` part: noughts and its peers, side by side.

use anyhow::Result;

use crate::contenders::{Boardgame, Colyseus, Noughts, noughts};
use crate::measure::{AT_ONCE, Figures, HEAT, measure};

#[derive(clap::Args)]
pub struct Options {
    /// How many times each cost is measured, for its median
    #[arg(long, default_value_t = 5, value_parser = clap::value_parser!(u16).range(1..))]
    heats: u16,
    /// Measure noughts alone
    #[arg(long)]
    no_peers: bool,
    #[command(flatten)]
    noughts: noughts::Options,
}

/// A label, and a figure of which less is better.
type Row = (&'static str, fn(&Figures) -> f64);

const ROWS: &[Row] = &[
    ("CPU a move, open sockets (µs)", |it| it.open_sockets.cpu.as_secs_f64() * 1e6),
    ("CPU a move, with set-up (µs)", |it| it.with_set_up.cpu.as_secs_f64() * 1e6),
    ("CPU a move, with new players too (µs)", |it| it.with_newcomers.cpu.as_secs_f64() * 1e6),
    ("Time a move, open sockets (µs)", |it| it.open_sockets.elapsed.as_secs_f64() * 1e6),
    ("Delay, open sockets, p99 (ms)", |it| it.open_sockets.p99.as_secs_f64() * 1e3),
    ("Memory, idle (MB)", |it| it.idle_bytes / 1e6),
    ("Memory a live table (KB)", |it| it.bytes_per_table / 1e3),
    ("Time to start (ms)", |it| it.start_time.as_secs_f64() * 1e3),
];

pub async fn run(options: &Options) -> Result<()> {
    let heats = options.heats.into();
    let ours = measure("noughts", async || Noughts::start(&options.noughts).await, heats).await?;
    let mut peers = Vec::new();
    if !options.no_peers {
        peers.push(("Colyseus", measure("Colyseus", Colyseus::start, heats).await?));
        peers.push(("boardgame.io", measure("boardgame.io", Boardgame::start, heats).await?));
    }

    println!("\n{HEAT} games of nine moves, {AT_ONCE} at a time; the median of {heats} heats.");
    println!("noughts puts each move on disk before announcing it. Its peers store nothing.\n");
    let names: String = peers.iter().map(|(name, _)| format!("{name:>14}")).collect();
    let last = if peers.is_empty() { "" } else { "  of the better" };
    println!("{:38}{:>9}{names}{last}", "", "noughts");
    for (label, figure) in ROWS {
        let theirs = peers.iter().map(|(_, figures)| figure(figures));
        let cells: String = theirs.clone().map(|it| format!("{it:14.1}")).collect();
        let share = theirs.reduce(f64::min).map(|best| format!("{:15.2}", figure(&ours) / best));
        println!("{label:38}{:9.1}{cells}{}", figure(&ours), share.unwrap_or_default());
    }
    let rate = 1.0 / ours.open_sockets.elapsed.as_secs_f64();
    println!("\nOn open sockets, noughts made {rate:.0} moves a second.");
    Ok(())
}

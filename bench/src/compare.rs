//! The `server` part: noughts and its peers, side by side.

use std::num::{NonZeroU32, NonZeroUsize};

use anyhow::Result;

use crate::contenders::{Boardgame, Colyseus, Noughts, noughts};
use crate::measure::{AT_ONCE, Figures, Work, measure};
use crate::script::{Kind, Scripts};

#[derive(clap::Args)]
pub struct Options {
    /// The game that is played
    #[arg(long, default_value = "classic")]
    board: Kind,
    /// Offer every server so many moves a second [default: as many as it can take]
    #[arg(long, value_name = "N")]
    rate: Option<NonZeroU32>,
    /// How many games make a heat
    #[arg(long, default_value = "2048", value_name = "N")]
    tables: NonZeroUsize,
    /// How many times each cost is measured, for its median
    #[arg(long, default_value = "5")]
    heats: NonZeroUsize,
    /// The servers to compare with
    #[arg(long, value_delimiter = ',', default_value = "colyseus,boardgame,boardgame-disk")]
    peers: Vec<Peer>,
    /// Measure noughts alone
    #[arg(long, conflicts_with = "peers")]
    no_peers: bool,
    #[command(flatten)]
    noughts: noughts::Options,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Peer {
    /// Colyseus, which stores nothing
    Colyseus,
    /// boardgame.io, with its games in memory
    Boardgame,
    /// boardgame.io, with its FlatFile store, which writes files and never syncs them
    BoardgameDisk,
}

/// A label, and its figure.
type Row = (&'static str, fn(&Figures) -> f64);

const ROWS: &[Row] = &[
    ("CPU a move, open sockets (µs)", |it| it.open_sockets.cpu.as_secs_f64() * 1e6),
    ("… of which PostgreSQL's", |it| it.open_sockets.database_cpu.as_secs_f64() * 1e6),
    ("CPU a move, with set-up (µs)", |it| it.with_set_up.cpu.as_secs_f64() * 1e6),
    ("CPU a move, with new players too (µs)", |it| it.with_newcomers.cpu.as_secs_f64() * 1e6),
    ("Moves a second, open sockets", |it| 1.0 / it.open_sockets.elapsed.as_secs_f64()),
    ("Moves a second, with set-up", |it| 1.0 / it.with_set_up.elapsed.as_secs_f64()),
    ("Delay, open sockets, p99 (ms)", |it| it.open_sockets.p99.as_secs_f64() * 1e3),
    ("Memory, idle (MB)", |it| it.idle_bytes / 1e6),
    ("Memory a live table (KB)", |it| it.bytes_per_table / 1e3),
    ("Time to start (ms)", |it| it.start_time.as_secs_f64() * 1e3),
];

pub async fn run(options: &Options) -> Result<()> {
    let work = &Work {
        scripts: Scripts::new(options.board, options.tables.get()),
        tables: options.tables.get(),
        heats: options.heats.get(),
        rate: options.rate.map(NonZeroU32::get),
    };
    let board = work.scripts.board();
    let ours = measure("noughts", async || Noughts::start(&options.noughts, board).await, work);
    let ours = ours.await?;
    let mut peers = Vec::new();
    for peer in options.peers.iter().filter(|_| !options.no_peers) {
        let name = match peer {
            Peer::Colyseus => "Colyseus",
            Peer::Boardgame => "boardgame.io",
            Peer::BoardgameDisk => "boardgame.io, disk",
        };
        let figures = match peer {
            Peer::Colyseus => measure(name, || Colyseus::start(board), work).await,
            Peer::Boardgame => measure(name, || Boardgame::in_memory(board), work).await,
            Peer::BoardgameDisk => measure(name, || Boardgame::on_disk(board), work).await,
        };
        peers.push((name, figures?));
    }

    let Work { tables, heats, rate, scripts } = work;
    let pace = rate.map_or(format!("{AT_ONCE} at a time"), |it| format!("at {it} moves a second"));
    let length = scripts.mean_length();
    println!("\n{tables} games of {board}, of {length:.0} moves on average, {pace}.");
    println!("The median of {heats} heats. In brackets is noughts's figure over the peer's.");
    println!("Only noughts syncs each move to disk before announcing it.\n");
    let names: String = peers.iter().map(|(name, _)| format!("{name:>20}")).collect();
    println!("{:38}{:>9}{names}", "", "noughts");
    for (label, figure) in ROWS.iter().filter(|(_, figure)| figure(&ours) != 0.0) {
        let cell = |(_, theirs): &(_, Figures)| match figure(theirs) {
            0.0 => format!("{:20}", ""),
            theirs => format!("{:>20}", format!("{theirs:.1} ({:.2})", figure(&ours) / theirs)),
        };
        println!("{label:38}{:9.1}{}", figure(&ours), peers.iter().map(cell).collect::<String>());
    }
    Ok(())
}

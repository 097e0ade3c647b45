//! The `soak` part: many tables at a human pace, and then a crash that must lose nothing.

use std::time::Duration;

use anyhow::{Result, ensure};
use futures_util::stream::FuturesUnordered;
use futures_util::{StreamExt, TryStreamExt, stream};
use tokio::time::{Instant, sleep_until};

use crate::contenders::noughts::{self, Player};
use crate::contenders::{Contender, Noughts, Table};
use crate::measure::{AT_ONCE, set_up};
use crate::process::{Process, total};
use crate::script;

const PACE: Duration = Duration::from_secs(1);
const MOVES_IN_A_GAME: u32 = 9;
const MEMORY_READINGS: u32 = 10;

#[derive(clap::Args)]
pub struct Options {
    /// How many tables are live; each takes two of the server's file descriptors
    #[arg(long, default_value_t = 5000, value_name = "N")]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    tables: u32,
    /// How long they play for
    #[arg(long, default_value_t = 60, value_parser = clap::value_parser!(u32).range(1..))]
    seconds: u32,
    /// Start every game in the same second, so that they all end together too
    #[arg(long)]
    in_step: bool,
    #[command(flatten)]
    noughts: noughts::Options,
}

pub async fn run(options: &Options) -> Result<()> {
    let &Options { tables: count, seconds, .. } = options;
    eprintln!("Setting up {count} tables");
    let mut server = Noughts::start(&options.noughts).await?;
    server.enrol(count as usize).await?;
    let mut tables = set_up(&server, 0..count as usize).await?;

    let (began, cpu_before) = (Instant::now(), total(server.processes(), Process::cpu)?);
    let plays = tables.iter_mut().zip(0..).map(|(table, number)| {
        let lag = if options.in_step { 0 } else { number % MOVES_IN_A_GAME };
        play(table, number as usize, began + PACE * lag + PACE * number / count, seconds)
    });
    let plays = plays.collect::<FuturesUnordered<_>>().try_concat();
    let (mut delays, memory) = tokio::try_join!(plays, watch_memory(&server, began, seconds))?;
    let (elapsed, cpu) = (began.elapsed(), total(server.processes(), Process::cpu)? - cpu_before);

    eprintln!("Killing the server, and looking at every table");
    server.crash().await?;
    let looks = tables.iter().enumerate().map(async |(number, Table(seats))| {
        let (stored, seen) = (server.look_at(number, &seats.x.table).await?, &seats.x.seen);
        ensure!(stored == *seen, "{seen:?} was announced, but {stored:?} was stored.");
        Ok(())
    });
    stream::iter(looks).buffer_unordered(AT_ONCE).try_collect::<()>().await?;

    delays.sort();
    let moves = delays.len();
    let delay = |percent: usize| delays[(moves - 1) * percent / 100];
    println!("\n{count} tables at a move a second for {seconds} s, with rematches.\n");
    println!("Moves          {moves}, {:.0} a second", moves as f64 / elapsed.as_secs_f64());
    println!(
        "Delay          p50 {:.1?}, p99 {:.1?}, worst {:.1?}",
        delay(50),
        delay(99),
        delay(100)
    );
    println!("CPU a move     {:.1?}", cpu / moves as u32);
    println!("Memory (MB)    {memory:.1?}");
    println!("After SIGKILL  every table is as it was last announced");
    Ok(())
}

/// Gives each move's delay, from when it was due until both players had seen it.
async fn play(
    table: &mut Table<Player>,
    seed: usize,
    first_due: Instant,
    moves: u32,
) -> Result<Vec<Duration>> {
    let script = script::game(seed);
    let mut game = script.after(0);
    let mut delays = Vec::new();
    for (due, &square) in
        (0..moves).map(|n| first_due + PACE * n).zip(script.moves().iter().cycle())
    {
        sleep_until(due).await;
        table.play(&mut game, square).await?;
        delays.push(due.elapsed());
        if game.outcome().is_some() {
            table.rematch().await?;
            game = script.after(0);
        }
    }
    Ok(delays)
}

/// In megabytes, at even steps.
async fn watch_memory(server: &Noughts, began: Instant, seconds: u32) -> Result<Vec<f64>> {
    let mut readings = Vec::new();
    for step in 1..=MEMORY_READINGS {
        sleep_until(began + PACE * seconds * step / MEMORY_READINGS).await;
        let megabytes = total(server.processes(), Process::resident_bytes)? as f64 / 1e6;
        eprintln!("{:.0?}: {megabytes:.1} MB", began.elapsed());
        readings.push(megabytes);
    }
    Ok(readings)
}

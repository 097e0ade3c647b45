//! The `soak` part: many tables at a human pace, and then a crash in mid-play that must lose nothing.

use std::time::Duration;

use anyhow::{Result, ensure};
use futures_util::stream::FuturesUnordered;
use futures_util::{StreamExt, TryStreamExt, stream};
use noughts_engine::Game;
use noughts_table::online::Snapshot;
use tokio::sync::Semaphore;
use tokio::task::coop::unconstrained;
use tokio::time::{Instant, sleep, sleep_until};

use crate::contenders::noughts::{self, Player};
use crate::contenders::{Contender, Noughts, Table};
use crate::delays;
use crate::measure::{AT_ONCE, set_up};
use crate::process::{Process, total};
use crate::script::{Kind, Scripts};

const PACE: Duration = Duration::from_secs(1);
/// The games begin over so many seconds, so that those of one length end at different times.
const STAGGER: u32 = 9;
const LAST_STRETCH: Duration = Duration::from_millis(200);
const MEMORY_READINGS: u32 = 10;

#[derive(clap::Args)]
pub struct Options {
    /// The game that is played
    #[arg(long, default_value = "classic")]
    board: Kind,
    /// How many tables are live; each takes two of the server's file descriptors
    #[arg(long, default_value_t = 5000, value_name = "N")]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    tables: u32,
    /// How long they play for
    #[arg(long, default_value_t = 60, value_parser = clap::value_parser!(u32).range(1..))]
    seconds: u32,
    /// Start the same game at every table in the same second, so that they all end together too
    #[arg(long)]
    in_step: bool,
    #[command(flatten)]
    noughts: noughts::Options,
}

pub async fn run(options: &Options) -> Result<()> {
    let &Options { tables: count, seconds, in_step, .. } = options;
    eprintln!("Setting up {count} tables");
    let scripts = Scripts::new(options.board, count as usize);
    let mut server = Noughts::start(&options.noughts, scripts.board()).await?;
    server.enrol(count as usize).await?;
    let tables = set_up(&server, 0..count as usize).await?.into_iter().enumerate();
    let script = |number| scripts.game(if in_step { 0 } else { number });
    let mut all: Vec<_> = tables.map(|(number, it)| Series::new(it, script(number))).collect();

    let (began, cpu_before) = (Instant::now(), server.cpu()?);
    let plays = all.iter_mut().zip(0..).map(|(series, number)| {
        let lag = if in_step { 0 } else { number % STAGGER };
        series.play_at_pace(began + PACE * lag + PACE * number / count, seconds)
    });
    // The tables share one task. Once its budget was spent, the rest would be polled in vain.
    let plays = unconstrained(plays.collect::<FuturesUnordered<_>>().try_concat());
    let (delays, memory) = tokio::try_join!(plays, watch_memory(&server, began, seconds))?;
    let (elapsed, cpu) = (began.elapsed(), server.cpu()? - cpu_before);

    eprintln!("Killing the server in mid-play, and looking at every table");
    crash_in_mid_play(&mut server, &mut all).await?;
    let looks = stream::iter(all.iter().enumerate()).map(|(number, it)| it.check(&server, number));
    let unannounced: Vec<_> = looks.buffer_unordered(AT_ONCE).try_collect().await?;
    let unannounced = unannounced.into_iter().filter(|&it| it).count();

    let moves = delays.len();
    let board = scripts.board();
    println!("\n{count} tables of {board} at a move a second for {seconds} s, with rematches.\n");
    println!("Moves          {moves}, {:.0} a second", moves as f64 / elapsed.as_secs_f64());
    println!("Delay          {}", delays::summary(delays));
    println!("CPU a move     {:.1?}, with the database's", cpu / moves as u32);
    println!("Memory (MB)    {memory:.1?}");
    println!("After SIGKILL  nothing announced was lost; {unannounced} more actions were stored");
    Ok(())
}

/// Every table plays without a pause, so that each has an action on its way when the server dies.
async fn crash_in_mid_play(server: &mut Noughts, all: &mut [Series<'_>]) -> Result<()> {
    let (moves_seen, count) = (Semaphore::new(0), all.len() as u32);
    let plays = all.iter_mut().map(async |series| {
        let error = loop {
            match series.play_next().await {
                Ok(()) => moves_seen.add_permits(1),
                Err(error) => break error,
            }
        };
        if !moves_seen.is_closed() {
            return Err(error);
        }
        series.table.0.x.hear_last_words().await?;
        series.table.0.o.hear_last_words().await
    });
    let crash = async {
        moves_seen.acquire_many(count).await?.forget();
        // At once, the kill would always fall just after a commit.
        sleep(LAST_STRETCH).await;
        moves_seen.close();
        server.crash().await
    };
    let plays = plays.collect::<FuturesUnordered<_>>().try_collect::<()>();
    tokio::try_join!(plays, crash).map(drop)
}

/// One game, played again and again at one table.
struct Series<'a> {
    table: Table<Player>,
    script: &'a Game,
    game: Game,
}

impl<'a> Series<'a> {
    fn new(table: Table<Player>, script: &'a Game) -> Series<'a> {
        Series { table, script, game: script.after(0) }
    }

    /// Gives each move's delay, from when it was due until both players had seen it.
    async fn play_at_pace(&mut self, first_due: Instant, moves: u32) -> Result<Vec<Duration>> {
        let mut delays = Vec::new();
        for due in (0..moves).map(|number| first_due + PACE * number) {
            self.rematch_if_over().await?;
            sleep_until(due).await;
            self.play_next().await?;
            delays.push(due.elapsed());
        }
        Ok(delays)
    }

    async fn play_next(&mut self) -> Result<()> {
        self.rematch_if_over().await?;
        let square = self.script.moves()[self.game.moves().len()];
        self.table.play(&mut self.game, square).await
    }

    async fn rematch_if_over(&mut self) -> Result<()> {
        if self.game.outcome().is_some() {
            self.table.rematch().await?;
            self.game = self.script.after(0);
        }
        Ok(())
    }

    /// The table must be as either player last saw it, or else have the action that was on its
    /// way. Says whether it has that.
    async fn check(&self, server: &Noughts, number: usize) -> Result<bool> {
        let (x, o) = (&self.table.0.x, &self.table.0.o);
        let stored = server.look_at(number, &x.table).await?;
        let latest = if o.seen.version > x.seen.version { &o.seen } else { &x.seen };
        let seen = Snapshot { you: stored.you, ..latest.clone() };
        let is_ahead =
            stored.version == seen.version + 1 && self.script.moves().starts_with(&stored.moves);
        ensure!(stored == seen || is_ahead, "{seen:?} was announced, but {stored:?} was stored.");
        Ok(is_ahead)
    }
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

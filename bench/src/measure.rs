//! The work that each server is given, and the figures taken from it.

use std::ops::Range;
use std::time::Duration;

use anyhow::Result;
use futures_util::stream::FuturesUnordered;
use futures_util::{StreamExt, TryStreamExt, stream};
use tokio::time::{Instant, sleep, sleep_until};

use crate::contenders::{Contender, Table};
use crate::process::{Process, total};
use crate::script::Scripts;

/// Tables that are being set up at any moment, or that are in play if there is no rate.
pub const AT_ONCE: usize = 64;
const STARTS: usize = 5;
/// Time for a server to finish starting, or clearing up.
const SETTLING: Duration = Duration::from_millis(500);

pub struct Work {
    pub scripts: Scripts,
    /// Tables in one heat, and so the number that are live when memory is read.
    pub tables: usize,
    /// Each cost is the median of so many, after one that warms the server up.
    pub heats: usize,
    /// Moves offered in a second. With none, each is sent as soon as the last is seen.
    pub rate: Option<u32>,
}

pub struct Figures {
    pub open_sockets: Cost,
    pub with_set_up: Cost,
    pub with_newcomers: Cost,
    pub idle_bytes: f64,
    pub bytes_per_table: f64,
    pub start_time: Duration,
}

/// What one move took.
#[derive(Clone, Copy)]
pub struct Cost {
    /// Of the server and its database together.
    pub cpu: Duration,
    pub database_cpu: Duration,
    pub elapsed: Duration,
    /// From when it was due until both players had seen it, for all but one move in a hundred.
    pub p99: Duration,
}

pub async fn measure<C: Contender>(
    name: &str,
    start: impl AsyncFn() -> Result<C>,
    work: &Work,
) -> Result<Figures> {
    eprintln!("{name}: starting");
    let mut start_times = Vec::new();
    for _ in 0..STARTS {
        start_times.push(start().await?.processes()[0].start_time);
    }
    start_times.sort();

    let mut server = start().await?;
    let idle_bytes = settled_memory(&server).await?;
    server.enrol(work.tables).await?;
    let tables = set_up(&server, 0..work.tables).await?;
    let bytes_per_table = (settled_memory(&server).await? - idle_bytes) / work.tables as f64;
    work.play_open(&server, tables).await?;

    let open = async |games| work.play_open(&server, set_up(&server, games).await?).await;
    let whole = async |games| work.play_whole(&server, games, C::set_up).await;
    let newcomers = async |games| work.play_whole(&server, games, C::set_up_for_newcomers).await;
    Ok(Figures {
        open_sockets: work.median(&format!("{name}, open sockets"), open).await?,
        with_set_up: work.median(&format!("{name}, with set-up"), whole).await?,
        with_newcomers: work.median(&format!("{name}, with new players"), newcomers).await?,
        idle_bytes,
        bytes_per_table,
        start_time: start_times[STARTS / 2],
    })
}

pub async fn set_up<C: Contender>(server: &C, games: Range<usize>) -> Result<Vec<Table<C::Seat>>> {
    stream::iter(games).map(|number| server.set_up(number)).buffered(AT_ONCE).try_collect().await
}

impl Work {
    async fn median(
        &self,
        label: &str,
        heat: impl AsyncFn(Range<usize>) -> Result<Cost>,
    ) -> Result<Cost> {
        eprint!("{label}, µs a move:");
        let mut costs = Vec::new();
        for number in 0..self.heats {
            let cost = heat(number * self.tables..(number + 1) * self.tables).await?;
            eprint!(" {:.1}", cost.cpu.as_secs_f64() * 1e6);
            costs.push(cost);
        }
        eprintln!();
        costs.sort_by_key(|cost| cost.cpu);
        Ok(costs[self.heats / 2])
    }

    /// When so many games' worth of moves have been offered, if there is a rate.
    fn due(&self, began: Instant, games: f64) -> Option<Instant> {
        let moves = games * self.scripts.mean_length();
        self.rate.map(|rate| began + Duration::from_secs_f64(moves / f64::from(rate)))
    }

    /// Counts only the moves, each game's ending included. At a rate, all tables play at once,
    /// and each spreads its moves over the whole heat.
    async fn play_open<C: Contender>(
        &self,
        server: &C,
        mut tables: Vec<Table<C::Seat>>,
    ) -> Result<Cost> {
        let began = Instant::now();
        let games = tables.iter_mut().enumerate().map(async |(number, table)| {
            let script = self.scripts.game(number);
            let games = |index| (index * self.tables + number) as f64 / script.moves().len() as f64;
            table.play_through(script, |index| self.due(began, games(index))).await
        });
        let at_once = if self.rate.is_some() { self.tables } else { AT_ONCE };
        let cost = cost_of(server, games, at_once).await?;
        let closings: FuturesUnordered<_> = tables.into_iter().map(Table::close).collect();
        closings.try_collect::<()>().await.map(|()| cost)
    }

    /// Counts everything from making each table to closing its sockets. At a rate, games begin at
    /// even steps, and each is played without a pause.
    async fn play_whole<C: Contender>(
        &self,
        server: &C,
        games: Range<usize>,
        set_up: impl AsyncFn(&C, usize) -> Result<Table<C::Seat>>,
    ) -> Result<Cost> {
        let began = Instant::now();
        let play = async |(earlier, number)| {
            if let Some(due) = self.due(began, earlier as f64) {
                sleep_until(due).await;
            }
            let mut table = set_up(server, number).await?;
            let delays = table.play_through(self.scripts.game(earlier), |_| None).await?;
            table.close().await.map(|()| delays)
        };
        cost_of(server, games.enumerate().map(play), AT_ONCE).await
    }
}

async fn cost_of(
    server: &impl Contender,
    games: impl Iterator<Item: Future<Output = Result<Vec<Duration>>>>,
    at_once: usize,
) -> Result<Cost> {
    let (began, cpu, database_cpu) = (Instant::now(), server.cpu()?, server.database_cpu()?);
    let mut delays = stream::iter(games).buffer_unordered(at_once).try_concat().await?;
    let moves = delays.len() as u32;
    Ok(Cost {
        elapsed: began.elapsed() / moves,
        cpu: server.cpu()?.saturating_sub(cpu) / moves,
        database_cpu: server.database_cpu()?.saturating_sub(database_cpu) / moves,
        p99: *delays.select_nth_unstable((moves as usize - 1) * 99 / 100).1,
    })
}

async fn settled_memory(server: &impl Contender) -> Result<f64> {
    sleep(SETTLING).await;
    Ok(total(server.processes(), Process::resident_bytes)? as f64)
}

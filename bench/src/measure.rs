//! The work that each server is given, and the figures taken from it.

use std::ops::Range;
use std::time::{Duration, Instant};

use anyhow::Result;
use futures_util::stream::FuturesUnordered;
use futures_util::{StreamExt, TryStreamExt, stream};

use crate::contenders::{Contender, Table};
use crate::process::{Process, total};
use crate::script;

/// Tables in play at any moment.
pub const AT_ONCE: usize = 64;
/// Tables in one heat, and so the number that are live when memory is read.
pub const HEAT: usize = 2048;
const STARTS: usize = 5;
/// Time for a server to finish starting, or clearing up.
const SETTLING: Duration = Duration::from_millis(500);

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
    pub cpu: Duration,
    pub elapsed: Duration,
    /// From sending it until both players had seen it, for all but one move in a hundred.
    pub p99: Duration,
}

/// Each cost is the median of so many `heats`, after one that warms the server up.
pub async fn measure<C: Contender>(
    name: &str,
    start: impl AsyncFn() -> Result<C>,
    heats: usize,
) -> Result<Figures> {
    eprintln!("{name}: starting");
    let mut start_times = Vec::new();
    for _ in 0..STARTS {
        start_times.push(start().await?.processes()[0].start_time);
    }
    start_times.sort();

    let mut server = start().await?;
    let idle_bytes = settled_memory(&server).await?;
    server.enrol(HEAT).await?;
    let tables = set_up(&server, 0..HEAT).await?;
    let bytes_per_table = (settled_memory(&server).await? - idle_bytes) / HEAT as f64;
    play_open(&server, tables).await?;

    let open = async |games| play_open(&server, set_up(&server, games).await?).await;
    let whole = async |games| play_whole(&server, games, C::set_up).await;
    let newcomers = async |games| play_whole(&server, games, C::set_up_for_newcomers).await;
    Ok(Figures {
        open_sockets: median(&format!("{name}, open sockets"), heats, open).await?,
        with_set_up: median(&format!("{name}, with set-up"), heats, whole).await?,
        with_newcomers: median(&format!("{name}, with new players"), heats, newcomers).await?,
        idle_bytes,
        bytes_per_table,
        start_time: start_times[STARTS / 2],
    })
}

pub async fn set_up<C: Contender>(server: &C, games: Range<usize>) -> Result<Vec<Table<C::Seat>>> {
    stream::iter(games).map(|number| server.set_up(number)).buffered(AT_ONCE).try_collect().await
}

async fn median(
    label: &str,
    heats: usize,
    heat: impl AsyncFn(Range<usize>) -> Result<Cost>,
) -> Result<Cost> {
    eprint!("{label}, µs a move:");
    let mut costs = Vec::new();
    for number in 0..heats {
        let cost = heat(number * HEAT..(number + 1) * HEAT).await?;
        eprint!(" {:.1}", cost.cpu.as_secs_f64() * 1e6);
        costs.push(cost);
    }
    eprintln!();
    costs.sort_by_key(|cost| cost.cpu);
    Ok(costs[heats / 2])
}

/// Counts only the moves, each game's ending included.
async fn play_open<C: Contender>(server: &C, mut tables: Vec<Table<C::Seat>>) -> Result<Cost> {
    let games = tables.iter_mut().enumerate();
    let games = games.map(async |(number, table)| table.play_through(&script::game(number)).await);
    let cost = cost_of(server, games).await?;
    tables
        .into_iter()
        .map(Table::close)
        .collect::<FuturesUnordered<_>>()
        .try_collect::<()>()
        .await?;
    Ok(cost)
}

/// Counts everything from making each table to closing its sockets.
async fn play_whole<C: Contender>(
    server: &C,
    games: Range<usize>,
    set_up: impl AsyncFn(&C, usize) -> Result<Table<C::Seat>>,
) -> Result<Cost> {
    let play = async |number| {
        let mut table = set_up(server, number).await?;
        let delays = table.play_through(&script::game(number)).await?;
        table.close().await.map(|()| delays)
    };
    cost_of(server, games.map(play)).await
}

async fn cost_of(
    server: &impl Contender,
    games: impl ExactSizeIterator<Item: Future<Output = Result<Vec<Duration>>>>,
) -> Result<Cost> {
    let moves = (games.len() * script::game(0).moves().len()) as u32;
    let cpu = || total(server.processes(), Process::cpu);
    let (began, cpu_before) = (Instant::now(), cpu()?);
    let mut delays = stream::iter(games).buffer_unordered(AT_ONCE).try_concat().await?;
    let (cpu, elapsed) = ((cpu()? - cpu_before) / moves, began.elapsed() / moves);
    delays.sort();
    Ok(Cost { cpu, elapsed, p99: delays[(delays.len() - 1) * 99 / 100] })
}

async fn settled_memory(server: &impl Contender) -> Result<f64> {
    tokio::time::sleep(SETTLING).await;
    Ok(total(server.processes(), Process::resident_bytes)? as f64)
}

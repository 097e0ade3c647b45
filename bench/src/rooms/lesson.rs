//! One run: a new server, some rooms at play on it, and what that cost.

use std::time::Duration;

use anyhow::Result;
use futures_util::stream::FuturesOrdered;
use futures_util::{StreamExt, TryStreamExt, stream};
use tokio::time::{Instant, sleep_until};

use super::class::Class;
use super::ledger::Figures;
use crate::contenders::{Contender, Noughts, noughts};
use crate::measure::AT_ONCE;
use crate::process::{Process, own_cpu, total};
use crate::script::Scripts;

/// From one room's start to the next, so that their rounds do not all end together.
const STAGGER: Duration = Duration::from_millis(100);

pub struct Lesson {
    pub scripts: Scripts,
    /// The mean time taken over a move.
    pub think: Duration,
    pub length: Duration,
}

pub struct Run {
    pub rooms: Vec<Figures>,
    pub usage: Usage,
}

/// While every room was playing. CPU is in cores.
pub struct Usage {
    /// With the database's.
    pub server_cpu: f64,
    pub generator_cpu: f64,
    pub resident_bytes: u64,
}

impl Lesson {
    pub async fn give(&self, options: &noughts::Options, sizes: &[usize]) -> Result<Run> {
        eprintln!("Gathering {} members", sizes.iter().sum::<usize>());
        let server = &Noughts::start(options, self.scripts.board()).await?;
        let classes = stream::iter(sizes.iter().enumerate());
        let classes = classes.map(|(number, &size)| Class::gather(server, self, number, size));
        let classes: Vec<_> = classes.buffered(AT_ONCE).try_collect().await?;

        let began = Instant::now();
        let all_started = began + STAGGER * sizes.len() as u32;
        let end = all_started + self.length;
        eprintln!("Playing for {:.0?}", end - began);
        let plays = classes.into_iter().zip(1..);
        let plays = plays.map(|(class, number)| class.play(self, began + STAGGER * number, end));
        let plays = plays.collect::<FuturesOrdered<_>>().try_collect();
        let (rooms, usage) = tokio::try_join!(plays, usage(server, all_started, end))?;
        Ok(Run { rooms, usage })
    }
}

async fn usage(server: &Noughts, from: Instant, until: Instant) -> Result<Usage> {
    sleep_until(from).await;
    let (server_before, own_before) = (server.cpu()?, own_cpu()?);
    sleep_until(until).await;
    let cores = |cpu: Duration| cpu.div_duration_f64(from.elapsed());
    Ok(Usage {
        server_cpu: cores(server.cpu()?.saturating_sub(server_before)),
        generator_cpu: cores(own_cpu()?.saturating_sub(own_before)),
        resident_bytes: total(server.processes(), Process::resident_bytes)?,
    })
}

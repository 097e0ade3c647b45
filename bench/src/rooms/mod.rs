//! The `rooms` part: whole classes at play, driven as their pages would drive them.

mod class;
mod host;
mod ledger;
mod lesson;
mod member;
mod page;
mod player;
mod report;

use std::time::Duration;

use anyhow::Result;
use clap::builder::RangedU64ValueParser;
use noughts_table::room::Room;

use self::lesson::Lesson;
use crate::contenders::noughts;
use crate::script::{Kind, Scripts};

#[derive(clap::Args)]
pub struct Options {
    /// The game that is played
    #[arg(long, default_value = "classic")]
    board: Kind,
    /// The rooms whose traffic is compared; the largest plays alone, and its results are timed
    #[arg(long, default_value = "25,50,100,200", value_name = "LIST")]
    #[arg(value_delimiter = ',', value_parser = room_size())]
    sizes: Vec<usize>,
    /// How many rooms make the crowd, whose moves are timed
    #[arg(long, default_value_t = 100, value_name = "N")]
    #[arg(value_parser = clap::value_parser!(u16).range(1..))]
    rooms: u16,
    /// How many members each room of the crowd has
    #[arg(long, default_value_t = 30, value_name = "N", value_parser = room_size())]
    members: usize,
    /// How long each of the three runs lasts, once all its rooms have started
    #[arg(long, default_value_t = 36, value_parser = clap::value_parser!(u64).range(1..=10_000))]
    seconds: u64,
    /// The mean time that a player takes over a move, in milliseconds
    #[arg(long, default_value_t = 1000, value_name = "MS")]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=5000))]
    think: u64,
    /// Leave the other measurement out
    #[arg(long)]
    only: Option<Half>,
    #[command(flatten)]
    noughts: noughts::Options,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Half {
    /// One room of each size
    Sizes,
    /// Many rooms at once
    Crowd,
}

fn room_size() -> RangedU64ValueParser<usize> {
    (2..=Room::MOST_MEMBERS as u64).into()
}

pub async fn run(options: &Options) -> Result<()> {
    let lesson = Lesson {
        scripts: Scripts::new(options.board, usize::MAX),
        think: Duration::from_millis(options.think),
        length: Duration::from_secs(options.seconds),
    };
    let mut report = vec![report::heading(&lesson)];
    if options.only != Some(Half::Crowd) {
        let mut sizes = options.sizes.clone();
        sizes.sort();
        // Other rooms would change a room's delays, but not its bytes.
        let (smaller, largest) = sizes.split_at(sizes.len() - 1);
        let alone = lesson.give(&options.noughts, largest).await?;
        let mut rooms = match smaller {
            [] => Vec::new(),
            _ => lesson.give(&options.noughts, smaller).await?.rooms,
        };
        report.push(report::delays(&alone));
        rooms.extend(alone.rooms);
        report.push(report::traffic(&rooms, &lesson));
    }
    if options.only != Some(Half::Sizes) {
        let sizes = vec![options.members; options.rooms.into()];
        report.push(report::delays(&lesson.give(&options.noughts, &sizes).await?));
    }
    println!("\n{}", report.join("\n\n"));
    Ok(())
}

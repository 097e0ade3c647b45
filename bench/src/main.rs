//! Puts servers under load, checks all that they send, and reports what it cost them.
//!
//! It is a crate of its own so that `cargo xtask bench` can build it optimised: a slow generator
//! would leave the servers idle. It reads `/proc`, so it runs on Linux only.

mod compare;
mod contenders;
mod delays;
mod measure;
mod process;
mod rooms;
mod script;
mod soak;
mod wire;

use clap::Parser;

#[derive(Parser)]
#[command(bin_name = "cargo xtask bench")]
enum Part {
    /// CPU, memory and start time of noughts, Colyseus and boardgame.io on the same work
    Server(compare::Options),
    /// Many tables at a move a second each: delay, memory over time, and nothing lost
    Soak(soak::Options),
    /// Whole classes at play: a result's way to the host, bytes sent, and the delay of a move
    Rooms(rooms::Options),
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> anyhow::Result<()> {
    // The servers inherit this.
    rlimit::increase_nofile_limit(u64::MAX)?;
    match Part::parse() {
        Part::Server(options) => compare::run(&options).await,
        Part::Soak(options) => soak::run(&options).await,
        Part::Rooms(options) => rooms::run(&options).await,
    }
}

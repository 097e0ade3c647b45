//! The servers, each driven through its own protocol by the same code.

mod boardgame;
mod colyseus;
pub mod noughts;
mod peer;

use std::time::Duration;

use anyhow::Result;
use noughts_engine::{BySide, Game, Square};
use tokio::time::{Instant, sleep_until};

pub use boardgame::Boardgame;
pub use colyseus::Colyseus;
pub use noughts::Noughts;

use crate::process::{Process, total};
use crate::wire::Socket;

pub trait Contender {
    type Seat: Seat;

    fn processes(&self) -> &[Process];

    /// Of a database that has processes of its own.
    fn database_cpu(&self) -> Result<Duration> {
        Ok(Duration::ZERO)
    }

    /// So far, with the database's.
    fn cpu(&self) -> Result<Duration> {
        Ok(total(self.processes(), Process::cpu)? + self.database_cpu()?)
    }

    /// Whatever a player does once, before any game, for the hosts and guests of so many tables.
    async fn enrol(&mut self, _tables: usize) -> Result<()> {
        Ok(())
    }

    /// A game's set-up: a table is made and joined, and each player opens a socket and gets it.
    async fn set_up(&self, number: usize) -> Result<Table<Self::Seat>>;

    /// The same, for two players who have never been here.
    async fn set_up_for_newcomers(&self, number: usize) -> Result<Table<Self::Seat>> {
        self.set_up(number).await
    }
}

/// One player's socket.
pub trait Seat {
    async fn send_move(&mut self, square: Square) -> Result<()>;

    /// Waits for news of the last move, and fails unless the server's game is then `game`.
    async fn expect(&mut self, game: &Game) -> Result<()>;

    fn into_socket(self) -> Socket;
}

pub struct Table<S>(pub BySide<S>);

impl<S: Seat> Table<S> {
    /// Plays a square in `game`, and returns when both players have seen it.
    pub async fn play(&mut self, game: &mut Game, square: Square) -> Result<()> {
        let side = game.side_of_move(game.moves().len());
        game.play(square)?;
        self.0[side].send_move(square).await?;
        self.0.x.expect(game).await?;
        self.0.o.expect(game).await
    }

    /// Gives each move's delay, from when it was `due`, or else from when it was sent.
    pub async fn play_through(
        &mut self,
        script: &Game,
        due: impl Fn(usize) -> Option<Instant>,
    ) -> Result<Vec<Duration>> {
        let (mut game, mut delays) = (script.after(0), Vec::new());
        for (index, &square) in script.moves().iter().enumerate() {
            let since = match due(index) {
                Some(due) => {
                    sleep_until(due).await;
                    due
                }
                None => Instant::now(),
            };
            self.play(&mut game, square).await?;
            delays.push(since.elapsed());
        }
        Ok(delays)
    }

    pub async fn close(self) -> Result<()> {
        self.0.x.into_socket().close().await?;
        self.0.o.into_socket().close().await
    }
}

//! The clock of play. It moves on only by beats that are committed, so time during which the server
//! or its database was down never reaches it. All nodes share it.

use sqlx::{AnyConnection, query_as};

use crate::base::clock::{self, Micros};
use crate::store::error::Result;
use crate::store::handle::Store;
use crate::store::records::room::DUE_WHILE_PLAYING;

pub const BEAT: Micros = 200_000;
/// The most that one gap between beats counts for, and so the most that an outage costs.
const LONGEST_GAP: Micros = 2 * BEAT;
/// A wall clock that is so far behind the last beat has been set back, and is not just another node's.
const SET_BACK: Micros = 10_000_000;

/// Both clocks, as they stood at a beat.
#[derive(Clone, Copy)]
pub struct Pulse {
    wall: Micros,
    play: Micros,
}

impl Pulse {
    pub fn play_at(self, wall: Micros) -> Micros {
        self.play + (wall - self.wall).clamp(0, LONGEST_GAP)
    }
}

impl Store {
    pub async fn last_pulse(&self) -> Result<Pulse> {
        let (wall, play) =
            self.read(query_as("SELECT wall, play FROM pulse").fetch_one(&self.pool)).await?;
        Ok(Pulse { wall, play })
    }

    /// Gives the latest beat. It makes one if that is due, unless nothing is being timed.
    pub async fn pulse(&self) -> Result<Pulse> {
        let latest = query_as(
            "SELECT wall, play, (SELECT alarm FROM tables WHERE alarm IS NOT NULL LIMIT 1),
                 (SELECT due FROM rooms WHERE due = $1 LIMIT 1)
             FROM pulse",
        );
        let (wall, play, alarm, room): (_, _, Option<i64>, Option<i64>) =
            self.read(latest.bind(DUE_WHILE_PLAYING).fetch_one(&self.pool)).await?;
        let (last, now) = (Pulse { wall, play }, clock::now());
        if alarm.or(room).is_none() || (-SET_BACK..BEAT / 2).contains(&(now - wall)) {
            return Ok(last);
        }
        let beat = async move |db: &mut AnyConnection, _: &mut _| {
            let beat = query_as(
                "UPDATE pulse SET wall = $1, play = $2 WHERE wall = $3 RETURNING wall, play",
            );
            beat.bind(now).bind(last.play_at(now)).bind(wall).fetch_all(db).await
        };
        // If another node has just made this beat, the last one still serves.
        Ok(self.writer.run(beat).await?.pop().map_or(last, |(wall, play)| Pulse { wall, play }))
    }
}

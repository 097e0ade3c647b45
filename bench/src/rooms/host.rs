//! A room's host, who starts it, watches the standings, and finishes it.

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};
use noughts_engine::Board;
use noughts_table::room::{MemberId, RoomSnapshot, Settings, Standing, Status};
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::json;
use tokio::time::{Instant, sleep_until, timeout};

use super::ledger::Ledger;
use super::page::{Feed, Page};
use super::player::Tally;
use crate::wire::{self, PATIENCE};

pub struct Host<'a> {
    page: Page<'a>,
    path: String,
    pub code: String,
    feed: Feed,
    /// As the socket last showed them.
    standings: Vec<Standing>,
}

impl<'a> Host<'a> {
    pub async fn make_room(page: Page<'a>, board: Board) -> Result<Host<'a>> {
        #[derive(Deserialize)]
        struct Made {
            id: String,
            code: String,
        }
        let settings = json!({"board": board, "minutes": Settings::MOST_MINUTES});
        let Made { id, code } = page.post("rooms", settings).await?;
        let path = format!("rooms/{id}");
        Ok(Host { feed: page.watch(&path).await?, page, path, code, standings: Vec::new() })
    }

    /// Returns when the socket says that the room is over.
    pub async fn preside(&mut self, ledger: &Ledger, start: Instant, end: Instant) -> Result<()> {
        let actions = format!("{}/actions", self.path);
        let conduct = async {
            for (when, action) in [(start, "start"), (end, "finish")] {
                sleep_until(when).await;
                self.page.post::<IgnoredAny>(&actions, json!({"type": action})).await?;
            }
            anyhow::Ok(())
        };
        let watch = async {
            loop {
                let message = self.feed.next().await?;
                let room: RoomSnapshot = wire::parse(&message)?;
                ledger.standings_seen(&room.members);
                self.standings = room.members;
                match room.status {
                    Status::Playing => ledger.host_received(message.len()),
                    Status::Over => return Ok(()),
                    Status::Waiting | Status::Paused => {}
                }
            }
        };
        tokio::try_join!(conduct, watch).map(drop)
    }

    /// Both the socket and a fresh look must give the results that the players saw.
    pub async fn check_standings(&mut self, seen: &BTreeMap<MemberId, Tally>) -> Result<()> {
        let wrong = |standings: &[Standing]| {
            format!("The players saw {seen:?}, but the standings are {:?}", tallies(standings))
        };
        // A round that ended as the room did is counted just afterwards.
        let catch_up = async {
            while tallies(&self.standings) != *seen {
                self.standings = wire::parse::<RoomSnapshot>(&self.feed.next().await?)?.members;
            }
            anyhow::Ok(())
        };
        timeout(PATIENCE, catch_up).await.with_context(|| wrong(&self.standings))??;
        let RoomSnapshot { members, .. } = self.page.get(&self.path).await?;
        ensure!(tallies(&members) == *seen, wrong(&members));
        let is_ranked = members.iter().all(|it| it.points == 2 * it.wins + it.draws)
            && members.is_sorted_by(|above, below| above.points >= below.points);
        ensure!(is_ranked, "The points or the order are wrong in {members:?}");
        Ok(())
    }
}

fn tallies(standings: &[Standing]) -> BTreeMap<MemberId, Tally> {
    let tally = |it: &Standing| Tally { wins: it.wins, draws: it.draws, losses: it.losses };
    standings.iter().map(|it| (it.id, tally(it))).collect()
}

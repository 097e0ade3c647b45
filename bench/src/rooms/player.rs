//! A member at the table, who plays their side of a script and keeps their own score.

use anyhow::{Context, Result, ensure};
use noughts_engine::Square;
use noughts_table::online::{Snapshot, Status};
use noughts_table::room::MemberId;
use serde::de::IgnoredAny;
use serde_json::json;
use tokio::time::{Instant, sleep_until};

use super::ledger::Ledger;
use super::lesson::Lesson;
use super::page::{Feed, Page};
use crate::contenders::noughts::check;
use crate::wire;

pub struct Player<'a> {
    pub page: Page<'a>,
    pub id: MemberId,
    pub lesson: &'a Lesson,
    pub ledger: &'a Ledger,
    pub tally: Tally,
}

#[derive(Debug, Default, PartialEq)]
pub struct Tally {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
}

impl Player<'_> {
    pub async fn play_round(&mut self, table: &str) -> Result<()> {
        let path = format!("tables/{table}");
        let side = self.page.get::<Snapshot>(&path).await?.you.context("A member has no seat.")?;
        let mut feed = self.page.watch(&path).await?;
        // Both players come to the same game from the table's id.
        let script = self.lesson.scripts.game(table.bytes().map(usize::from).sum());
        let mut known = None;
        let winner = loop {
            let seen: Snapshot = wire::parse(&feed.next().await?)?;
            if seen.status == Status::Abandoned {
                ensure!(self.ledger.is_time_up(), "A round was abandoned: {seen:?}");
                return feed.close().await;
            }
            let played = seen.moves.len();
            check(&seen, side, &script.after(played))?;
            // It may only be news of who is connected.
            if known.replace(played) == Some(played) {
                continue;
            }
            if script.side_of_move(played) == side {
                self.ledger.move_seen(table);
            }
            match seen.turn {
                None => break seen.winner,
                Some(turn) if turn == side => {
                    let is_last = played + 1 == script.moves().len();
                    self.play(table, &mut feed, &seen, script.moves()[played], is_last).await?;
                }
                Some(_) => {}
            }
        };
        match winner {
            Some(winner) if winner == side => self.tally.wins += 1,
            Some(_) => self.tally.losses += 1,
            None => self.tally.draws += 1,
        }
        feed.close().await
    }

    async fn play(
        &self,
        table: &str,
        feed: &mut Feed,
        seen: &Snapshot,
        square: Square,
        is_last: bool,
    ) -> Result<()> {
        let due = Instant::now() + self.lesson.think.mul_f64(0.5 + fastrand::f64());
        sleep_until(due).await;
        self.ledger.move_sent(table, due);
        if is_last {
            let Tally { wins, draws, losses } = self.tally;
            self.ledger.last_move_sent(self.id, wins + draws + losses + 1);
        }
        let (version, round, id) = (seen.position_version, seen.round, fastrand::u32(..));
        let action = json!({
            "type": "move", "square": square, "version": version, "round": round, "id": id.to_string()
        });
        let path = format!("tables/{table}/actions");
        // The page tests its socket with each action.
        let (answer, ping) = tokio::join!(self.page.post::<IgnoredAny>(&path, action), feed.ping());
        // Finishing the room abandons its rounds, and the socket will say so.
        if !self.ledger.is_time_up() {
            answer?;
        }
        ping
    }
}

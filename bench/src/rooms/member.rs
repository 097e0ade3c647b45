//! A room's member, who follows the room and goes to each table that it names.

use anyhow::Result;
use noughts_table::room::{MemberId, Status};
use serde::Deserialize;
use serde_json::json;
use tokio::sync::mpsc::{UnboundedSender, unbounded_channel};

use super::ledger::Ledger;
use super::lesson::Lesson;
use super::page::{Feed, Page};
use super::player::{Player, Tally};
use crate::wire;

pub struct Member<'a> {
    page: Page<'a>,
    id: MemberId,
    room: Feed,
}

impl<'a> Member<'a> {
    pub async fn join(page: Page<'a>, code: &str) -> Result<Member<'a>> {
        #[derive(Deserialize)]
        struct Joined {
            id: String,
            you: MemberId,
        }
        let Joined { id, you } = page.post("rooms/join", json!({"code": code})).await?;
        Ok(Member { room: page.watch(&format!("rooms/{id}")).await?, page, id: you })
    }

    /// Returns when the room is over, with the results that this member's tables showed.
    pub async fn attend(mut self, lesson: &Lesson, ledger: &Ledger) -> Result<(MemberId, Tally)> {
        let (pairings, mut tables) = unbounded_channel::<String>();
        let mut player =
            Player { page: self.page, id: self.id, lesson, ledger, tally: Tally::default() };
        let play = async {
            while let Some(table) = tables.recv().await {
                player.play_round(&table).await?;
            }
            Ok(())
        };
        tokio::try_join!(follow_room(&mut self.room, ledger, pairings), play)?;
        Ok((self.id, player.tally))
    }
}

async fn follow_room(room: &mut Feed, ledger: &Ledger, to: UnboundedSender<String>) -> Result<()> {
    /// Building the standings too, for thousands of members, would slow the generator.
    #[derive(Deserialize)]
    struct News {
        status: Status,
        table: Option<String>,
    }
    let mut latest = None;
    loop {
        let message = room.next().await?;
        let News { status, table } = wire::parse(&message)?;
        match status {
            Status::Playing => ledger.member_received(message.len()),
            Status::Over => return Ok(()),
            Status::Waiting | Status::Paused => {}
        }
        if let Some(table) = table.filter(|it| Some(it) != latest.as_ref()) {
            latest = Some(table.clone());
            to.send(table)?;
        }
    }
}

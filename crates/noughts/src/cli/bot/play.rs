//! What the bot does at a table, and in a room.

use std::time::Duration;

use anyhow::{Context, Result, bail};
use noughts_engine::Side;
use noughts_table::Ending;
use noughts_table::online::Snapshot;
use noughts_table::room::{RoomSnapshot, Status};
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::time::sleep;

use crate::cli::bot::brain::{ADVICE, Brain};
use crate::cli::bot::client::{Client, News, Refused};

/// How long a program may take in an untimed game.
const PATIENCE: Duration = Duration::from_secs(60);
/// A program that answers this soon after its round has ended is only slow, and plays on.
const OVERTIME: Duration = Duration::from_secs(10);

/// Plays until the other player leaves, or a room's one round is over.
pub async fn at_table(client: &Client, id: &str, brain: &mut Brain) -> Result<()> {
    let mut news = client.follow(&format!("tables/{id}"));
    let (mut answered, mut reported) = (None, None);
    loop {
        let json = next(&mut news, brain).await??;
        let table = Snapshot::deserialize(&json)?;
        let Some(you) = table.you else { return Ok(()) };
        let them = Some(you.other());
        if table.ending.is_some() && reported.replace(table.round) != Some(table.round) {
            println!("{}", report(&table, you));
        }
        let mut action = if table.left[you.other()]
            || table.ending.is_some() && table.room.is_some()
        {
            return Ok(());
        } else if table.rematch[you.other()] {
            json!({"type": "rematch"})
        } else if table.takeback == them {
            json!({"type": if table.room.is_some() { "decline_takeback" } else { "accept_takeback" }})
        } else if table.draw_offer == them {
            json!({"type": "decline_draw"})
        } else if table.turn == table.you
            && answered.replace(table.position_version) != Some(table.position_version)
        {
            tokio::select! {
                square = brain.choose(&table, &json) => json!({"type": "move", "square": square?}),
                () = lose_patience(&table, news.clone()) => bail!("The program gave no answer. {ADVICE}"),
            }
        } else {
            continue;
        };
        action["version"] = table.version.into();
        action["id"] = fastrand::u64(..).to_string().into();
        // A refusal means that the table has changed, and that news is on its way.
        let _ = client.post(&format!("tables/{id}/actions"), &action).await;
    }
}

/// Plays each round that it is given, however often the room starts again, or else just `once`.
pub async fn in_room(client: &Client, id: &str, brain: &mut Brain, once: bool) -> Result<()> {
    let mut news = client.follow(&format!("rooms/{id}"));
    let (mut played, mut was_over) = (None, false);
    loop {
        let json = match next(&mut news, brain).await? {
            Err(_) if was_over => return Ok(()),
            json => json.context("The host has removed this bot, or the room has expired")?,
        };
        let room = RoomSnapshot::deserialize(&json)?;
        let is_over = room.status == Status::Over;
        if !std::mem::replace(&mut was_over, is_over) && is_over {
            println!("The room is over.{}", standing(&room).unwrap_or_default());
            if once {
                return Ok(());
            }
            println!("Waiting for the host to start again. Press Ctrl+C to leave.");
        }
        if let Some(table) = room.table.filter(|it| Some(it) != played.as_ref()) {
            match at_table(client, &table, brain).await {
                Err(error) if !error.is::<Refused>() => return Err(error),
                // A table may expire while the connection is lost, and the room goes on.
                _ => played = Some(table),
            }
        }
    }
}

/// The outer error is the program's, and the inner one the server's.
async fn next(news: &mut News, brain: &mut Brain) -> Result<Result<Value, Refused>> {
    tokio::select! {
        changed = news.changed() => changed?,
        crash = brain.crash() => return Err(crash),
    }
    Ok(news.borrow_and_update().clone().expect("it has changed"))
}

/// With a clock, it is the server that says when time is up, since a room may be paused.
async fn lose_patience(table: &Snapshot, mut news: News) {
    if table.clock.is_none() {
        return sleep(PATIENCE).await;
    }
    let _ = news.wait_for(|it| !matches!(it, Some(Ok(table)) if table["ending"].is_null())).await;
    sleep(OVERTIME).await;
}

fn report(table: &Snapshot, you: Side) -> String {
    let result = match (table.winner.map(|winner| winner == you), table.ending) {
        (None, Some(Ending::Abandoned)) => "Abandoned",
        (None, _) => "Drew",
        (Some(true), Some(Ending::Time)) => "Won on time",
        (Some(true), Some(Ending::Resignation)) => "Won by resignation",
        (Some(true), _) => "Won",
        (Some(false), Some(Ending::Time)) => "Lost on time",
        (Some(false), _) => "Lost",
    };
    let moves: String = table.moves.iter().map(|square| format!(" {square}")).collect();
    format!("{result}:{moves}")
}

fn standing(room: &RoomSnapshot) -> Option<String> {
    let me = room.members.iter().find(|it| Some(it.id) == room.you)?;
    Some(format!(" Place {} of {}, with {} points.", me.place, room.members.len(), me.points))
}

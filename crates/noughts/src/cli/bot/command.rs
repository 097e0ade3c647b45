use std::ffi::OsString;
use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use noughts_engine::computer::Level;
use noughts_table::Name;
use serde_json::json;
use tokio::time::timeout;
use url::Url;

use crate::base::interruption;
use crate::cli::bot::brain::Brain;
use crate::cli::bot::client::Client;
use crate::cli::bot::play;
use crate::store::records::table_id::TableId;

const FAREWELL_TIME: Duration = Duration::from_secs(2);

#[derive(clap::Args)]
pub struct Options {
    /// The link to a table or a room
    invitation: String,
    /// What the bot is called; a room uses it only if its host allows typed names
    #[arg(long, value_parser = |name: &str| Name::try_from(name.to_owned()))]
    name: Option<Name>,
    /// How well the built-in computer plays: beginner, easy, medium, hard or best
    #[arg(long, default_value_t = Level::Best, conflicts_with = "command")]
    level: Level,
    /// Leave a room when it is over, and do not wait for its host to start it again
    #[arg(long)]
    once: bool,
    /// A program that reads the table as a line of JSON on each turn, and prints a square
    #[arg(last = true)]
    command: Vec<OsString>,
}

#[tokio::main(flavor = "local")]
pub async fn run(options: Options) -> Result<()> {
    let not_a_link =
        || anyhow!("Give the whole link to a table or a room, which has ?t= or ?r= in it.");
    let link = Url::parse(options.invitation.trim()).map_err(|_| not_a_link())?;
    let (kind, id) =
        link.query_pairs().find(|(key, _)| key == "t" || key == "r").ok_or_else(not_a_link)?;
    let id: TableId = id.parse().map_err(|_| not_a_link())?;
    let (id, is_room) = (id.as_str(), kind == "r");
    let stop = interruption::requested()?;
    let mut brain = Brain::start(options.level, &options.command)?;
    let client = Client::as_guest(&link).await?;

    let actions = format!("{}/{id}/actions", if is_room { "rooms" } else { "tables" });
    let play = async {
        let name = options.name.as_ref().map_or(if is_room { "" } else { "Bot" }, Name::as_str);
        let player = json!({"name": name, "symbol": "🤖"});
        if is_room {
            let join = json!({"code": id, "bot": true, "player": player});
            let room = client.post("rooms/join", &join).await.context("Cannot join")?;
            let me =
                room["members"].as_array().into_iter().flatten().find(|it| it["id"] == room["you"]);
            println!(
                "Joined the room as {}.",
                me.and_then(|it| it["name"].as_str()).unwrap_or(name)
            );
            play::in_room(&client, id, &mut brain, options.once).await
        } else {
            let join = json!({"type": "join", "id": "join", "bot": true, "player": player});
            client.post(&actions, &join).await.context("Cannot join")?;
            println!("Joined the table as {name}.");
            play::at_table(&client, id, &mut brain).await
        }
    };
    let outcome = tokio::select! {
        outcome = play => outcome,
        () = stop => Ok(()),
    };
    // So that nobody is left waiting for a move.
    let _ = timeout(FAREWELL_TIME, client.post(&actions, &json!({"type": "leave"}))).await;
    outcome
}

//! A bot that accepts an invitation, and plays until its opponent leaves the table.
//!
//!     cargo run --example bot -- 'http://127.0.0.1:3333/?t=…'
//!
//! For an https link, add `--features https-bot`.

use anyhow::{Context, Result, bail, ensure};
use futures_util::{SinkExt, StreamExt};
use noughts_engine::{Game, Square};
use noughts_table::online::Snapshot;
use serde_json::{Value, json};
use tokio_tungstenite::connect_async;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use url::Url;

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    play(&std::env::args().nth(1).context("Give the bot an invitation link.")?).await
}

pub async fn play(invitation: &str) -> Result<()> {
    let link = Url::parse(invitation)?;
    let (_, id) =
        link.query_pairs().find(|(key, _)| key == "t").context("The link has no table.")?;
    let api = link.join("api/v1")?;
    let http = reqwest::Client::new();

    let guest = answer(http.post(format!("{api}/guests"))).await?;
    let token = guest["token"].as_str().context("The server gave no token.")?;
    let join = json!({"type": "join", "player": {"name": "Bot", "symbol": "🤖"}});
    answer(http.post(format!("{api}/tables/{id}/actions")).bearer_auth(token).json(&join)).await?;

    let mut live =
        format!("{api}/tables/{id}/live").replacen("http", "ws", 1).into_client_request()?;
    live.headers_mut().insert("authorization", format!("Bearer {token}").parse()?);
    let (mut socket, _) = connect_async(live).await?;
    while let Some(message) = socket.next().await {
        let Message::Text(text) = message? else { continue };
        // A refusal needs no handling: the table that made the action stale comes too.
        let Ok(table) = serde_json::from_str::<Snapshot>(&text) else { continue };
        if table.left.x {
            return Ok(());
        }
        if let Some(action) = decide(&table)? {
            socket.send(Message::text(action.to_string())).await?;
        }
    }
    bail!("The server closed the connection.")
}

/// Whoever joins has seat `o`.
fn decide(table: &Snapshot) -> Result<Option<Value>> {
    Ok(if table.rematch.x {
        Some(json!({"type": "rematch"}))
    } else if table.takeback.is_some() {
        Some(json!({"type": "accept_takeback"}))
    } else if table.turn.is_some() && table.turn == table.you {
        let game = Game::from_moves(table.board, table.first, table.moves.iter().copied())?;
        Some(json!({"type": "move", "square": choose(&game), "version": table.version}))
    } else {
        None
    })
}

/// Wins if it can, and otherwise plays anywhere. Put your own ideas here.
fn choose(game: &Game) -> Option<Square> {
    let wins = |&square: &Square| {
        let mut next = game.clone();
        next.play(square).is_ok() && !next.winning_lines().is_empty()
    };
    let legal: Vec<_> = game.legal_moves().collect();
    legal.iter().copied().find(wins).or_else(|| fastrand::choice(legal))
}

async fn answer(request: reqwest::RequestBuilder) -> Result<Value> {
    let response = request.send().await?;
    let accepted = response.status().is_success();
    let body: Value = response.json().await?;
    ensure!(accepted, "The server said: {}", body["detail"]);
    Ok(body)
}

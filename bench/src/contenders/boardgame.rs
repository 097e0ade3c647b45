//! A client of `peers/boardgame.js`, which speaks Socket.IO.

use anyhow::{Result, ensure};
use noughts_engine::{BySide, Game, Square};
use reqwest::header::HeaderMap;
use serde_json::{Value, json};

use super::peer::{self, Position};
use super::{Contender, Seat, Table};
use crate::process::Process;
use crate::wire::{self, Socket};

const PING: &str = "2";
const PONG: &str = "3";
const CONNECT: &str = "40/table,";
const EVENT: &str = "42/table,";

pub struct Boardgame {
    process: [Process; 1],
    http: reqwest::Client,
}

pub struct Player {
    socket: Socket,
    table: String,
    id: &'static str,
    state_id: usize,
}

impl Boardgame {
    pub async fn start() -> Result<Boardgame> {
        Ok(Boardgame { process: [peer::start("boardgame.js").await?], http: wire::client()? })
    }

    async fn sit(&self, table: &str, id: &'static str) -> Result<Player> {
        let url = format!("{}/socket.io/?EIO=4&transport=websocket", self.process[0].url);
        let mut socket = Socket::open(&url, HeaderMap::new()).await?;
        socket.next().await?;
        socket.send(CONNECT).await?;
        ensure!(socket.next().await?.starts_with(CONNECT.as_bytes()), "Socket.IO refused us.");
        let mut player = Player { socket, table: table.into(), id, state_id: 0 };
        player.emit(json!(["sync", table, id, null, 2])).await?;
        player.receive("sync").await?;
        Ok(player)
    }
}

impl Contender for Boardgame {
    type Seat = Player;

    fn processes(&self) -> &[Process] {
        &self.process
    }

    /// Its cheapest set-up: one request, and no credentials, so anyone could take either seat.
    async fn set_up(&self, _: usize) -> Result<Table<Player>> {
        let request = self.http.post(format!("{}/games/table/create", self.process[0].url));
        let made: Value = wire::answer(request.json(&json!({"numPlayers": 2}))).await?;
        let table = made["matchID"].as_str().unwrap_or_default();
        Ok(Table(BySide { x: self.sit(table, "0").await?, o: self.sit(table, "1").await? }))
    }
}

impl Player {
    async fn emit(&mut self, event: Value) -> Result<()> {
        self.socket.send(format!("{EVENT}{event}")).await
    }

    /// The next event with this name. Others tell who is connected.
    async fn receive(&mut self, name: &str) -> Result<Value> {
        loop {
            let message = self.socket.next().await?;
            if message == PING {
                self.socket.send(PONG).await?;
                continue;
            }
            let event: Value =
                wire::parse(message.strip_prefix(EVENT.as_bytes()).unwrap_or(&message))?;
            if event[0] == name {
                return Ok(event);
            }
        }
    }
}

impl Seat for Player {
    async fn send_move(&mut self, square: Square) -> Result<()> {
        let payload = json!({"type": "mark", "args": [peer::index(square)], "playerID": self.id});
        let action = json!({"type": "MAKE_MOVE", "payload": payload});
        self.emit(json!(["update", action, self.state_id, self.table, self.id])).await
    }

    async fn expect(&mut self, game: &Game) -> Result<()> {
        let mut update = self.receive("update").await?;
        self.state_id += 1;
        serde_json::from_value::<Position>(update[2]["G"].take())?.check(game)
    }

    fn into_socket(self) -> Socket {
        self.socket
    }
}

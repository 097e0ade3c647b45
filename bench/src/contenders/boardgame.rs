//! A client of `peers/boardgame.js`, which speaks Socket.IO.

use anyhow::{Result, ensure};
use noughts_engine::{Board, BySide, Game, Square};
use reqwest::header::HeaderMap;
use serde_json::{Value, json};
use tempfile::TempDir;

use super::peer::{self, Position};
use super::{Contender, Seat, Table};
use crate::process::{Process, folder_on_disk};
use crate::wire::{self, Socket};

const PING: &str = "2";
const PONG: &str = "3";
const CONNECT: &str = "40/table,";
const EVENT: &str = "42/table,";

pub struct Boardgame {
    process: [Process; 1],
    http: reqwest::Client,
    board: Board,
    _store: Option<TempDir>,
}

pub struct Player {
    socket: Socket,
    board: Board,
    table: String,
    id: &'static str,
    state_id: usize,
}

impl Boardgame {
    pub async fn in_memory(board: Board) -> Result<Boardgame> {
        Boardgame::start(board, None).await
    }

    pub async fn on_disk(board: Board) -> Result<Boardgame> {
        Boardgame::start(board, Some(folder_on_disk()?)).await
    }

    async fn start(board: Board, store: Option<TempDir>) -> Result<Boardgame> {
        let mut command = peer::command("boardgame.js", board);
        let process = Process::start(command.args(store.as_ref().map(TempDir::path))).await?;
        Ok(Boardgame { process: [process], http: wire::client()?, board, _store: store })
    }

    async fn sit(&self, table: &str, id: &'static str) -> Result<Player> {
        let url = format!("{}/socket.io/?EIO=4&transport=websocket", self.process[0].url);
        let mut socket = Socket::open(&url, HeaderMap::new()).await?;
        socket.next().await?;
        socket.send(CONNECT).await?;
        ensure!(socket.next().await?.starts_with(CONNECT.as_bytes()), "Socket.IO refused us.");
        let mut player = Player { socket, board: self.board, table: table.into(), id, state_id: 0 };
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
        let index = peer::index(self.board, square);
        let payload = json!({"type": "mark", "args": [index], "playerID": self.id});
        let action = json!({"type": "MAKE_MOVE", "payload": payload});
        self.emit(json!(["update", action, self.state_id, self.table, self.id])).await
    }

    async fn expect(&mut self, game: &Game) -> Result<()> {
        let mut update = self.receive("update").await?;
        self.state_id += 1;
        Position(serde_json::from_value(update[2]["G"].take())?).check(game)
    }

    fn into_socket(self) -> Socket {
        self.socket
    }
}

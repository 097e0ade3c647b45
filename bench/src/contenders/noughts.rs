//! A client of noughts, which runs with its default limits and durability.

use std::net::Ipv4Addr;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, ensure};
use futures_util::future::try_join_all;
use futures_util::{StreamExt, TryStreamExt, stream};
use noughts_engine::{Board, BySide, Game, Outcome, Side, Square};
use noughts_table::online::{Snapshot, Status};
use reqwest::header::{AUTHORIZATION, HeaderMap};
use serde::Deserialize;
use serde_json::json;
use tempfile::TempDir;
use tokio::process::Command;

use super::{Contender, Seat, Table};
use crate::measure::AT_ONCE;
use crate::process::{Process, cpu_of_family, folder_on_disk};
use crate::wire::{self, Socket};

#[derive(Clone, clap::Args)]
#[group(id = "noughts")]
pub struct Options {
    /// A PostgreSQL database on this computer to fill [default: a new SQLite file]
    #[arg(long, value_name = "URL", requires = "database_pid")]
    database: Option<String>,
    /// That PostgreSQL's main process, so that its CPU is counted
    #[arg(long, value_name = "PID", requires = "database")]
    database_pid: Option<u32>,
    /// How many noughts share the database; a table's players then use different ones
    #[arg(long, default_value_t = 1, value_name = "N", requires = "database")]
    #[arg(value_parser = clap::value_parser!(u8).range(1..))]
    nodes: u8,
    /// The noughts to measure [default: the one beside this program]
    #[arg(long, value_name = "PATH")]
    binary: Option<PathBuf>,
}

pub struct Noughts {
    nodes: Vec<Process>,
    database_pid: Option<u32>,
    board: Board,
    command: Command,
    pub http: reqwest::Client,
    /// The headers of each pair of guests.
    pairs: Vec<BySide<HeaderMap>>,
    _folder: TempDir,
}

pub struct Player {
    socket: Socket,
    side: Side,
    pub table: String,
    /// The table as it was last announced.
    pub seen: Snapshot,
}

impl Noughts {
    pub async fn start(options: &Options, board: Board) -> Result<Noughts> {
        let beside = std::env::current_exe()?.with_file_name("noughts");
        let folder = folder_on_disk()?;
        let file = folder.path().join("noughts.db").display().to_string();
        let mut command = Command::new(options.binary.as_ref().unwrap_or(&beside));
        command.env_clear().args(["serve", "--port", "0", "--log", "warn"]);
        // As if behind a proxy, so that each pair of players has an address, and its own limits.
        command.args(["--trusted-proxy", "127.0.0.1"]);
        command.args(["--database", options.database.as_ref().unwrap_or(&file)]);
        let mut nodes = Vec::new();
        for _ in 0..options.nodes {
            nodes.push(Process::start(&mut command).await?);
        }
        Ok(Noughts {
            nodes,
            database_pid: options.database_pid,
            board,
            command,
            http: wire::client()?,
            pairs: Vec::new(),
            _folder: folder,
        })
    }

    /// Sends SIGKILL to every node, and starts one again.
    pub async fn crash(&mut self) -> Result<()> {
        try_join_all(self.nodes.iter_mut().map(Process::kill)).await?;
        self.nodes = vec![Process::start(&mut self.command).await?];
        Ok(())
    }

    /// Table `number` as its host is shown it.
    pub async fn look_at(&self, number: usize, table: &str) -> Result<Snapshot> {
        let request = self.http.get(self.api(number, &format!("tables/{table}")));
        wire::answer(request.headers(self.pair(number).x.clone())).await
    }

    /// The headers of a new guest. Those on one `network` share an address, and its limits.
    pub async fn new_guest(&self, node: usize, network: usize) -> Result<HeaderMap> {
        #[derive(Deserialize)]
        struct Guest {
            token: String,
        }
        let address = Ipv4Addr::from_bits(10 << 24 | network as u32).to_string();
        let mut headers = HeaderMap::new();
        headers.insert("x-forwarded-for", address.parse()?);
        let request = self.http.post(self.api(node, "guests")).headers(headers.clone());
        let Guest { token } = wire::answer(request).await?;
        headers.insert(AUTHORIZATION, format!("Bearer {token}").parse()?);
        Ok(headers)
    }

    pub fn api(&self, node: usize, path: &str) -> String {
        format!("{}/api/v1/{path}", self.nodes[node % self.nodes.len()].url)
    }

    fn pair(&self, number: usize) -> &BySide<HeaderMap> {
        &self.pairs[number % self.pairs.len()]
    }

    async fn new_pair(&self, number: usize) -> Result<BySide<HeaderMap>> {
        let new_guest = || self.new_guest(number, number);
        Ok(BySide { x: new_guest().await?, o: new_guest().await? })
    }

    async fn seat(&self, number: usize, pair: &BySide<HeaderMap>) -> Result<Table<Player>> {
        #[derive(Deserialize)]
        struct Made {
            id: String,
        }
        let post = |node, path: &str, side| {
            self.http.post(self.api(node, path)).headers(HeaderMap::clone(&pair[side]))
        };
        let options = json!({"board": self.board, "starter": "x"});
        let make = post(number, "tables", Side::X).json(&options);
        let Made { id } = wire::answer(make).await?;
        let sit = async |node, side| {
            let url = self.api(node, &format!("tables/{id}/live"));
            let mut socket = Socket::open(&url, HeaderMap::clone(&pair[side])).await?;
            let seen = wire::parse(&socket.next().await?)?;
            anyhow::Ok(Player { socket, side, table: id.clone(), seen })
        };
        let mut x = sit(number, Side::X).await?;
        let join = post(number + 1, &format!("tables/{id}/actions"), Side::O);
        wire::answer::<Made>(join.json(&json!({"type": "join"}))).await?;
        let o = sit(number + 1, Side::O).await?;
        x.next_version().await?;
        Ok(Table(BySide { x, o }))
    }
}

impl Contender for Noughts {
    type Seat = Player;

    fn processes(&self) -> &[Process] {
        &self.nodes
    }

    fn database_cpu(&self) -> Result<Duration> {
        self.database_pid.map_or(Ok(Duration::ZERO), cpu_of_family)
    }

    async fn enrol(&mut self, tables: usize) -> Result<()> {
        let pairs = stream::iter(0..tables).map(|number| self.new_pair(number));
        self.pairs = pairs.buffered(AT_ONCE).try_collect().await?;
        Ok(())
    }

    async fn set_up(&self, number: usize) -> Result<Table<Player>> {
        self.seat(number, self.pair(number)).await
    }

    async fn set_up_for_newcomers(&self, number: usize) -> Result<Table<Player>> {
        self.seat(number, &self.new_pair(number).await?).await
    }
}

impl Table<Player> {
    pub async fn rematch(&mut self) -> Result<()> {
        for side in Side::BOTH {
            self.0[side].socket.send(r#"{"type":"rematch"}"#).await?;
            self.0.x.next_version().await?;
            self.0.o.next_version().await?;
        }
        Ok(())
    }
}

impl Player {
    /// Takes in whatever a server sent before it died.
    pub async fn hear_last_words(&mut self) -> Result<()> {
        while let Ok(message) = self.socket.next().await {
            self.seen = wire::parse(&message)?;
        }
        Ok(())
    }

    /// Skips news of who is connected.
    async fn next_version(&mut self) -> Result<()> {
        let before = self.seen.version;
        while self.seen.version == before {
            self.seen = wire::parse(&self.socket.next().await?)?;
        }
        ensure!(self.seen.version == before + 1, "After version {before} came {:?}", self.seen);
        Ok(())
    }
}

impl Seat for Player {
    async fn send_move(&mut self, square: Square) -> Result<()> {
        let action = json!({"type": "move", "square": square, "version": self.seen.version});
        self.socket.send(action.to_string()).await
    }

    async fn expect(&mut self, game: &Game) -> Result<()> {
        self.next_version().await?;
        check(&self.seen, self.side, game)
    }

    fn into_socket(self) -> Socket {
        self.socket
    }
}

/// Fails unless `seen` is `game`, as it should be shown to `side`.
pub fn check(seen: &Snapshot, side: Side, game: &Game) -> Result<()> {
    let is_right = seen.moves == game.moves()
        && (seen.you, seen.turn) == (Some(side), game.turn())
        && seen.status == Status::of(None, game)
        && seen.winner == game.outcome().and_then(Outcome::winner);
    ensure!(is_right, "The server sent {seen:?} for {game}.");
    Ok(())
}

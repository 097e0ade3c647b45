//! A client of `peers/colyseus.js`.

use anyhow::{Result, bail, ensure};
use noughts_engine::{Board, BySide, Game, Square};
use reqwest::header::HeaderMap;
use serde::Deserialize;
use serde_json::json;

use super::peer::{self, Position};
use super::{Contender, Seat, Table};
use crate::process::Process;
use crate::wire::{self, Socket};

// The first byte of a message.
const JOIN_ROOM: u8 = 10;
const ROOM_DATA: u8 = 13;
const ROOM_STATE: u8 = 14;
const ROOM_STATE_PATCH: u8 = 15;

const MOVE: u8 = 0;
/// MessagePack puts this before a byte above 127.
const UINT8: u8 = 0xcc;

pub struct Colyseus {
    process: [Process; 1],
    http: reqwest::Client,
    board: Board,
}

pub struct Player {
    socket: Socket,
    board: Board,
    position: Position,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Reservation {
    process_id: String,
    room_id: String,
    session_id: String,
}

impl Colyseus {
    pub async fn start(board: Board) -> Result<Colyseus> {
        let process = Process::start(&mut peer::command("colyseus.js", board)).await?;
        Ok(Colyseus { process: [process], http: wire::client()?, board })
    }

    /// Also gives the room's id.
    async fn sit(&self, how: &str) -> Result<(Player, String)> {
        let url = &self.process[0].url;
        let request = self.http.post(format!("{url}/matchmake/{how}")).json(&json!({}));
        let Reservation { process_id, room_id, session_id } = wire::answer(request).await?;
        // A client that knows the shape of the state spares the server from describing it.
        let live = format!("{url}/{process_id}/{room_id}?sessionId={session_id}&skipHandshake=1");
        let mut socket = Socket::open(&live, HeaderMap::new()).await?;
        ensure!(socket.next().await?.first() == Some(&JOIN_ROOM), "Colyseus refused a player.");
        socket.send(vec![JOIN_ROOM]).await?;
        let mut player =
            Player { socket, board: self.board, position: Position::empty(self.board) };
        player.receive(ROOM_STATE).await?;
        Ok((player, room_id))
    }
}

impl Contender for Colyseus {
    type Seat = Player;

    fn processes(&self) -> &[Process] {
        &self.process
    }

    async fn set_up(&self, _: usize) -> Result<Table<Player>> {
        let (x, room) = self.sit("create/table").await?;
        let (o, _) = self.sit(&format!("joinById/{room}")).await?;
        Ok(Table(BySide { x, o }))
    }
}

impl Player {
    /// Each change is a byte that ends in the field's number, and then two bytes of value.
    async fn receive(&mut self, kind: u8) -> Result<()> {
        const FIELD: u8 = 0b11_1111;
        let message = self.socket.next().await?;
        ensure!(message.first() == Some(&kind), "Colyseus sent {message:?}");
        for change in message[1..].chunks(3) {
            match (change, self.position.0.get_mut(usize::from(change[0] & FIELD))) {
                (&[_, low, high], Some(field)) => *field = u16::from_le_bytes([low, high]),
                _ => bail!("Colyseus sent {message:?}"),
            }
        }
        Ok(())
    }
}

impl Seat for Player {
    async fn send_move(&mut self, square: Square) -> Result<()> {
        let message = match peer::index(self.board, square).try_into()? {
            index @ ..128 => vec![ROOM_DATA, MOVE, index],
            index => vec![ROOM_DATA, MOVE, UINT8, index],
        };
        self.socket.send(message).await
    }

    async fn expect(&mut self, game: &Game) -> Result<()> {
        self.receive(ROOM_STATE_PATCH).await?;
        self.position.check(game)
    }

    fn into_socket(self) -> Socket {
        self.socket
    }
}

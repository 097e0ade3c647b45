//! Keeps lists from crowding out play. They are read a part at a time, few parts are read at once,
//! and no more are made for a client that is not taking them.

use std::hash::Hash;
use std::sync::Arc;

use axum::body::Bytes;
use axum::http::header::CONTENT_TYPE;
use axum::response::{IntoResponse, Response};
use serde::Serialize;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::{Address, Result};
use crate::json::to_json;
use crate::limits::{UNSENT_LIST_BYTES_PER_ADDRESS, UNSENT_LIST_BYTES_PER_PLAYER};
use crate::registry::{Held, Registry};

/// Fewer than the pool has connections, so that a move always finds one.
const READS_AT_ONCE: usize = 2;
/// No page of any list is longer.
const PART_BYTES: u32 = 1 << 20;
const OPEN: &str = "the queue is never closed";

pub struct Lists {
    turns: Semaphore,
    room_by_player: Registry<i64, Arc<Semaphore>>,
    room_by_address: Registry<Address, Arc<Semaphore>>,
}

#[derive(Clone, Copy)]
pub struct Reader {
    /// An id from either API.
    pub player: i64,
    pub address: Address,
}

impl Lists {
    /// Runs `read` when its turn comes. Gives its text to send, and whatever else it found out.
    pub async fn part<T>(
        &self,
        to: Reader,
        read: impl Future<Output = Result<(String, T)>>,
    ) -> Result<(Bytes, T)> {
        // The player's own comes first, so that one player cannot take all of a school's.
        let own = Room::take(&self.room_by_player, to.player, UNSENT_LIST_BYTES_PER_PLAYER).await;
        let shared =
            Room::take(&self.room_by_address, to.address, UNSENT_LIST_BYTES_PER_ADDRESS).await;
        let _turn = self.turns.acquire().await.expect(OPEN);
        let (mut text, rest) = read.await?;
        text.shrink_to_fit();
        let _room = (own.shrink_to(text.len()), shared.shrink_to(text.len()));
        Ok((Bytes::from_owner(Unsent { text, _room }), rest))
    }

    /// An answer that is all one part.
    pub async fn page(
        &self,
        to: Reader,
        read: impl Future<Output = Result<impl Serialize>>,
    ) -> Result<Response> {
        let (json, ()) = self.part(to, async { Ok((to_json(&read.await?), ())) }).await?;
        Ok(([(CONTENT_TYPE, "application/json")], json).into_response())
    }
}

impl Default for Lists {
    fn default() -> Lists {
        let (room_by_player, room_by_address) = Default::default();
        Lists { turns: Semaphore::new(READS_AT_ONCE), room_by_player, room_by_address }
    }
}

struct Room<K: Hash + Eq> {
    bytes: OwnedSemaphorePermit,
    _of: Held<K, Arc<Semaphore>>,
}

impl<K: Hash + Eq + Clone> Room<K> {
    async fn take(rooms: &Registry<K, Arc<Semaphore>>, key: K, total: usize) -> Self {
        let whole = rooms.hold(key, || Semaphore::new(total).into());
        let bytes = Arc::clone(&whole).acquire_many_owned(PART_BYTES).await.expect(OPEN);
        Room { bytes, _of: whole }
    }

    fn shrink_to(mut self, bytes: usize) -> Self {
        self.bytes.split(self.bytes.num_permits().saturating_sub(bytes));
        self
    }
}

/// Gives its room back when the connection has written it, or has closed.
struct Unsent {
    text: String,
    _room: (Room<i64>, Room<Address>),
}

impl AsRef<[u8]> for Unsent {
    fn as_ref(&self) -> &[u8] {
        self.text.as_bytes()
    }
}

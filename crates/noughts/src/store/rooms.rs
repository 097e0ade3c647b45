//! Rooms. A round is counted, and its table let go, in one commit, so it counts exactly once.

use std::sync::Arc;

use noughts_table::room::MemberId;
use sqlx::{AnyConnection, Row, query, query_as};

use crate::base::clock;
use crate::store::error::Result;
use crate::store::event::Event;
use crate::store::handle::Store;
use crate::store::records::player::PlayerId;
use crate::store::records::room::StoredRoom;
use crate::store::records::room_id::{RoomCode, RoomId};
use crate::store::records::table::StoredTable;
use crate::store::records::table_id::TableId;
use crate::store::rows::{Bulk, parsed};
use crate::store::tables;

/// A compare-and-set on a room's row, and all that goes with it.
pub struct RoomChange {
    pub before: Arc<StoredRoom>,
    pub after: Arc<StoredRoom>,
    pub counted: Vec<TableId>,
    pub begun: Vec<StoredTable>,
}

impl Store {
    /// It is `known` itself, if that is still the latest.
    pub async fn room(
        &self,
        id: RoomId,
        known: Option<Arc<StoredRoom>>,
    ) -> Result<Option<Arc<StoredRoom>>> {
        let read = async {
            let mut db = self.pool.acquire().await?;
            let row = query(
                "SELECT code, revision, host, expires_at,
                     CASE WHEN revision <> $2 THEN state END AS state
                 FROM rooms WHERE id = $1",
            );
            let row = row.bind(id.as_str()).bind(known.as_ref().map_or(-1, |it| it.revision));
            let Some(row) = row.fetch_optional(&mut *db).await? else { return Ok(None) };
            let Some(state) = row.try_get("state")? else { return Ok(known) };
            let members =
                query_as::<_, (i64, i64)>("SELECT number, player FROM members WHERE room = $1");
            let members = members.bind(id.as_str()).fetch_all(&mut *db).await?.into_iter();
            Ok(Some(Arc::new(StoredRoom {
                id,
                code: parsed(&row, "code")?,
                revision: row.try_get("revision")?,
                host: row.try_get::<Option<i64>, _>("host")?.map(PlayerId),
                expires_at: row.try_get("expires_at")?,
                players: members
                    .map(|(number, player)| (MemberId(number as u32), PlayerId(player)))
                    .collect(),
                room: StoredRoom::read_state(state).map_err(sqlx::Error::decode)?,
            })))
        };
        self.read(read).await
    }

    pub async fn room_with_code(&self, code: &RoomCode) -> Result<Option<RoomId>> {
        let id = query("SELECT id FROM rooms WHERE code = $1").bind(code.as_str());
        self.read(id.try_map(|row| parsed(&row, "id")).fetch_optional(&self.pool)).await
    }

    /// Those that `player` hosts or has joined, the latest first.
    pub async fn rooms_of(
        &self,
        player: PlayerId,
        limit: usize,
    ) -> Result<Vec<(RoomId, RoomCode)>> {
        let rooms = query(
            "SELECT id, code FROM rooms WHERE expires_at > $2 AND id IN (
                 SELECT id FROM rooms WHERE host = $1 UNION SELECT room FROM members WHERE player = $1)
             ORDER BY expires_at DESC LIMIT $3",
        );
        let rooms = rooms.bind(player.0).bind(clock::now()).bind(limit as i64);
        let rooms = rooms.try_map(|row| Ok((parsed(&row, "id")?, parsed(&row, "code")?)));
        self.read_history(rooms.fetch_all(&self.pool)).await
    }

    /// Those that are being played, have rounds to count, or have expired.
    pub async fn due_rooms(&self) -> Result<Vec<RoomId>> {
        let ids = query("SELECT id FROM rooms WHERE due <= $1").bind(clock::now());
        self.read(ids.try_map(|row| parsed(&row, "id")).fetch_all(&self.pool)).await
    }

    /// False if another room has its code.
    pub async fn create_room(&self, room: Arc<StoredRoom>) -> Result<bool> {
        let create = async move |db: &mut AnyConnection, _: &mut _| {
            let insert = query(
                "INSERT INTO rooms (id, code, revision, host, expires_at, due, state)
                 VALUES ($1, $2, 0, $3, $4, $4, $5) ON CONFLICT DO NOTHING",
            );
            let insert = insert.bind(room.id.as_str()).bind(room.code.as_str());
            let insert =
                insert.bind(room.host.map(|it| it.0)).bind(room.expires_at).bind(room.state());
            Ok(insert.execute(db).await?.rows_affected() == 1)
        };
        self.writer.run(create).await
    }

    /// False if the stored room is no longer `change.before`.
    pub async fn change_room(&self, change: RoomChange) -> Result<bool> {
        self.writer.run(async move |db, events| change.apply(db, events).await).await
    }

    pub async fn delete_room(&self, id: RoomId) -> Result<()> {
        let delete = async move |db: &mut AnyConnection, events: &mut Vec<Event>| {
            events.push(Event::Room { id, is_own_step: false });
            query("DELETE FROM rooms WHERE id = $1").bind(id.as_str()).execute(db).await.map(drop)
        };
        self.writer.run(delete).await
    }
}

impl RoomChange {
    async fn apply(&self, db: &mut AnyConnection, events: &mut Vec<Event>) -> sqlx::Result<bool> {
        static LET_GO: Bulk = Bulk::new(
            1,
            "UPDATE tables SET owed_to = NULL FROM (VALUES {rows}) AS ids WHERE id = column1",
        );
        let RoomChange { before, after, counted, begun } = self;
        let id = after.id.as_str();
        let update = query(
            "UPDATE rooms SET revision = $2, expires_at = $3, due = $4, state = $5
             WHERE id = $1 AND revision = $2 - 1",
        );
        let update = update
            .bind(id)
            .bind(after.revision)
            .bind(after.expires_at)
            .bind(after.due())
            .bind(after.state());
        if update.execute(&mut *db).await?.rows_affected() == 0 {
            return Ok(false);
        }
        for (_, gone) in before.players.iter().filter(|(it, _)| !after.players.contains_key(it)) {
            let delete = query("DELETE FROM members WHERE room = $1 AND player = $2");
            delete.bind(id).bind(gone.0).execute(&mut *db).await?;
        }
        for (member, new) in after.players.iter().filter(|(it, _)| !before.players.contains_key(it))
        {
            let insert = query("INSERT INTO members (room, player, number) VALUES ($1, $2, $3)");
            insert.bind(id).bind(new.0).bind(i64::from(member.0)).execute(&mut *db).await?;
        }
        LET_GO.execute(db, counted, |row, table| row.bind(table.as_str())).await?;
        tables::insert(db, &Vec::from_iter(begun)).await?;
        events.push(Event::Room { id: after.id, is_own_step: true });
        Ok(true)
    }
}

/// Gives a player's rooms and places in rooms to another, or to nobody. No one is a member twice.
pub async fn hand_over(
    db: &mut AnyConnection,
    from: PlayerId,
    to: Option<PlayerId>,
) -> sqlx::Result<()> {
    for sql in [
        "UPDATE rooms SET revision = revision + 1, host = CASE WHEN host = $1 THEN $2 ELSE host END
         WHERE id IN (SELECT id FROM rooms WHERE host = $1 UNION SELECT room FROM members WHERE player = $1)",
        "DELETE FROM members WHERE player = $1
             AND ($2 IS NULL OR room IN (SELECT room FROM members WHERE player = $2))",
        "UPDATE members SET player = $2 WHERE player = $1",
    ] {
        query(sql).bind(from.0).bind(to.map(|to| to.0)).execute(&mut *db).await?;
    }
    Ok(())
}

//! Online tables.

use std::sync::Arc;

use noughts_engine::{BySide, Side};
use noughts_table::time::Moment;
use sqlx::any::AnyRow;
use sqlx::{AnyConnection, AnyPool, Row, query};

use crate::base::clock::{self, Micros};
use crate::base::limits::OPEN_TABLES_PER_PLAYER;
use crate::store::batch::Write;
use crate::store::error::Result;
use crate::store::event::Event;
use crate::store::games;
use crate::store::handle::Store;
use crate::store::records::game::StoredGame;
use crate::store::records::player::PlayerId;
use crate::store::records::room_id::RoomId;
use crate::store::records::table::{Phase, StoredTable};
use crate::store::records::table_id::TableId;
use crate::store::rows::{Bulk, Statement, parsed, parsed_if_present};

impl Store {
    pub async fn table(&self, id: TableId) -> Result<Option<StoredTable>> {
        Ok(self.table_rows.get(id).await?.map(table).transpose()?)
    }

    /// The tables where `player` has a seat, and when each was last active, the latest first.
    pub async fn tables_of(
        &self,
        player: PlayerId,
        limit: usize,
    ) -> Result<Vec<(StoredTable, Micros)>> {
        let rows = query(
            "SELECT * FROM tables WHERE x_player = $1 OR o_player = $1
             ORDER BY active_at DESC LIMIT $2",
        );
        let read =
            |row: AnyRow| Ok((row.try_get("active_at")?, table(row)?)).map(|(at, it)| (it, at));
        let rows = rows.bind(player.0).bind(i64::try_from(limit).unwrap_or(i64::MAX));
        self.read_history(rows.try_map(read).fetch_all(&self.pool)).await
    }

    pub async fn count_seats(&self, player: PlayerId) -> Result<usize> {
        Ok(self.seat_counts.get(player).await?.unwrap_or(0) as usize)
    }

    /// Of the player's tables whose round is over, the longest idle.
    pub async fn idle_table(&self, player: PlayerId) -> Result<Option<TableId>> {
        let row = query(
            "SELECT id FROM tables WHERE (x_player = $1 OR o_player = $1) AND phase = 'over'
             ORDER BY active_at LIMIT 1",
        );
        self.read(row.bind(player.0).try_map(|row| parsed(&row, "id")).fetch_optional(&self.pool))
            .await
    }

    /// Some of the tables whose deadline or alarm has come.
    pub async fn due_tables(&self, now: Moment, limit: usize) -> Result<Vec<TableId>> {
        let rows = query(
            "SELECT id FROM (SELECT id FROM tables WHERE alarm <= $1 ORDER BY alarm LIMIT $3) AS flags
             UNION SELECT id FROM (
                 SELECT id FROM tables WHERE deadline <= $2 ORDER BY deadline LIMIT $3) AS expiries",
        );
        let rows = rows.bind(now.play).bind(now.wall).bind(limit as i64);
        self.read(rows.try_map(|row| parsed(&row, "id")).fetch_all(&self.pool)).await
    }

    /// Those whose rounds the room has yet to count.
    pub async fn tables_owed_to(&self, room: RoomId) -> Result<Vec<StoredTable>> {
        let rows = query("SELECT * FROM tables WHERE owed_to = $1").bind(room.as_str());
        self.read(rows.try_map(table).fetch_all(&self.pool)).await
    }

    /// The part of a history that is not among its stored games yet.
    /// Inheriting from guests can take an account past the limit on tables, so it applies here too.
    pub(super) async fn rounds_in_play(&self, player: PlayerId) -> Result<Vec<StoredGame>> {
        let rows = query(
            "SELECT * FROM tables WHERE x_player = $1 AND phase = 'playing'
             UNION ALL SELECT * FROM tables WHERE o_player = $1 AND phase = 'playing'
             ORDER BY active_at DESC LIMIT $2",
        );
        let rows = rows.bind(player.0).bind(OPEN_TABLES_PER_PLAYER as i64).try_map(table);
        let tables = self.read_history(rows.fetch_all(&self.pool)).await?;
        Ok(tables.iter().filter_map(|table| table.game(table.seat_of(player)?)).collect())
    }

    pub async fn create_table(&self, table: Arc<StoredTable>) -> Result<()> {
        self.writer.write(NewTable(table)).await
    }

    /// Replaces `before` with `after`. False if the stored table is no longer `before`.
    pub async fn change_table(
        &self,
        before: Arc<StoredTable>,
        after: Arc<StoredTable>,
    ) -> Result<bool> {
        if !after.table.has_expired() {
            return self.writer.write(Replacement { before, after }).await;
        }
        let delete = async move |db: &mut AnyConnection, events: &mut Vec<Event>| {
            events.push(Event::Table(before.id, None));
            let delete = query("DELETE FROM tables WHERE id = $1 AND revision = $2");
            let delete = delete.bind(before.id.as_str()).bind(before.revision);
            Ok(delete.execute(db).await?.rows_affected() == 1)
        };
        self.writer.run(delete).await
    }
}

/// Gives all of a player's seats to another, or to nobody. No one gets both seats of a table.
/// A table that this leaves with an empty seat is due at once, for the clock to see the player off.
pub async fn hand_over(
    db: &mut AnyConnection,
    events: &mut Vec<Event>,
    from: PlayerId,
    to: Option<PlayerId>,
) -> sqlx::Result<()> {
    for sql in [
        "UPDATE tables SET x_player = NULLIF($2, o_player), revision = revision + 1,
             deadline = CASE WHEN NULLIF($2, o_player) IS NULL THEN 0 ELSE deadline END
         WHERE x_player = $1 RETURNING id",
        "UPDATE tables SET o_player = NULLIF($2, x_player), revision = revision + 1,
             deadline = CASE WHEN NULLIF($2, x_player) IS NULL THEN 0 ELSE deadline END
         WHERE o_player = $1 RETURNING id",
    ] {
        let changed = query(sql).bind(from.0).bind(to.map(|to| to.0));
        let changed = changed.try_map(|row| Ok(Event::Table(parsed(&row, "id")?, None)));
        events.extend(changed.fetch_all(&mut *db).await?);
    }
    Ok(())
}

pub async fn rows(pool: &AnyPool, ids: &[TableId]) -> sqlx::Result<Vec<(TableId, AnyRow)>> {
    static FIND: Bulk =
        Bulk::new(1, "SELECT tables.* FROM (VALUES {rows}) AS ids JOIN tables ON id = column1");
    let read = |row: &AnyRow| Ok((parsed(row, "id")?, row.clone()));
    FIND.fetch(pool, ids, |row, id| row.bind(id.as_str()), read).await
}

pub async fn seat_counts(
    pool: &AnyPool,
    players: &[PlayerId],
) -> sqlx::Result<Vec<(PlayerId, i64)>> {
    static COUNT: Bulk = Bulk::new(
        1,
        "SELECT column1, (SELECT count(*) FROM tables WHERE x_player = column1)
                       + (SELECT count(*) FROM tables WHERE o_player = column1)
         FROM (VALUES {rows}) AS players",
    );
    let read = |row: &AnyRow| Ok((PlayerId(row.try_get(0)?), row.try_get(1)?));
    COUNT.fetch(pool, players, |row, player| row.bind(player.0), read).await
}

fn table(row: AnyRow) -> sqlx::Result<StoredTable> {
    let seat = |column| row.try_get::<Option<i64>, _>(column).map(|id| id.map(PlayerId));
    let seats = BySide { x: seat("x_player")?, o: seat("o_player")? };
    let (id, revision) = (parsed(&row, "id")?, row.try_get("revision")?);
    StoredTable::read(
        id,
        revision,
        seats,
        row.try_get("state")?,
        row.try_get("deadline")?,
        parsed_if_present(&row, "owed_to")?,
    )
    .map_err(sqlx::Error::decode)
}

struct NewTable(Arc<StoredTable>);

impl Write for NewTable {
    type Output = ();

    async fn apply(
        tables: &[Self],
        db: &mut AnyConnection,
        _: &mut Vec<Event>,
    ) -> sqlx::Result<Vec<()>> {
        insert(db, &Vec::from_iter(tables.iter().map(|NewTable(new)| &**new))).await?;
        Ok(vec![(); tables.len()])
    }
}

pub async fn insert(db: &mut AnyConnection, tables: &[&StoredTable]) -> sqlx::Result<()> {
    static INSERT: Bulk = Bulk::new(
        10,
        "INSERT INTO tables
             (id, revision, phase, active_at, state, x_player, o_player, deadline, alarm, owed_to)
         VALUES {rows}",
    );
    let now = clock::now();
    let insert = INSERT.execute(db, tables, |row, new| {
        bind_indexed(bind_state(row, new, now), new).bind(new.owed_to.as_ref().map(RoomId::as_str))
    });
    insert.await.map(drop)
}

/// A compare-and-set on a table's row.
struct Replacement {
    before: Arc<StoredTable>,
    after: Arc<StoredTable>,
}

impl Write for Replacement {
    type Output = bool;

    async fn apply(
        changes: &[Self],
        db: &mut AnyConnection,
        events: &mut Vec<Event>,
    ) -> sqlx::Result<Vec<bool>> {
        static SET_STATE: Bulk = Bulk::new(
            5,
            "UPDATE tables
             SET revision = column2, phase = column3, active_at = column4, state = column5
             FROM (VALUES {rows}) AS changes WHERE id = column1 AND revision = column2 - 1",
        );
        // Apart from the first, because SQLite rewrites the index of any column that is set.
        static SET_INDEXED: Bulk = Bulk::new(
            5,
            "UPDATE tables
             SET x_player = column2, o_player = column3, deadline = column4, alarm = column5
             FROM (VALUES {rows}) AS changes WHERE id = column1",
        );
        let now = clock::now();
        match SET_STATE.execute(db, changes, |row, it| bind_state(row, &it.after, now)).await? {
            made if made == changes.len() => {}
            _ if changes.len() == 1 => return Ok(vec![false]),
            // One has lost a race with another node. Halving the batch finds out which.
            _ => return Err(sqlx::Error::RowNotFound),
        }

        let reindexed: Vec<_> = changes.iter().filter(|it| it.changes_an_index()).collect();
        let set = SET_INDEXED.execute(db, &reindexed, |row, Replacement { after, .. }| {
            bind_indexed(row.bind(after.id.as_str()), after)
        });
        set.await?;

        let ended: Vec<_> = changes.iter().flat_map(Replacement::ended_round).collect();
        let copies: Vec<_> = ended.iter().map(|(player, game)| (*player, game, None)).collect();
        games::put(db, &copies).await?;
        events.extend(changes.iter().map(|it| Event::Table(it.after.id, Some(it.after.clone()))));
        Ok(vec![true; changes.len()])
    }
}

impl Replacement {
    fn changes_an_index(&self) -> bool {
        let Replacement { before, after } = self;
        let indexed = |it: &StoredTable| (it.seats, it.table.deadline(), it.table.alarm());
        indexed(before) != indexed(after)
    }

    /// Each player's copy of the round, if this ends it.
    fn ended_round(&self) -> impl Iterator<Item = (PlayerId, StoredGame)> {
        let ends = self.before.phase() == Phase::Playing && self.after.phase() == Phase::Over;
        let sides = Side::BOTH.into_iter().filter(move |_| ends);
        sides.filter_map(|side| self.before.seats[side].zip(self.after.game(side)))
    }
}

fn bind_state(row: Statement, table: &StoredTable, now: Micros) -> Statement {
    let row = row.bind(table.id.as_str()).bind(table.revision).bind(table.phase().as_str());
    row.bind(now).bind(table.state())
}

fn bind_indexed(row: Statement, StoredTable { seats, table, .. }: &StoredTable) -> Statement {
    let [x, o] = Side::BOTH.map(|side| seats[side].map(|player| player.0));
    row.bind(x).bind(o).bind(table.deadline()).bind(table.alarm())
}

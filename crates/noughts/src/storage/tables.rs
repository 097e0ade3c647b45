//! Online tables.

use std::collections::HashSet;

use noughts_engine::{BySide, Side};
use sqlx::any::AnyRow;
use sqlx::{AnyConnection, AnyPool, Row, query};

use super::lookup::Lookup;
use super::rows::{Bulk, from_json, parsed};
use super::writer::Write;
use super::{News, Result, Store, games};
use crate::accounts::PlayerId;
use crate::clock::{self, Micros};
use crate::games::Record;
use crate::json::to_json;
use crate::limits::OPEN_TABLES_PER_PLAYER;
use crate::tables::{Stage, Table, TableId};

/// Each asker reads its own row, so that a damaged one fails nobody else.
pub type Rows = Lookup<TableId, AnyRow>;
pub type SeatCounts = Lookup<PlayerId, i64>;

impl Store {
    pub async fn table(&self, id: TableId) -> Result<Option<Table>> {
        Ok(self.table_rows.get(id).await?.map(table).transpose()?)
    }

    /// The tables where `player` has a seat.
    pub async fn tables_of(&self, player: PlayerId) -> Result<Vec<Table>> {
        let rows = query("SELECT * FROM tables WHERE x_player = $1 OR o_player = $1");
        Ok(rows.bind(player.0).try_map(table).fetch_all(&self.pool).await?)
    }

    /// The player's most recently active tables, each with the time that it was.
    pub async fn latest_tables(
        &self,
        player: PlayerId,
        limit: usize,
    ) -> Result<Vec<(Table, Micros)>> {
        let rows = query(
            "SELECT * FROM tables WHERE x_player = $1 OR o_player = $1
             ORDER BY active_at DESC LIMIT $2",
        );
        let rows = rows.bind(player.0).bind(limit as i64).try_map(|row: AnyRow| {
            let active_at = row.try_get("active_at")?;
            Ok((table(row)?, active_at))
        });
        Ok(rows.fetch_all(&self.pool).await?)
    }

    pub async fn count_seats(&self, player: PlayerId) -> Result<usize> {
        Ok(self.seat_counts.get(player).await?.unwrap_or(0) as usize)
    }

    /// Of the player's tables whose round is over, the longest idle.
    pub async fn idle_table(&self, player: PlayerId) -> Result<Option<TableId>> {
        let row = query(
            "SELECT id FROM tables WHERE (x_player = $1 OR o_player = $1) AND stage = 'over'
             ORDER BY active_at LIMIT 1",
        );
        let row = row.bind(player.0).try_map(|row| parsed(&row, "id"));
        Ok(row.fetch_optional(&self.pool).await?)
    }

    /// The part of a history that is not among its stored games yet.
    /// Inheriting from guests can take an account past the limit on tables, so it applies here too.
    pub(super) async fn rounds_in_play(&self, player: PlayerId) -> Result<Vec<Record>> {
        let rows = query(
            "SELECT * FROM tables WHERE x_player = $1 AND stage = 'playing'
             UNION ALL SELECT * FROM tables WHERE o_player = $1 AND stage = 'playing'
             ORDER BY active_at DESC LIMIT $2",
        );
        let rows = rows.bind(player.0).bind(OPEN_TABLES_PER_PLAYER as i64);
        let tables = rows.try_map(table).fetch_all(&self.pool).await?;
        Ok(tables.iter().filter_map(|table| table.record(table.seat_of(player)?)).collect())
    }

    pub async fn create_table(&self, table: &Table) -> Result<()> {
        self.writer.write(NewTable(Columns::of(table))).await
    }

    /// Replaces `before` with `after`. False if the stored table is no longer `before`.
    pub async fn change_table(&self, before: &Table, after: &Table) -> Result<bool> {
        let round_ended = before.stage() == Stage::Playing && after.stage() == Stage::Over;
        let copy_for = |side| before.seats[side].zip(after.record(side));
        let change = Change {
            columns: Columns::of(after),
            changes_seats: before.seats != after.seats,
            ended_round: Side::BOTH
                .into_iter()
                .filter(|_| round_ended)
                .filter_map(copy_for)
                .collect(),
        };
        self.writer.write(change).await
    }
}

/// Gives all of a player's seats to another, or to nobody. No one gets both seats of a table.
pub async fn hand_over(
    db: &mut AnyConnection,
    from: PlayerId,
    to: Option<PlayerId>,
) -> sqlx::Result<()> {
    for sql in [
        "UPDATE tables SET x_player = NULLIF($2, o_player), revision = revision + 1
         WHERE x_player = $1",
        "UPDATE tables SET o_player = NULLIF($2, x_player), revision = revision + 1
         WHERE o_player = $1",
    ] {
        query(sql).bind(from.0).bind(to.map(|to| to.0)).execute(&mut *db).await?;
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

fn table(row: AnyRow) -> sqlx::Result<Table> {
    let seat = |column| row.try_get::<Option<i64>, _>(column).map(|id| id.map(PlayerId));
    Ok(Table {
        id: parsed(&row, "id")?,
        revision: row.try_get("revision")?,
        seats: BySide { x: seat("x_player")?, o: seat("o_player")? },
        state: from_json(&row, "state")?,
    })
}

struct Columns {
    id: TableId,
    revision: i64,
    seats: BySide<Option<i64>>,
    stage: &'static str,
    state: String,
}

impl Columns {
    fn of(table: &Table) -> Columns {
        Columns {
            id: table.id,
            revision: table.revision,
            seats: BySide::from_fn(|side| table.seats[side].map(|player| player.0)),
            stage: match table.stage() {
                Stage::Waiting => "waiting",
                Stage::Playing => "playing",
                Stage::Over => "over",
            },
            state: to_json(&table.state),
        }
    }
}

struct NewTable(Columns);

impl Write for NewTable {
    type Output = ();

    async fn apply(tables: &[Self], db: &mut AnyConnection) -> sqlx::Result<Vec<()>> {
        static INSERT: Bulk = Bulk::new(
            6,
            "INSERT INTO tables (id, revision, x_player, stage, active_at, state) VALUES {rows}",
        );
        let now = clock::now();
        let insert = INSERT.execute(db, tables, |row, NewTable(new)| {
            let row = row.bind(new.id.as_str()).bind(new.revision).bind(new.seats.x);
            row.bind(new.stage).bind(now).bind(&new.state)
        });
        insert.await.map(|_| vec![(); tables.len()])
    }
}

struct Change {
    columns: Columns,
    changes_seats: bool,
    ended_round: Vec<(PlayerId, Record)>,
}

impl Write for Change {
    type Output = bool;

    async fn apply(changes: &[Self], db: &mut AnyConnection) -> sqlx::Result<Vec<bool>> {
        static SET_STATE: Bulk = Bulk::new(
            5,
            "UPDATE tables
             SET revision = column2, stage = column3, active_at = column4, state = column5
             FROM (VALUES {rows}) AS changes WHERE id = column1 AND revision = column2 - 1",
        );
        // Apart from the first, because SQLite rewrites the index of any column that is set.
        static SET_SEATS: Bulk = Bulk::new(
            3,
            "UPDATE tables SET x_player = column2, o_player = column3
             FROM (VALUES {rows}) AS changes WHERE id = column1",
        );
        let now = clock::now();
        let set = SET_STATE.execute(db, changes, |row, Change { columns, .. }| {
            let row = row.bind(columns.id.as_str()).bind(columns.revision);
            row.bind(columns.stage).bind(now).bind(&columns.state)
        });
        let made = if set.await? == changes.len() {
            vec![true; changes.len()]
        } else {
            which_were_made(changes, now, db).await?
        };
        let changes =
            changes.iter().zip(&made).filter(|(_, made)| **made).map(|(change, _)| change);

        let reseated: Vec<_> = changes.clone().filter(|change| change.changes_seats).collect();
        let set = SET_SEATS.execute(db, &reseated, |row, Change { columns, .. }| {
            row.bind(columns.id.as_str()).bind(columns.seats.x).bind(columns.seats.o)
        });
        set.await?;

        let rounds = changes.flat_map(|change| &change.ended_round);
        let copies: Vec<_> = rounds.map(|(player, record)| (*player, record, None)).collect();
        games::put(db, &copies).await?;
        Ok(made)
    }

    fn report(&self, changed: &bool, news: &mut Vec<News>) {
        news.extend(changed.then_some(News::Table(self.columns.id, self.columns.revision)));
    }
}

/// For when some have lost a race. Writers take turns, so only this one's rows have this time.
async fn which_were_made(
    changes: &[Change],
    now: Micros,
    db: &mut AnyConnection,
) -> sqlx::Result<Vec<bool>> {
    static MADE: Bulk = Bulk::new(
        3,
        "SELECT id FROM (VALUES {rows}) AS changes
         JOIN tables ON id = column1 AND state = column2 AND active_at = column3",
    );
    let mut made = HashSet::<TableId>::new();
    for query in MADE.queries(db, changes, |row, Change { columns, .. }| {
        row.bind(columns.id.as_str()).bind(&columns.state).bind(now)
    }) {
        made.extend(query.try_map(|row| parsed::<TableId>(&row, "id")).fetch_all(&mut *db).await?);
    }
    Ok(changes.iter().map(|change| made.contains(&change.columns.id)).collect())
}

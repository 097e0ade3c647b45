//! Online tables.

use noughts_engine::{BySide, Side};
use sqlx::any::AnyRow;
use sqlx::{AnyConnection, Row, query, query_scalar};

use super::rows::{Bulk, from_json, parsed};
use super::writer::Write;
use super::{Result, Store, games};
use crate::accounts::PlayerId;
use crate::clock;
use crate::games::Record;
use crate::json::to_json;
use crate::tables::{Stage, Table, TableId};

impl Store {
    pub async fn table(&self, id: &TableId) -> Result<Option<Table>> {
        let row = query("SELECT * FROM tables WHERE id = $1").bind(id.as_str());
        Ok(row.try_map(table).fetch_optional(&self.pool).await?)
    }

    /// The tables where `player` has a seat, most recently active first.
    pub async fn tables_of(&self, player: PlayerId, limit: usize) -> Result<Vec<Table>> {
        let rows = query(
            "SELECT * FROM tables WHERE x_player = $1 OR o_player = $1
             ORDER BY active_at DESC LIMIT $2",
        );
        let rows = rows.bind(player.0).bind(i64::try_from(limit).unwrap_or(i64::MAX));
        Ok(rows.try_map(table).fetch_all(&self.pool).await?)
    }

    pub async fn count_seats(&self, player: PlayerId) -> Result<usize> {
        let count =
            query_scalar("SELECT count(*) FROM tables WHERE x_player = $1 OR o_player = $1");
        let count: i64 = count.bind(player.0).fetch_one(&self.pool).await?;
        Ok(count as usize)
    }

    /// The part of a history that is not among its stored games yet.
    pub(super) async fn rounds_in_play(&self, player: PlayerId) -> Result<Vec<Record>> {
        let rows = query(
            "SELECT * FROM tables WHERE x_player = $1 AND stage = 'playing'
             UNION ALL SELECT * FROM tables WHERE o_player = $1 AND stage = 'playing'",
        );
        let tables = rows.bind(player.0).try_map(table).fetch_all(&self.pool).await?;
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
            alters_indexes: before.seats != after.seats || before.stage() != after.stage(),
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
    alters_indexes: bool,
    ended_round: Vec<(PlayerId, Record)>,
}

impl Write for Change {
    type Output = bool;

    async fn apply(changes: &[Self], db: &mut AnyConnection) -> sqlx::Result<Vec<bool>> {
        static SET_STATE: Bulk = Bulk::new(
            4,
            "UPDATE tables SET revision = column2, active_at = column3, state = column4
             FROM (VALUES {rows}) AS changes WHERE id = column1 AND revision = column2 - 1",
        );
        // Apart from the first, because SQLite rewrites the index of any column that is set.
        static SET_INDEXED: Bulk = Bulk::new(
            4,
            "UPDATE tables SET x_player = column2, o_player = column3, stage = column4
             FROM (VALUES {rows}) AS changes WHERE id = column1",
        );
        let now = clock::now();
        let set = SET_STATE.execute(db, changes, |row, Change { columns, .. }| {
            row.bind(columns.id.as_str()).bind(columns.revision).bind(now).bind(&columns.state)
        });
        match (set.await?, changes.len()) {
            (0, count) => return Ok(vec![false; count]),
            // Someone lost a race, which is rare. The writer finds who by trying each alone.
            (set, count) if set < count => return Err(sqlx::Error::RowNotFound),
            _ => {}
        }

        let indexed: Vec<_> = changes.iter().filter(|change| change.alters_indexes).collect();
        let set = SET_INDEXED.execute(db, &indexed, |row, Change { columns, .. }| {
            let row = row.bind(columns.id.as_str());
            row.bind(columns.seats.x).bind(columns.seats.o).bind(columns.stage)
        });
        set.await?;

        let rounds = changes.iter().flat_map(|change| &change.ended_round);
        let copies: Vec<_> = rounds.map(|(player, record)| (*player, record, None)).collect();
        games::put(db, &copies).await?;
        Ok(vec![true; changes.len()])
    }
}

//! Tells a database of ours from any other, and brings it up to date.

use anyhow::{bail, ensure};
use sqlx::migrate::{Migration, MigrationType, Migrator};
use sqlx::{AnyConnection, SqlSafeStr, query_as, query_scalar};

use crate::store::error::{Error, Result};

/// Databases record a checksum of each, so none may be edited. Add another instead.
const MIGRATIONS: &[&str] = &[
    include_str!("migrations/1_players_and_games.sql"),
    include_str!("migrations/2_tables.sql"),
    include_str!("migrations/3_ga.sql"),
    include_str!("migrations/4_people.sql"),
    include_str!("migrations/5_ga_lists.sql"),
    include_str!("migrations/6_deadlines_and_estates.sql"),
    include_str!("migrations/7_clocks_and_rooms.sql"),
    include_str!("migrations/8_channel.sql"),
];
/// Every transaction that writes asks this first.
pub const VERSION: &str = "SELECT max(version) FROM _sqlx_migrations";
const LEDGER: &str = "_sqlx_migrations";

#[derive(Clone, Copy, PartialEq)]
pub enum Schema {
    Empty,
    Older,
    Current,
}

impl Schema {
    /// Refuses what is foreign or newer. It only reads, so that what it refuses stays as it was.
    pub async fn of(db: &mut AnyConnection, list_tables: &'static str) -> anyhow::Result<Schema> {
        let tables: Vec<String> = query_scalar(list_tables).fetch_all(&mut *db).await?;
        let mut applied: Vec<(i64, Vec<u8>)> = Vec::new();
        if tables.iter().any(|table| table == LEDGER) {
            let ledger =
                query_as("SELECT version, checksum FROM _sqlx_migrations ORDER BY version");
            applied = ledger.fetch_all(db).await?;
        }
        if applied.is_empty() && tables.iter().all(|table| table == LEDGER) {
            return Ok(Schema::Empty);
        }
        let mut pairs = applied.iter().zip(migrations());
        let agrees = pairs.all(|((_, checksum), ours)| **checksum == *ours.checksum);
        ensure!(
            agrees && !applied.is_empty(),
            "It belongs to another program. Name a new one with --database."
        );
        match MIGRATIONS.len().checked_sub(applied.len()) {
            None => {
                bail!("It was written by a newer version of noughts. Upgrade noughts to use it.")
            }
            Some(0) => Ok(Schema::Current),
            Some(_) => Ok(Schema::Older),
        }
    }

    /// Nodes that start together take turns, under a lock that the migrator holds.
    pub async fn update(self, db: &mut AnyConnection) -> anyhow::Result<()> {
        if self != Schema::Current {
            Migrator::with_migrations(migrations().collect()).run(db).await?;
        }
        Ok(())
    }
}

/// A newer release may store what this one would drop, so this one stops writing.
pub fn require_known(version: i64) -> Result<()> {
    if version > MIGRATIONS.len() as i64 { Err(Error::Outdated) } else { Ok(()) }
}

fn migrations() -> impl Iterator<Item = Migration> {
    MIGRATIONS.iter().zip(1..).map(|(&sql, version)| {
        Migration::new(version, "".into(), MigrationType::Simple, sql.into_sql_str(), false)
    })
}

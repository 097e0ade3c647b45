//! Deletes what nobody will come back for. Played games are never among it.

use std::sync::Arc;
use std::time::Duration;

use sqlx::{AnyConnection, AssertSqlSafe, query};

use crate::base::{clock, limits};
use crate::store::error::Result;
use crate::store::handle::Store;

/// Rows deleted in one commit, which moves have to wait for.
const STEP: u64 = 500;

struct Rule {
    table: &'static str,
    key: &'static str,
    life: Duration,
    /// `$1` is the moment that lies `life` in the past.
    condition: &'static str,
}

const RULES: &[Rule] = &[
    Rule {
        table: "sessions",
        key: "token_hash",
        life: limits::ACCOUNT_TOKEN_LIFE,
        condition: "used_at < $1
            AND EXISTS (SELECT 1 FROM players WHERE id = sessions.player AND name IS NOT NULL)",
    },
    Rule {
        table: "sessions",
        key: "token_hash",
        life: limits::GUEST_TOKEN_LIFE,
        condition: "used_at < $1",
    },
    Rule {
        table: "players",
        key: "id",
        life: limits::EMPTY_GUEST_LIFE,
        condition: "name IS NULL AND created_at < $1
            AND NOT EXISTS (SELECT 1 FROM sessions WHERE player = players.id AND used_at >= $1)
            AND NOT EXISTS (SELECT 1 FROM estates WHERE player = players.id)
            AND NOT EXISTS (SELECT 1 FROM games WHERE player = players.id)
            AND NOT EXISTS (SELECT 1 FROM tables WHERE x_player = players.id)
            AND NOT EXISTS (SELECT 1 FROM tables WHERE o_player = players.id)",
    },
];

impl Store {
    pub async fn expire(&self) -> Result<()> {
        for Rule { table, key, life, condition } in RULES {
            let expired = format!("SELECT {key} FROM {table} WHERE {condition} LIMIT {STEP}");
            let delete: Arc<str> =
                format!("DELETE FROM {table} WHERE {key} IN ({expired}) AND {condition}").into();
            let cutoff = clock::ago(*life);
            // A reader looks first, so that a search that finds nothing holds up no write.
            let search = || query(AssertSqlSafe(expired.as_str())).bind(cutoff);
            while self.read_history(search().fetch_optional(&self.pool)).await?.is_some() {
                let delete = delete.clone();
                let step = async move |db: &mut AnyConnection, _: &mut _| {
                    query(AssertSqlSafe(delete.clone())).bind(cutoff).execute(db).await
                };
                self.writer.run(step).await?;
            }
        }
        Ok(())
    }
}

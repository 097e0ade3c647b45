//! Getting many rows into one statement, and typed values out of a row.

use std::error::Error;
use std::str::FromStr;
use std::sync::{Arc, OnceLock};

use serde::de::DeserializeOwned;
use sqlx::any::{AnyArguments, AnyRow};
use sqlx::{Any, AnyConnection, AnyPool, AssertSqlSafe, Database, Row, Sqlite};

pub type Statement = sqlx::query::Query<'static, Any, AnyArguments>;

const SIZES: usize = 7;

/// A statement whose `{rows}` stands for `($1, $2), ($3, $4), …`. With `{lock}`, a query keeps
/// other writers from its rows until the commit.
///
/// It is made for 1, 2, 4 … 64 rows only, so that each connection keeps all of its forms prepared.
pub struct Bulk {
    template: &'static str,
    columns: usize,
    /// For each size, the form for PostgreSQL and the one for SQLite.
    forms: [[OnceLock<Arc<str>>; 2]; SIZES],
}

impl Bulk {
    pub const fn new(columns: usize, template: &'static str) -> Bulk {
        Bulk { template, columns, forms: [const { [OnceLock::new(), OnceLock::new()] }; SIZES] }
    }

    /// Runs the statement over all of `rows`, and counts the rows that it changed.
    pub async fn execute<T>(
        &self,
        db: &mut AnyConnection,
        rows: &[T],
        bind: impl Fn(Statement, &T) -> Statement,
    ) -> sqlx::Result<usize> {
        let mut changed = 0;
        for query in self.queries(db, rows, bind) {
            changed += query.execute(&mut *db).await?.rows_affected() as usize;
        }
        Ok(changed)
    }

    /// Runs the query over all of `rows`, and reads each row that it gives.
    pub async fn fetch<T, U>(
        &self,
        pool: &AnyPool,
        rows: &[T],
        bind: impl Fn(Statement, &T) -> Statement,
        read: impl Fn(&AnyRow) -> sqlx::Result<U>,
    ) -> sqlx::Result<Vec<U>> {
        let mut db = pool.acquire().await?;
        let mut found = Vec::new();
        for query in self.queries(&db, rows, bind) {
            found.extend(query.fetch_all(&mut *db).await?);
        }
        found.iter().map(read).collect()
    }

    /// The fewest queries that cover `rows`.
    pub fn queries<T>(
        &self,
        db: &AnyConnection,
        mut rows: &[T],
        bind: impl Fn(Statement, &T) -> Statement,
    ) -> Vec<Statement> {
        let is_sqlite = db.backend_name() == Sqlite::NAME;
        std::iter::from_fn(move || {
            let size = (rows.len().checked_ilog2()? as usize).min(SIZES - 1);
            let sql = self.forms[size][usize::from(is_sqlite)]
                .get_or_init(|| self.form(1 << size, is_sqlite));
            let query = sqlx::query(AssertSqlSafe(sql.clone()));
            Some(rows.split_off(..1 << size)?.iter().fold(query, &bind))
        })
        .collect()
    }

    fn form(&self, rows: usize, is_sqlite: bool) -> Arc<str> {
        // SQLite takes `$1` too, but as a name, which it looks up in a list for each value bound.
        let parameter = |n| if is_sqlite { "?".to_owned() } else { format!("${n}") };
        let parameters: Vec<_> = (1..=rows * self.columns).map(parameter).collect();
        let rows: Vec<_> =
            parameters.chunks(self.columns).map(|row| format!("({})", row.join(", "))).collect();
        // SQLite has one writer anyway.
        let lock = if is_sqlite { "" } else { "FOR NO KEY UPDATE" };
        self.template.replace("{rows}", &rows.join(", ")).replace("{lock}", lock).into()
    }
}

pub fn parsed<T>(row: &AnyRow, column: &str) -> sqlx::Result<T>
where
    T: FromStr<Err: Error + Send + Sync + 'static>,
{
    row.try_get::<&str, _>(column)?.parse().map_err(sqlx::Error::decode)
}

pub fn parsed_if_present<T>(row: &AnyRow, column: &str) -> sqlx::Result<Option<T>>
where
    T: FromStr<Err: Error + Send + Sync + 'static>,
{
    let text: Option<&str> = row.try_get(column)?;
    text.map(str::parse).transpose().map_err(sqlx::Error::decode)
}

pub fn from_json<T: DeserializeOwned>(row: &AnyRow, column: &str) -> sqlx::Result<T> {
    serde_json::from_str(row.try_get(column)?).map_err(sqlx::Error::decode)
}

pub fn from_json_if_present<T: DeserializeOwned>(
    row: &AnyRow,
    column: &str,
) -> sqlx::Result<Option<T>> {
    let text: Option<&str> = row.try_get(column)?;
    text.map(serde_json::from_str).transpose().map_err(sqlx::Error::decode)
}

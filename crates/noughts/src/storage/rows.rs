//! Getting many rows into one statement, and typed values out of a row.

use std::error::Error;
use std::str::FromStr;
use std::sync::{Arc, OnceLock};

use serde::de::DeserializeOwned;
use sqlx::any::{AnyArguments, AnyRow};
use sqlx::{Any, AnyConnection, AnyPool, AssertSqlSafe, Row};

pub type Query = sqlx::query::Query<'static, Any, AnyArguments>;

const SIZES: usize = 7;

/// A statement whose `{rows}` stands for `($1, $2), ($3, $4), …`.
///
/// It is made for 1, 2, 4 … 64 rows only, so that each connection keeps all of its forms prepared.
pub struct Bulk {
    template: &'static str,
    columns: usize,
    forms: [OnceLock<Arc<str>>; SIZES],
}

impl Bulk {
    pub const fn new(columns: usize, template: &'static str) -> Bulk {
        Bulk { template, columns, forms: [const { OnceLock::new() }; SIZES] }
    }

    /// Runs the statement over all of `rows`, and counts the rows that it changed.
    pub async fn execute<T>(
        &self,
        db: &mut AnyConnection,
        rows: &[T],
        bind: impl Fn(Query, &T) -> Query,
    ) -> sqlx::Result<usize> {
        let mut changed = 0;
        for query in self.queries(rows, bind) {
            changed += query.execute(&mut *db).await?.rows_affected() as usize;
        }
        Ok(changed)
    }

    /// Runs the query over all of `rows`, and reads each row that it gives.
    pub async fn fetch<T, U>(
        &self,
        pool: &AnyPool,
        rows: &[T],
        bind: impl Fn(Query, &T) -> Query,
        read: impl Fn(&AnyRow) -> sqlx::Result<U>,
    ) -> sqlx::Result<Vec<U>> {
        let mut db = pool.acquire().await?;
        let mut found = Vec::new();
        for query in self.queries(rows, bind) {
            found.extend(query.fetch_all(&mut *db).await?);
        }
        found.iter().map(read).collect()
    }

    /// The fewest queries that cover `rows`.
    pub fn queries<T>(
        &self,
        mut rows: &[T],
        bind: impl Fn(Query, &T) -> Query,
    ) -> impl Iterator<Item = Query> {
        std::iter::from_fn(move || {
            let size = (rows.len().checked_ilog2()? as usize).min(SIZES - 1);
            let sql = self.forms[size].get_or_init(|| self.form(1 << size));
            let query = sqlx::query(AssertSqlSafe(sql.clone()));
            Some(rows.split_off(..1 << size)?.iter().fold(query, &bind))
        })
    }

    fn form(&self, rows: usize) -> Arc<str> {
        let parameters: Vec<_> = (1..=rows * self.columns).map(|n| format!("${n}")).collect();
        let rows: Vec<_> =
            parameters.chunks(self.columns).map(|row| format!("({})", row.join(", "))).collect();
        self.template.replace("{rows}", &rows.join(", ")).into()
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

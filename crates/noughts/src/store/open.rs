//! Opens a database of either kind, and brings its schema up to date.

use anyhow::{Context, ensure};
use futures_util::future::OptionFuture;
use tokio::sync::Semaphore;

use crate::store::backend::Backend;
use crate::store::committer::Destination;
use crate::store::error::NO_DATABASE;
use crate::store::event::Publish;
use crate::store::handle::Store;
use crate::store::location::Location;
use crate::store::lookup::Lookup;
use crate::store::postgres::connection as postgres;
use crate::store::postgres::link::Link;
use crate::store::schema::Schema;
use crate::store::sqlite::connection::Mode;
use crate::store::sqlite::served::Served;
use crate::store::sqlite::watch::Watch;
use crate::store::sqlite::{connection as sqlite, files};
use crate::store::writer::Writer;
use crate::store::{sessions, tables};

const HISTORY_READS_AT_ONCE: usize = 2;

/// Who is opening the database.
pub enum Role {
    /// Makes the database if it is missing, and keeps other servers from a SQLite file.
    Server(Publish),
    /// Works beside a server.
    Command,
}

/// Needs a local runtime.
pub async fn open(location: &Location, role: Role) -> anyhow::Result<Store> {
    let opened = connect(location, role).await.map_err(sqlite::explain);
    opened.with_context(|| format!("Cannot open the database {location}"))
}

async fn connect(location: &Location, role: Role) -> anyhow::Result<Store> {
    sqlx::any::install_default_drivers();
    let publish = match role {
        Role::Server(publish) => Some(publish),
        Role::Command => None,
    };
    let mut served = None;
    let (pool, backend) = match location {
        Location::Sqlite(path) if publish.is_some() => {
            let served = served.insert(Served::open(path).await?);
            (served.pool.clone(), Backend::Sqlite(served.watch.clone()))
        }
        Location::Sqlite(path) => {
            ensure!(path.try_exists()?, NO_DATABASE);
            let path = files::resolve(path)?;
            let schema = sqlite::inspect(&path, Mode::Read).await?;
            ensure!(schema != Schema::Empty, NO_DATABASE);
            let pool = sqlite::pool(&path, Watch::default())?;
            schema.update(&mut *pool.acquire().await?).await?;
            (pool, Backend::Sqlite(Watch::default()))
        }
        Location::Postgres(url) => {
            postgres::prepare(url, publish.is_some()).await?;
            let pool = postgres::pool(url)?;
            let link = publish.clone().map(|publish| Link::open(url, pool.clone(), publish));
            let link = OptionFuture::from(link).await.transpose().context("Cannot listen to it")?;
            (pool, Backend::Postgres(link))
        }
    };
    Ok(Store {
        site_id: sqlx::query_scalar("SELECT id FROM site").fetch_one(&pool).await?,
        history_turns: Semaphore::new(HISTORY_READS_AT_ONCE),
        writer: Writer::start(&Destination {
            pool: pool.clone(),
            backend: backend.clone(),
            publish,
        }),
        sessions: Lookup::start(&pool, sessions::find),
        table_rows: Lookup::start(&pool, tables::rows),
        seat_counts: Lookup::start(&pool, tables::seat_counts),
        pool,
        served,
        backend,
    })
}

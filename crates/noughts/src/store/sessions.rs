use sqlx::any::AnyRow;
use sqlx::{AnyConnection, AnyPool, Row, query};

use super::lookup::Lookup;
use super::rows::Bulk;
use super::{News, Result, Store};
use crate::accounts::{Caller, CookieLife, PlayerId, TokenHash};
use crate::clock;

pub type Callers = Lookup<TokenHash, Caller>;

pub struct NewSession {
    pub token: TokenHash,
    pub cookie_life: CookieLife,
}

impl Store {
    pub async fn session(&self, token: TokenHash) -> Result<Option<Caller>> {
        self.callers.get(token).await
    }

    /// Those of `tokens` that are no longer stored.
    pub async fn ended_sessions(&self, tokens: &[TokenHash]) -> Result<Vec<TokenHash>> {
        static ENDED: Bulk = Bulk::new(
            1,
            "SELECT column1 FROM (VALUES {rows}) AS tokens
             WHERE NOT EXISTS (SELECT 1 FROM sessions WHERE token_hash = column1)",
        );
        let read = |row: &AnyRow| row.try_get(0).map(TokenHash);
        Ok(ENDED.fetch(&self.pool, tokens, |row, token| row.bind(&token.0), read).await?)
    }

    pub async fn renew_session(&self, token: TokenHash) -> Result<()> {
        let renew = async move |db: &mut AnyConnection| {
            let update = query("UPDATE sessions SET used_at = $2 WHERE token_hash = $1");
            update.bind(&token.0).bind(clock::now()).execute(db).await.map(drop)
        };
        self.writer.run(renew).await
    }

    pub async fn end_session(&self, player: PlayerId, token: TokenHash) -> Result<()> {
        let end = async move |db: &mut AnyConnection| {
            let delete = query("DELETE FROM sessions WHERE token_hash = $1");
            delete.bind(&token.0).execute(db).await.map(drop)
        };
        self.writer.run_and_report(end, move |()| vec![News::signed_out(player)]).await
    }
}

pub async fn callers(
    pool: &AnyPool,
    tokens: &[TokenHash],
) -> sqlx::Result<Vec<(TokenHash, Caller)>> {
    static FIND: Bulk = Bulk::new(
        1,
        "SELECT token_hash, player, name, used_at, ends_with_browser FROM (VALUES {rows}) AS tokens
         JOIN sessions ON token_hash = column1 JOIN players ON id = player",
    );
    let read = |row: &AnyRow| {
        let caller = Caller {
            token: TokenHash(row.try_get(0)?),
            id: PlayerId(row.try_get(1)?),
            name: row.try_get(2)?,
            used_at: row.try_get(3)?,
            cookie_life: match row.try_get::<i64, _>(4)? {
                0 => CookieLife::Long,
                _ => CookieLife::UntilBrowserCloses,
            },
        };
        Ok((caller.token.clone(), caller))
    };
    FIND.fetch(pool, tokens, |row, token| row.bind(&token.0), read).await
}

pub async fn insert(db: &mut AnyConnection, new: &[(&NewSession, PlayerId)]) -> sqlx::Result<()> {
    static INSERT: Bulk = Bulk::new(
        4,
        "INSERT INTO sessions (token_hash, player, used_at, ends_with_browser) VALUES {rows}",
    );
    let now = clock::now();
    let insert = INSERT.execute(db, new, |row, (session, player)| {
        let ends_with_browser = i64::from(session.cookie_life == CookieLife::UntilBrowserCloses);
        row.bind(&session.token.0).bind(player.0).bind(now).bind(ends_with_browser)
    });
    insert.await.map(drop)
}

pub async fn end_all(
    db: &mut AnyConnection,
    player: PlayerId,
    except: Option<&TokenHash>,
) -> sqlx::Result<()> {
    let delete = query("DELETE FROM sessions WHERE player = $1 AND token_hash <> $2");
    let spared = except.map_or("", |token| &token.0);
    delete.bind(player.0).bind(spared).execute(db).await.map(drop)
}

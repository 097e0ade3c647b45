use sqlx::any::AnyRow;
use sqlx::{AnyConnection, AnyPool, Row, query, query_scalar};

use crate::base::clock;
use crate::store::error::Result;
use crate::store::event::Event;
use crate::store::handle::Store;
use crate::store::records::player::PlayerId;
use crate::store::records::session::{NewSession, Session};
use crate::store::records::token::TokenHash;
use crate::store::rows::Bulk;

impl Store {
    pub async fn session(&self, token: TokenHash) -> Result<Option<Session>> {
        self.sessions.get(token).await
    }

    /// Those of `tokens` that neither API has any longer.
    pub async fn ended_sessions(&self, tokens: &[TokenHash]) -> Result<Vec<TokenHash>> {
        static ENDED: Bulk = Bulk::new(
            1,
            "SELECT column1 FROM (VALUES {rows}) AS tokens
             WHERE NOT EXISTS (SELECT 1 FROM sessions WHERE token_hash = column1)
               AND NOT EXISTS (SELECT 1 FROM ga_tokens WHERE token_hash = column1)",
        );
        let read = |row: &AnyRow| row.try_get(0).map(TokenHash);
        self.read(ENDED.fetch(&self.pool, tokens, |row, token| row.bind(&token.0), read)).await
    }

    pub async fn renew_session(&self, token: TokenHash) -> Result<()> {
        let renew = async move |db: &mut AnyConnection, _: &mut _| {
            let update = query("UPDATE sessions SET used_at = $2 WHERE token_hash = $1");
            update.bind(&token.0).bind(clock::now()).execute(db).await.map(drop)
        };
        self.writer.run(renew).await
    }

    pub async fn end_session(&self, token: TokenHash) -> Result<()> {
        let end = async move |db: &mut AnyConnection, events: &mut Vec<Event>| {
            events.push(Event::SignedOut(token.clone()));
            let delete = query("DELETE FROM sessions WHERE token_hash = $1");
            delete.bind(&token.0).execute(db).await.map(drop)
        };
        self.writer.run(end).await
    }
}

pub async fn find(pool: &AnyPool, tokens: &[TokenHash]) -> sqlx::Result<Vec<(TokenHash, Session)>> {
    static FIND: Bulk = Bulk::new(
        1,
        "SELECT token_hash, player, name, used_at, ends_with_browser FROM (VALUES {rows}) AS tokens
         JOIN sessions ON token_hash = column1 JOIN players ON id = player",
    );
    let read = |row: &AnyRow| {
        let session = Session {
            token: TokenHash(row.try_get(0)?),
            player: PlayerId(row.try_get(1)?),
            name: row.try_get(2)?,
            used_at: row.try_get(3)?,
            ends_with_browser: row.try_get::<i64, _>(4)? != 0,
        };
        Ok((session.token.clone(), session))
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
        let row = row.bind(&session.token.0).bind(player.0);
        row.bind(now).bind(i64::from(session.ends_with_browser))
    });
    insert.await.map(drop)
}

pub async fn end_all(
    db: &mut AnyConnection,
    events: &mut Vec<Event>,
    player: PlayerId,
    except: Option<&TokenHash>,
) -> sqlx::Result<()> {
    let delete = query_scalar(
        "DELETE FROM sessions WHERE player = $1 AND token_hash <> $2 RETURNING token_hash",
    );
    let ended =
        delete.bind(player.0).bind(except.map_or("", |token| &token.0)).fetch_all(db).await?;
    events.extend(ended.into_iter().map(TokenHash).map(Event::SignedOut));
    Ok(())
}

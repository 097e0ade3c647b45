use sqlx::any::AnyRow;
use sqlx::{AnyConnection, Row, query, query_as, query_scalar};

use crate::base::clock;
use crate::base::ga_limits::TOKENS_PER_USER;
use crate::store::error::Result;
use crate::store::event::Event;
use crate::store::ga::ids::next_id;
use crate::store::handle::Store;
use crate::store::records::ga_user::{Account, Caller, Email, UserId};
use crate::store::records::password_hash::PasswordHash;
use crate::store::records::token::TokenHash;

impl Store {
    pub async fn ga_caller(&self, token: TokenHash) -> Result<Option<Caller>> {
        let row = query_as(
            "SELECT id, email FROM ga_tokens JOIN ga_users ON id = user_id WHERE token_hash = $1",
        );
        let row = self.read(row.bind(&token.0).fetch_optional(&self.pool)).await?;
        Ok(row.map(|(id, email)| Caller { id: UserId(id), email: Email(email), token }))
    }

    pub async fn ga_account(&self, email: &Email) -> Result<Option<Account>> {
        let row = query("SELECT * FROM ga_users WHERE email_key = $1").bind(email.key());
        self.read(row.try_map(account).fetch_optional(&self.pool)).await
    }

    /// None if the address is taken.
    pub async fn ga_sign_up(&self, email: Email, hash: PasswordHash) -> Result<Option<Account>> {
        let sign_up = async move |db: &mut AnyConnection, _: &mut _| {
            let insert = query(
                "INSERT INTO ga_users (id, email, email_key, password_hash, created_at, updated_at)
                 VALUES ($1, $2, $3, $4, $5, $5) ON CONFLICT (email_key) DO NOTHING RETURNING *",
            );
            let insert = insert.bind(next_id(db, "users").await?).bind(&email.0).bind(email.key());
            let insert = insert.bind(&hash.0).bind(clock::now());
            Ok(insert.try_map(account).fetch_all(db).await?.pop())
        };
        self.writer.run(sign_up).await
    }

    /// The oldest token may have to make way. False if the password has changed meanwhile.
    pub async fn ga_sign_in(&self, account: Account, token: TokenHash) -> Result<bool> {
        let sign_in = async move |db: &mut AnyConnection, events: &mut Vec<Event>| {
            // An update, to lock the row: signing in and changing the password take turns.
            let same =
                query("UPDATE ga_users SET games = games WHERE id = $1 AND password_hash = $2");
            let same = same.bind(account.id.0).bind(&account.password.0).execute(&mut *db);
            if same.await?.rows_affected() == 0 {
                return Ok(false);
            }
            let surplus = query_scalar(
                "DELETE FROM ga_tokens WHERE user_id = $1 AND created_at <= (
                     SELECT created_at FROM ga_tokens WHERE user_id = $1
                     ORDER BY created_at DESC LIMIT 1 OFFSET $2
                 ) RETURNING token_hash",
            );
            let surplus = surplus.bind(account.id.0).bind(TOKENS_PER_USER - 1);
            let revoked = surplus.fetch_all(&mut *db).await?;
            let insert = query(
                "INSERT INTO ga_tokens (token_hash, user_id, created_at) VALUES ($1, $2, $3)",
            );
            insert.bind(&token.0).bind(account.id.0).bind(clock::now()).execute(db).await?;
            events.extend(revoked.into_iter().map(TokenHash).map(Event::SignedOut));
            Ok(true)
        };
        self.writer.run(sign_in).await
    }

    /// Also revokes every token but `spared`. False if the password has changed meanwhile.
    pub async fn ga_change_password(
        &self,
        account: Account,
        new: PasswordHash,
        spared: TokenHash,
    ) -> Result<bool> {
        let change = async move |db: &mut AnyConnection, events: &mut Vec<Event>| {
            let swap = query(
                "UPDATE ga_users SET password_hash = $3, updated_at = $4
                 WHERE id = $1 AND password_hash = $2",
            );
            let swap = swap.bind(account.id.0).bind(&account.password.0).bind(&new.0);
            if swap.bind(clock::now()).execute(&mut *db).await?.rows_affected() == 0 {
                return Ok(false);
            }
            let others = query_scalar(
                "DELETE FROM ga_tokens WHERE user_id = $1 AND token_hash <> $2
                 RETURNING token_hash",
            );
            let revoked = others.bind(account.id.0).bind(&spared.0).fetch_all(db).await?;
            events.extend(revoked.into_iter().map(TokenHash).map(Event::SignedOut));
            Ok(true)
        };
        self.writer.run(change).await
    }

    pub async fn ga_sign_out(&self, token: TokenHash) -> Result<()> {
        let sign_out = async move |db: &mut AnyConnection, events: &mut Vec<Event>| {
            events.push(Event::SignedOut(token.clone()));
            let delete = query("DELETE FROM ga_tokens WHERE token_hash = $1");
            delete.bind(&token.0).execute(db).await.map(drop)
        };
        self.writer.run(sign_out).await
    }
}

fn account(row: AnyRow) -> sqlx::Result<Account> {
    Ok(Account {
        id: UserId(row.try_get("id")?),
        email: Email(row.try_get("email")?),
        password: PasswordHash(row.try_get("password_hash")?),
        created_at: row.try_get("created_at")?,
        updated_at: row.try_get("updated_at")?,
    })
}

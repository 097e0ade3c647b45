use sqlx::any::AnyRow;
use sqlx::{AnyConnection, Row, query, query_as, query_scalar};

use super::next_id;
use crate::accounts::{PasswordHash, TokenHash};
use crate::clock;
use crate::ga::limits::TOKENS_PER_USER;
use crate::ga::{Account, Caller, Email, Event, UserId};
use crate::storage::{News, Result, Store};

impl Store {
    pub async fn ga_caller(&self, token: TokenHash) -> Result<Option<Caller>> {
        let row = query_as(
            "SELECT id, email FROM ga_tokens JOIN ga_users ON id = user_id WHERE token_hash = $1",
        );
        let row = row.bind(&token.0).fetch_optional(&self.pool).await?;
        Ok(row.map(|(id, email)| Caller { id: UserId(id), email: Email(email), token }))
    }

    pub async fn ga_account(&self, email: &Email) -> Result<Option<Account>> {
        let row = query("SELECT * FROM ga_users WHERE email_key = $1").bind(email.key());
        Ok(row.try_map(account).fetch_optional(&self.pool).await?)
    }

    /// None if the address is taken.
    pub async fn ga_sign_up(&self, email: Email, hash: PasswordHash) -> Result<Option<Account>> {
        let sign_up = async move |db: &mut AnyConnection| {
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
        let sign_in = async move |db: &mut AnyConnection| {
            let same = query("SELECT id FROM ga_users WHERE id = $1 AND password_hash = $2");
            let same = same.bind(account.id.0).bind(&account.password.0).fetch_optional(&mut *db);
            if same.await?.is_none() {
                return Ok(None);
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
            Ok(Some(revoked.into_iter().map(TokenHash).collect()))
        };
        Ok(self.writer.run_and_report(sign_in, revocations).await?.is_some())
    }

    /// Also revokes every token but `spared`. False if the password has changed meanwhile.
    pub async fn ga_change_password(
        &self,
        account: Account,
        new: PasswordHash,
        spared: TokenHash,
    ) -> Result<bool> {
        let change = async move |db: &mut AnyConnection| {
            let swap = query(
                "UPDATE ga_users SET password_hash = $3, updated_at = $4
                 WHERE id = $1 AND password_hash = $2",
            );
            let swap = swap.bind(account.id.0).bind(&account.password.0).bind(&new.0);
            if swap.bind(clock::now()).execute(&mut *db).await?.rows_affected() == 0 {
                return Ok(None);
            }
            let others = query_scalar(
                "DELETE FROM ga_tokens WHERE user_id = $1 AND token_hash <> $2
                 RETURNING token_hash",
            );
            let revoked = others.bind(account.id.0).bind(&spared.0).fetch_all(db).await?;
            Ok(Some(revoked.into_iter().map(TokenHash).collect()))
        };
        Ok(self.writer.run_and_report(change, revocations).await?.is_some())
    }

    pub async fn ga_sign_out(&self, token: TokenHash) -> Result<()> {
        let sign_out = async move |db: &mut AnyConnection| {
            let delete = query("DELETE FROM ga_tokens WHERE token_hash = $1");
            delete.bind(&token.0).execute(db).await.map(|_| Some(vec![token.clone()]))
        };
        self.writer.run_and_report(sign_out, revocations).await.map(drop)
    }
}

fn revocations(tokens: &Option<Vec<TokenHash>>) -> Vec<News> {
    tokens.iter().flatten().map(|token| News::Ga(Event::Revoked(token.clone()))).collect()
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

use sqlx::{AnyConnection, query, query_as, query_scalar};

use super::rows::Bulk;
use super::writer::Write;
use super::{NewSession, News, Result, Store, games, sessions, tables};
use crate::accounts::{CookieLife, Name, PasswordHash, PlayerId, TokenHash};
use crate::clock::{self, Micros};

#[derive(Clone)]
pub struct Account {
    pub id: PlayerId,
    pub password: PasswordHash,
}

impl Store {
    pub async fn account_named(&self, name: &Name) -> Result<Option<Account>> {
        let row = query_as("SELECT id, password_hash FROM players WHERE name_key = $1")
            .bind(name.key())
            .fetch_optional(&self.pool)
            .await?;
        Ok(row.map(account))
    }

    pub async fn account(&self, id: PlayerId) -> Result<Option<Account>> {
        let row =
            query_as("SELECT id, password_hash FROM players WHERE id = $1 AND name IS NOT NULL");
        Ok(row.bind(id.0).fetch_optional(&self.pool).await?.map(account))
    }

    pub async fn create_guest(&self, token: TokenHash) -> Result<()> {
        let session = NewSession { token, cookie_life: CookieLife::Long };
        self.writer.write(NewGuest { id: PlayerId::generate(), session, at: clock::now() }).await
    }

    /// Makes an account that inherits from `guest`, and signs it in. False if the name is taken.
    pub async fn create_account(
        &self,
        id: PlayerId,
        name: Name,
        password: PasswordHash,
        session: NewSession,
        guest: Option<PlayerId>,
    ) -> Result<bool> {
        let create = async move |db: &mut AnyConnection| {
            let inserted = query(
                "INSERT INTO players (id, name, name_key, password_hash, created_at)
                 VALUES ($1, $2, $3, $4, $5)
                 ON CONFLICT (name_key) WHERE name_key IS NOT NULL DO NOTHING",
            )
            .bind(id.0)
            .bind(name.as_str())
            .bind(name.key())
            .bind(&password.0)
            .bind(clock::now())
            .execute(&mut *db)
            .await?;
            if inserted.rows_affected() == 0 {
                return Ok(false);
            }
            admit(db, id, &session, guest).await.map(|()| true)
        };
        self.writer.run_and_report(create, inheritance(guest, id)).await
    }

    /// Signs an account in, to inherit from `guest`. False if its password has changed meanwhile.
    pub async fn sign_in(
        &self,
        account: Account,
        session: NewSession,
        guest: Option<PlayerId>,
    ) -> Result<bool> {
        let report = inheritance(guest, account.id);
        let sign_in = async move |db: &mut AnyConnection| {
            if !swap_password(db, &account, &account.password).await? {
                return Ok(false);
            }
            admit(db, account.id, &session, guest).await.map(|()| true)
        };
        self.writer.run_and_report(sign_in, report).await
    }

    /// Also ends every sign-in but `keep`. False if the password has changed meanwhile.
    pub async fn set_password(
        &self,
        account: Account,
        new: PasswordHash,
        keep: Option<TokenHash>,
    ) -> Result<bool> {
        let player = account.id;
        let set = async move |db: &mut AnyConnection| {
            if !swap_password(db, &account, &new).await? {
                return Ok(false);
            }
            sessions::end_all(db, account.id, keep.as_ref()).await.map(|()| true)
        };
        self.writer.run_and_report(set, move |_| vec![News::signed_out(player)]).await
    }

    pub async fn delete_player(&self, player: PlayerId) -> Result<()> {
        let delete = async move |db: &mut AnyConnection| delete(db, player, None).await;
        self.writer.run_and_report(delete, move |()| vec![News::signed_out(player)]).await
    }
}

fn inheritance(guest: Option<PlayerId>, heir: PlayerId) -> impl Fn(&bool) -> Vec<News> {
    move |&admitted| {
        let guest = guest.filter(|_| admitted);
        Vec::from_iter(guest.map(|player| News::SignedOut { player, heir: Some(heir) }))
    }
}

fn account((id, password_hash): (i64, String)) -> Account {
    Account { id: PlayerId(id), password: PasswordHash(password_hash) }
}

/// None if there is no such player.
pub async fn saved_games(db: &mut AnyConnection, player: PlayerId) -> sqlx::Result<Option<i64>> {
    let count = query_scalar("SELECT saved_games FROM players WHERE id = $1");
    count.bind(player.0).fetch_optional(db).await
}

pub async fn count_saved(db: &mut AnyConnection, player: PlayerId, games: i64) -> sqlx::Result<()> {
    let count = query("UPDATE players SET saved_games = saved_games + $2 WHERE id = $1");
    count.bind(player.0).bind(games).execute(db).await.map(drop)
}

async fn swap_password(
    db: &mut AnyConnection,
    account: &Account,
    new: &PasswordHash,
) -> sqlx::Result<bool> {
    let swap = query("UPDATE players SET password_hash = $3 WHERE id = $1 AND password_hash = $2");
    let done = swap.bind(account.id.0).bind(&account.password.0).bind(&new.0).execute(db).await?;
    Ok(done.rows_affected() == 1)
}

/// Starts a sign-in, and gives the account everything that the guest had.
async fn admit(
    db: &mut AnyConnection,
    account: PlayerId,
    session: &NewSession,
    guest: Option<PlayerId>,
) -> sqlx::Result<()> {
    sessions::insert(db, &[(session, account)]).await?;
    if let Some(guest) = guest
        && let Some(saved_games) = saved_games(db, guest).await?
    {
        count_saved(db, account, saved_games).await?;
        games::hand_over(db, guest, account).await?;
        delete(db, guest, Some(account)).await?;
    }
    Ok(())
}

async fn delete(
    db: &mut AnyConnection,
    player: PlayerId,
    heir: Option<PlayerId>,
) -> sqlx::Result<()> {
    tables::hand_over(db, player, heir).await?;
    query("DELETE FROM players WHERE id = $1").bind(player.0).execute(db).await.map(drop)
}

struct NewGuest {
    id: PlayerId,
    session: NewSession,
    at: Micros,
}

impl Write for NewGuest {
    type Output = ();

    async fn apply(guests: &[Self], db: &mut AnyConnection) -> sqlx::Result<Vec<()>> {
        static INSERT: Bulk = Bulk::new(2, "INSERT INTO players (id, created_at) VALUES {rows}");
        INSERT.execute(db, guests, |row, guest| row.bind(guest.id.0).bind(guest.at)).await?;
        let sign_ins: Vec<_> = guests.iter().map(|guest| (&guest.session, guest.id)).collect();
        sessions::insert(db, &sign_ins).await?;
        Ok(vec![(); guests.len()])
    }
}

use sqlx::{AnyConnection, query, query_as};

use crate::base::clock;
use crate::store::batch::Write;
use crate::store::error::Result;
use crate::store::event::Event;
use crate::store::handle::Store;
use crate::store::records::name::SignInName;
use crate::store::records::password_hash::PasswordHash;
use crate::store::records::player::{Account, PlayerId};
use crate::store::records::session::NewSession;
use crate::store::records::token::TokenHash;
use crate::store::rows::Bulk;
use crate::store::{estates, sessions};

impl Store {
    pub async fn account_named(&self, name: &SignInName) -> Result<Option<Account>> {
        let row = query_as("SELECT id, password_hash FROM players WHERE name_key = $1");
        let row = self.read(row.bind(name.key()).fetch_optional(&self.pool)).await?;
        Ok(row.map(|(id, hash)| Account { id: PlayerId(id), password: PasswordHash(hash) }))
    }

    pub async fn create_guest(&self, token: TokenHash) -> Result<()> {
        let session = NewSession { token, ends_with_browser: false };
        self.writer.write(NewGuest { id: PlayerId::generate(), session }).await
    }

    /// Makes an account that inherits from `guest`, and signs it in. False if the name is taken.
    pub async fn create_account(
        &self,
        name: SignInName,
        password: PasswordHash,
        session: NewSession,
        guest: Option<PlayerId>,
    ) -> Result<bool> {
        let id = PlayerId::generate();
        let create = async move |db: &mut AnyConnection, events: &mut _| {
            let insert = query(
                "INSERT INTO players (id, name, name_key, password_hash, created_at)
                 VALUES ($1, $2, $3, $4, $5)
                 ON CONFLICT (name_key) WHERE name_key IS NOT NULL DO NOTHING",
            );
            let insert = insert.bind(id.0).bind(name.as_str()).bind(name.key()).bind(&password.0);
            if insert.bind(clock::now()).execute(&mut *db).await?.rows_affected() == 0 {
                return Ok(false);
            }
            admit(db, events, id, &session, guest).await.map(|()| true)
        };
        self.writer.run(create).await
    }

    /// Signs an account in, to inherit from `guest`. False if its password has changed meanwhile.
    pub async fn sign_in(
        &self,
        account: Account,
        session: NewSession,
        guest: Option<PlayerId>,
    ) -> Result<bool> {
        let sign_in = async move |db: &mut AnyConnection, events: &mut _| {
            if !swap_password(db, &account, &account.password).await? {
                return Ok(false);
            }
            admit(db, events, account.id, &session, guest).await.map(|()| true)
        };
        self.writer.run(sign_in).await
    }

    /// Also ends every sign-in but `keep`. False if the password has changed meanwhile.
    pub async fn set_password(
        &self,
        account: Account,
        new: PasswordHash,
        keep: Option<TokenHash>,
    ) -> Result<bool> {
        let set = async move |db: &mut AnyConnection, events: &mut _| {
            if !swap_password(db, &account, &new).await? {
                return Ok(false);
            }
            sessions::end_all(db, events, account.id, keep.as_ref()).await.map(|()| true)
        };
        self.writer.run(set).await
    }
}

/// This also locks the account's row, so that signing in and changing the password take turns.
async fn swap_password(
    db: &mut AnyConnection,
    account: &Account,
    new: &PasswordHash,
) -> sqlx::Result<bool> {
    let swap = query("UPDATE players SET password_hash = $3 WHERE id = $1 AND password_hash = $2");
    let done = swap.bind(account.id.0).bind(&account.password.0).bind(&new.0).execute(db).await?;
    Ok(done.rows_affected() == 1)
}

async fn admit(
    db: &mut AnyConnection,
    events: &mut Vec<Event>,
    account: PlayerId,
    session: &NewSession,
    guest: Option<PlayerId>,
) -> sqlx::Result<()> {
    sessions::insert(db, &[(session, account)]).await?;
    let Some(guest) = guest else { return Ok(()) };
    estates::retire(db, events, guest, Some(account)).await
}

struct NewGuest {
    id: PlayerId,
    session: NewSession,
}

impl Write for NewGuest {
    type Output = ();

    async fn apply(
        guests: &[Self],
        db: &mut AnyConnection,
        _: &mut Vec<Event>,
    ) -> sqlx::Result<Vec<()>> {
        static INSERT: Bulk = Bulk::new(2, "INSERT INTO players (id, created_at) VALUES {rows}");
        let now = clock::now();
        INSERT.execute(db, guests, |row, guest| row.bind(guest.id.0).bind(now)).await?;
        let sign_ins: Vec<_> = guests.iter().map(|guest| (&guest.session, guest.id)).collect();
        sessions::insert(db, &sign_ins).await?;
        Ok(vec![(); guests.len()])
    }
}

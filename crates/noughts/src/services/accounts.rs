//! Players: guests, accounts, and the tokens that they sign in with.

use crate::base::address::Address;
use crate::services::code::{Code, Reason};
use crate::services::deadlines::Resting;
use crate::services::guesses::Guesser;
use crate::services::passwords::Password;
use crate::services::problem::{Problem, Result};
use crate::services::state::Services;
use crate::store::records::footprint;
use crate::store::records::name::SignInName;
use crate::store::records::password_hash::PasswordHash;
use crate::store::records::player::{Account, PlayerId};
use crate::store::records::session::{NewSession, Session};
use crate::store::records::table::Phase;
use crate::store::records::token::TokenHash;

/// Someone who is signing up or in.
pub struct Applicant {
    pub name: SignInName,
    pub password: Password,
    pub from: Address,
    pub session: NewSession,
    /// Who they are until then. A guest's games and seats go to the account.
    pub caller: Option<Session>,
}

impl Applicant {
    fn guest(&self) -> Option<PlayerId> {
        self.caller.as_ref().filter(|caller| caller.is_guest()).map(|guest| guest.player)
    }
}

impl Services {
    pub async fn identify(&self, token: TokenHash) -> Result<Option<Session>> {
        let session = self.store.session(token).await?.filter(|session| !session.has_expired());
        // A full disk should not stop anyone from reading.
        if let Some(session) = session.as_ref().filter(|session| session.is_due_for_renewal())
            && let Err(error) = self.store.renew_session(session.token.clone()).await
        {
            tracing::warn!(%error, "Cannot renew a sign-in");
        }
        Ok(session)
    }

    pub async fn create_guest(&self, token: TokenHash, from: Address) -> Result<()> {
        let allowed = self.growth.new_guests.take(from);
        allowed.map_err(|wait| Problem::too_many("new players from here", wait))?;
        self.growth.reserve(from, footprint::GUEST)?.keep();
        Ok(self.store.create_guest(token).await?)
    }

    pub async fn sign_up(&self, applicant: Applicant) -> Result<PasswordHash> {
        let taken = || {
            Problem::new(Code::NameTaken, "That name is taken. Please try another.")
                .in_field("name")
        };
        let (guest, Applicant { name, password, from, session, .. }) =
            (applicant.guest(), applicant);
        let password = password.unlike(name.as_str())?;
        if self.store.account_named(&name).await?.is_some() {
            return Err(taken());
        }
        let password = self.passwords.adopt(password, from).await?;
        let allowed = self.growth.sign_ups.take(from);
        allowed.map_err(|wait| Problem::too_many("new accounts from here", wait))?;
        self.growth.reserve(from, footprint::account(&name))?.keep();
        if !self.store.create_account(name, password.clone(), session, guest).await? {
            return Err(taken());
        }
        self.settle_estate(guest).await;
        Ok(password)
    }

    pub async fn sign_in(
        &self,
        applicant: Applicant,
        is_known_browser: impl FnOnce(&PasswordHash) -> bool,
        may_forfeit: bool,
    ) -> Result<PasswordHash> {
        let wrong = || {
            let detail = "That name and password do not match. Please check them both.";
            Problem::new(Code::WrongPassword, detail).in_field("password")
        };
        let (guest, Applicant { name, password, from, session, .. }) =
            (applicant.guest(), applicant);
        let account = self.store.account_named(&name).await?;
        let stored = account.as_ref().map(|account| account.password.clone());
        let is_known = stored.as_ref().is_some_and(is_known_browser);
        let guesser = if is_known { Guesser::KnownBrowser } else { Guesser::Stranger(from) };
        let attempt = self.guesses.attempt(name.key(), stored, guesser, from);
        let right = self.passwords.verify(password, attempt).await?;
        let account = account.filter(|_| right).ok_or_else(wrong)?;
        self.growth.reserve(from, footprint::SIGN_IN)?.keep();

        if let Some(guest) = guest.filter(|_| !may_forfeit) {
            self.refuse_forfeit(guest, account.id).await?;
        }
        if !self.store.sign_in(account.clone(), session, guest).await? {
            return Err(wrong());
        }
        self.settle_estate(guest).await;
        Ok(account.password)
    }

    pub async fn change_password(
        &self,
        caller: Session,
        from: Address,
        old: Password,
        new: Password,
    ) -> Result<PasswordHash> {
        let wrong = wrong_password(&old);
        let account = self.confirm(&caller, from, old).await?;
        let new = new.unlike(caller.name.as_deref().unwrap_or_default())?;
        let new = self.passwords.adopt(new, from).await?;
        let changed = self.store.set_password(account, new.clone(), Some(caller.token)).await?;
        if changed { Ok(new) } else { Err(wrong) }
    }

    /// The caller's account, if this is its password.
    pub async fn confirm(
        &self,
        caller: &Session,
        from: Address,
        password: Password,
    ) -> Result<Account> {
        let Some(name) = &caller.name else {
            return Err(Problem::new(
                Code::NoPassword,
                "A guest has no password. Sign up to choose one.",
            ));
        };
        let account = self.store.account_named(&SignInName::parse(name)?).await?;
        let account =
            account.filter(|it| it.id == caller.player).ok_or_else(Problem::signed_out)?;
        let attempt =
            self.guesses.attempt(name, Some(account.password.clone()), Guesser::SignedIn, from);
        let wrong = wrong_password(&password);
        if self.passwords.verify(password, attempt).await? { Ok(account) } else { Err(wrong) }
    }

    pub async fn delete_player(&self, player: PlayerId) -> Result<()> {
        self.store.delete_player(player).await?;
        self.settle_estate(Some(player)).await;
        Ok(())
    }

    /// Nobody can hold both seats of a table, so the guest would have to give up theirs.
    async fn refuse_forfeit(&self, guest: PlayerId, account: PlayerId) -> Result<()> {
        let mut tables = self.store.tables_of(guest, usize::MAX).await?.into_iter();
        if tables.any(|(it, _)| it.phase() == Phase::Playing && it.seat_of(account).is_some()) {
            let detail = "You are playing a game against that account. Signing in would resign it.";
            return Err(Problem::new(Code::WouldForfeit, detail));
        }
        Ok(())
    }

    /// The request has succeeded whatever happens here, and the chores finish what this doesn't.
    async fn settle_estate(&self, player: Option<PlayerId>) {
        let Some(player) = player else { return };
        let _ = self.wake_tables(&mut Resting::new()).await;
        if let Err(error) = self.store.settle_estate(player).await {
            tracing::warn!(%error, "Cannot finish moving or deleting games yet");
        }
    }
}

fn wrong_password(typed: &Password) -> Problem {
    Problem::new(Code::WrongPassword, "That is not your current password.")
        .in_field(typed.field)
        .because(Reason::NotCurrentPassword)
}

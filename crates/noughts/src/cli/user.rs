//! `noughts user`: what the host can do for a player. The server may keep running meanwhile.

use anyhow::{Context, ensure};

use crate::base::random;
use crate::cli::database::DatabaseOption;
use crate::services::passwords::Password;
use crate::store::open::{self, Role};
use crate::store::records::name::SignInName;

#[derive(clap::Subcommand)]
pub enum UserCommand {
    /// Give an account a new password, print it, and end the account's sign-ins
    ResetPassword {
        #[command(flatten)]
        storage: DatabaseOption,
        /// The name that the player signs in with
        name: String,
    },
}

impl UserCommand {
    #[tokio::main(flavor = "local")]
    pub async fn run(self) -> anyhow::Result<()> {
        let UserCommand::ResetPassword { storage, name } = self;
        let location = storage.location()?;
        let store = open::open(&location, Role::Command).await?;
        let name = SignInName::parse(&name)?;
        let account = store
            .account_named(&name)
            .await?
            .with_context(|| format!("No account is named “{}” in {location}.", name.as_str()))?;

        let password = random::in_threes(&random::readable::<15>()).to_lowercase();
        let hash = Password::parse(&password, "password")?.adopt()?;
        let changed = store.set_password(account, hash, None).await?;
        ensure!(changed, "The account changed just now. Please try again.");
        eprintln!("“{}” is signed out everywhere. Their new password is:", name.as_str());
        println!("{password}");
        Ok(())
    }
}

//! Tells long-lived connections when the sign-in that opened them has ended.

use tokio::sync::SetOnce;

use super::{Caller, PlayerId, TokenHash};
use crate::registry::{Held, Registry};
use crate::storage::Store;

#[derive(Default)]
pub struct SignIns(Registry<TokenHash, SignIn>);

pub struct SignIn {
    pub player: PlayerId,
    ended: SetOnce<()>,
}

pub type WatchedSignIn = Held<TokenHash, SignIn>;

impl SignIn {
    pub async fn ended(&self) {
        self.ended.wait().await;
    }
}

impl SignIns {
    pub fn watch(&self, caller: Caller) -> WatchedSignIn {
        self.0.hold(caller.token, || SignIn { player: caller.id, ended: SetOnce::new() })
    }

    /// Call this after ending any of a player's sign-ins.
    pub async fn recheck(&self, store: &Store, player: PlayerId) {
        self.end_unknown(store, self.0.keys_where(|sign_in| sign_in.player == player)).await;
    }

    /// Finds what has expired, or another process has ended.
    pub async fn recheck_all(&self, store: &Store) {
        self.end_unknown(store, self.0.keys_where(|_| true)).await;
    }

    async fn end_unknown(&self, store: &Store, tokens: Vec<TokenHash>) {
        match store.ended_sessions(&tokens).await {
            Ok(ended) => {
                for sign_in in ended.iter().filter_map(|token| self.0.get(token)) {
                    // It may have been told already.
                    let _ = sign_in.ended.set(());
                }
            }
            Err(error) => tracing::warn!(%error, "Cannot check the sign-ins of open sockets"),
        }
    }
}

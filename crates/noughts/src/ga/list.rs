//! The list of a user's games. It has no pages and can be very long, so it is streamed.

use std::sync::Arc;

use axum::body::{Body, Bytes};
use axum::http::header::CONTENT_TYPE;
use axum::response::{IntoResponse, Response};
use futures_util::{StreamExt, stream};

use super::error::Result;
use super::input::{Query, boolean};
use super::json::{GameView, MEDIA_TYPE};
use super::{Caller, GameId, Realm};
use crate::http::{self, Address, Reader};
use crate::json::to_json;

/// A game can take 14 KB.
const GAMES_AT_A_TIME: usize = 25;

pub async fn list(
    realm: Arc<Realm>,
    to: Address,
    caller: Caller,
    query: Query<'_>,
) -> Result<Response> {
    let over = query.get("over").and_then(boolean);
    let listing = Listing { realm, to, caller, over, after: None, separator: "" };
    // Before the status is sent, so that a database that is down gets a 503.
    let (first, rest) = listing.next_part().await?;
    let body = match rest {
        None => Body::from(first),
        rest => {
            let rest = stream::try_unfold(rest, |rest| async {
                let Some(listing) = rest else { return Ok(None) };
                listing.next_part().await.map(Some)
            });
            Body::from_stream(stream::iter([Ok(first)]).chain(rest))
        }
    };
    Ok(([(CONTENT_TYPE, MEDIA_TYPE)], body).into_response())
}

struct Listing {
    realm: Arc<Realm>,
    to: Address,
    caller: Caller,
    over: Option<bool>,
    after: Option<GameId>,
    separator: &'static str,
}

impl Listing {
    async fn next_part(mut self) -> http::Result<(Bytes, Option<Listing>)> {
        let app = self.realm.app.clone();
        let reader = Reader { player: self.caller.id.0, address: self.to };
        let read = async {
            let games = app.store.ga_games(self.caller.id, self.after, GAMES_AT_A_TIME).await?;
            let mut text = String::from(if self.after.is_none() { r#"{"games":["# } else { "" });
            // Filtered here, so that no query has to search a whole account.
            for game in games.iter().filter(|game| self.over.is_none_or(|over| over == game.over)) {
                text += std::mem::replace(&mut self.separator, ",");
                text += &to_json(&GameView::of(game, &self.caller, self.realm.shows_emails));
            }
            self.after = games.get(GAMES_AT_A_TIME - 1).map(|last| last.id);
            Ok(if self.after.is_some() { (text, Some(self)) } else { (text + "]}", None) })
        };
        app.places.lists.part(reader, read).await
    }
}

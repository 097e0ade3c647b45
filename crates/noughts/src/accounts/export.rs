use axum::body::Body;
use axum::extract::State;
use axum::http::header::{CONTENT_DISPOSITION, CONTENT_TYPE};
use axum::response::IntoResponse;
use futures_util::{StreamExt, stream};
use serde::Serialize;
use utoipa::ToSchema;

use super::Caller;
use super::me::Me;
use crate::app::Shared;
use crate::games::{self, Cursor, GameJson, Standing};
use crate::http::{BaseUrl, Client, Reader, Result};
use crate::json::to_json;
use crate::tables::{self, OpenTable};

const GAMES_AT_A_TIME: u32 = 50;

#[derive(Serialize, ToSchema)]
struct Export {
    account: Me,
    tables: Vec<OpenTable>,
    /// Newest first.
    games: Vec<GameJson>,
}

/// Download all my data
#[utoipa::path(get, path = "/me/export", tag = "accounts",
    responses((status = OK, description = "A file to keep.", body = Export)))]
pub async fn export(
    State(app): State<Shared>,
    client: Client,
    base: BaseUrl,
    caller: Caller,
) -> Result<impl IntoResponse> {
    const CLOSING: &str = "]}";
    let player = caller.id;
    let reader = Reader { player: caller.id.0, address: client.address };
    let opening = async {
        let tables = tables::open_tables(&app, player, &base).await?;
        let empty = to_json(&Export { account: caller.into(), tables, games: Vec::new() });
        Ok((empty.strip_suffix(CLOSING).expect("the games come last").to_owned(), ()))
    };
    let (opening, ()) = app.places.lists.part(reader, opening).await?;

    // The games fill that empty list a page at a time, so a long history takes no more memory.
    let pages = stream::try_unfold(Some((Cursor::start(), "\n")), move |place| {
        let app = app.clone();
        async move {
            let Some((after, separator)) = place else { return Ok(None) };
            let read = async {
                let page =
                    games::page(&app, player, &Standing::ALL, &after, GAMES_AT_A_TIME).await?;
                let lines: Vec<_> = page.games.iter().map(to_json).collect();
                // The games that this page was to have may have been deleted meanwhile.
                let separator = if lines.is_empty() { "" } else { separator };
                let text = format!("{separator}{}", lines.join(",\n"));
                Ok((text, page.next.map(|next| (next, ",\n"))))
            };
            app.places.lists.part(reader, read).await.map(Some)
        }
    });
    let body = stream::iter([Ok(opening)]).chain(pages).chain(stream::iter([Ok(CLOSING.into())]));
    let headers = [
        (CONTENT_TYPE, "application/json"),
        (CONTENT_DISPOSITION, "attachment; filename=\"noughts.json\""),
    ];
    Ok((headers, Body::from_stream(body)))
}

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
use crate::http::{BaseUrl, Result};
use crate::json::to_json;
use crate::storage;
use crate::tables::{self, OpenTable};

const GAMES_AT_A_TIME: u32 = 200;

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
    base: BaseUrl,
    caller: Caller,
) -> Result<impl IntoResponse> {
    const CLOSING: &str = "]}";
    let player = caller.id;
    let tables = tables::open_tables(&app, player, &base).await?;
    let empty = to_json(&Export { account: caller.into(), tables, games: Vec::new() });
    let opening = empty.strip_suffix(CLOSING).expect("the games come last").to_owned();

    // The games fill that empty list a page at a time, so a long history takes no more memory.
    let pages = stream::try_unfold(Some((Cursor::start(), "\n")), move |place| {
        let app = app.clone();
        async move {
            let Some((after, separator)) = place else { return storage::Result::Ok(None) };
            let page = games::page(&app, player, &Standing::ALL, &after, GAMES_AT_A_TIME).await?;
            let lines: Vec<_> = page.games.iter().map(to_json).collect();
            let text = format!("{separator}{}", lines.join(",\n"));
            Ok(Some((text, page.next.map(|next| (next, ",\n")))))
        }
    });
    let body = stream::iter([Ok(opening)]).chain(pages).chain(stream::iter([Ok(CLOSING.into())]));
    let headers = [
        (CONTENT_TYPE, "application/json"),
        (CONTENT_DISPOSITION, "attachment; filename=\"noughts.json\""),
    ];
    Ok((headers, Body::from_stream(body)))
}

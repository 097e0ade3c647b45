use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use axum::response::Response;
use noughts_engine::Board;
use noughts_table::online::{Request, RequestJson, TimeControl, TimeFields};
use noughts_table::{Player, Starter, Table};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::base::clock;
use crate::base::limits::OPEN_TABLES_PER_PLAYER;
use crate::http::api::qr;
use crate::http::api::table_json::{OpenTable, TableJson, invitation};
use crate::http::app::{App, Shared};
use crate::http::input::{Id, Input, OptionalInput};
use crate::http::lists::Reader;
use crate::http::network::{BaseUrl, Client};
use crate::services::problem::Result;
use crate::store::records::player::PlayerId;
use crate::store::records::session::Session;
use crate::store::records::table::StoredTable;
use crate::store::records::table_id::TableId;

#[derive(Deserialize, ToSchema)]
pub struct NewTable {
    /// The default is `classic`.
    board: Option<Board>,
    /// The default is `alternate`.
    starter: Option<Starter>,
    player: Option<Player>,
    /// With none, the game is untimed.
    #[schema(value_type = Option<TimeFields>)]
    clock: Option<TimeControl>,
}

#[derive(Serialize, ToSchema)]
pub struct Tables {
    tables: Vec<OpenTable>,
}

/// Make a table
///
/// The caller has seat `x`. Its `url` is the invitation.
#[utoipa::path(post, path = "/tables", tag = "tables", request_body = Option<NewTable>,
    responses((status = CREATED, description = "The table.", body = TableJson)))]
pub async fn create_table(
    State(app): State<Shared>,
    client: Client,
    base: BaseUrl,
    caller: Session,
    OptionalInput(new): OptionalInput<NewTable>,
) -> Result<(StatusCode, Json<TableJson>)> {
    let (board, starter) =
        (new.board.unwrap_or_default(), new.starter.unwrap_or(Starter::Alternate));
    let table =
        Table::new(board, starter, new.player, clock::now(), fastrand::u64(..)).timed(new.clock);
    let table = app.services.create_table(caller.player, client.address, table).await?;
    Ok((StatusCode::CREATED, Json(show(&app, &table, Some(caller.player), &base))))
}

/// List my open tables, most recently active first
#[utoipa::path(get, path = "/tables", tag = "tables",
    responses((status = OK, description = "The tables where the caller has a seat.", body = Tables)))]
pub async fn list_tables(
    State(app): State<Shared>,
    client: Client,
    base: BaseUrl,
    caller: Session,
) -> Result<Response> {
    let read = async { Ok(Tables { tables: open_tables(&app, caller.player, &base).await? }) };
    let reader = Reader { player: caller.player.0, address: client.address };
    app.lists.page(reader, read).await
}

pub async fn open_tables(app: &App, player: PlayerId, base: &BaseUrl) -> Result<Vec<OpenTable>> {
    let tables = app.services.store.tables_of(player, OPEN_TABLES_PER_PLAYER).await?;
    let listed = tables.iter().map(|(table, active_at)| OpenTable {
        table: show(app, table, Some(player), base),
        active_at: clock::rfc3339(*active_at),
    });
    Ok(listed.collect())
}

/// Look at a table
#[utoipa::path(get, path = "/tables/{id}", tag = "tables", params(("id" = String, Path)),
    security((), ("token" = []), ("cookie" = [])),
    responses((status = OK, description = "The table.", body = TableJson)))]
pub async fn show_table(
    State(app): State<Shared>,
    base: BaseUrl,
    caller: Option<Session>,
    Id(id): Id<TableId>,
) -> Result<Json<TableJson>> {
    let table = app.services.open_table(id).await?.table()?;
    Ok(Json(show(&app, &table, caller.map(|caller| caller.player), &base)))
}

/// Act at a table
///
/// An action gets 409 if it names another `round`, or a `version` from before the position last
/// changed. One that repeats the `id` of the caller's last gets 200, and changes nothing.
#[utoipa::path(post, path = "/tables/{id}/actions", tag = "tables", params(("id" = String, Path)),
    request_body = RequestJson,
    responses((status = OK, description = "The table, now on disk.", body = TableJson)))]
pub async fn act(
    State(app): State<Shared>,
    client: Client,
    base: BaseUrl,
    caller: Session,
    Id(id): Id<TableId>,
    Input(request): Input<Request>,
) -> Result<Json<TableJson>> {
    let live = app.services.open_table(id).await?;
    let table = app.services.act(&live, caller.player, client.address, request).await?;
    Ok(Json(show(&app, &table, Some(caller.player), &base)))
}

/// Draw a table's `url` as a QR code
#[utoipa::path(get, path = "/tables/{id}/qr.svg", tag = "tables", params(("id" = String, Path)),
    security(()),
    responses((status = OK, description = "The code.", content_type = "image/svg+xml", body = String)))]
pub async fn qr_code(
    State(app): State<Shared>,
    base: BaseUrl,
    Id(id): Id<TableId>,
) -> Result<Response> {
    app.services.open_table(id).await?;
    qr::picture_of(&invitation(&base, id))
}

fn show(app: &App, table: &StoredTable, viewer: Option<PlayerId>, base: &BaseUrl) -> TableJson {
    TableJson::new(&app.services, table, app.services.topics.connected(table), viewer, base)
}

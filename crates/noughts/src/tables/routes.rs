use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use axum::http::header::CONTENT_TYPE;
use axum::response::{IntoResponse, Response};
use noughts_engine::Board;
use noughts_table::online::Request;
use noughts_table::{Online, Player, Starter};
use qrcode::QrCode;
use qrcode::render::svg;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::json::{OpenTable, TableJson, invitation};
use super::{Table, TableId, schema, seats};
use crate::accounts::{Caller, PlayerId};
use crate::app::{App, Shared};
use crate::http::{BaseUrl, Client, Id, Input, OptionalInput, Problem, Reader, Result};
use crate::limits::OPEN_TABLES_PER_PLAYER;
use crate::{clock, footprint};

#[derive(Deserialize, ToSchema)]
pub struct NewTable {
    /// The default is `classic`.
    #[schema(value_type = Option<crate::schema::Board>)]
    board: Option<Board>,
    /// The default is `alternate`.
    #[schema(value_type = Option<schema::Starter>)]
    starter: Option<Starter>,
    #[schema(value_type = Option<crate::schema::Player>)]
    player: Option<Player>,
}

#[derive(Serialize, ToSchema)]
pub struct Tables {
    tables: Vec<OpenTable>,
}

/// Make a table
///
/// The caller has seat `x`. Its `url` is the invitation.
#[utoipa::path(post, path = "/tables", tag = "tables", request_body = Option<NewTable>,
    responses((status = CREATED, description = "The table.", body = schema::Table)))]
pub async fn create_table(
    State(app): State<Shared>,
    client: Client,
    base: BaseUrl,
    caller: Caller,
    OptionalInput(new): OptionalInput<NewTable>,
) -> Result<(StatusCode, Json<TableJson>)> {
    let allowed = app.growth.new_tables.take(client.address);
    allowed.map_err(|wait| Problem::too_many("invitations from here", wait))?;
    let room = app.growth.reserve(client.address, footprint::TABLE)?;
    let _seat = seats::reserve(&app, caller.id).await?;
    let (board, starter) =
        (new.board.unwrap_or_default(), new.starter.unwrap_or(Starter::Alternate));
    let table = Table::new(caller.id, Online::new(board, starter, new.player, fastrand::u64(..)));
    app.store.create_table(&table).await?;
    room.keep();
    Ok((StatusCode::CREATED, Json(show(&app, &table, Some(caller.id), &base))))
}

/// List my open tables, most recently active first
#[utoipa::path(get, path = "/tables", tag = "tables",
    responses((status = OK, description = "The tables where the caller has a seat.", body = Tables)))]
pub async fn list_tables(
    State(app): State<Shared>,
    client: Client,
    base: BaseUrl,
    caller: Caller,
) -> Result<Response> {
    let read = async { Ok(Tables { tables: open_tables(&app, caller.id, &base).await? }) };
    let reader = Reader { player: caller.id.0, address: client.address };
    app.places.lists.page(reader, read).await
}

pub async fn open_tables(app: &App, player: PlayerId, base: &BaseUrl) -> Result<Vec<OpenTable>> {
    let tables = app.store.latest_tables(player, OPEN_TABLES_PER_PLAYER).await?;
    let listed = tables.iter().map(|(table, active_at)| OpenTable {
        table: show(app, table, Some(player), base),
        active_at: clock::rfc3339(*active_at),
    });
    Ok(listed.collect())
}

/// Look at a table
#[utoipa::path(get, path = "/tables/{id}", tag = "tables", params(("id" = String, Path)),
    security((), ("token" = []), ("cookie" = [])),
    responses((status = OK, description = "The table.", body = schema::Table)))]
pub async fn show_table(
    State(app): State<Shared>,
    base: BaseUrl,
    caller: Option<Caller>,
    Id(id): Id<TableId>,
) -> Result<Json<TableJson>> {
    let table = app.hub.open(&app.store, id).await?.table()?;
    Ok(Json(show(&app, &table, caller.map(|caller| caller.id), &base)))
}

/// Act at a table
///
/// An action gets 409 if it names another `round`, or a `version` from before the position last
/// changed. One that repeats the `id` of the caller's last gets 200, and changes nothing.
#[utoipa::path(post, path = "/tables/{id}/actions", tag = "tables", params(("id" = String, Path)),
    request_body = schema::Request,
    responses((status = OK, description = "The table, now on disk.", body = schema::Table)))]
pub async fn act(
    State(app): State<Shared>,
    client: Client,
    base: BaseUrl,
    caller: Caller,
    Id(id): Id<TableId>,
    Input(request): Input<Request>,
) -> Result<Json<TableJson>> {
    let live = app.hub.open(&app.store, id).await?;
    let table = seats::act(&app, &live, caller.id, request, client.address).await?;
    Ok(Json(show(&app, &table, Some(caller.id), &base)))
}

/// Draw a table's `url` as a QR code
#[utoipa::path(get, path = "/tables/{id}/qr.svg", tag = "tables", params(("id" = String, Path)),
    security(()),
    responses((status = OK, description = "The code.", content_type = "image/svg+xml", body = String)))]
pub async fn qr_code(
    State(app): State<Shared>,
    base: BaseUrl,
    Id(id): Id<TableId>,
) -> Result<impl IntoResponse> {
    app.hub.open(&app.store, id).await?;
    let code = QrCode::new(invitation(&base, id))
        .map_err(|_| Problem::invalid("This link is too long for a QR code."))?;
    Ok(([(CONTENT_TYPE, "image/svg+xml")], code.render::<svg::Color>().build()))
}

fn show(app: &App, table: &Table, viewer: Option<PlayerId>, base: &BaseUrl) -> TableJson {
    TableJson::new(table, app.hub.connected(table), viewer, base)
}

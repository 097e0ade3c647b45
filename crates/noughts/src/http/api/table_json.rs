//! A table as the API shows it.

use axum::extract::ws::Utf8Bytes;
use noughts_engine::BySide;
use noughts_table::online::Snapshot;
use serde::Serialize;
use utoipa::ToSchema;

use super::{Table, TableId, schema};
use crate::accounts::PlayerId;
use crate::http::{BaseUrl, Problem};
use crate::json::to_json;

#[derive(Serialize)]
pub struct TableJson {
    id: TableId,
    url: String,
    connected: BySide<bool>,
    #[serde(flatten)]
    snapshot: Snapshot,
}

impl TableJson {
    pub fn new(
        table: &Table,
        connected: BySide<bool>,
        viewer: Option<PlayerId>,
        base: &BaseUrl,
    ) -> TableJson {
        let snapshot = table.state.online.snapshot(viewer.and_then(|it| table.seat_of(it)));
        TableJson { id: table.id, url: invitation(base, table.id), connected, snapshot }
    }
}

/// A table in a player's list.
#[derive(Serialize, ToSchema)]
pub struct OpenTable {
    #[serde(flatten)]
    #[schema(value_type = schema::Table)]
    pub table: TableJson,
    /// When it was made, or last accepted an action.
    #[schema(format = DateTime)]
    pub active_at: String,
}

pub fn invitation(BaseUrl(base): &BaseUrl, id: TableId) -> String {
    format!("{base}/?t={}", id.as_str())
}

/// Everything that a socket can be sent.
#[derive(Serialize)]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum News<'a> {
    Table(TableJson),
    Error(&'a Problem),
    Pong,
}

impl News<'_> {
    pub fn text(&self) -> Utf8Bytes {
        to_json(self).into()
    }
}

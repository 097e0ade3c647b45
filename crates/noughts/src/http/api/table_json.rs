//! A table as the API shows it.

use noughts_engine::BySide;
use noughts_table::online::Snapshot;
use serde::Serialize;
use utoipa::ToSchema;

use crate::http::network::BaseUrl;
use crate::services::state::Services;
use crate::store::records::player::PlayerId;
use crate::store::records::table::StoredTable;
use crate::store::records::table_id::TableId;

#[derive(Serialize, ToSchema)]
#[schema(as = Table)]
pub struct TableJson {
    #[schema(value_type = String)]
    id: TableId,
    /// The invitation.
    url: String,
    /// Who has a socket open.
    connected: BySide<bool>,
    /// How much longer the player to move must stay away before the other may `abandon` the round.
    /// Null while they are connected. For a caller with no socket, it is null until it is 0.
    #[schema(required)]
    abandon_ms: Option<u32>,
    #[serde(flatten)]
    #[schema(inline)]
    snapshot: Snapshot,
}

impl TableJson {
    pub fn new(
        services: &Services,
        table: &StoredTable,
        connected: BySide<bool>,
        viewer: Option<PlayerId>,
        base: &BaseUrl,
    ) -> TableJson {
        let snapshot =
            table.table.snapshot(viewer.and_then(|it| table.seat_of(it)), services.now().play);
        // A socket is not told when the wait ends. For others, an unchanged table reads the same.
        let counts_down = snapshot.you.is_some_and(|you| connected[you]);
        let wait = services.wait_to_abandon(table, connected);
        let wait = wait.filter(|wait| counts_down || wait.is_zero());
        let abandon_ms = wait.map(|wait| wait.as_millis() as u32);
        TableJson { id: table.id, url: invitation(base, table.id), connected, abandon_ms, snapshot }
    }
}

/// A table in a player's list.
#[derive(Serialize, ToSchema)]
pub struct OpenTable {
    #[serde(flatten)]
    pub table: TableJson,
    /// When it was made, or last accepted an action.
    #[schema(format = DateTime)]
    pub active_at: String,
}

pub fn invitation(BaseUrl(base): &BaseUrl, id: TableId) -> String {
    format!("{base}/?t={}", id.as_str())
}

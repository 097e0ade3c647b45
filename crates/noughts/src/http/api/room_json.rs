//! A room as the API shows it.

use noughts_engine::{BySide, Side, Square};
use noughts_table::Player;
use noughts_table::room::{Caller, RoomSnapshot, Status};
use serde::Serialize;
use utoipa::ToSchema;

use crate::http::network::BaseUrl;
use crate::services::live_room::RoomScene;
use crate::services::state::Services;
use crate::store::records::player::PlayerId;
use crate::store::records::room_id::RoomId;
use crate::store::records::table::StoredTable;
use crate::store::records::table_id::TableId;

#[derive(Serialize, ToSchema)]
#[schema(as = Room)]
pub struct RoomJson {
    #[schema(value_type = String)]
    id: RoomId,
    /// Rises with each change, but for who is present and the moves on `boards`.
    version: i64,
    #[schema(example = "K7M3QX")]
    code: String,
    /// The invitation.
    url: String,
    /// The rounds in play. It is empty for anyone but the host.
    boards: Vec<RoundInPlay>,
    #[serde(flatten)]
    #[schema(inline)]
    pub snapshot: RoomSnapshot,
}

#[derive(Serialize, ToSchema)]
struct RoundInPlay {
    #[schema(value_type = String)]
    table: TableId,
    players: BySide<Player>,
    first: Side,
    moves: Vec<Square>,
}

impl RoomJson {
    /// Someone who has just left is shown it one last time.
    pub fn new(
        services: &Services,
        scene: &RoomScene,
        viewer: PlayerId,
        base: &BaseUrl,
    ) -> RoomJson {
        let RoomScene { room, present, tables } = scene;
        let caller = room.caller(viewer).unwrap_or(Caller { is_host: false, member: None });
        let round = |StoredTable { id, table, .. }: &StoredTable| RoundInPlay {
            table: *id,
            players: room.room.players_at(id.as_str()).unwrap_or_else(|| table.players().clone()),
            first: table.rounds().game().first(),
            moves: table.rounds().game().moves().to_vec(),
        };
        let snapshot = room.snapshot(caller, present, services.now().play);
        let shows_boards = caller.is_host && snapshot.status != Status::Over;
        RoomJson {
            id: room.id,
            version: room.revision,
            code: room.code.as_str().into(),
            url: invitation(base, room.id),
            boards: tables.iter().filter(|_| shows_boards).map(round).collect(),
            snapshot,
        }
    }
}

pub fn invitation(BaseUrl(base): &BaseUrl, id: RoomId) -> String {
    format!("{base}/?r={}", id.as_str())
}

use axum::extract::State;
use axum::http::header::{CONTENT_DISPOSITION, CONTENT_TYPE};
use axum::response::IntoResponse;
use noughts_table::Refusal;
use noughts_table::room::Standing;

use crate::http::api::room_json::RoomJson;
use crate::http::app::Shared;
use crate::http::input::Id;
use crate::http::network::BaseUrl;
use crate::services::problem::Result;
use crate::store::records::room_id::RoomId;
use crate::store::records::session::Session;

/// The mark tells Excel that the file is in UTF-8.
const HEADINGS: &str = "\u{feff}place,name,symbol,points,wins,draws,losses,bot\r\n";

/// Download a room's standings, as its host
#[utoipa::path(get, path = "/rooms/{id}/results.csv", tag = "rooms", params(("id" = String, Path)),
    responses((status = OK, description = "A row for each member.", content_type = "text/csv", body = String)))]
pub async fn results(
    State(app): State<Shared>,
    base: BaseUrl,
    caller: Session,
    Id(id): Id<RoomId>,
) -> Result<impl IntoResponse> {
    let scene = app.services.read_room(id, caller.player).await?;
    let room = RoomJson::new(&app.services, &scene, caller.player, &base).snapshot;
    if !room.host {
        return Err(Refusal::NotHost.into());
    }
    let mut file = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .quote_style(csv::QuoteStyle::NonNumeric)
        .from_writer(Vec::from(HEADINGS));
    for Standing { place, name, symbol, points, wins, draws, losses, bot, .. } in room.members {
        let row = (place, as_text(name), as_text(symbol), points, wins, draws, losses, bot);
        file.serialize(row).expect("it is written to memory");
    }
    let headers = [
        (CONTENT_TYPE, "text/csv; charset=utf-8".into()),
        (
            CONTENT_DISPOSITION,
            format!("attachment; filename=\"noughts-{}.csv\"", scene.room.code.as_str()),
        ),
    ];
    Ok((headers, file.into_inner().expect("it is written to memory")))
}

/// A spreadsheet may take a sign or a digit for the start of a formula, a number or a date.
fn as_text(cell: String) -> String {
    let is_risky = |first: char| {
        first.is_ascii_punctuation() || first.is_numeric() || "＝＋－＠".contains(first)
    };
    if cell.starts_with(is_risky) { format!("'{cell}") } else { cell }
}

//! A table as the API shows it.

use noughts_engine::{BySide, Side};
use noughts_table::online::Snapshot;
use serde::Serialize;

use super::{Table, TableId};
use crate::accounts::PlayerId;
use crate::http::BaseUrl;
use crate::json::to_json;

#[derive(Serialize)]
pub struct TableJson {
    id: TableId,
    #[serde(skip_serializing_if = "Option::is_none")]
    url: Option<String>,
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
        TableJson { id: table.id, url: Some(invitation(base, table.id)), connected, snapshot }
    }
}

pub fn invitation(BaseUrl(base): &BaseUrl, id: TableId) -> String {
    format!("{base}/?t={}", id.as_str())
}

/// What every socket is told of a change. It is serialised once, however many are listening,
/// leaving out the two fields that differ between them: `url` and `you`.
pub struct Announcement(String);

/// How each message to one socket begins.
pub struct Opening(String);

impl Opening {
    pub fn new(base: &BaseUrl, id: TableId) -> Opening {
        let url = serde_json::Value::from(invitation(base, id));
        Opening(format!(r#"{{"type":"table","url":{url},"you":"#))
    }
}

impl Announcement {
    pub fn new(table: &Table, connected: BySide<bool>) -> Announcement {
        let snapshot = table.state.online.snapshot(None);
        let json = to_json(&TableJson { id: table.id, url: None, connected, snapshot });
        // Players' own text cannot match this, because its quotation marks are escaped.
        let (before, after) = json.split_once(r#","you":null"#).expect("a snapshot has `you`");
        Announcement([",", &before["{".len()..], after].concat())
    }

    pub fn message(&self, Opening(opening): &Opening, you: Option<Side>) -> String {
        let you = match you {
            Some(Side::X) => r#""x""#,
            Some(Side::O) => r#""o""#,
            None => "null",
        };
        [opening, you, &self.0].concat()
    }
}

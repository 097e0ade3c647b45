//! How the other crates' types, which know nothing of OpenAPI, are written in JSON.

#![expect(dead_code, reason = "these types are described, and never made")]

use serde::Serialize;
use utoipa::ToSchema;

/// One of the two seats, whatever symbol its player chose.
#[derive(ToSchema)]
#[schema(rename_all = "lowercase")]
pub enum Side {
    X,
    O,
}

/// `classic`, `ultimate`, `gomoku`, or `WxHkK` for K in a row on W by H squares, each 3 to 19.
#[derive(ToSchema)]
#[schema(examples("classic", "ultimate", "5x5k4"))]
pub struct Board(String);

/// A column letter and a row number. `a1` is top left.
#[derive(ToSchema)]
#[schema(examples("b2"))]
pub struct Square(String);

/// How well the computer plays.
#[derive(ToSchema)]
#[schema(rename_all = "lowercase")]
pub enum Level {
    Easy,
    Medium,
    Hard,
    Best,
}

/// How a player is shown to others.
#[derive(Serialize, ToSchema)]
pub struct Player {
    /// At most 24 characters. It is empty until they choose.
    #[serde(default)]
    name: String,
    /// One character or emoji.
    #[schema(min_length = 1, example = "★")]
    symbol: String,
}

#[derive(ToSchema)]
pub struct Players {
    x: Player,
    o: Player,
}

//! The most room that each thing takes in the database, in bytes, with its indexes.

use noughts_engine::BySide;
use noughts_table::Player;

use crate::base::json::to_json;
use crate::store::records::game::{Opponent, StoredGame};
use crate::store::records::name::SignInName;

pub const SIGN_IN: u32 = 300;
pub const GUEST: u32 = 100 + SIGN_IN;
/// A page of its own, which is room for any players and any round.
pub const TABLE: u32 = 4_400;
pub const ROOM: u32 = 1_000;
/// With the longest name and symbol.
pub const MEMBER: u32 = 1_500;
pub const GA_GAME: u32 = 300;

pub fn account(name: &SignInName) -> u32 {
    // An index gives a long key a whole page.
    400 + SIGN_IN + text(name.as_str().len() + 4 * name.key().len())
}

pub fn game(stored: &StoredGame) -> u32 {
    let opponent = match &stored.opponent {
        Opponent::Device { name } | Opponent::Online { name } => name,
        Opponent::Computer { .. } => "",
    };
    game_of(opponent, stored.players.as_ref(), stored.game.moves().len())
}

pub fn game_of(opponent: &str, players: Option<&BySide<Player>>, moves: usize) -> u32 {
    const LONGEST_SQUARE: usize = "t20".len();
    let in_json = |text: &str| text.len() + text.matches(['"', '\\']).count();
    let player = |it: &Player| 29 + in_json(it.name.as_str()) + in_json(it.symbol.as_str());
    let players = players.map_or(0, |BySide { x, o }| player(x) + player(o));
    200 + text(36 + in_json(opponent) + players + LONGEST_SQUARE * moves)
}

/// The key is in the line, in its index and in its game.
pub fn line(key: &str) -> u32 {
    100 + text(3 * key.len())
}

pub fn ga_account(email: &str) -> u32 {
    500 + text(email.len())
}

pub fn ga_cell(value: &str) -> u32 {
    // Rows that grow in turn leave more gaps than rows that are added whole.
    2 * text(to_json(&value).len())
}

/// Long rows can leave their pages half empty.
fn text(bytes: usize) -> u32 {
    2 * bytes as u32
}

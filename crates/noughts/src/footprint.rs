//! The most room that each thing takes in the database, in bytes, with its indexes.

use crate::accounts::Name;
use crate::games::Record;
use crate::json::to_json;

pub const SIGN_IN: u32 = 300;
pub const GUEST: u32 = 100 + SIGN_IN;
/// A page of its own, which is room for any players and any round.
pub const TABLE: u32 = 4_400;
pub const GA_GAME: u32 = 300;

pub fn account(name: &Name) -> u32 {
    // An index gives a long key a whole page.
    400 + SIGN_IN + text(name.as_str().len() + 4 * name.key().len())
}

pub fn game(record: &Record) -> u32 {
    const LONGEST_SQUARE: usize = "t20".len();
    let people = to_json(&(&record.opponent, &record.players));
    200 + text(people.len() + LONGEST_SQUARE * record.game.moves().len())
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

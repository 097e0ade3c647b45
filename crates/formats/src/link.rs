//! A game's own text, `classic.x.b2a1`, alone or in a link.

use noughts_engine::{Board, Game};

use crate::FormatError;
use crate::boards::Wanted;

/// None if the text is neither.
pub(crate) fn read(text: &str, wanted: Wanted) -> Option<Result<Game, FormatError>> {
    let text = in_link(text).unwrap_or(text);
    text.split_once('.')?.0.parse::<Board>().ok()?;
    let game = text.parse::<Game>().map_err(FormatError::from);
    Some(game.and_then(|game| wanted.allow(game.board()).map(|_| game)))
}

/// The game in `…#replay/GAME` or `…#analyse/GAME`, without what follows its moves.
fn in_link(text: &str) -> Option<&str> {
    let (_, path) = text.split_once('#')?.1.split_once('/')?;
    let game = path.split(|c: char| !c.is_ascii_alphanumeric() && c != '.' && c != '-').next()?;
    Some(game.match_indices('.').nth(2).map_or(game, |(end, _)| &game[..end]))
}

//! A game's own text, `classic.x.b2a1`, alone or in a link.

use noughts_engine::{Board, Game};

use crate::FormatError;
use crate::boards::Wanted;

/// None if the text is neither.
pub(crate) fn read(text: &str, wanted: Wanted) -> Option<Result<Game, FormatError>> {
    let text = in_link(text).unwrap_or(text);
    // After a third full stop, it says who resigned or ran out of time.
    let stop = text
        .match_indices('.')
        .nth(2)
        .filter(|(end, _)| !text[*end..].contains(|c: char| c.is_ascii_digit()));
    let text = stop.map_or(text, |(end, _)| &text[..end]);
    text.split_once('.')?.0.parse::<Board>().ok()?;
    let game = text.parse::<Game>().map_err(FormatError::from);
    Some(game.and_then(|game| wanted.allow(game.board()).map(|_| game)))
}

/// The game in `…#replay/GAME` or `…#analyse/GAME`.
fn in_link(text: &str) -> Option<&str> {
    let (_, path) = text.split_once('#')?.1.split_once('/')?;
    path.split(|c: char| !c.is_ascii_alphanumeric() && c != '.' && c != '-').next()
}

//! SGF's syntax, in one pass. No tree is built, so neither a long game nor deep variations take
//! any stack.

use crate::{FormatError, MAX_NESTING, text};

pub(super) enum Token<'name, 'text> {
    /// A variation begins. So does the game itself.
    Open,
    /// A variation ends. The main line is all that comes before the first of these.
    Close,
    /// A name, and one of its values.
    Property(&'name str, &'text str),
}

/// Where the first game starts. Text may come before it, as in a mail.
pub(crate) fn start(text: &str) -> Option<usize> {
    let is_first = |at: usize| text[..at].trim_end().is_empty();
    text.match_indices('(').map(|(at, _)| at).find(|&at| {
        let rest = text[at + 1..].trim_start();
        let name = rest.trim_start_matches(|c: char| c.is_ascii_alphabetic());
        rest.starts_with(';') || (name.starts_with('[') || rest.starts_with("((")) && is_first(at)
    })
}

/// Gives `visit` each token of the first game, until it answers that it cannot read one.
pub(super) fn tokens<'a>(
    text: &'a str,
    start: usize,
    mut visit: impl FnMut(Token<'_, 'a>) -> bool,
) -> Result<(), FormatError> {
    let unreadable = |rest: &str| {
        let line = text::all_lines(&text[..text.len() - rest.len()]).count();
        FormatError::unreadable(line, rest)
    };
    let (mut rest, mut depth) = (&text[start..], 0);
    let (mut name, mut named_at) = (String::new(), rest);
    loop {
        rest = rest.trim_start();
        let first = *rest.as_bytes().first().ok_or(FormatError::CutShort)?;
        match first {
            b'(' if depth == MAX_NESTING => return Err(FormatError::TooDeep),
            b'(' | b')' => {
                let (token, deeper) = if first == b'(' {
                    (Token::Open, depth + 1)
                } else {
                    (Token::Close, depth - 1)
                };
                if !visit(token) {
                    return Err(unreadable(rest));
                } else if deeper == 0 {
                    return Ok(());
                }
                name.clear();
                (depth, rest) = (deeper, &rest[1..]);
            }
            b';' => {
                name.clear();
                rest = &rest[1..];
            }
            b'[' if !name.is_empty() => {
                let (value, after) = split_value(&rest[1..]).ok_or(FormatError::CutShort)?;
                if !visit(Token::Property(&name, value.trim())) {
                    return Err(unreadable(named_at));
                }
                rest = after;
            }
            _ => {
                // Renju's files have a property named 5A.
                let after = rest.trim_start_matches(|c: char| c.is_ascii_alphanumeric());
                let written = &rest[..rest.len() - after.len()];
                if after.trim_start().is_empty() {
                    return Err(FormatError::CutShort);
                } else if written.is_empty() || !after.trim_start().starts_with('[') {
                    return Err(unreadable(rest));
                }
                (name, named_at, rest) = (short_name(written), rest, after);
            }
        }
    }
}

/// A value, and what follows its closing bracket.
fn split_value(text: &str) -> Option<(&str, &str)> {
    let mut is_escaped = false;
    let end = text.bytes().position(|byte| {
        let is_end = byte == b']' && !is_escaped;
        is_escaped = byte == b'\\' && !is_escaped;
        is_end
    })?;
    Some((&text[..end], &text[end + 1..]))
}

/// In capitals. Old files spell names out in small letters around those: `AddBlack` is `AB`.
fn short_name(written: &str) -> String {
    let capitals: String = written.chars().filter(|c| !c.is_ascii_lowercase()).collect();
    if written.len() <= 2 || capitals.is_empty() { written.to_ascii_uppercase() } else { capitals }
}

//! SGF's syntax, in one pass. The main line is all that comes before the first `)`, so no tree is
//! built, and neither a long game nor deep variations take any stack.

use crate::{FormatError, MAX_NESTING, text};

/// Where the first game starts. Text may come before it, as in a mail.
pub(crate) fn start(text: &str) -> Option<usize> {
    let is_first = |at: usize| text[..at].trim_end().is_empty();
    text.match_indices('(').map(|(at, _)| at).find(|&at| {
        let rest = text[at + 1..].trim_start();
        let name = rest.trim_start_matches(|c: char| c.is_ascii_alphabetic());
        rest.starts_with(';') || (name.starts_with('[') || rest.starts_with("((")) && is_first(at)
    })
}

/// Gives `visit` each property of the first game's main line, and checks the rest of that game.
/// `visit` gets a name and one value, and answers whether it could read them.
pub(super) fn main_line<'a>(
    text: &'a str,
    start: usize,
    mut visit: impl FnMut(&str, &'a str) -> bool,
) -> Result<(), FormatError> {
    let unreadable = |rest: &str| {
        let line = text::all_lines(&text[..text.len() - rest.len()]).count();
        FormatError::unreadable(line, rest)
    };
    let (mut rest, mut depth, mut is_main) = (&text[start..], 0, true);
    let (mut name, mut named_at) = (String::new(), rest);
    loop {
        rest = rest.trim_start();
        let first = *rest.as_bytes().first().ok_or(FormatError::CutShort)?;
        match first {
            b'(' if depth == MAX_NESTING => return Err(FormatError::TooDeep),
            b')' if depth == 1 => return Ok(()),
            b'(' | b')' | b';' => {
                depth = depth + usize::from(first == b'(') - usize::from(first == b')');
                is_main &= first != b')';
                name.clear();
                rest = &rest[1..];
            }
            b'[' if !name.is_empty() => {
                let (value, after) = split_value(&rest[1..]).ok_or(FormatError::CutShort)?;
                if is_main && !visit(&name, value.trim()) {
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

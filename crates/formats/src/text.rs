//! From bytes to text, and from text to lines.

use encoding_rs::{Encoding, UTF_8};

/// The text of a file, in the encoding that its byte order mark or SGF's `CA` names, or else UTF-8.
/// Bytes that do not fit become U+FFFD, which does no harm in a name or a comment.
pub fn decode(bytes: &[u8]) -> String {
    declared(bytes).unwrap_or(UTF_8).decode(bytes).0.into_owned()
}

/// This matters for GBK, Big5 and Shift JIS, where half of a character may look like `]` or `\`.
fn declared(bytes: &[u8]) -> Option<&'static Encoding> {
    // An editor that saves the file again as UTF-8 leaves its `CA` as it was.
    str::from_utf8(bytes).err()?;
    let start = bytes.windows(3).position(|it| it.eq_ignore_ascii_case(b"CA["))? + 3;
    let label = bytes[start..].split(|&byte| byte == b']').next()?;
    Encoding::for_label(label).filter(|encoding| encoding.is_ascii_compatible())
}

/// Each line with its number, whether it ends in LF, CRLF or CR.
pub(crate) fn all_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.split('\n').flat_map(|it| it.strip_suffix('\r').unwrap_or(it).split('\r')))
}

/// The lines that are not blank, trimmed.
pub(crate) fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    all_lines(text).map(|(number, line)| (number, line.trim())).filter(|(_, line)| !line.is_empty())
}

/// The rest of `text` after `prefix`, in either case.
pub(crate) fn after<'a>(prefix: &str, text: &'a str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(prefix.len())?;
    start.eq_ignore_ascii_case(prefix).then_some(rest)
}

/// A whole number. One too large for any board stays a number, so that the error is about its size.
pub(crate) fn number(text: &str) -> Option<u8> {
    let digits = text.trim();
    let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then(|| digits.parse().unwrap_or(u8::MAX))
}

//! From bytes to text, and from text to lines.

use encoding_rs::{Encoding, UTF_8};

/// What a spreadsheet may put between the fields of a line.
pub(crate) const SEPARATORS: [char; 3] = [',', ';', '\t'];

/// The text of a file, in its [`encoding`]. Bytes that do not fit become U+FFFD, which does no harm
/// in a name or a comment.
///
/// Its tables add 130 kB to compressed wasm, so a page should give [`encoding`] to `TextDecoder`.
pub fn decode(bytes: &[u8]) -> String {
    let encoding = Encoding::for_label(encoding(bytes).as_bytes());
    encoding.unwrap_or(UTF_8).decode(bytes).0.into_owned()
}

/// The label of the encoding that a file's byte order mark or SGF's `CA` names, or else `utf-8`.
/// `CA` matters for GBK, Big5 and Shift JIS, where half of a character may look like `]` or `\`.
pub fn encoding(bytes: &[u8]) -> &str {
    match bytes {
        [0xff, 0xfe, ..] => "utf-16le",
        [0xfe, 0xff, ..] => "utf-16be",
        // An editor that saves the file again as UTF-8 leaves its `CA` as it was.
        _ => str::from_utf8(bytes).err().and_then(|_| declared(bytes)).unwrap_or("utf-8"),
    }
}

fn declared(bytes: &[u8]) -> Option<&str> {
    let start = bytes.windows(3).position(|it| it.eq_ignore_ascii_case(b"CA["))? + 3;
    str::from_utf8(bytes[start..].split(|&byte| byte == b']').next()?).ok()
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

//! Lines of input, each handed over as soon as it ends, whether in LF, CRLF or CR.

use std::io::{self, BufRead};

use anyhow::anyhow;

/// The longest game takes under 3,000 bytes.
pub const MAX_LINE_BYTES: usize = 65_536;

#[derive(Debug, thiserror::Error)]
#[error("The line is longer than {MAX_LINE_BYTES} bytes.")]
pub struct TooLong;

pub struct Lines<R> {
    bytes: io::Bytes<R>,
    number: u64,
    /// An LF may follow, but waiting to see would hold up the answer.
    ended_in_cr: bool,
}

impl<R: BufRead> Lines<R> {
    pub fn new(reader: R) -> Lines<R> {
        Lines { bytes: reader.bytes(), number: 0, ended_in_cr: false }
    }

    /// The number of the line last read, counted from 1.
    pub fn number(&self) -> u64 {
        self.number
    }

    /// The next line that is not blank. One that is too long is refused without being held in memory.
    pub fn next(&mut self) -> io::Result<Option<anyhow::Result<String>>> {
        while let Some(bytes) = self.next_bytes()? {
            self.number += 1;
            if bytes.len() > MAX_LINE_BYTES {
                return Ok(Some(Err(TooLong.into())));
            }
            let Some(text) = str::from_utf8(&bytes).ok().filter(|text| !text.contains('\0')) else {
                return Ok(Some(Err(anyhow!("The line is not UTF-8 text. Save it as UTF-8."))));
            };
            let text = text.trim_start_matches('\u{feff}').trim();
            if !text.is_empty() {
                return Ok(Some(Ok(text.to_owned())));
            }
        }
        Ok(None)
    }

    /// The next line, whatever it holds, cut off one byte past the limit.
    pub fn next_bytes(&mut self) -> io::Result<Option<Vec<u8>>> {
        let mut line = Vec::new();
        for byte in &mut self.bytes {
            let byte = byte?;
            let follows_cr = std::mem::replace(&mut self.ended_in_cr, byte == b'\r');
            match byte {
                b'\n' if follows_cr => {}
                b'\n' | b'\r' => return Ok(Some(line)),
                _ if line.len() <= MAX_LINE_BYTES => line.push(byte),
                _ => {}
            }
        }
        Ok(Some(line).filter(|line| !line.is_empty()))
    }
}

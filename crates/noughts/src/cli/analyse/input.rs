//! Positions as people and programs type them.

use std::io::{self, BufRead, Read};

use anyhow::anyhow;
use noughts_engine::{Board, Game, Side, parse_moves};

/// The longest game takes under 2,000 bytes.
const MAX_LINE_BYTES: usize = 65_536;

/// The game after these moves, where `-` stands for none.
pub fn position(board: Board, text: &str) -> anyhow::Result<Game> {
    let moves = if text.trim() == "-" { Vec::new() } else { parse_moves(text)? };
    Ok(Game::from_moves(board, Side::X, moves)?)
}

/// The lines that are not blank. One that is too long is refused without being held in memory.
pub struct Lines<R> {
    reader: R,
    number: u64,
}

impl<R: BufRead> Lines<R> {
    pub fn new(reader: R) -> Lines<R> {
        Lines { reader, number: 0 }
    }

    /// The number of the line last read, counted from 1.
    pub fn number(&self) -> u64 {
        self.number
    }

    pub fn next(&mut self) -> io::Result<Option<anyhow::Result<String>>> {
        loop {
            let mut bytes = Vec::new();
            let limit = MAX_LINE_BYTES as u64 + 1;
            if self.reader.by_ref().take(limit).read_until(b'\n', &mut bytes)? == 0 {
                return Ok(None);
            }
            self.number += 1;
            if bytes.len() > MAX_LINE_BYTES && !bytes.ends_with(b"\n") {
                self.reader.skip_until(b'\n')?;
                return Ok(Some(Err(anyhow!("The line is longer than {MAX_LINE_BYTES} bytes."))));
            }
            let Some(text) = str::from_utf8(&bytes).ok().filter(|text| !text.contains('\0')) else {
                return Ok(Some(Err(anyhow!("The line is not UTF-8 text. Save it as UTF-8."))));
            };
            let text = text.trim_start_matches('\u{feff}').trim();
            if !text.is_empty() {
                return Ok(Some(Ok(text.to_owned())));
            }
        }
    }
}

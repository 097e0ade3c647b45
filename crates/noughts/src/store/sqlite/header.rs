//! The start of a database file: <https://sqlite.org/fileformat.html#the_database_header>.

use std::fs::File;
use std::io::{Read, Seek};

/// A mark that is further on than this is another run's.
const MOST_AHEAD: u32 = 1000;

#[derive(Clone, Copy)]
pub struct Header {
    /// False in a backup, and in the file of a server that stopped cleanly.
    pub uses_log: bool,
    /// The `user_version`. A server sets it at random as it starts, and raises it by one with each
    /// checkpoint, so that an earlier copy of the same file shows. Release 0.1 left it at 0.
    pub mark: u32,
    schema_changes: u32,
}

impl Header {
    pub fn read(mut file: &File) -> Option<Header> {
        let mut bytes = [0; 100];
        file.rewind().and_then(|()| file.read_exact(&mut bytes)).ok()?;
        Header::parse(&bytes)
    }

    pub fn parse(page: &[u8]) -> Option<Header> {
        page.starts_with(b"SQLite format 3\0").then(|| Header {
            uses_log: page[18] == 2,
            mark: number_at(page, 60),
            schema_changes: number_at(page, 40),
        })
    }

    /// Whether this can still be the file that a server saw as `served`.
    pub fn continues(self, served: Header) -> bool {
        // The `.backup` of SQLite's shell keeps the rest, but starts this count again.
        let is_shell_s_copy = self.schema_changes == 1 && served.schema_changes > 1;
        self.uses_log && self.mark.wrapping_sub(served.mark) < MOST_AHEAD && !is_shell_s_copy
    }

    /// What the file held, at the least, when this header was written to its log.
    pub fn before_checkpoint(self) -> Header {
        Header { mark: self.mark.saturating_sub(1), ..self }
    }
}

pub fn number_at(bytes: &[u8], offset: usize) -> u32 {
    u32::from_be_bytes(std::array::from_fn(|index| bytes[offset + index]))
}

pub const NOT_SQLITE: &str = "The file is not a SQLite database, or its start is damaged.";

//! Games as people keep them: SGF, Gomocup's `.psq`, diagrams, rows of data sets, links and lists
//! of moves. Reading takes time in proportion to the text, and nothing here does I/O.
//!
//! ```
//! use noughts_formats::{moves, read};
//!
//! let game = read("(;GM[4]SZ[3];B[bb]C[The centre.];W[aa])", None)?;
//! assert_eq!(moves(&game), "b2 a1");
//! assert_eq!(read("O../.X./...", None)?.position(), game.position());
//! # Ok::<(), noughts_formats::FormatError>(())
//! ```

mod boards;
mod diagram;
mod error;
mod link;
mod moves;
mod notes;
mod position;
mod psq;
mod read;
mod row;
mod sgf;
mod text;

pub use error::{Ambiguity, FormatError};
pub use moves::moves;
pub use notes::caption;
pub use psq::is_psq;
pub use read::{is_one_game, read, read_or};
pub use row::without_heading;
pub use sgf::variations::variations;
pub use sgf::{sgf, sgf_with_variations};
pub use text::{decode, encoding};

/// The largest file or text that is read.
pub const MAX_BYTES: usize = 16 << 20;

/// How deep SGF's variations may nest. Some programs open one for every move.
pub const MAX_NESTING: usize = 1000;

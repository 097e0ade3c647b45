//! Positions from arguments, lines and files. `noughts_formats` knows their forms.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{anyhow, ensure};
use noughts_engine::{Board, Game};
use noughts_formats::{FormatError, MAX_BYTES, decode, is_psq, read};

/// A script that has no moves yet may pass an empty argument.
pub fn arguments(arguments: &[String], board: Option<Board>) -> anyhow::Result<Game> {
    let text = arguments.join(" ");
    Ok(read(if text.trim().is_empty() { "-" } else { &text }, board)?)
}

pub fn line(text: &str, board: Option<Board>) -> anyhow::Result<Game> {
    ensure!(!is_psq(text), "A .psq file is one game on many lines. Give it with --file.");
    Ok(read(text, board)?)
}

pub fn file(path: &Path) -> anyhow::Result<String> {
    let unreadable = |error| anyhow!("Could not read {}: {error}", path.display());
    let file = File::open(path).map_err(unreadable)?;
    let limit = MAX_BYTES as u64;
    ensure!(file.metadata().map_err(unreadable)?.len() <= limit, FormatError::TooLarge);
    // A pipe has no length to ask for.
    let mut bytes = Vec::new();
    file.take(limit + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    ensure!(bytes.len() <= MAX_BYTES, FormatError::TooLarge);
    Ok(decode(&bytes))
}

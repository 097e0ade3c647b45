use std::ffi::OsStr;
use std::io::{self, ErrorKind, Write};
use std::path::Path;

use anyhow::Context;

use crate::cli::gomocup::brain::Brain;
use crate::cli::gomocup::request::Request;
use crate::cli::lines::Lines;

/// A manager knows a brain by the name of its file, and gives it no arguments.
pub fn is_brain(program: &OsStr) -> bool {
    let name = Path::new(program).file_name().unwrap_or_default();
    name.to_string_lossy().to_ascii_lowercase().starts_with("pbrain-")
}

pub fn run() -> anyhow::Result<()> {
    match converse() {
        // The manager has gone.
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        result => result.context("Could not read a command or write its answer"),
    }
}

fn converse() -> io::Result<()> {
    let (mut lines, mut output) = (Lines::new(io::stdin().lock()), io::stdout().lock());
    let mut brain = Brain::default();
    while let Some(line) = lines.next_bytes()? {
        let Some(request) = Request::read(&line) else { continue };
        if let Request::End = request {
            break;
        }
        if let Some(answer) = brain.answer(request) {
            writeln!(output, "{answer}")?;
            output.flush()?;
        }
    }
    Ok(())
}

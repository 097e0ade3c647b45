//! Notices a log that belongs to an earlier file of the same name. SQLite would apply it anyway,
//! which undoes a restored backup or damages it.
//!
//! The formats are at <https://sqlite.org/walformat.html>.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom};
use std::path::Path;

use anyhow::ensure;

use crate::store::sqlite::files;
use crate::store::sqlite::header::{Header, number_at};

/// Call this before connecting: on Unix, closing a file drops SQLite's locks on it.
pub fn refuse(path: &Path) -> anyhow::Result<()> {
    let log = files::beside(path, files::LOG);
    if frames(&log).next().is_none() {
        return Ok(());
    }
    let name = log.display();
    let Some(file) = File::open(path).ok().as_ref().and_then(Header::read) else {
        // Anything else is refused as what it is.
        ensure!(
            path.metadata().is_ok_and(|file| file.len() > 0),
            "The file is missing or empty, but its old log {name} is still there, with the latest \
             games. Put the file back, restore a backup, or move the log away to start afresh."
        );
        return Ok(());
    };
    let first_page = frames(&log).take_while(|it| it.is_current).find(|it| it.number == 1);
    let logged = first_page.and_then(|it| Header::parse(&it.page));
    ensure!(
        file.continues(logged.map_or(file, Header::before_checkpoint)),
        "The old log {name} belongs to the file that was here before, and would undo or damage \
         this one. To use this file as it is, move the log to another folder."
    );
    ensure!(
        file.mark != 0 || !was_written_without(path, &log)?,
        "The file seems to have been put here after the old log {name} was written. If you did \
         not replace the file, the log holds the latest games: `touch` it, and start again. \
         If you did, move the log to another folder."
    );
    Ok(())
}

/// Release 0.1 marked neither. But only a checkpoint writes to a file that has a log, and one that
/// was not held up by a reader copies the last commit.
fn was_written_without(path: &Path, log: &Path) -> io::Result<bool> {
    let current = frames(log).take_while(|it| it.is_current).zip(1..);
    let Some((last, frames_logged)) = current.filter(|(it, _)| it.commits).last() else {
        return Ok(false);
    };
    let should_have_it = match frames_checkpointed(path) {
        0 => path.metadata()?.modified()? > log.metadata()?.modified()?,
        frames => frames == frames_logged,
    };
    let (mut file, mut page) = (File::open(path)?, Vec::new());
    let size = last.page.len() as u64;
    file.seek(SeekFrom::Start(u64::from(last.number.saturating_sub(1)) * size))?;
    file.take(size).read_to_end(&mut page)?;
    Ok(should_have_it && page != last.page)
}

fn frames_checkpointed(path: &Path) -> u32 {
    let index = fs::read(files::beside(path, files::LOG_INDEX)).unwrap_or_default();
    index.get(96..).and_then(<[u8]>::first_chunk).map_or(0, |&count| u32::from_ne_bytes(count))
}

struct Frame {
    /// Of the page, from 1.
    number: u32,
    page: Vec<u8>,
    commits: bool,
    /// A log is written over from its start, so its end may be left from an earlier pass.
    is_current: bool,
}

/// There are none in a log that is missing or is no log.
fn frames(log: &Path) -> impl Iterator<Item = Frame> {
    let open = || {
        let (mut file, mut start) = (File::open(log).ok()?, [0; 32]);
        file.read_exact(&mut start).ok()?;
        let page_size = number_at(&start, 8) as usize;
        (512..=65_536).contains(&page_size).then_some(std::iter::from_fn(move || {
            let (mut head, mut page) = ([0; 24], vec![0; page_size]);
            file.read_exact(&mut head).and_then(|()| file.read_exact(&mut page)).ok()?;
            let (commits, is_current) = (number_at(&head, 4) != 0, head[8..16] == start[16..24]);
            Some(Frame { number: number_at(&head, 0), page, commits, is_current })
        }))
    };
    open().into_iter().flatten()
}

//! Notices a log that belongs to an earlier file of the same name. SQLite would apply it anyway,
//! which undoes a restored backup or damages it.
//!
//! The formats are at <https://sqlite.org/walformat.html>.

use std::fs::{self, File, Metadata};
use std::io::{self, Read, Seek, SeekFrom};
use std::path::Path;

use anyhow::{bail, ensure};

use super::files;
use super::header::{Header, number_at};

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
             games. Put the file back, use `noughts restore`, or delete the log to start afresh."
        );
        return Ok(());
    };
    let logged = frames(&log).find(|it| it.number == 1).and_then(|it| Header::parse(&it.page));
    if !file.continues(logged.unwrap_or(file)) {
        bail!(
            "The old log {name} belongs to the file that was here before, and would undo or \
             damage this one. Delete the log to use this file as it is, or use `noughts restore`."
        );
    }
    ensure!(
        file.run != 0 || !was_written_without(path, &log)?,
        "The file was put here after the old log {name} was written, and the log would undo or \
         damage it. Delete the log to use this file as it is, or use `noughts restore`. \
         If the two were copied here together, `touch` the log instead."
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
        0 => is_newer(&path.metadata()?, &log.metadata()?)?,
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

fn is_newer(file: &Metadata, log: &Metadata) -> io::Result<bool> {
    #[cfg(unix)]
    {
        use std::os::unix::fs::MetadataExt;
        // A copy may keep its old time, but not this one. It tells nothing if both were moved.
        let changed = |it: &Metadata| (it.ctime(), it.ctime_nsec());
        if changed(log) == (log.mtime(), log.mtime_nsec()) {
            return Ok(changed(file) > changed(log));
        }
    }
    Ok(file.modified()? > log.modified()?)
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

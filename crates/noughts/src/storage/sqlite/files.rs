//! The names of a database's files.

use std::fs::{self, DirBuilder, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use anyhow::Context;
use etcetera::BaseStrategy;

pub const LOG: &str = "-wal";
pub const LOG_INDEX: &str = "-shm";
/// Takes the log's place while a server starts.
pub const JOURNAL: &str = "-journal";
pub const LOCK: &str = "-lock";

pub fn default_path() -> anyhow::Result<PathBuf> {
    let folders = etcetera::base_strategy::choose_native_strategy()
        .context("There is no home folder to keep the database in. Name a file with --database.")?;
    // That is AppData\Local. Schools often put AppData\Roaming on a network drive.
    let folder = if cfg!(windows) { folders.cache_dir() } else { folders.data_dir() };
    Ok(folder.join("noughts").join("noughts.db"))
}

/// The path with every link followed, which is where SQLite puts the side files.
/// Only the file's folder need exist.
pub fn resolve(path: &Path) -> io::Result<PathBuf> {
    let path = std::path::absolute(path)?;
    match (dunce::canonicalize(&path), path.parent(), path.file_name()) {
        (Err(error), Some(folder), Some(name)) if error.kind() == ErrorKind::NotFound => {
            match path.read_link() {
                Ok(target) => resolve(&folder.join(target)),
                Err(_) => Ok(dunce::canonicalize(folder)?.join(name)),
            }
        }
        (outcome, ..) => outcome,
    }
}

pub fn beside(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

pub fn create_folder_of(path: &Path) -> io::Result<()> {
    let mut folder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut folder, 0o700);
    path.parent().map_or(Ok(()), |parent| folder.recursive(true).create(parent))
}

/// Makes the file if it is missing, for its owner alone. SQLite gives its side files the same
/// permissions. Windows would not lock a file that was opened only to append.
pub fn open_private(path: &Path) -> io::Result<File> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.read(true).write(true).create(true).truncate(false).open(path)
}

pub fn remove(path: &Path) -> io::Result<()> {
    unless_missing(fs::remove_file(path))
}

pub fn unless_missing(outcome: io::Result<()>) -> io::Result<()> {
    outcome.or_else(|error| if error.kind() == ErrorKind::NotFound { Ok(()) } else { Err(error) })
}

/// Tells a file from another that later takes its name.
#[derive(Clone, Copy, PartialEq)]
pub struct Identity(u64, u64);

impl Identity {
    /// It does not open the file: on Unix, closing it again would drop SQLite's locks.
    #[cfg(unix)]
    pub fn of(path: &Path) -> io::Result<Identity> {
        use std::os::unix::fs::MetadataExt;
        path.metadata().map(|file| Identity(file.dev(), file.ino()))
    }

    /// Windows lets nobody remove or rename a file that SQLite has open.
    #[cfg(windows)]
    pub fn of(path: &Path) -> io::Result<Identity> {
        path.metadata().map(|_| Identity(0, 0))
    }
}

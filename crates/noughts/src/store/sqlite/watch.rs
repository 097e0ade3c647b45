//! Whether the files that are open are still the ones that a restart would find.
//! SQLite goes on committing to a file that has lost its name.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, OnceLock};

use anyhow::Context;

use crate::store::sqlite::files::{self, Identity};
use crate::store::sqlite::header::{Header, NOT_SQLITE};

/// Finds nothing wrong until it is started.
#[derive(Clone, Default)]
pub struct Watch(Arc<OnceLock<Watched>>);

struct Watched {
    names: Vec<(PathBuf, Identity)>,
    /// Never closed while serving, since on Unix that would drop SQLite's locks.
    file: Mutex<File>,
    /// As it was last seen.
    header: Mutex<Header>,
    /// It is final: by then, the files of that name may hold anything.
    loss: OnceLock<String>,
}

impl Watch {
    /// `named` is the path as the host gave it, and `path` is where that leads.
    pub fn start(&self, named: &Path, path: &Path) -> anyhow::Result<()> {
        let [log, index] = [files::LOG, files::LOG_INDEX].map(|it| files::beside(path, it));
        let names = [std::path::absolute(named)?, log, index]
            .into_iter()
            .map(|name| Identity::of(&name).map(|identity| (name, identity)))
            .collect::<io::Result<_>>()?;
        let file = File::open(path)?;
        let header = Header::read(&file).context(NOT_SQLITE)?.into();
        self.0.get_or_init(|| Watched { names, file: file.into(), header, loss: OnceLock::new() });
        Ok(())
    }

    pub fn check(&self) -> sqlx::Result<()> {
        self.loss().map_or(Ok(()), |loss| Err(io::Error::other(loss).into()))
    }

    /// What has gone wrong, if anything has.
    pub fn loss(&self) -> Option<&str> {
        let watched = self.0.get()?;
        if watched.loss.get().is_none() {
            watched.loss.set(watched.look()?).ok();
        }
        watched.loss.get().map(String::as_str)
    }

    /// The mark that the log should carry, so that the next checkpoint raises the file's.
    pub fn next_mark(&self) -> Option<u32> {
        Some(self.0.get()?.header.lock().unwrap().mark + 1)
    }

    pub fn is_overwritten(&self) -> bool {
        self.0.get().is_some_and(Watched::is_overwritten)
    }
}

impl Watched {
    fn look(&self) -> Option<String> {
        let moved = self.names.iter().find_map(|(name, known)| match Identity::of(name) {
            Ok(identity) if identity == *known => None,
            Ok(_) => Some(format!("{} was replaced by another file", name.display())),
            Err(error) => Some(format!("{} was removed or renamed: {error}", name.display())),
        });
        let overwritten =
            || format!("{} was replaced by a copy over it", self.names[0].0.display());
        moved.or_else(|| self.is_overwritten().then(overwritten))
    }

    fn is_overwritten(&self) -> bool {
        let mut seen = self.header.lock().unwrap();
        let now = Header::read(&self.file.lock().unwrap()).filter(|now| now.continues(*seen));
        *seen = now.unwrap_or(*seen);
        now.is_none()
    }
}

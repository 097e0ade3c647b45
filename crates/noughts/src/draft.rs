//! A file that gets its name only once it is whole and on disk. If dropped, it is deleted.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

pub struct Draft {
    file: NamedTempFile,
    target: PathBuf,
}

impl Draft {
    /// For its owner alone.
    pub fn private(target: &Path) -> io::Result<Draft> {
        Draft::with_mode(target, 0o600)
    }

    /// With the permissions of any new file.
    pub fn ordinary(target: &Path) -> io::Result<Draft> {
        Draft::with_mode(target, 0o666)
    }

    #[cfg_attr(not(unix), expect(unused_variables))]
    fn with_mode(target: &Path, mode: u32) -> io::Result<Draft> {
        let target = std::path::absolute(target)?;
        let mut options = File::options();
        options.write(true).create_new(true);
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, mode);
        let file = tempfile::Builder::new()
            .prefix("noughts-unfinished-")
            .make_in(folder_of(&target), |path| options.open(path))?;
        Ok(Draft { file, target })
    }

    pub fn path(&self) -> &Path {
        self.file.path()
    }

    pub fn file(&self) -> &File {
        self.file.as_file()
    }

    /// Fails if the name is taken.
    pub fn publish(self) -> io::Result<()> {
        self.file().sync_all()?;
        self.file.persist_noclobber(&self.target)?;
        sync_folder_of(&self.target)
    }

    /// Takes over the name, and the owner and permissions of any file that had it.
    pub fn replace(self) -> io::Result<()> {
        #[cfg(unix)]
        if let Ok(old) = self.target.metadata() {
            use std::os::unix::fs::{MetadataExt, fchown};
            // Only root may give a file away, and some file systems have no permissions.
            let _ = fchown(self.file(), Some(old.uid()), Some(old.gid()));
            let _ = self.file().set_permissions(old.permissions());
        }
        self.file().sync_all()?;
        self.file.persist(&self.target)?;
        sync_folder_of(&self.target)
    }
}

/// Makes a change of names survive a power cut. Windows has no call for this.
pub fn sync_folder_of(file: &Path) -> io::Result<()> {
    if cfg!(unix) { File::open(folder_of(file))?.sync_all() } else { Ok(()) }
}

fn folder_of(file: &Path) -> &Path {
    file.parent().unwrap_or(file)
}

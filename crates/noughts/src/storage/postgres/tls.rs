//! What libpq makes of `sslmode` and the certificates.

use std::fs::File;
use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};

use super::keys::Keys;

pub struct Tls<'a> {
    pub mode: &'a str,
    /// The only authorities to trust. With none, they are the system's.
    pub authorities: Option<PathBuf>,
    /// The client's certificate and its key.
    pub identity: Option<(PathBuf, PathBuf)>,
}

impl Tls<'_> {
    pub const OFF: Tls<'static> = Tls { mode: "disable", authorities: None, identity: None };

    pub fn of(keys: &Keys) -> anyhow::Result<Tls<'_>> {
        let (mode, authorities) = match (keys.value("sslmode"), keys.get("sslrootcert")) {
            (None | Some("verify-full"), Some(root)) if root.value == "system" => {
                ("verify-full", None)
            }
            (_, Some(root)) if root.value == "system" => {
                bail!("With `system` for {}, set sslmode=verify-full.", root.origin)
            }
            (Some("disable"), _) => return Ok(Tls::OFF),
            (None | Some("prefer"), Some(root)) => {
                bail!("For {} to be enforced, set sslmode=verify-full.", root.origin)
            }
            (None | Some("prefer"), None) => ("prefer", None),
            (Some(mode), _) => match (mode, file(keys, "sslrootcert", "root.crt")?) {
                ("require", Some(root)) => ("verify-ca", Some(root)),
                // Anyone can get a certificate from a public authority, for a name of their own.
                ("verify-ca", None) => {
                    bail!("sslmode=verify-ca needs your authority's certificate as `sslrootcert`.")
                }
                settled => settled,
            },
        };
        if let Some(list) = authorities.as_ref().and_then(|_| usual_file("root.crl")) {
            bail!("noughts does not support `sslcrl`, so cannot apply {}.", list.display());
        }
        Ok(Tls { mode, authorities, identity: identity(keys)? })
    }
}

fn identity(keys: &Keys) -> anyhow::Result<Option<(PathBuf, PathBuf)>> {
    let Some(certificate) = file(keys, "sslcert", "postgresql.crt")? else {
        ensure!(keys.get("sslkey").is_none(), "`sslkey` needs its certificate as `sslcert`.");
        return Ok(None);
    };
    let key = file(keys, "sslkey", "postgresql.key")?;
    let key = key.context("`sslcert` needs its private key as `sslkey`.")?;
    #[cfg(unix)]
    {
        use std::os::unix::fs::MetadataExt;
        let file = key.metadata()?;
        // Root may share a key with a group.
        let others = if file.uid() == 0 { 0o037 } else { 0o077 };
        ensure!(file.mode() & others == 0, "Others can read `sslkey`: chmod 600 {}", key.display());
    }
    Ok(Some((certificate, key)))
}

/// libpq goes on without a file that was named but is missing, which hides a typing mistake.
fn file(keys: &Keys, key: &str, usual_name: &str) -> anyhow::Result<Option<PathBuf>> {
    let Some(setting) = keys.get(key) else { return Ok(usual_file(usual_name)) };
    let path = Path::new(&setting.value);
    File::open(path).with_context(|| format!("Cannot read the file for {}", setting.origin))?;
    ensure!(!path.is_dir(), "{} must name a file, not a folder.", setting.origin);
    Ok(Some(path.into()))
}

fn usual_file(name: &str) -> Option<PathBuf> {
    let folder = if cfg!(windows) {
        Path::new(&std::env::var_os("APPDATA")?).join("postgresql")
    } else {
        std::env::home_dir()?.join(".postgresql")
    };
    Some(folder.join(name)).filter(|path| path.exists())
}

//! The release archive for this kind of computer.

use std::env::consts::EXE_SUFFIX;

use sha2::{Digest, Sha256};
use xshell::{Shell, cmd};

use crate::{installed, target_folder};

const COMPLETIONS: [(&str, &str); 4] = [
    ("bash", "noughts.bash"),
    ("fish", "noughts.fish"),
    ("powershell", "noughts.ps1"),
    ("zsh", "_noughts"),
];

/// Each system opens its own kind with a double click.
const EXTENSION: &str = if cfg!(windows) { "zip" } else { "tar.gz" };

pub fn build(sh: &Shell) -> anyhow::Result<()> {
    // Or the program would need Visual C++'s runtime to be installed.
    let _flags = cfg!(windows).then(|| sh.push_env("RUSTFLAGS", "-C target-feature=+crt-static"));
    cmd!(sh, "cargo build --locked --release --package noughts").run()?;
    let program = format!("noughts{EXE_SUFFIX}");
    let binary = target_folder()?.join("release").join(&program);
    let platform = cmd!(sh, "rustc --print host-tuple").read()?;
    let name = format!("noughts-{}-{platform}", env!("CARGO_PKG_VERSION"));

    let staging = sh.create_temp_dir()?;
    let contents = sh.create_dir(staging.path().join(&name))?;
    for file in [binary.as_path(), "LICENSE".as_ref(), "crates/noughts/README.md".as_ref()] {
        sh.copy_file(file, &contents)?;
    }
    for folder in ["deploy", "docs"] {
        let copy = sh.create_dir(contents.join(folder))?;
        for file in sh.read_dir(folder)?.iter().filter(|file| file.is_file()) {
            sh.copy_file(file, &copy)?;
        }
    }
    for (shell, file) in COMPLETIONS {
        let script = cmd!(sh, "{binary} completions {shell}").output()?.stdout;
        sh.write_file(contents.join("completions").join(file), script)?;
    }

    let dist = sh.create_dir(target_folder()?.join("dist"))?;
    let file = format!("{name}.{EXTENSION}");
    let (archive, staging) = (dist.join(&file), staging.path());
    cmd!(sh, "tar -caf {archive} -C {staging} {name}").run()?;
    let digest = hex::encode(Sha256::digest(sh.read_binary_file(&archive)?));
    sh.write_file(archive.with_added_extension("sha256"), format!("{digest}  {file}\n"))?;

    sh.remove_path(&contents)?;
    cmd!(sh, "tar -xf {archive} -C {staging}").run()?;
    installed::try_out(sh, &contents.join(program))?;
    println!("{}", archive.display());
    Ok(())
}

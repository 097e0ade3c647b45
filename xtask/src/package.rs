//! Installs noughts from its packaged crates, which shows whether they hold all that it needs.

use std::env::consts::EXE_SUFFIX;

use anyhow::ensure;
use xshell::{Shell, cmd};

use crate::{installed, target_folder};

const VERSION: &str = env!("CARGO_PKG_VERSION");
const LIBRARIES: [&str; 4] = ["noughts-engine", "noughts-formats", "noughts-table", "noughts-view"];

pub fn test(sh: &Shell) -> anyhow::Result<()> {
    cmd!(sh, "cargo package --workspace --locked --allow-dirty --no-verify").run()?;
    let (target, scratch) = (target_folder()?, sh.create_temp_dir()?);
    let (sources, root) = (sh.create_dir(scratch.path().join("sources"))?, scratch.path());
    let unpacked = |name: &str| sources.join(format!("{name}-{VERSION}"));

    for name in LIBRARIES.into_iter().chain(["noughts"]) {
        let package = target.join(format!("package/{name}-{VERSION}.crate"));
        // Packaged files all bear one old date, so without -m Cargo would keep an earlier build.
        cmd!(sh, "tar -xzmf {package} -C {sources}").run()?;
        for file in ["LICENSE", "README.md"] {
            ensure!(unpacked(name).join(file).is_file(), "{name} is packaged without its {file}");
        }
    }

    // The libraries stand in for their published selves. Built as in the workspace, the other
    // dependencies need not be compiled again.
    let patches = LIBRARIES.map(|name| format!("{name}.path = {:?}", unpacked(name))).join("\n");
    let config = format!("[profile.dev]\ndebug = false\n[patch.crates-io]\n{patches}\n");
    sh.write_file(sources.join(".cargo/config.toml"), config)?;
    {
        let _inside = sh.push_dir(unpacked("noughts"));
        cmd!(sh, "cargo update --workspace").run()?;
        cmd!(sh, "cargo install --locked --debug --path . --root {root} --target-dir {target}")
            .run()?;
    }
    sh.remove_path(&sources)?;
    installed::try_out(sh, &root.join(format!("bin/noughts{EXE_SUFFIX}")))
}

//! The server's tests on a real PostgreSQL, which is started on loopback and then thrown away.

use std::net::TcpListener;
use std::path::PathBuf;

use anyhow::Context;
use xshell::{Cmd, Shell, TempDir, cmd};

/// The tests look for it in all that the server prints.
const PASSWORD: &str = "hush-hush";

pub fn test(sh: &Shell) -> anyhow::Result<()> {
    let postgres = Postgres::start(sh)?;
    let (port, folder) = (postgres.port, postgres.folder.path());
    let url = format!("postgres://noughts:{PASSWORD}@localhost:{port}/postgres?sslmode=require");
    let _url = sh.push_env("TEST_POSTGRES", url);
    let _folder = sh.push_env("TEST_POSTGRES_FOLDER", folder);
    let test = || cmd!(sh, "cargo test --locked --package noughts --test server --");
    test().run()?;
    // One at a time, since some of them restart PostgreSQL.
    Ok(test().args(["--ignored", "--test-threads=1", "postgres::"]).run()?)
}

/// It takes a password, by TLS or on its Unix socket, and is stopped when dropped.
pub struct Postgres<'a> {
    sh: &'a Shell,
    folder: TempDir,
    port: u16,
}

impl<'a> Postgres<'a> {
    pub fn start(sh: &'a Shell) -> anyhow::Result<Postgres<'a>> {
        let port = TcpListener::bind("127.0.0.1:0")?.local_addr()?.port();
        let postgres = Postgres { sh, folder: sh.create_temp_dir()?, port };
        let folder = postgres.folder.path();
        let _inside = sh.push_dir(folder);

        // PostgreSQL will not run as root. The tests use this script too.
        let is_root = cmd!(sh, "id -u").read()? == "0";
        let user = if is_root { "runuser -u nobody --" } else { "" };
        let options = format!(
            "-p {port} -h 127.0.0.1 -k '{}' -c max_connections=300 -c ssl=on \
             -c ssl_cert_file=../server.crt -c ssl_key_file=../server.key -c hba_file=hba.conf",
            folder.display()
        );
        let script = format!(
            "cd \"$(dirname \"$0\")\"\n\
             exec {user} '{}' --silent -D data -l log -m immediate \"$@\"\n",
            pg_ctl()?.display()
        );
        sh.write_file("pg_ctl", script)?;
        sh.write_file("password", PASSWORD)?;
        sh.write_file(
            "hba.conf",
            "hostssl all all 127.0.0.1/32 password\nlocal all all password\n",
        )?;
        cmd!(
            sh,
            "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes
             -subj /CN=localhost -addext subjectAltName=DNS:localhost
             -addext basicConstraints=CA:FALSE -keyout server.key -out server.crt"
        )
        .quiet()
        .ignore_stderr()
        .run()?;
        if is_root {
            cmd!(sh, "chown -R nobody .").quiet().run()?;
        }
        let cluster = "-U noughts --pwfile=password -A password -E UTF8 --no-locale --no-sync";
        postgres.control().args(["initdb", "-o", cluster]).run()?;
        let started = postgres.control().args(["start", "-o", &options]).run();
        started.with_context(|| sh.read_file("log").unwrap_or_default())?;
        Ok(postgres)
    }

    /// The options that put a benchmark on it.
    pub fn bench_options(&self) -> anyhow::Result<[String; 2]> {
        let (port, folder) = (self.port, self.folder.path());
        let lock = self.sh.read_file(folder.join("data/postmaster.pid"))?;
        let socket = format!("host={}&port={port}", folder.display());
        Ok([
            format!("--database=postgres://noughts:{PASSWORD}@/postgres?{socket}"),
            format!("--database-pid={}", lock.lines().next().unwrap_or_default()),
        ])
    }

    fn control(&self) -> Cmd<'a> {
        self.sh.cmd("sh").arg(self.folder.path().join("pg_ctl")).quiet()
    }
}

impl Drop for Postgres<'_> {
    fn drop(&mut self) {
        // It may never have started.
        let _ = self.control().arg("stop").run();
    }
}

/// Debian keeps it off the path.
fn pg_ctl() -> anyhow::Result<PathBuf> {
    let debian = glob::glob("/usr/lib/postgresql/*/bin/pg_ctl")?.flatten().last();
    let found = which::which("pg_ctl").ok().or(debian);
    found.context("PostgreSQL is not installed. On Debian: apt install postgresql")
}

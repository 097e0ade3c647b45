//! A server under test, and what it uses.

use std::fs::{read_dir, read_to_string};
use std::process::Stdio;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use tempfile::TempDir;
use tokio::io::{AsyncBufReadExt, BufReader};
use tokio::process::{Child, Command};

/// The unit of the times in `/proc/PID/stat`.
const TICK: Duration = Duration::from_millis(10);

/// It is killed when dropped.
pub struct Process {
    child: Child,
    /// `http://127.0.0.1:PORT`
    pub url: String,
    /// From launch until it said that it was listening.
    pub start_time: Duration,
}

impl Process {
    pub async fn start(command: &mut Command) -> Result<Process> {
        let launched = Instant::now();
        let child = command.stdout(Stdio::piped()).kill_on_drop(true).spawn();
        let mut child =
            child.with_context(|| format!("Cannot run {:?}", command.as_std().get_program()))?;
        let mut lines = BufReader::new(child.stdout.as_mut().expect("it is piped")).lines();
        let url = loop {
            let line = lines.next_line().await?.context("The server stopped as it started.")?;
            if let Some(url) = line.strip_prefix("Listening on ") {
                break url.to_owned();
            }
        };
        Ok(Process { child, url, start_time: launched.elapsed() })
    }

    /// Time on a core so far, in user and kernel mode, of all its threads.
    pub fn cpu(&self) -> Result<Duration> {
        cpu_of_threads(&self.proc("task")?)
    }

    pub fn resident_bytes(&self) -> Result<u64> {
        let status = read_to_string(self.proc("status")?)?;
        let (_, kibibytes) = status.split_once("VmRSS:").context("The server has stopped.")?;
        Ok(first_number(kibibytes)? * 1024)
    }

    pub async fn kill(&mut self) -> Result<()> {
        Ok(self.child.kill().await?)
    }

    fn proc(&self, file: &str) -> Result<String> {
        Ok(format!("/proc/{}/{file}", self.child.id().context("The server has stopped.")?))
    }
}

/// The load generator's time on a core so far.
pub fn own_cpu() -> Result<Duration> {
    cpu_of_threads("/proc/self/task")
}

fn cpu_of_threads(folder: &str) -> Result<Duration> {
    let mut nanoseconds = 0;
    for thread in read_dir(folder)? {
        nanoseconds += first_number(&read_to_string(thread?.path().join("schedstat"))?)?;
    }
    Ok(Duration::from_nanos(nanoseconds))
}

/// Time on a core so far of a process and of its children, whether or not they have ended.
pub fn cpu_of_family(parent: u32) -> Result<Duration> {
    let stat = read_to_string(format!("/proc/{parent}/stat"))
        .with_context(|| format!("There is no process {parent}."))?;
    // After the name come the state, and then ten numbers before the four times.
    let times = stat.rsplit(')').next().unwrap_or_default().split_whitespace().skip(11).take(4);
    let ticks: u32 = times.map(str::parse::<u32>).sum::<Result<_, _>>()?;
    let children = read_to_string(format!("/proc/{parent}/task/{parent}/children"))?;
    let living = children.split_whitespace();
    let living = living.flat_map(|child| cpu_of_threads(&format!("/proc/{child}/task")));
    Ok(TICK * ticks + living.sum::<Duration>())
}

/// The system's temporary folder may be in memory, where a commit would cost nothing.
pub fn folder_on_disk() -> Result<TempDir> {
    Ok(TempDir::new_in(std::env::current_exe()?.with_file_name(""))?)
}

/// The sum of one reading over several processes.
pub fn total<T: std::iter::Sum>(all: &[Process], read: fn(&Process) -> Result<T>) -> Result<T> {
    all.iter().map(read).sum()
}

fn first_number(text: &str) -> Result<u64> {
    Ok(text.split_whitespace().next().unwrap_or_default().parse()?)
}

//! Being asked to stop, in each of the ways that the system has.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// From this call on, a request to stop completes the future instead of ending the process.
#[cfg(unix)]
pub fn requested() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    // A limit on the size of files then fails the write, as a full disk does.
    ignore(libc::SIGXFSZ);
    let mut kinds = vec![SignalKind::terminate(), SignalKind::interrupt()];
    // The terminal's window was closed. `nohup` has asked for that to be ignored.
    if !ignore(libc::SIGHUP) {
        kinds.push(SignalKind::hangup());
    }
    let mut signals = kinds.into_iter().map(signal).collect::<io::Result<Vec<_>>>()?;
    Ok(async move {
        futures_util::future::select_all(signals.iter_mut().map(|it| Box::pin(it.recv()))).await;
    })
}

/// Says whether the signal was ignored already.
#[cfg(unix)]
#[expect(unsafe_code)]
fn ignore(signal: libc::c_int) -> bool {
    // SAFETY: this installs no handler, so no code runs because of it.
    unsafe { libc::signal(signal, libc::SIG_IGN) == libc::SIG_IGN }
}

#[cfg(windows)]
pub fn requested() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::windows::{ctrl_break, ctrl_c, ctrl_close, ctrl_shutdown};
    let (mut interrupt, mut pause) = (ctrl_c()?, ctrl_break()?);
    let (mut window_closed, mut shutdown) = (ctrl_close()?, ctrl_shutdown()?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = pause.recv() => {}
            _ = window_closed.recv() => {}
            _ = shutdown.recv() => {}
        }
    })
}

/// Lets a command give up at a moment of its own choosing, and so clear away what it has begun.
#[derive(Clone, Default)]
pub struct Interruption(Arc<AtomicBool>);

impl Interruption {
    pub fn watch() -> io::Result<Interruption> {
        let (interruption, request) = (Interruption::default(), requested()?);
        let flag = interruption.0.clone();
        tokio::task::spawn_local(async move {
            request.await;
            flag.store(true, Ordering::Relaxed);
        });
        Ok(interruption)
    }

    pub fn check(&self) -> anyhow::Result<()> {
        anyhow::ensure!(!self.0.load(Ordering::Relaxed), "Interrupted. Nothing was changed.");
        Ok(())
    }
}

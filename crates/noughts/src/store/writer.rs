//! Group commit: all the writes that are waiting share one transaction, and so one disk sync.

use std::mem::take;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use sqlx::AnyConnection;
use tokio::sync::{Notify, oneshot};
use tokio::task::AbortHandle;
use tokio::time::{Instant, sleep, sleep_until};

use crate::store::batch::{Answer, Batch, Write};
use crate::store::committer::{Committer, Destination};
use crate::store::error::{Error, Result};
use crate::store::event::Event;

const MOST_WAITING: usize = 50_000;
/// A commit costs as much as dozens of moves, so a busy server starts no more than one in this time.
const PACE: Duration = Duration::from_millis(4);
/// Longer than a frozen node can keep a row.
const CONTENDING_TIME: Duration = Duration::from_secs(10);

pub struct Writer {
    usual: Lane,
    /// For writes that have found a row locked, so that the others need not wait with them.
    contended: Lane,
}

struct Lane {
    queue: Arc<Queue>,
    task: AbortHandle,
}

#[derive(Default)]
struct Queue {
    batch: Mutex<Batch>,
    arrival: Notify,
}

impl Writer {
    pub fn start(to: &Destination) -> Writer {
        Writer { usual: Lane::start(to.clone()), contended: Lane::start(to.clone()) }
    }

    /// Gives up its connections. Writes that are waiting are never acknowledged.
    pub fn stop(&self) {
        self.usual.task.abort();
        self.contended.task.abort();
    }

    /// Runs `statements` as a whole or not at all. Like any [`Write`], they may run twice.
    pub async fn run<T, F>(&self, statements: F) -> Result<T>
    where
        T: Send,
        F: AsyncFn(&mut AnyConnection, &mut Vec<Event>) -> sqlx::Result<T> + Send + 'static,
    {
        self.write(Statements(statements)).await
    }

    /// Returns once `write` is on disk and its events are published, or it has failed and left
    /// nothing behind. The exception is a connection or file lost in the commit: the write then
    /// fails, but may have been made, whole.
    pub async fn write<W: Write>(&self, mut write: W) -> Result<W::Output> {
        let (mut lane, began) = (&self.usual, Instant::now());
        loop {
            write = match lane.add(write)?.await.map_err(|_| sqlx::Error::WorkerCrashed)? {
                Ok(output) => return Ok(output),
                Err((error, write))
                    if error.is_contention() && began.elapsed() < CONTENDING_TIME =>
                {
                    write
                }
                Err((error, _)) => return Err(error),
            };
            lane = &self.contended;
            // At random, so that two nodes do not meet again. Boxed, since few writes need it.
            Box::pin(sleep(began.elapsed().mul_f32(fastrand::f32() / 4.0))).await;
        }
    }
}

impl Lane {
    fn start(to: Destination) -> Lane {
        let queue = Arc::new(Queue::default());
        let task =
            tokio::task::spawn_local(serve(queue.clone(), Committer::new(to))).abort_handle();
        Lane { queue, task }
    }

    fn add<W: Write>(&self, write: W) -> Result<oneshot::Receiver<Answer<W>>> {
        let mut batch = self.queue.batch.lock().unwrap();
        if batch.size() >= MOST_WAITING {
            return Err(Error::Overloaded);
        }
        self.queue.arrival.notify_one();
        Ok(batch.add(write))
    }
}

async fn serve(queue: Arc<Queue>, mut committer: Committer) {
    loop {
        queue.arrival.notified().await;
        // Requests that have already arrived get the chance to join this commit.
        tokio::task::yield_now().await;
        let batch = take(&mut *queue.batch.lock().unwrap());
        let (began, writes) = (Instant::now(), batch.size());
        if writes > 0 {
            committer.settle(batch).await;
        }
        // A lone writer has nobody to wait for.
        if writes > 1 {
            sleep_until(began + PACE).await;
        }
    }
}

struct Statements<F>(F);

impl<T, F> Write for Statements<F>
where
    T: Send,
    F: AsyncFn(&mut AnyConnection, &mut Vec<Event>) -> sqlx::Result<T> + Send + 'static,
{
    type Output = T;

    async fn apply(
        writes: &[Self],
        db: &mut AnyConnection,
        events: &mut Vec<Event>,
    ) -> sqlx::Result<Vec<T>> {
        let mut outputs = Vec::with_capacity(writes.len());
        for Statements(statements) in writes {
            outputs.push(statements(db, events).await?);
        }
        Ok(outputs)
    }
}

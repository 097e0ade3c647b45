//! Group commit: all the writes that are waiting share one transaction, and so one disk sync.

use std::any::Any;
use std::collections::VecDeque;
use std::mem::take;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use futures_util::future::LocalBoxFuture;
use sqlx::{AnyConnection, AnyPool, Connection};
use tokio::sync::{Notify, oneshot};
use tokio::time::{Instant, sleep_until};

use super::{Error, Result};

const MOST_WAITING: usize = 50_000;
/// A commit costs as much as dozens of moves, so a busy server starts no more than one in this time.
const PACE: Duration = Duration::from_millis(2);

/// A kind of write that is cheaper in bulk, because many can share a statement.
pub trait Write: Send + Sized + 'static {
    type Output: Send;

    /// Makes all of `writes`, and gives one output for each, in order.
    ///
    /// After an error the transaction is rolled back, and each of its writes is tried again alone.
    /// So a write may run twice, and must have no effect outside the database.
    async fn apply(writes: &[Self], db: &mut AnyConnection) -> sqlx::Result<Vec<Self::Output>>;
}

pub struct Writer(Arc<Queue>);

#[derive(Default)]
struct Queue {
    groups: Mutex<Vec<Box<dyn AnyGroup>>>,
    arrival: Notify,
}

impl Writer {
    pub fn start(pool: AnyPool, begin: &'static str) -> Writer {
        let queue = Arc::new(Queue::default());
        tokio::task::spawn_local(Committer { pool, begin, db: None }.serve(queue.clone()));
        Writer(queue)
    }

    /// Runs `statements` as a whole or not at all. Like any [`Write`], they may run twice.
    pub async fn run<T, F>(&self, statements: F) -> Result<T>
    where
        T: Send,
        F: AsyncFn(&mut AnyConnection) -> sqlx::Result<T> + Send + 'static,
    {
        self.write(Statements(statements)).await
    }

    /// Returns once `write` is on disk, or has failed and left nothing behind.
    pub async fn write<W: Write>(&self, write: W) -> Result<W::Output> {
        let (caller, answer) = oneshot::channel();
        {
            let mut groups = self.0.groups.lock().unwrap();
            if size(&groups) >= MOST_WAITING {
                return Err(Error::Overloaded);
            }
            let same_kind = groups
                .iter_mut()
                .find_map(|group| (group.as_mut() as &mut dyn Any).downcast_mut::<Group<W>>());
            match same_kind {
                Some(group) => {
                    group.writes.push(write);
                    group.callers.push(caller);
                }
                None => groups.push(Group::of_one(write, caller)),
            }
        }
        self.0.arrival.notify_one();
        answer.await.unwrap_or(Err(sqlx::Error::WorkerCrashed.into()))
    }
}

struct Committer {
    pool: AnyPool,
    begin: &'static str,
    /// Given up after a failure, so that the next write starts afresh.
    db: Option<AnyConnection>,
}

enum Failure {
    /// One write may be at fault, and nothing was committed.
    Statement(sqlx::Error),
    /// The database is at fault.
    Transaction(sqlx::Error),
}

impl Committer {
    async fn serve(mut self, queue: Arc<Queue>) {
        loop {
            queue.arrival.notified().await;
            // Requests that have already arrived get the chance to join this commit.
            tokio::task::yield_now().await;
            let groups = take(&mut *queue.groups.lock().unwrap());
            let (began, writes) = (Instant::now(), size(&groups));
            if writes > 0 {
                self.settle(groups).await;
            }
            // A lone writer has nobody to wait for.
            if writes > 1 {
                sleep_until(began + PACE).await;
            }
        }
    }

    /// Answers every caller. A write that fails does not take the others with it.
    async fn settle(&mut self, groups: Vec<Box<dyn AnyGroup>>) {
        let mut batches = VecDeque::from([groups]);
        while let Some(mut batch) = batches.pop_front() {
            let shared = size(&batch) > 1;
            let outcome = match self.commit(&mut batch).await {
                Ok(()) => Ok(()),
                Err(Failure::Statement(_)) if shared => {
                    let singles = batch.into_iter().flat_map(AnyGroup::split);
                    batches.extend(singles.map(|single| vec![single]));
                    continue;
                }
                Err(Failure::Statement(error)) => Err(Error::from(error)),
                Err(Failure::Transaction(error)) => {
                    self.db = None;
                    batch.extend(batches.drain(..).flatten());
                    Err(Error::from(error))
                }
            };
            batch.into_iter().for_each(|group| group.answer(&outcome));
        }
    }

    async fn commit(
        &mut self,
        batch: &mut [Box<dyn AnyGroup>],
    ) -> std::result::Result<(), Failure> {
        let db = match &mut self.db {
            Some(db) => db,
            none => none.insert(self.pool.acquire().await.map_err(Failure::Transaction)?.detach()),
        };
        let mut transaction = db.begin_with(self.begin).await.map_err(Failure::Transaction)?;
        for group in batch {
            group.apply(&mut transaction).await.map_err(Failure::Statement)?;
        }
        transaction.commit().await.map_err(Failure::Transaction)
    }
}

fn size(groups: &[Box<dyn AnyGroup>]) -> usize {
    groups.iter().map(|group| group.size()).sum()
}

/// The waiting writes of one kind.
struct Group<W: Write> {
    writes: Vec<W>,
    callers: Vec<oneshot::Sender<Result<W::Output>>>,
    outputs: Vec<W::Output>,
}

impl<W: Write> Group<W> {
    fn of_one(write: W, caller: oneshot::Sender<Result<W::Output>>) -> Box<dyn AnyGroup> {
        Box::new(Group { writes: vec![write], callers: vec![caller], outputs: Vec::new() })
    }
}

/// A [`Group`] of whatever kind.
trait AnyGroup: Any + Send {
    fn size(&self) -> usize;
    fn apply<'a>(&'a mut self, db: &'a mut AnyConnection) -> LocalBoxFuture<'a, sqlx::Result<()>>;
    fn split(self: Box<Self>) -> Vec<Box<dyn AnyGroup>>;
    fn answer(self: Box<Self>, outcome: &Result<()>);
}

impl<W: Write> AnyGroup for Group<W> {
    fn size(&self) -> usize {
        self.writes.len()
    }

    fn apply<'a>(&'a mut self, db: &'a mut AnyConnection) -> LocalBoxFuture<'a, sqlx::Result<()>> {
        Box::pin(async {
            self.outputs = W::apply(&self.writes, db).await?;
            Ok(())
        })
    }

    fn split(self: Box<Self>) -> Vec<Box<dyn AnyGroup>> {
        let pairs = self.writes.into_iter().zip(self.callers);
        pairs.map(|(write, caller)| Group::of_one(write, caller)).collect()
    }

    fn answer(self: Box<Self>, outcome: &Result<()>) {
        let mut outputs = self.outputs.into_iter();
        for caller in self.callers {
            let answer =
                outcome.clone().map(|()| outputs.next().expect("an output for each write"));
            // A caller that has gone needs no answer.
            let _ = caller.send(answer);
        }
    }
}

struct Statements<F>(F);

impl<T, F> Write for Statements<F>
where
    T: Send,
    F: AsyncFn(&mut AnyConnection) -> sqlx::Result<T> + Send + 'static,
{
    type Output = T;

    async fn apply(writes: &[Self], db: &mut AnyConnection) -> sqlx::Result<Vec<T>> {
        let mut outputs = Vec::with_capacity(writes.len());
        for Statements(statements) in writes {
            outputs.push(statements(db).await?);
        }
        Ok(outputs)
    }
}

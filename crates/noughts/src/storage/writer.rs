//! Group commit: all the writes that are waiting share one transaction, and so one disk sync.

use std::any::Any;
use std::collections::VecDeque;
use std::mem::take;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use futures_util::future::LocalBoxFuture;
use sqlx::{AnyConnection, AnyPool, Connection};
use tokio::sync::{Notify, mpsc, oneshot};
use tokio::task::AbortHandle;
use tokio::time::{Instant, sleep_until};

use super::news::{self, News};
use super::{Error, Result, patiently, postgres, sqlite};
use crate::ga;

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

    /// Adds what sockets and streams must be told if this write is committed.
    fn report(&self, _output: &Self::Output, _news: &mut Vec<News>) {}
}

/// Who is told the news of each commit.
pub enum Audience {
    /// SQLite. Of the news, this node lacks only the events of `/ga`.
    ThisNode(mpsc::UnboundedSender<ga::Event>, sqlite::Watch),
    /// PostgreSQL.
    AllNodes,
}

pub struct Writer {
    queue: Arc<Queue>,
    committer: AbortHandle,
}

#[derive(Default)]
struct Queue {
    groups: Mutex<Vec<Box<dyn AnyGroup>>>,
    arrival: Notify,
}

impl Writer {
    pub fn start(pool: AnyPool, audience: Audience) -> Writer {
        let queue = Arc::new(Queue::default());
        let committer = Committer { pool, audience, db: None, used_at: Instant::now() };
        let committer = tokio::task::spawn_local(committer.serve(queue.clone())).abort_handle();
        Writer { queue, committer }
    }

    /// Gives up its connection. Writes that are waiting are never acknowledged.
    pub fn stop(&self) {
        self.committer.abort();
    }

    /// Runs `statements` as a whole or not at all. Like any [`Write`], they may run twice.
    pub async fn run<T, F>(&self, statements: F) -> Result<T>
    where
        T: Send,
        F: AsyncFn(&mut AnyConnection) -> sqlx::Result<T> + Send + 'static,
    {
        self.run_and_report(statements, |_| Vec::new()).await
    }

    /// As [`Writer::run`], for statements whose outcome is news.
    pub async fn run_and_report<T, F, R>(&self, statements: F, report: R) -> Result<T>
    where
        T: Send,
        F: AsyncFn(&mut AnyConnection) -> sqlx::Result<T> + Send + 'static,
        R: Fn(&T) -> Vec<News> + Send + 'static,
    {
        self.write(Statements(statements, report)).await
    }

    /// Returns once `write` is on disk, or has failed and left nothing behind. The exception is
    /// a connection or file lost in the commit: the write then fails, but may have been made, whole.
    pub async fn write<W: Write>(&self, write: W) -> Result<W::Output> {
        let (caller, answer) = oneshot::channel();
        {
            let mut groups = self.queue.groups.lock().unwrap();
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
        self.queue.arrival.notify_one();
        answer.await.unwrap_or(Err(sqlx::Error::WorkerCrashed.into()))
    }
}

struct Committer {
    pool: AnyPool,
    audience: Audience,
    /// Given up after a failure, so that the next write starts afresh.
    db: Option<AnyConnection>,
    used_at: Instant,
}

type Attempt = std::result::Result<(), Failure>;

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
            let outcome = match self.commit_in_time(&mut batch).await {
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

    async fn commit_in_time(&mut self, batch: &mut [Box<dyn AnyGroup>]) -> Attempt {
        if let Audience::ThisNode(_, watch) = &self.audience {
            watch.check().map_err(Failure::Transaction)?;
            return self.commit(batch).await;
        }
        // A connection that was lost while it rested should cost no write.
        if let Some(db) = &mut self.db
            && self.used_at.elapsed() > postgres::TRUSTED_REST
            && patiently(db.ping()).await.flatten().is_err()
        {
            self.db = None;
        }
        let attempt = patiently(self.commit(batch)).await.map_err(Failure::Transaction);
        self.used_at = Instant::now();
        attempt?
    }

    async fn commit(&mut self, batch: &mut [Box<dyn AnyGroup>]) -> Attempt {
        let db = match &mut self.db {
            Some(db) => db,
            none => {
                let connected = connect(&self.pool, &self.audience).await;
                none.insert(connected.map_err(Failure::Transaction)?)
            }
        };
        let begin = match self.audience {
            Audience::ThisNode(..) => sqlite::BEGIN,
            Audience::AllNodes => postgres::BEGIN,
        };
        let mut transaction = db.begin_with(begin).await.map_err(Failure::Transaction)?;
        let mut news = Vec::new();
        for group in batch {
            group.apply(&mut transaction).await.map_err(Failure::Statement)?;
            group.report(&mut news);
        }
        if let Audience::AllNodes = self.audience {
            news::send_on_commit(&mut transaction, &news).await.map_err(Failure::Transaction)?;
        }
        transaction.commit().await.map_err(Failure::Transaction)?;
        if let Audience::ThisNode(watchers, watch) = &self.audience {
            // A commit counts only if a restart would find it.
            watch.check().map_err(Failure::Transaction)?;
            for news in news {
                if let News::Ga(event) = news {
                    // A command has no watchers.
                    let _ = watchers.send(event);
                }
            }
        }
        Ok(())
    }
}

async fn connect(pool: &AnyPool, audience: &Audience) -> sqlx::Result<AnyConnection> {
    let mut db = pool.acquire().await?.detach();
    if let Audience::ThisNode(..) = audience {
        sqlx::raw_sql(sqlite::WRITER_SETTINGS).execute(&mut db).await?;
    }
    Ok(db)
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
    fn report(&self, news: &mut Vec<News>);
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

    fn report(&self, news: &mut Vec<News>) {
        self.writes
            .iter()
            .zip(&self.outputs)
            .for_each(|(write, output)| write.report(output, news));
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

struct Statements<F, R>(F, R);

impl<T, F, R> Write for Statements<F, R>
where
    T: Send,
    F: AsyncFn(&mut AnyConnection) -> sqlx::Result<T> + Send + 'static,
    R: Fn(&T) -> Vec<News> + Send + 'static,
{
    type Output = T;

    async fn apply(writes: &[Self], db: &mut AnyConnection) -> sqlx::Result<Vec<T>> {
        let mut outputs = Vec::with_capacity(writes.len());
        for Statements(statements, _) in writes {
            outputs.push(statements(db).await?);
        }
        Ok(outputs)
    }

    fn report(&self, output: &T, news: &mut Vec<News>) {
        news.extend(self.1(output));
    }
}

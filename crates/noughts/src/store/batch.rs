//! The writes that share one commit, grouped by kind.

use std::any::Any;

use futures_util::future::LocalBoxFuture;
use sqlx::AnyConnection;
use tokio::sync::oneshot;

use crate::store::error::{Error, Result};
use crate::store::event::Event;

/// A kind of write that is cheaper in bulk, because many can share a statement.
pub trait Write: Send + Sized + 'static {
    type Output: Send;

    /// Makes all of `writes`, adds the events that they cause, and gives an output for each.
    ///
    /// After an error the transaction is rolled back, and each half of its writes is tried again.
    /// So a write may run more than once, and must have no effect outside the database.
    async fn apply(
        writes: &[Self],
        db: &mut AnyConnection,
        events: &mut Vec<Event>,
    ) -> sqlx::Result<Vec<Self::Output>>;
}

/// A write that failed is handed back, in case it is worth another try.
pub type Answer<W> = std::result::Result<<W as Write>::Output, (Error, W)>;

#[derive(Default)]
pub struct Batch(Vec<Box<dyn AnyGroup>>);

impl Batch {
    pub fn add<W: Write>(&mut self, write: W) -> oneshot::Receiver<Answer<W>> {
        let is_same_kind = |group: &dyn Any| group.is::<Group<W>>();
        let place = self.0.iter().position(|group| is_same_kind(&**group)).unwrap_or_else(|| {
            self.0.push(Box::new(Group::<W>::of(Vec::new(), Vec::new())));
            self.0.len() - 1
        });
        let group: &mut dyn Any = &mut *self.0[place];
        let group: &mut Group<W> = group.downcast_mut().expect("it is of this kind");
        let (caller, answer) = oneshot::channel();
        group.writes.push(write);
        group.callers.push(caller);
        answer
    }

    pub fn size(&self) -> usize {
        self.0.iter().map(|group| group.size()).sum()
    }

    pub async fn apply(&mut self, db: &mut AnyConnection) -> sqlx::Result<Vec<Event>> {
        let mut events = Vec::new();
        for group in &mut self.0 {
            group.apply(db, &mut events).await?;
        }
        Ok(events)
    }

    /// Takes out the later half. There must be two writes or more.
    pub fn split_off(&mut self) -> Batch {
        Batch(match &mut self.0[..] {
            [only] => vec![only.split_off()],
            _ => self.0.split_off(self.0.len() / 2),
        })
    }

    pub fn answer(self, outcome: &Result<()>) {
        self.0.into_iter().for_each(|group| group.answer(outcome));
    }
}

struct Group<W: Write> {
    writes: Vec<W>,
    callers: Vec<oneshot::Sender<Answer<W>>>,
    outputs: Vec<W::Output>,
}

impl<W: Write> Group<W> {
    fn of(writes: Vec<W>, callers: Vec<oneshot::Sender<Answer<W>>>) -> Group<W> {
        Group { writes, callers, outputs: Vec::new() }
    }
}

/// A [`Group`] of whatever kind.
trait AnyGroup: Any + Send {
    fn size(&self) -> usize;
    fn apply<'a>(
        &'a mut self,
        db: &'a mut AnyConnection,
        events: &'a mut Vec<Event>,
    ) -> Applying<'a>;
    fn split_off(&mut self) -> Box<dyn AnyGroup>;
    fn answer(self: Box<Self>, outcome: &Result<()>);
}

type Applying<'a> = LocalBoxFuture<'a, sqlx::Result<()>>;

impl<W: Write> AnyGroup for Group<W> {
    fn size(&self) -> usize {
        self.writes.len()
    }

    fn apply<'a>(
        &'a mut self,
        db: &'a mut AnyConnection,
        events: &'a mut Vec<Event>,
    ) -> Applying<'a> {
        Box::pin(async {
            self.outputs = W::apply(&self.writes, db, events).await?;
            Ok(())
        })
    }

    fn split_off(&mut self) -> Box<dyn AnyGroup> {
        let middle = self.size() / 2;
        Box::new(Group::of(self.writes.split_off(middle), self.callers.split_off(middle)))
    }

    fn answer(self: Box<Self>, outcome: &Result<()>) {
        let mut outputs = self.outputs.into_iter();
        for (write, caller) in self.writes.into_iter().zip(self.callers) {
            // A caller that has gone needs no answer.
            let _ = caller.send(match outcome {
                Ok(()) => Ok(outputs.next().expect("an output for each write")),
                Err(error) => Err((error.clone(), write)),
            });
        }
    }
}

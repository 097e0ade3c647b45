//! One room, from its making until its standings have been checked.

use anyhow::{Context, Result};
use futures_util::TryStreamExt;
use futures_util::stream::FuturesUnordered;
use tokio::time::{Instant, timeout_at};

use super::host::Host;
use super::ledger::{Figures, Ledger};
use super::lesson::Lesson;
use super::member::Member;
use super::page::Page;
use crate::contenders::Noughts;
use crate::wire::PATIENCE;

pub struct Class<'a> {
    host: Host<'a>,
    members: Vec<Member<'a>>,
}

impl<'a> Class<'a> {
    /// A class shares one address, as at a school, and is spread over all the nodes.
    pub async fn gather(
        server: &'a Noughts,
        lesson: &Lesson,
        number: usize,
        size: usize,
    ) -> Result<Class<'a>> {
        let new_page = |place| Page::new(server, number + place, number);
        let host = Host::make_room(new_page(0).await?, lesson.scripts.board()).await?;
        let mut members = Vec::new();
        for place in 1..=size {
            members.push(Member::join(new_page(place).await?, &host.code).await?);
        }
        Ok(Class { host, members })
    }

    pub async fn play(self, lesson: &Lesson, start: Instant, end: Instant) -> Result<Figures> {
        let Class { mut host, members } = self;
        let ledger = Ledger::new(members.len(), start, end);
        let plays = members.into_iter().map(|member| member.attend(lesson, &ledger));
        let plays = plays.collect::<FuturesUnordered<_>>().try_collect();
        let whole = async { tokio::try_join!(plays, host.preside(&ledger, start, end)) };
        let (tallies, ()) =
            timeout_at(end + PATIENCE, whole).await.context("A room did not finish")??;
        host.check_standings(&tallies).await?;
        Ok(ledger.into_figures())
    }
}

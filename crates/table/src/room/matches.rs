//! A room's rounds, from their pairing until they are counted.

use noughts_engine::{BySide, Outcome, Side};
use serde::{Deserialize, Serialize};

use super::{MemberId, Room, Status, pairing};
use crate::online::Order;
use crate::time::{Micros, Moment};
use crate::{Player, Starter, Stop, Table};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Match {
    table: String,
    members: BySide<MemberId>,
}

impl Room {
    /// Counts a round that is over, unless it has been counted. An abandoned one has no outcome.
    pub fn count(&mut self, table: &str, outcome: Option<Outcome>, now: Micros) {
        let Some(place) = self.matches.iter().position(|it| it.table == table) else { return };
        let Match { members, .. } = self.matches.remove(place);
        for side in Side::BOTH {
            if let Some(member) = self.member_mut(members[side]) {
                member.finish_round(side, outcome, now);
            }
        }
    }

    /// Pairs those who are free, at tables that `new_id` names. When the time is up, the rounds in
    /// play may finish, and then the room is over.
    pub fn pair(
        &mut self,
        is_present: &dyn Fn(MemberId) -> bool,
        new_id: &mut dyn FnMut() -> String,
        now: Micros,
    ) -> Vec<(String, BySide<MemberId>)> {
        let is_time_up = self.time_left(now) == 0;
        if self.status == Status::Playing && is_time_up && self.matches.is_empty() {
            self.set_status(Status::Over, now);
        }
        if self.status != Status::Playing || is_time_up {
            return Vec::new();
        }
        let here = self.members.iter().filter(|it| !it.has_left && is_present(it.id));
        let (busy, free): (Vec<_>, Vec<_>) = here.partition(|it| self.table_of(it.id).is_some());
        let pairs = pairing::pair(free, busy, now).into_iter();
        let made: Vec<_> = pairs.map(|members| (new_id(), members)).collect();
        for (table, members) in made.iter().cloned() {
            for side in Side::BOTH {
                self.member_mut(members[side])
                    .into_iter()
                    .for_each(|it| it.begin_round(side, members[side.other()]));
            }
            self.matches.push(Match { table, members });
        }
        made
    }

    /// The table for two who have just been paired. `id` is the room's.
    pub fn table_for(&self, id: String, members: BySide<MemberId>, now: Moment) -> Option<Table> {
        let BySide { x, o } = BySide::from_fn(|side| self.member(members[side]));
        let (x, o) = (x?, o?);
        let players = BySide { x: x.player.clone(), o: o.player.clone() };
        let table = Table::new(self.settings.board, Starter::X, None, now.wall, 0);
        Some(table.timed(Some(self.settings.clock)).in_room(
            id,
            players,
            BySide { x: x.is_bot, o: o.is_bot },
            now,
        ))
    }

    /// What one of the room's tables, whose round is in play, must do next to be in line with it.
    pub fn order_for(&self, id: &str, table: &Table) -> Option<Order> {
        let is_paused = self.status == Status::Paused;
        let game = self.matches.iter().find(|it| it.table == id && self.status != Status::Over);
        let members = game.and_then(|it| self.member(it.members.x).zip(self.member(it.members.o)));
        Some(match members {
            None => Order::Stop(Stop::Abandoned),
            Some((x, _)) if x.has_left => Order::Stop(Stop::Resigned(Side::X)),
            Some((_, o)) if o.has_left => Order::Stop(Stop::Resigned(Side::O)),
            Some(_) if table.is_held() != is_paused => Order::Hold(is_paused),
            Some(_) => Order::Rename(self.players_at(id).filter(|it| it != table.players())?),
        })
    }

    /// Who is playing at one of the room's tables, as they are called now.
    pub fn players_at(&self, table: &str) -> Option<BySide<Player>> {
        let members = self.matches.iter().find(|it| it.table == table)?.members;
        let player = |side| self.member(members[side]).map(|it| it.player.clone());
        Some(BySide { x: player(Side::X)?, o: player(Side::O)? })
    }

    /// Where the member has a round to play now.
    pub fn table_of(&self, id: MemberId) -> Option<&str> {
        let game = self.matches.iter().find(|it| it.members.x == id || it.members.o == id)?;
        (self.status != Status::Over).then_some(&game.table)
    }
}

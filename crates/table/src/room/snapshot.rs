use std::cmp::Reverse;

use noughts_engine::Board;
use serde::{Deserialize, Serialize};

use super::{Caller, MemberId, Room, Status};
use crate::online::TimeControl;
use crate::time::{Micros, millis};

/// A room as the API gives it to its host or a member.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct RoomSnapshot {
    pub status: Status,
    pub board: Board,
    #[cfg_attr(feature = "openapi", schema(value_type = crate::online::TimeFields))]
    pub clock: TimeControl,
    pub minutes: u32,
    /// As of this message. At 0 no more rounds begin.
    pub left_ms: u32,
    pub locked: bool,
    pub typed_names: bool,
    pub bots: bool,
    /// Whether the caller is its host.
    pub host: bool,
    /// The caller's id as a member.
    #[cfg_attr(feature = "openapi", schema(required, value_type = Option<String>))]
    pub you: Option<MemberId>,
    /// The id of the table where the caller has a round to play now.
    #[cfg_attr(feature = "openapi", schema(required))]
    pub table: Option<String>,
    /// In order of standing. Those who join a room that is over are left out until it starts again.
    pub members: Vec<Standing>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = Member))]
pub struct Standing {
    #[cfg_attr(feature = "openapi", schema(value_type = String))]
    pub id: MemberId,
    pub name: String,
    pub symbol: String,
    /// From 1. Those who are level on points and wins share it.
    pub place: u32,
    /// Two for a win, and one for a draw.
    pub points: u32,
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
    pub present: bool,
    pub bot: bool,
}

impl Room {
    pub fn snapshot(
        &self,
        caller: Caller,
        is_present: &dyn Fn(MemberId) -> bool,
        now: Micros,
    ) -> RoomSnapshot {
        RoomSnapshot {
            status: self.status,
            board: self.settings.board,
            clock: self.settings.clock,
            minutes: self.settings.minutes,
            left_ms: millis(self.time_left(now)),
            locked: self.is_locked,
            typed_names: self.settings.allows_typed_names,
            bots: self.settings.allows_bots,
            host: caller.is_host,
            you: caller.member,
            table: caller.member.and_then(|id| self.table_of(id)).map(String::from),
            members: self.standings(is_present),
        }
    }

    /// The part of a snapshot that a member must hear of at once. The rest can wait.
    pub fn concerning(&self, id: MemberId) -> impl PartialEq + use<> {
        let own = self.member(id).map(|it| (it.player.clone(), it.wins, it.draws, it.losses));
        (self.status, self.settings, own, self.table_of(id).map(String::from))
    }

    fn standings(&self, is_present: &dyn Fn(MemberId) -> bool) -> Vec<Standing> {
        let members = self.members.iter().filter(|it| !it.came_too_late);
        let mut members: Vec<_> = members.map(|it| (Reverse((it.points(), it.wins)), it)).collect();
        members.sort_by_key(|&(rank, _)| rank);
        let standings = members.iter().map(|(rank, member)| Standing {
            id: member.id,
            name: member.player.name.as_str().into(),
            symbol: member.player.symbol.as_str().into(),
            place: members.partition_point(|(other, _)| other < rank) as u32 + 1,
            points: member.points(),
            wins: member.wins,
            draws: member.draws,
            losses: member.losses,
            present: !member.has_left && is_present(member.id),
            bot: member.is_bot,
        });
        standings.collect()
    }
}

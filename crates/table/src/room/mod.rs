//! A class at play: its members, their standings, and who meets whom next.

mod matches;
mod member;
mod names;
mod pairing;
mod request;
mod snapshot;

use noughts_engine::Board;
use serde::{Deserialize, Serialize};

use self::matches::Match;
use self::member::Member;
pub use self::member::MemberId;
pub use self::names::Names;
pub use self::request::{Caller, RoomAction, RoomActionJson};
pub use self::snapshot::{RoomSnapshot, Standing};
use crate::online::TimeControl;
use crate::time::{Micros, SECOND};
use crate::{Name, Player, Refusal};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Room {
    settings: Settings,
    status: Status,
    is_locked: bool,
    /// How many members have handed over to someone who has yet to get past the lock.
    open_places: u32,
    /// In the order in which they came.
    members: Vec<Member>,
    /// How many have ever joined, so that no id is given twice.
    arrivals: u32,
    /// The rounds whose results have yet to be counted.
    matches: Vec<Match>,
    /// When it took its present status, by the clock of play.
    status_since: Micros,
    /// For how long it had been played by then.
    played: Micros,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    pub board: Board,
    pub clock: TimeControl,
    pub minutes: u32,
    pub allows_typed_names: bool,
    pub allows_bots: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = RoomStatus))]
#[serde(rename_all = "lowercase")]
pub enum Status {
    Waiting,
    Playing,
    Paused,
    Over,
}

/// Someone who wants to join.
#[derive(Clone)]
pub struct Newcomer<'a> {
    /// It is used only if the host allows typed names. An empty name, X and O stand for no choice.
    pub typed: Option<Player>,
    pub is_bot: bool,
    pub names: &'a Names,
}

impl Settings {
    pub const MINUTES: u32 = 10;
    pub const MOST_MINUTES: u32 = 240;

    /// Time to think, but not to stall.
    pub fn usual_clock(board: Board) -> TimeControl {
        TimeControl::EachMove { seconds: if board.area() <= 3 * 3 { 15 } else { 30 } }
    }
}

impl Room {
    pub const MOST_MEMBERS: usize = 200;

    pub fn new(settings: Settings) -> Room {
        Room {
            settings,
            status: Status::Waiting,
            is_locked: false,
            open_places: 0,
            members: Vec::new(),
            arrivals: 0,
            matches: Vec::new(),
            status_since: 0,
            played: 0,
        }
    }

    /// A lock keeps out everyone but the host, and those to whom a member has handed over.
    pub fn admit(
        &mut self,
        newcomer: Newcomer,
        is_host: bool,
        now: Micros,
        seed: u64,
    ) -> Result<MemberId, Refusal> {
        let needs_place = self.is_locked && !is_host;
        if needs_place && self.open_places == 0 {
            return Err(Refusal::RoomLocked);
        } else if newcomer.is_bot && !self.settings.allows_bots {
            return Err(Refusal::NoBots);
        } else if self.members.len() >= Room::MOST_MEMBERS {
            return Err(Refusal::RoomFull);
        }
        let mut player = self.invent(newcomer.names, seed)?;
        if let Some(Player { name, symbol }) =
            newcomer.typed.filter(|_| self.settings.allows_typed_names)
        {
            if !name.as_str().is_empty() {
                player.name = self.free_name(name, None)?;
            }
            let is_taken = self.members.iter().any(|it| it.player.symbol.looks_like(&symbol));
            if !symbol.is_plain() && !is_taken {
                player.symbol = symbol;
            }
        }
        self.open_places -= u32::from(needs_place);
        self.arrivals += 1;
        let id = MemberId(self.arrivals);
        let member = Member::new(id, player, newcomer.is_bot, now - pairing::REST);
        self.members.push(Member { came_too_late: self.status == Status::Over, ..member });
        Ok(id)
    }

    /// Asking for what is so already is no error, so that a request can be sent again.
    pub fn apply(
        &mut self,
        caller: Caller,
        action: RoomAction,
        names: &Names,
        now: Micros,
        seed: u64,
    ) -> Result<(), Refusal> {
        let may_name = self.settings.allows_typed_names;
        match (action, self.status) {
            (action @ (RoomAction::Leave | RoomAction::HandOver), _) => {
                let leaver = caller.member.ok_or(Refusal::NoSuchMember)?;
                self.keep_only(|id| id != leaver);
                self.open_places += u32::from(self.is_locked && action == RoomAction::HandOver);
            }
            (RoomAction::Rename(id, name), _)
                if caller.is_host || may_name && caller.member == Some(id) =>
            {
                let symbol = self.member(id).ok_or(Refusal::NoSuchMember)?.player.symbol.clone();
                let player = match name {
                    Some(name) => Player { name: self.free_name(name, Some(id))?, symbol },
                    None => self.invent(names, seed)?,
                };
                self.member_mut(id).ok_or(Refusal::NoSuchMember)?.player = player;
            }
            _ if !caller.is_host => return Err(Refusal::NotHost),
            (RoomAction::Remove(id), _) if id.0 <= self.arrivals => {
                self.members.retain(|it| it.id != id)
            }
            (RoomAction::Remove(_) | RoomAction::Rename(..), _) => {
                return Err(Refusal::NoSuchMember);
            }
            (RoomAction::Lock(is_locked), _) => (self.is_locked, self.open_places) = (is_locked, 0),
            (RoomAction::Allow { typed_names, bots }, _) => {
                self.settings.allows_typed_names = typed_names.unwrap_or(may_name);
                self.settings.allows_bots = bots.unwrap_or(self.settings.allows_bots);
            }
            (RoomAction::Start, Status::Waiting | Status::Playing)
            | (RoomAction::Resume, Status::Paused | Status::Playing) => {
                self.set_status(Status::Playing, now)
            }
            (RoomAction::Pause, Status::Playing | Status::Paused) => {
                self.set_status(Status::Paused, now)
            }
            (RoomAction::Finish, _) => self.set_status(Status::Over, now),
            (RoomAction::Restart, Status::Over | Status::Waiting) => self.restart(now),
            _ => return Err(Refusal::WrongStatus),
        }
        Ok(())
    }

    pub fn has_member(&self, id: MemberId) -> bool {
        self.member(id).is_some_and(|member| !member.has_left)
    }

    pub fn size(&self) -> usize {
        self.members.len()
    }

    pub fn is_playing(&self) -> bool {
        self.status == Status::Playing
    }

    pub fn has_rounds_to_count(&self) -> bool {
        !self.matches.is_empty()
    }

    /// The other members leave.
    pub fn keep_only(&mut self, stays: impl Fn(MemberId) -> bool) {
        self.members.iter_mut().for_each(|it| it.has_left |= !stays(it.id));
        // Whoever has played stays in the standings.
        self.members.retain(|it| !it.has_left || it.has_been_paired());
    }

    fn set_status(&mut self, status: Status, now: Micros) {
        if status != self.status {
            (self.played, self.status, self.status_since) = (self.time_played(now), status, now);
        }
    }

    fn time_played(&self, now: Micros) -> Micros {
        self.played + if self.is_playing() { now - self.status_since } else { 0 }
    }

    fn time_left(&self, now: Micros) -> Micros {
        (Micros::from(self.settings.minutes) * 60 * SECOND - self.time_played(now)).max(0)
    }

    fn restart(&mut self, now: Micros) {
        let stayers = self.members.drain(..).filter(|it| !it.has_left);
        let members = stayers
            .map(|it| Member::new(it.id, it.player, it.is_bot, now - pairing::REST))
            .collect();
        *self = Room {
            members,
            arrivals: self.arrivals,
            is_locked: self.is_locked,
            open_places: self.open_places,
            ..Room::new(self.settings)
        };
    }

    fn invent(&self, names: &Names, seed: u64) -> Result<Player, Refusal> {
        let others: Vec<_> = self.members.iter().map(|member| &member.player).collect();
        names.invent(&others, seed).ok_or(Refusal::RoomFull)
    }

    fn free_name(&self, name: Name, owner: Option<MemberId>) -> Result<Name, Refusal> {
        let is_taken = |other: &Member| {
            Some(other.id) != owner && !other.has_left && other.player.name.looks_like(&name)
        };
        if name.as_str().is_empty() {
            Err(Refusal::EmptyName)
        } else if self.members.iter().any(is_taken) {
            Err(Refusal::NameTaken)
        } else {
            Ok(name)
        }
    }

    fn member(&self, id: MemberId) -> Option<&Member> {
        self.members.iter().find(|member| member.id == id)
    }

    fn member_mut(&mut self, id: MemberId) -> Option<&mut Member> {
        self.members.iter_mut().find(|member| member.id == id)
    }
}

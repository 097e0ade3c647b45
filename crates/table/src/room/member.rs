use noughts_engine::{Outcome, Side};
use serde::{Deserialize, Serialize};

use crate::Player;
use crate::time::Micros;

/// How many earlier opponents the pairing tries to avoid.
const OPPONENTS_KEPT: usize = 4;

/// Written as `m3`. It means nothing outside its room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct MemberId(pub u32);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Member {
    pub id: MemberId,
    pub player: Player,
    pub is_bot: bool,
    pub has_left: bool,
    /// They joined a room that was over, and so have no standing until it starts again.
    pub came_too_late: bool,
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
    /// How many more rounds they have started than their opponents have.
    pub lead_in_starts: i32,
    /// The latest first.
    pub opponents: Vec<MemberId>,
    pub free_since: Micros,
}

impl Member {
    pub fn new(id: MemberId, player: Player, is_bot: bool, free_since: Micros) -> Member {
        let (wins, draws, losses, lead_in_starts, opponents, has_left) = Default::default();
        Member {
            id,
            player,
            is_bot,
            has_left,
            came_too_late: false,
            wins,
            draws,
            losses,
            lead_in_starts,
            opponents,
            free_since,
        }
    }

    pub fn points(&self) -> u32 {
        2 * self.wins + self.draws
    }

    pub fn has_been_paired(&self) -> bool {
        !self.opponents.is_empty()
    }

    pub fn begin_round(&mut self, side: Side, opponent: MemberId) {
        self.lead_in_starts += if side == Side::X { 1 } else { -1 };
        self.opponents.insert(0, opponent);
        self.opponents.truncate(OPPONENTS_KEPT);
    }

    pub fn finish_round(&mut self, side: Side, outcome: Option<Outcome>, now: Micros) {
        self.free_since = now;
        match outcome {
            Some(Outcome::Won(winner)) if winner == side => self.wins += 1,
            Some(Outcome::Won(_)) => self.losses += 1,
            Some(Outcome::Drawn) => self.draws += 1,
            None => {}
        }
    }
}

impl From<MemberId> for String {
    fn from(MemberId(number): MemberId) -> String {
        format!("m{number}")
    }
}

impl TryFrom<String> for MemberId {
    type Error = &'static str;

    fn try_from(text: String) -> Result<MemberId, &'static str> {
        let number = text.trim().strip_prefix(['m', 'M']).and_then(|number| number.parse().ok());
        number.map(MemberId).ok_or("A member's id is written like m3.")
    }
}

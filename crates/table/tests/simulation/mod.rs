//! A class plays classic in a room for twenty minutes. A seventh come late, and a tenth vanish.
//!
//! The tests hold its figures to bounds, and `examples/pairing.rs` prints them.

use fastrand::Rng;
use noughts_engine::{Board, BySide, Outcome, Side};
use noughts_table::room::{Caller, MemberId, Names, Newcomer, Room, RoomAction, Settings};
use noughts_table::time::{Micros, SECOND};

pub const SIZES: [usize; 14] = [2, 3, 4, 5, 6, 7, 8, 11, 16, 28, 29, 60, 101, 200];
pub const HOST: Caller = Caller { is_host: true, member: None };
const MINUTES: u32 = 20;
const LENGTH: Micros = MINUTES as Micros * 60 * SECOND;
/// How often the server looks at a room.
const TICK: Micros = SECOND / 2;

#[derive(Default)]
pub struct Figures {
    /// From a round's end, or from arriving, until the next round. The shortest come first.
    waits: Vec<Micros>,
    rounds: u32,
    repeats: u32,
    gaps: u32,
    /// The largest difference, for anyone at the end, between rounds begun first and second.
    pub imbalance: u32,
}

#[derive(Default)]
struct Pupil {
    arrives: Micros,
    vanishes: Micros,
    skill: f64,
    /// There is none during a round.
    free_since: Option<Micros>,
    last_opponent: Option<MemberId>,
    lead_in_starts: i32,
    points: u32,
}

struct Round {
    table: String,
    members: BySide<MemberId>,
    ends: Micros,
    outcome: Outcome,
}

pub fn settings() -> Settings {
    let (board, clock) = (Board::CLASSIC, Settings::usual_clock(Board::CLASSIC));
    Settings { board, clock, minutes: MINUTES, allows_typed_names: false, allows_bots: true }
}

/// As many as a language has.
pub fn names() -> Names {
    Names {
        patterns: ('A'..='J').map(|letter| format!("{letter} {{{{animal}}}}")).collect(),
        animals: (1..=30).map(|number| number.to_string()).collect(),
    }
}

impl Figures {
    /// One lesson for each seed.
    pub fn of(size: usize, seeds: std::ops::Range<u64>) -> Figures {
        let mut figures = Figures::default();
        seeds.for_each(|seed| figures.add_lesson(size, &mut Rng::with_seed(seed)));
        figures.waits.sort();
        figures
    }

    /// In seconds.
    pub fn wait(&self, percentile: usize) -> f64 {
        self.waits[(self.waits.len() - 1) * percentile / 100] as f64 / SECOND as f64
    }

    /// The share of rounds in which either player meets their last opponent again.
    pub fn repeats(&self) -> f64 {
        f64::from(self.repeats) / f64::from(self.rounds)
    }

    /// The mean difference in points between two who are paired.
    pub fn gap(&self) -> f64 {
        f64::from(self.gaps) / f64::from(self.rounds)
    }

    fn add_lesson(&mut self, size: usize, random: &mut Rng) {
        let mut class = class(size, random);
        let (mut room, names, mut rounds) = (Room::new(settings()), names(), Vec::<Round>::new());
        room.apply(HOST, RoomAction::Start, &names, 0, 0).unwrap();
        for now in (0..LENGTH).step_by(TICK as usize) {
            for pupil in class.iter_mut().skip(room.size()).take_while(|it| it.arrives <= now) {
                let newcomer = Newcomer { typed: None, is_bot: false, names: &names };
                room.admit(newcomer, false, now, random.u64(..)).unwrap();
                pupil.free_since = Some(now);
            }
            for round in rounds.extract_if(.., |it| it.ends <= now) {
                room.count(&round.table, Some(round.outcome), now);
                for side in Side::BOTH {
                    let pupil = &mut class[place(round.members[side])];
                    pupil.free_since = Some(now);
                    pupil.points +=
                        round.outcome.winner().map_or(1, |it| 2 * u32::from(it == side));
                }
            }
            let is_present = |id| class[place(id)].vanishes > now;
            for (table, members) in room.pair(&is_present, &mut || random.u64(..).to_string(), now)
            {
                self.note_pairing(&mut class, members, now);
                let (ends, outcome) = play(members, &class, now, random);
                rounds.push(Round { table, members, ends, outcome });
            }
        }
        for pupil in class {
            // A wait that never ended must not go unseen.
            let wait = pupil.free_since.map(|since| pupil.vanishes - since);
            self.waits.extend(wait.filter(|&wait| wait > 3 * SECOND));
            self.imbalance = self.imbalance.max(pupil.lead_in_starts.unsigned_abs());
        }
    }

    fn note_pairing(&mut self, class: &mut [Pupil], members: BySide<MemberId>, now: Micros) {
        let mut is_repeat = false;
        for (side, start) in [(Side::X, 1), (Side::O, -1)] {
            let (pupil, opponent) = (&mut class[place(members[side])], members[side.other()]);
            self.waits.push(now - pupil.free_since.take().expect("nobody has two rounds at once"));
            is_repeat |= pupil.last_opponent.replace(opponent) == Some(opponent);
            pupil.lead_in_starts += start;
        }
        self.rounds += 1;
        self.repeats += u32::from(is_repeat);
        self.gaps += class[place(members.x)].points.abs_diff(class[place(members.o)].points);
    }
}

/// In the order of their arrival.
fn class(size: usize, random: &mut Rng) -> Vec<Pupil> {
    let pupil = |place| Pupil {
        arrives: if place < size / 7 { random.i64(0..LENGTH / 2) } else { 0 },
        vanishes: if place >= size - size / 10 { random.i64(0..LENGTH) } else { LENGTH },
        skill: random.f64(),
        ..Pupil::default()
    };
    let mut class: Vec<_> = (0..size).map(pupil).collect();
    class.sort_by_key(|pupil| pupil.arrives);
    class
}

/// Five to nine moves, mostly of 1 to 4 seconds, though one in ten takes up to 15.
fn play(
    members: BySide<MemberId>,
    class: &[Pupil],
    now: Micros,
    random: &mut Rng,
) -> (Micros, Outcome) {
    let moves = random.u32(5..=9);
    let mut think = |_| {
        let most = if random.u8(..10) == 0 { 15 } else { 4 };
        random.i64(SECOND..most * SECOND)
    };
    let ends = now + (0..moves).map(&mut think).sum::<Micros>();
    let pupils = BySide::from_fn(|side| &class[place(members[side])]);
    if let Some(gone) = Side::BOTH.into_iter().find(|&side| pupils[side].vanishes < ends) {
        return (pupils[gone].vanishes + 15 * SECOND, Outcome::Won(gone.other()));
    }
    let outcome = match pupils.x.skill - pupils.o.skill + random.f64() - 0.4 {
        0.2.. => Outcome::Won(Side::X),
        ..-0.2 => Outcome::Won(Side::O),
        _ => Outcome::Drawn,
    };
    (ends, outcome)
}

fn place(MemberId(number): MemberId) -> usize {
    number as usize - 1
}

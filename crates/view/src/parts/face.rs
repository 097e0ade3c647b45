//! The computer's five faces: a chick, a frog, a fox, an owl and a robot.

use maud::{Html, html};
use noughts_engine::computer::Level;

#[derive(Clone, Copy)]
pub enum Mood {
    Calm,
    Thinking,
    /// Thinking, with a threat to answer.
    Worried,
    Glad,
    /// It has lost, and admires whoever beat it.
    Amazed,
}

pub fn face(level: Level, mood: Mood) -> Html {
    let [behind, head, markings] = match level {
        Level::Beginner => [
            "M32 15C22 9 25 1 30 4c2 1 2 4 2 4s3-7 8-4-2 10-8 11",
            "M32 12a26 25 0 1 0 .01 0",
            "m27 38 5-3 5 3-5 4zM13 40a4 3 0 1 0 .01 0M51 40a4 3 0 1 0 .01 0",
        ],
        Level::Easy => [
            "M21 8a12 12 0 1 0 .01 0M43 8a12 12 0 1 0 .01 0",
            "M32 18a30 21 0 1 0 .01 0",
            "M22 12a7.5 8 0 1 0 .01 0M42 12a7.5 8 0 1 0 .01 0",
        ],
        Level::Medium => [
            "M7 32 6 3l22 14zm50 0 1-29-22 14z",
            "M32 12C14 12 5 26 1 41q14 20 31 20t31-20C59 26 50 12 32 12",
            "M1 41q20-9 31 2 11-11 31-2Q49 61 32 61T1 41",
        ],
        Level::Hard => [
            "M8 28 6 4l20 10zm48 0 2-24-20 10z",
            "M32 10C12 10 5 20 5 36s11 26 27 26 27-10 27-26-7-26-27-26",
            "M21 22a11 11 0 1 0 .01 0M43 22a11 11 0 1 0 .01 0",
        ],
        Level::Best => [
            "M32 1a4 4 0 1 0 .01 0M30.5 8h3v8h-3zM1 30h62v14H1z",
            "M18 14h28q12 0 12 12v23q0 12-12 12H18Q6 61 6 49V26q0-12 12-12",
            "M20 22h24q8 0 8 8v17q0 8-8 8H20q-8 0-8-8V30q0-8 8-8",
        ],
    };
    const OPEN_EYES: &str = "M22 31v3m20-3v3";
    let (mood, eyes, mouth) = match mood {
        Mood::Calm => ("calm", OPEN_EYES, "M26 46q6 5 12 0"),
        Mood::Thinking => ("thinking", OPEN_EYES, "m28 48 9-1"),
        Mood::Worried => ("worried", OPEN_EYES, "M24 49q2-4 5-1t6 0 5 1"),
        Mood::Glad => ("glad", "M18 34q4-7 8 0m12 0q4-7 8 0", "M24 45q8 8 16 0"),
        Mood::Amazed => ("amazed", "M22 30v4m20-4v4", "M32 45a3 3.5 0 1 0 .01 0"),
    };
    html! {
        svg.face data-level=(level.as_str()) data-mood=(mood) viewBox="0 0 64 64" aria-hidden="true" {
            path.behind d=(behind) {}
            path.head d=(head) {}
            path.markings d=(markings) {}
            path.eyes d=(eyes) {}
            path.mouth d=(mouth) {}
        }
    }
}

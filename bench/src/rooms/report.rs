//! The figures, as they are printed.

use super::ledger::Figures;
use super::lesson::{Lesson, Run, Usage};
use crate::delays::summary;

pub fn heading(Lesson { scripts, think, length }: &Lesson) -> String {
    format!(
        "Rooms of {}, played for {length:?} at about {think:?} a move.\n\
         Every room's standings were the results that its players saw.",
        scripts.board()
    )
}

/// For a run whose rooms are all of one size.
pub fn delays(Run { rooms, usage }: &Run) -> String {
    let Usage { server_cpu, generator_cpu, resident_bytes } = usage;
    let moves: Vec<_> = rooms.iter().flat_map(|it| it.move_delays.clone()).collect();
    let results: Vec<_> = rooms.iter().flat_map(|it| it.result_delays.clone()).collect();
    let rate: f64 = rooms.iter().map(|it| per_second(it.move_delays.len(), it)).sum();
    let (server, generator) = (server_cpu * 100.0, generator_cpu * 100.0);
    let plural = if rooms.len() == 1 { "" } else { "s" };
    [
        format!("{} room{plural} of {}", rooms.len(), rooms[0].size),
        format!("Moves; results        {}, {rate:.0} a second; {}", moves.len(), results.len()),
        format!("Move, to opponent     {}", summary(moves)),
        format!("Result, to host       {}", summary(results)),
        format!(
            "CPU, of one core      {server:.0}% with the database's; generator {generator:.0}%"
        ),
        format!("Memory                {:.1} MB", *resident_bytes as f64 / 1e6),
    ]
    .join("\n")
}

pub fn traffic(rooms: &[Figures], lesson: &Lesson) -> String {
    // Counted by their moves, so that rounds cut short at the end count in part.
    let rounds = |it: &Figures| it.move_delays.len() as f64 / lesson.scripts.mean_length();
    let row = |label: &str, bytes: &dyn Fn(&Figures) -> f64| {
        let cells: String = rooms.iter().map(|it| format!("{:8.1}", bytes(it) / 1e3)).collect();
        format!("{label:36}{cells}")
    };
    let sizes: String = rooms.iter().map(|it| format!("{:8}", it.size)).collect();
    [
        format!("{:36}{sizes}", "KB on a room's socket, by its size"),
        row("To a member, a second", &|it| per_second(it.member_bytes, it) / it.size as f64),
        row("To a member, a round of theirs", &|it| it.member_bytes as f64 / (2.0 * rounds(it))),
        row("To the host, a second", &|it| per_second(it.host_bytes, it)),
    ]
    .join("\n")
}

fn per_second(count: usize, room: &Figures) -> f64 {
    count as f64 / room.played_for.as_secs_f64()
}

//! `noughts gomocup`, through the real binary.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

use noughts_engine::{Board, Game, Side, Square};

const BINARY: &str = env!("CARGO_BIN_EXE_noughts");
const QUICK: &str = "INFO timeout_turn 0\n";

struct Brain {
    child: Child,
    output: BufReader<ChildStdout>,
}

impl Brain {
    fn new() -> Brain {
        Brain::run(Command::new(BINARY).arg("gomocup"))
    }

    fn run(command: &mut Command) -> Brain {
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        Brain { output: BufReader::new(child.stdout.take().unwrap()), child }
    }

    /// With an empty board of this size, and no time to think.
    fn started(size: u8) -> Brain {
        let mut brain = Brain::new();
        assert_eq!(brain.ask(format!("{QUICK}START {size}\n")), "OK");
        brain
    }

    /// The input stays open, so an answer that is not flushed never comes.
    fn ask(&mut self, lines: impl AsRef<[u8]>) -> String {
        self.child.stdin.as_mut().unwrap().write_all(lines.as_ref()).unwrap();
        let mut answer = String::new();
        self.output.read_line(&mut answer).unwrap();
        answer.trim_end().into()
    }

    /// Expects an error that holds `cause`, and no other answer.
    #[track_caller]
    fn refuses(&mut self, lines: &str, cause: &str) {
        let answer = self.ask(lines);
        assert!(answer.starts_with("ERROR ") && answer.contains(cause), "{answer}");
        assert!(self.ask("ABOUT\n").starts_with("name="));
    }
}

impl Drop for Brain {
    fn drop(&mut self) {
        drop(self.child.stdin.take());
        let status = self.child.wait().unwrap();
        assert!(status.success() || std::thread::panicking(), "{status}");
    }
}

/// A `BOARD` command, from the points of the brain's stones and of its opponent's.
fn board(own: &str, theirs: &str) -> String {
    let lines = |points: &str, owner| {
        String::from_iter(points.split_whitespace().map(|it| format!("{it},{owner}\n")))
    };
    format!("BOARD\n{}{}DONE\n", lines(theirs, 2), lines(own, 1))
}

#[track_caller]
fn square(answer: &str) -> Square {
    let (x, y) = answer.split_once(',').unwrap();
    Square::new(x.parse().expect(answer), y.parse().expect(answer))
}

#[test]
fn two_brains_play_whole_games_as_piskvork_runs_them() {
    for (start, rule, board) in
        [("START 20", 0, "20x20k5"), ("START 15", 1, "gomoku-exact"), ("RECTSTART 7,5", 0, "7x5k5")]
    {
        let mut brains = [Brain::new(), Brain::new()];
        for start in [start, "RESTART"] {
            brains.iter_mut().for_each(|it| assert_eq!(it.ask(format!("{start}\r\n")), "OK"));
            let info = format!(
                "INFO max_memory 83886080\r\nINFO timeout_match 180000\r\nINFO timeout_turn 10\r\n\
                 INFO game_type 2\r\nINFO rule {rule}\r\nINFO time_left 179000\r\nINFO folder C:\\a b\r\n"
            );
            let mut game = Game::new(board.parse::<Board>().unwrap(), Side::X);
            let mut request = "BEGIN".to_owned();
            while game.outcome().is_none() {
                let answer = brains[game.moves().len() % 2].ask(format!("{info}{request}\r\n"));
                game.play(square(&answer)).unwrap();
                request = format!("TURN {answer}");
            }
        }
    }
}

#[test]
fn it_wins_and_blocks_whatever_the_counts_of_stones() {
    let (four, scattered) = ("3,0 0,0 2,0 1,0", "9,9 12,3 5,11 13,13 2,7 7,5 11,7 1,12");
    for others in 0..=8 {
        let others = Vec::from_iter(scattered.split(' ').take(others)).join(" ");
        let mut brain = Brain::started(15);
        assert_eq!(brain.ask(board(four, &others)), "4,0");
        assert_eq!(brain.ask(board(&others, four)), "4,0");
        assert_eq!(brain.ask(board(four, &format!("{others} 14,1 14,2 14,3 14,4"))), "4,0");
    }
}

#[test]
fn it_moves_for_as_long_as_a_square_is_empty() {
    let mut brain = Brain::started(5);
    let all_but_one = String::from_iter((0..24).map(|it| format!("{},{} ", it % 5, it / 5)));
    assert_eq!(brain.ask(board("", &all_but_one)), "4,4");
    brain.refuses("BEGIN\n", "The board is full");
}

#[test]
fn six_in_a_row_win_only_under_the_free_rule() {
    let position = board("0,0 1,0 2,0 4,0 5,0", "0,9 1,9 2,9 3,9 9,5");
    let mut brain = Brain::started(15);
    assert_eq!(brain.ask(&position), "3,0");
    assert_eq!(brain.ask(format!("INFO rule 1\n{position}")), "4,9");
    // Listed in this order, the six pass through five.
    let with_six = board("0,0 1,0 2,0 3,0 4,0 5,0", "0,9 1,9 2,9 3,9 9,5 12,12");
    assert_eq!(brain.ask(with_six), "4,9");
    assert_eq!(brain.ask(format!("INFO rule 0\n{position}")), "3,0");
}

#[test]
fn what_it_cannot_play_is_said_when_a_move_is_wanted() {
    for (info, cause) in [
        ("rule 1", "only on a board of 15x15"),
        ("rule 2", "A continuous game is not supported"),
        ("rule 4", "Renju is not supported"),
        ("rule 9", "Caro is not supported"),
        ("rule 16", "Rule 16 is not supported"),
        ("max_memory 1000", "max_memory must be"),
    ] {
        let mut brain = Brain::started(20);
        brain.refuses(&format!("INFO {info}\nTURN 9,9\n"), cause);
        square(&brain.ask("INFO rule 0\nINFO max_memory 0\nTURN 9,9\n"));
    }
}

#[test]
fn stones_can_be_imposed_and_taken_back() {
    let mut brain = Brain::started(15);
    for x in 0..4 {
        assert_eq!(brain.ask(format!("PLAY {x},0\n")), format!("{x},0"));
    }
    for _ in 0..2 {
        assert_eq!(brain.ask("TURN 9,9\n"), "4,0");
        assert_eq!([brain.ask("TAKEBACK 4,0\n"), brain.ask("TAKEBACK 9,9\n")], ["OK", "OK"]);
    }
    assert_eq!(brain.ask("RESTART\n"), "OK");
    brain.refuses("TAKEBACK 0,0\n", "0,0 has no stone");
}

#[test]
fn a_bad_command_gets_one_answer_and_changes_nothing() {
    let mut brain = Brain::new();
    for early in ["BEGIN\n", "TURN 1,1\n", "RESTART\n", &board("1,1", "2,2")] {
        brain.refuses(early, "Send START first");
    }
    assert_eq!(brain.ask(format!("{QUICK}START 15\n")), "OK");
    (0..4).for_each(|x| drop(brain.ask(format!("PLAY {x},0\n"))));
    for (lines, cause) in [
        ("START 4\n", "from 5 to 20"),
        ("START 21\n", "from 5 to 20"),
        ("RECTSTART 30,20\n", "from 5 to 20"),
        ("START\n", "as in START 20"),
        ("TURN 1\n", "as in TURN 7,7"),
        ("TURN 15,0\n", "from 0,0 to 14,14"),
        ("TURN -1,0\n", "-1,0 is not on the board"),
        ("TURN 0,0\n", "0,0 is already taken"),
        ("DONE\n", "after BOARD"),
        ("BOARD\n1,1,1\n1,1,2\n2,2,1\nDONE\n", "1,1 is already taken"),
        ("BOARD\n1,1,3\nDONE\n", "1,1 has 3"),
        ("BOARD\n1,1\nDONE\n", "as in 7,7,1"),
        ("BOARD\nstone\nDONE\n", "as in 7,7,1"),
        (&format!("TURN 1,{}\n", "1".repeat(1_000_000)), "longer than 65536 bytes"),
    ] {
        brain.refuses(lines, cause);
    }
    for unknown in [&b"YXSTOP\n"[..], b"\xff\x00\n", b"SWAP2BOARD\n7,7\n8,7\n9,9\nDONE\n"] {
        assert!(brain.ask(unknown).starts_with("UNKNOWN "));
    }
    assert_eq!(brain.ask("TURN 9,9\n"), "4,0");
}

#[test]
fn case_spaces_and_line_ends_do_not_matter() {
    for end in ["\n", "\r\n", "\r", " \t\r\n\r\n"] {
        let mut brain = Brain::new();
        assert_eq!(brain.ask(format!("\u{feff} start  15{end}")), "OK");
        let lines = "Info TIMEOUT_TURN 0|board|0, 0, 1| 1 ,0,1|INFO rule 1|2,0,1|3 0 1|Done|";
        assert_eq!(brain.ask(lines.replace('|', end)), "4,0");
    }
}

#[test]
fn info_is_never_answered() {
    let mut brain = Brain::started(15);
    let long = format!("INFO folder {}\n", "a".repeat(100_000));
    let odd = b"INFO folder C:\\Pi\x9akvorky\nINFO\nINFO evaluate 3,4\nINFO time_left -5\nINFO rule free\n";
    assert!(
        brain
            .ask([long.as_bytes(), odd, b"ABOUT\n"].concat())
            .starts_with("name=\"noughts\", version=")
    );
    assert!(brain.ask("BEGIN\n").starts_with("MESSAGE INFO rule was ignored"));
    square(&brain.ask(""));
}

/// Each of these would think for a day, if it heeded only the longer limit.
#[test]
fn the_tightest_limit_decides() {
    for limits in [
        "timeout_turn 86400000|timeout_match 500",
        "timeout_turn 86400000|timeout_match 86400000|time_left 500",
        "timeout_turn 86400000|time_left -1",
        "timeout_turn 20|timeout_match 0|time_left 2147483647",
    ] {
        let info = String::from_iter(limits.split('|').map(|it| format!("INFO {it}\n")));
        square(&Brain::started(20).ask(info + &board("9,9", "10,10")));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn the_whole_process_stays_under_max_memory() {
    const LIMIT_KB: usize = 17_000;
    /// The code of a release build, which stands in for the much larger code of this one.
    const CODE_KB: usize = 9_000;
    let mut brain = Brain::started(20);
    let mut kilobytes_after = |limit_kb: usize, millis: u32, figure: &str| {
        let info = format!("INFO max_memory {}\nINFO timeout_turn {millis}\n", limit_kb * 1024);
        square(&brain.ask(info + &board("9,9", "10,10")));
        let status = std::fs::read_to_string(format!("/proc/{}/status", brain.child.id())).unwrap();
        let kilobytes = |name| -> usize {
            let value = status.lines().find_map(|line| line.strip_prefix(name)).unwrap();
            value.trim_end_matches("kB").trim().parse().unwrap()
        };
        kilobytes(figure) - kilobytes("RssFile:") + CODE_KB
    };
    let peak = kilobytes_after(LIMIT_KB, 3000, "VmHWM:");
    assert!(peak < LIMIT_KB, "{peak}");
    kilobytes_after(0, 6000, "VmRSS:");
    let once_lowered = kilobytes_after(LIMIT_KB, 100, "VmRSS:");
    assert!(once_lowered < LIMIT_KB, "{once_lowered}");
}

#[test]
fn it_says_nothing_after_end() {
    for lines in ["END\nABOUT\n", "BOARD\n1,1,1\nend\nDONE\n"] {
        assert_eq!(Brain::started(15).ask(lines), "");
    }
}

#[test]
fn a_file_that_is_named_as_a_brain_needs_no_arguments() {
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let path = folder.path().join(format!("pbrain-noughts{}", std::env::consts::EXE_SUFFIX));
    std::fs::hard_link(BINARY, &path).unwrap();
    let mut brain = Brain::run(Command::new(path).env("NOUGHTS_PORT", "no number"));
    assert_eq!(brain.ask("START 20\n"), "OK");
}

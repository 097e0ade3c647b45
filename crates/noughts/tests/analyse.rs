//! `noughts analyse`, through the real binary.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Output, Stdio};

use serde_json::{Value, json};

fn start(arguments: &str) -> Child {
    Command::new(env!("CARGO_BIN_EXE_noughts"))
        .arg("analyse")
        .args(arguments.split_whitespace())
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

fn analyse(arguments: &str, input: impl AsRef<[u8]>) -> Output {
    let mut child = start(arguments);
    child.stdin.take().unwrap().write_all(input.as_ref()).unwrap();
    child.wait_with_output().unwrap()
}

fn text(bytes: &[u8]) -> &str {
    str::from_utf8(bytes).unwrap()
}

fn answers(output: &Output) -> Vec<Value> {
    text(&output.stdout).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn answers_a_position_in_its_arguments() {
    let output = analyse("--json a1 a2 b1 b2", "");
    assert!(output.status.success());
    assert_eq!(
        text(&output.stdout),
        "{\"status\":\"playing\",\"turn\":\"x\",\"winner\":null,\
         \"legal\":[\"c1\",\"c2\",\"a3\",\"b3\",\"c3\"],\"move\":\"c1\",\"value\":\"win\"}\n"
    );
}

#[test]
fn a_finished_game_has_no_turn_move_or_value() {
    let output = analyse("--json", "a1 b1 c1 a2 b2 c2 b3 a3 c3\na1 b2 c1 b1 b3 a2 c2 c3 a3");
    let finished = |status, winner| {
        json!({
            "status": status, "turn": null, "winner": winner,
            "legal": [], "move": null, "value": null,
        })
    };
    assert_eq!(answers(&output), [finished("won", Some("x")), finished("drawn", None)]);
}

#[test]
fn reads_input_as_people_type_it() {
    let clean = analyse("--json --seed 1", "b2 a1\n-\nb2 a1 c3\n");
    let typed = analyse("--json --seed 1 --level BEST", "\u{feff}B2, A1\r\n\r\n - \r\n\tb2;a1,c3");
    assert!(typed.status.success());
    assert_eq!(answers(&clean).len(), 3);
    assert_eq!(answers(&typed), answers(&clean));
}

#[test]
fn a_bad_line_gets_its_reason_and_later_lines_are_answered() {
    let overlong = "a1 ".repeat(100_000);
    let bad: [(&[u8], &str); 6] = [
        (b"b2 b2", "Move 2 is not allowed: b2 is already taken."),
        (b"d1", "d1 is not on this board"),
        (b"a1 a2 b1 b2 c1 c2", "The game is over"),
        (b"hello", "is not a square"),
        (b"a1 \xff", "not UTF-8"),
        (overlong.as_bytes(), "longer than"),
    ];
    for (line, reason) in bad {
        let output = analyse("--json", [line, b"\nb2\n"].concat());
        let [error, answer] = &answers(&output)[..] else { panic!("{output:?}") };
        assert!(error["error"].as_str().unwrap().contains(reason), "{error}");
        assert_eq!(answer["value"], "draw");
        assert_eq!(output.status.code(), Some(1));
    }
}

#[test]
fn answers_each_line_before_the_next_arrives() {
    let mut child = start("--json");
    let mut input = child.stdin.take().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    for (moves, value) in [("b2", "draw"), ("b2 b1", "win")] {
        writeln!(input, "{moves}").unwrap();
        let answer: Value = serde_json::from_str(&lines.next().unwrap().unwrap()).unwrap();
        assert_eq!(answer["value"], value);
    }
    drop(input);
    assert!(child.wait().unwrap().success());
}

#[test]
fn stops_quietly_when_its_reader_has_gone() {
    let mut child = start("--json");
    drop(child.stdout.take());
    child.stdin.take().unwrap().write_all(b"b2\nb1\n").unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), text(&output.stderr)), (Some(0), ""));
}

#[test]
fn draws_the_board_for_a_person() {
    let output = analyse("", "b2 b2\n\na1 b2 b1\n");
    let expected = "   a b c
 1 X X *
 2 . O .
 3 . . .

O to move. The computer plays c1 (*).
With best play, it is a draw.

";
    assert_eq!(text(&output.stdout), expected);
    assert_eq!(text(&output.stderr), "Line 1: Move 2 is not allowed: b2 is already taken.\n");
}

#[test]
fn a_seed_and_a_node_budget_repeat_exactly() {
    for board in ["gomoku", "ultimate", "19x3k7"] {
        let run = |seed| {
            let arguments = format!("--json --board {board} --nodes 3000 --seed {seed}");
            answers(&analyse(&arguments, "-\nb2\nb1 e2\n"))
        };
        assert!(run(7).iter().all(|answer| answer["move"].is_string()));
        assert_eq!(run(7), run(7));
    }
}

#[test]
fn names_the_fault_in_a_bad_option() {
    for (arguments, reason) in [("--level grand", "easy, medium"), ("--board 2x2k2", "3 to 20")] {
        let output = analyse(arguments, "");
        assert_eq!(output.status.code(), Some(2));
        assert!(text(&output.stderr).contains(reason), "{output:?}");
    }
}

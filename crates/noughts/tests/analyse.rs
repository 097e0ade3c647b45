//! `noughts analyse`, through the real binary.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Output, Stdio};

use serde_json::{Value, json};

fn command(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_noughts"));
    command.arg("analyse").args(arguments.split_whitespace());
    command
}

fn start(arguments: &str) -> Child {
    let mut command = command(arguments);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

fn analyse_file(arguments: &str, contents: impl AsRef<[u8]>) -> Output {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("my game");
    std::fs::write(&path, contents).unwrap();
    command(arguments).arg("--file").arg(path).output().unwrap()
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
         \"legal\":[\"c1\",\"c2\",\"a3\",\"b3\",\"c3\"],\"move\":\"c1\",\"value\":\"win\",\
         \"plies\":1,\"line\":[\"c1\"]}\n"
    );
}

#[test]
fn what_is_not_proved_is_estimated_for_the_side_to_move() {
    let estimate = |options: &str| {
        answers(&analyse(&format!("--json --nodes 300 --board gomoku {options}"), ""))[0]["estimate"].as_i64()
    };
    assert!(estimate("h8 a1").unwrap() > 0);
    assert!(estimate("a1 h8 o15").unwrap() > 0);
    assert!(estimate("h8 a1 i9").is_none_or(|it| it < 0));
    assert_eq!(estimate("--level easy h8 a1"), None);
    let drawn = analyse("--nodes 300 --board gomoku h8 a1", "");
    assert!(text(&drawn.stdout).contains("The result is not proved. X can expect about "));
}

#[test]
fn a_proved_line_plays_out_to_the_result() {
    for (game, value, winner) in [
        ("classic.x.b2b1", "win", "x"),
        ("classic.x.b2b1a1", "loss", "x"),
        ("vanishing.o.b1", "loss", "o"),
        ("gomoku.x.h8a1i8a15j8o1", "win", "x"),
    ] {
        let answer = answers(&analyse(&format!("--json --nodes 200000 {game}"), "")).remove(0);
        let line: Vec<String> = serde_json::from_value(answer["line"].clone()).unwrap();
        assert_eq!((&answer["value"], &answer["move"]), (&json!(value), &json!(line[0])));
        assert_eq!(answer["plies"], line.len());
        let end = answers(&analyse(&format!("--json {game}{}", line.concat()), ""));
        assert_eq!(end[0]["winner"], winner);
    }
    assert_eq!(answers(&analyse("--json b2", ""))[0].get("line"), None);
    let told = analyse("a1 a2 b1 b2", "");
    assert!(text(&told.stdout).contains("X wins. The line found has 1 move: c1."), "{told:?}");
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
        (b"d1", "d1 is not on this board. For another board, add an option such as --board"),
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
    for (line, value) in [("b2\n", "draw"), ("b2 b1\r", "win"), ("\nb1\r\n", "draw")] {
        input.write_all(line.as_bytes()).unwrap();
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

const PSQ: &str = "Piskvorky 15x15, 11:11, 0\r\n3,3,0\r\n9,9,0\r\n4,3,0\r\n9,10,0\r\n5,3,0\r\n\
                   9,11,0\r\n6,3,0\r\n2,3,0\r\none.exe\r\ntwo.exe\r\n-1\r\n";
const SGF: &str = "(;GM[4]FF[4]SZ[15];B[cc];W[ii];B[dc];W[ij];B[ec];W[ik];B[fc];W[bc])";

#[test]
fn a_saved_game_picks_its_board_unless_one_is_named() {
    let utf16 = format!("\u{feff}{SGF}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let large = PSQ.replace("15x15", "20x20");
    let files: [(&str, Vec<u8>, usize); 5] = [
        ("", PSQ.into(), 225),
        ("", SGF.into(), 225),
        ("", utf16, 225),
        ("", large.clone().into(), 400),
        ("--board gomoku-exact", large.into(), 225),
    ];
    for (board, file, area) in files {
        let output = analyse_file(&format!("--json {board}"), file);
        let [answer] = &answers(&output)[..] else { panic!("{output:?}") };
        assert_eq!((&answer["move"], &answer["value"]), (&json!("g3"), &json!("win")));
        assert_eq!(answer["legal"].as_array().unwrap().len(), area - 8);
    }
}

#[test]
fn every_one_line_form_is_read_from_arguments_lines_and_files() {
    let forms = [
        ("XX./OO./...", "a1 a2 b1 b2"),
        ("x,x,x,o,o,b,b,b,b,positive", "a1 a2 b1 b2 c1"),
        ("b2_a1", "b2 a1"),
        ("(;SZ[3];B[bb])", "b2"),
        ("http://localhost:3333/#replay/classic.x.b2", "b2"),
        ("5-5 5-1", "--board ultimate e5 d4"),
        ("C/C C/NW", "--board ultimate e5 d4"),
        ("4 4 3 3", "--board ultimate e5 d4"),
    ];
    let options = "--json --seed 1 --nodes 20000";
    let answer = |position| answers(&analyse(&format!("{options} {position}"), "")).remove(0);
    let expected = forms.map(|(_, moves)| answer(moves));
    assert_eq!(forms.map(|(form, _)| answer(form)), expected);
    let lines = forms.map(|(form, _)| form).join("\r");
    assert_eq!(answers(&analyse(options, &lines)), expected);
    assert_eq!(answers(&analyse_file(options, &lines)), expected);
}

#[test]
fn lines_are_numbered_however_they_end() {
    let output = analyse_file("", "b2\r\n\r\nb2\r\rXXX/OOO/...\n");
    assert_eq!(text(&output.stderr), "Line 5: Both sides have a winning line.\n");
    assert_eq!(output.status.code(), Some(1));
}

#[test]
fn a_data_set_may_name_its_columns() {
    let output = analyse_file("--json", "1,2,3,4,5,6,7,8,9,class\nx,x,x,o,o,b,b,b,b,true\n");
    let [answer] = &answers(&output)[..] else { panic!("{output:?}") };
    assert_eq!((&answer["winner"], output.status.code()), (&json!("x"), Some(0)));
}

#[test]
fn an_empty_file_is_not_passed_over_in_silence() {
    let output = analyse_file("--json", "\r\n");
    assert_eq!((text(&output.stdout), text(&output.stderr)), ("", "The file is empty.\n"));
}

#[test]
fn what_it_draws_reads_back() {
    for game in [
        "classic.o.b2a1",
        "classic.o.a1a2b1b2a3c2",
        "vanishing.o.a1b1c1b2b3a3c2",
        "ultimate.x.d4b1d1b2",
        "gomoku-exact.x.o15b10",
        "3x12k4.x.c12",
    ] {
        let drawn = analyse(&format!("--seed 1 --nodes 500 {game}"), "");
        let again = analyse_file("--seed 1 --nodes 500", &drawn.stdout);
        assert!(drawn.status.success() && again.status.success(), "{again:?}");
        let position = |output| text(output).split("The computer plays").next();
        assert_eq!(position(&again.stdout), position(&drawn.stdout));
    }
}

#[test]
fn draws_the_mark_that_is_about_to_vanish() {
    let output = analyse("--board vanishing a1 a2 b2 b1 c2 a3", "");
    let drawing = text(&output.stdout);
    assert!(drawing.starts_with("   a b c\n 1 x O "), "{drawing}");
    assert!(drawing.contains("and a1 (x) vanishes."), "{drawing}");
}

#[test]
fn a_bad_file_gets_one_reason() {
    let missing = analyse("--json --file no-such-game.sgf", "");
    let bad = [
        (missing, "Could not read no-such-game.sgf"),
        (analyse_file("--json", vec![b' '; noughts_formats::MAX_BYTES + 1]), "larger than 16 MiB"),
        (analyse_file("--json", "(;".repeat(100_000)), "nested more than 1000 deep"),
        (analyse_file("--json", &SGF[..30]), "stops before"),
        (analyse_file("--json --board classic", PSQ), "i9 is not on this board"),
        (analyse_file("--json --board vanishing", "XX.\nOO.\n..."), "which will vanish first"),
        (analyse("--json", "Piskvorky 15x15, 11:11, 0"), "--file"),
    ];
    for (output, reason) in bad {
        let [error] = &answers(&output)[..] else { panic!("{output:?}") };
        assert!(error["error"].as_str().unwrap().contains(reason), "{error}");
        assert_eq!(output.status.code(), Some(1));
    }
}

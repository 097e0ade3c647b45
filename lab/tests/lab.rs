//! The lab's commands, through its binary and at a tiny size.

use std::fs;
use std::path::Path;
use std::process::Command;

use noughts_engine::{Board, Game, Side, parse_moves};

fn lab(arguments: &str) -> Result<String, String> {
    let output = Command::new(env!("CARGO_BIN_EXE_noughts-lab"))
        .args(arguments.split(' '))
        .current_dir(env!("CARGO_TARGET_TMPDIR"))
        .output()
        .unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

fn file(name: &str) -> std::path::PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join(name)
}

#[test]
fn fitting_to_self_play_learns_and_writes_a_file_like_the_engines() {
    for (board, committed) in [("gomoku", "grid/gomoku"), ("ultimate", "ultimate/ultimate")] {
        let games = lab(&format!("play {board} --games 60 --nodes 50")).unwrap();
        fs::write(file(&format!("{board}.games")), games).unwrap();
        let report = lab(&format!("fit {board}.weights {board}.games --epochs 3")).unwrap();

        let figure = |line: &str, before: &str| -> f64 {
            line.split_once(before).unwrap().1.split([' ', ',']).next().unwrap().parse().unwrap()
        };
        let lines: Vec<_> = report.lines().collect();
        for before in ["results off by ", "moves by "] {
            assert!(figure(lines[2], before) < figure(lines[0], before), "{report}");
        }
        let committed = format!("../crates/engine/src/computer/{committed}.weights");
        let fitted = file(&format!("{board}.weights"));
        assert_eq!(fs::read(fitted).unwrap().len(), fs::read(committed).unwrap().len());
    }
}

#[test]
fn a_bad_line_of_games_is_named() {
    fs::write(file("bad.games"), "gomoku.x.h8 -\ngomoku.x.h8i9 -\n").unwrap();
    let error = lab("fit bad.weights bad.games").unwrap_err();
    assert!(error.contains("line 2") && error.contains("one opinion for each move"), "{error}");
}

#[test]
fn openings_are_legal_and_repeat_with_their_seed() {
    let openings = lab("openings gomoku --count 4 --nodes 500").unwrap();
    assert_eq!(openings.lines().count(), 4);
    for line in openings.lines() {
        let game = Game::from_moves(Board::GOMOKU, Side::X, parse_moves(line).unwrap()).unwrap();
        assert!((3..=6).contains(&game.moves().len()), "{line}");
    }
    assert_eq!(lab("openings gomoku --count 4 --nodes 500"), Ok(openings));
}

#[test]
fn tuning_moves_the_pruning() {
    let report = lab("prune ultimate --pairs 10 --nodes 50 --rate 1").unwrap();
    let prunings: Vec<_> = report.lines().map(|line| line.split_once(": ").unwrap().1).collect();
    assert_ne!(prunings.first(), prunings.last(), "{report}");
}

#[cfg(unix)]
#[test]
fn a_match_swaps_sides_and_refuses_an_illegal_move() {
    use std::os::unix::fs::PermissionsExt;

    let player = |name: &str, squares: &str| {
        let first_free = format!(
            r#"#!/bin/sh
            while read moves; do for square in {squares}; do
                case $moves in *$square*) ;; *) echo "{{\"move\":\"$square\"}}"; break;; esac
            done; done"#
        );
        fs::write(file(&format!("{name}.draft")), first_free).unwrap();
        // A file that this process has open to write cannot be run, so another makes the copy.
        Command::new("cp").args([file(&format!("{name}.draft")), file(name)]).status().unwrap();
        fs::set_permissions(file(name), fs::Permissions::from_mode(0o755)).unwrap();
    };
    player("top", "a1 b1 c1");
    player("bottom", "a3 b3 c3");
    player("astray", "z9");

    // Whoever moves first fills their row first.
    let report = lab("match classic best@./top best@./bottom --random-moves 0 --pairs 2").unwrap();
    assert!(report.contains("50.0% ± 0.0 (won 2, drew 0, lost 2)"), "{report}");
    let error = lab("match classic best@./astray best@./top --random-moves 0").unwrap_err();
    assert!(error.contains("z9"), "{error}");
}

//! The analysis board's reducers: its tree of moves, a position being set up, and playing on.

use noughts_engine::computer::Level;
use noughts_engine::{Game, IllegalMove, Side, Square, Unreachable, parse_moves};
use noughts_table::Refusal;
use noughts_view::analysis::{Draft, Edit, Tree};
use noughts_view::home::Practice;

fn game(text: &str) -> Game {
    text.parse().unwrap()
}

fn squares(text: &str) -> Vec<Square> {
    parse_moves(text).unwrap()
}

/// A main line of `a1 b2 c3`, with the branches `a1 c1 a3` and `a1 c1 b3`. The last is in view.
fn forked() -> Tree {
    let mut tree = Tree::new(game("classic.x.a1b2c3"));
    tree.play(1, &squares("c1 a3")).unwrap();
    tree.play(2, &squares("b3")).unwrap();
    tree
}

fn assert_lines(tree: &Tree, lines: &[&str]) {
    let lines: Vec<_> = lines.iter().map(|line| game(line)).collect();
    assert_eq!(tree.sgf(), noughts_formats::sgf_with_variations(&lines[0], &lines[1..]));
}

#[test]
fn a_move_extends_a_line_or_follows_one_or_starts_a_branch() {
    let mut tree = forked();
    assert_eq!(tree.alternatives(1), squares("b2"));
    assert_eq!(tree.alternatives(2), squares("a3"));
    tree.play(1, &squares("c1")).unwrap();
    assert_eq!((tree.line(), tree.step()), (&game("classic.x.a1c1b3"), 2));
    tree.play(1, &squares("b2 c3 b1")).unwrap();
    assert!(tree.is_on_main_line());
    assert_eq!(tree.alternatives(1), squares("c1"));
    assert_lines(&tree, &["classic.x.a1b2c3b1", "classic.x.a1c1a3", "classic.x.a1c1b3"]);
}

#[test]
fn a_refused_line_changes_nothing() {
    let mut tree = forked();
    assert_eq!(tree.play(1, &squares("b1 a1")), Err(IllegalMove::Taken(squares("a1")[0])));
    assert_eq!(tree, forked());
}

#[test]
fn the_main_line_is_rejoined_at_the_fork() {
    let mut tree = forked();
    tree.return_to_main_line();
    assert_eq!((tree.line(), tree.step()), (&game("classic.x.a1b2c3"), 1));
}

#[test]
fn deleting_a_move_takes_every_line_through_it() {
    let mut tree = forked();
    tree.go_to(2);
    tree.delete();
    assert_lines(&tree, &["classic.x.a1b2c3"]);
    assert_eq!(tree.step(), 1);
    tree.delete();
    tree.delete();
    assert_eq!(tree, Tree::new(game("classic.x.")));
}

#[test]
fn a_main_line_that_is_cut_short_stays_the_main_one() {
    let mut tree = forked();
    tree.play(1, &squares("b2 c3")).unwrap();
    tree.delete();
    assert_lines(&tree, &["classic.x.a1b2", "classic.x.a1c1a3", "classic.x.a1c1b3"]);
    tree.delete();
    assert_lines(&tree, &["classic.x.a1c1a3", "classic.x.a1c1b3"]);
}

#[test]
fn a_link_holds_every_line_in_its_order() {
    assert_eq!(forked().branches().unwrap(), "1b2c3-2a3-3");
    let mut set = Tree::new(game("vanishing.o-a1b1-b2.c1"));
    assert_eq!(set.branches(), None);
    set.play(0, &squares("c3")).unwrap();
    let mut on_main_line = forked();
    on_main_line.play(1, &squares("b2 c3")).unwrap();
    for tree in [forked(), set, on_main_line] {
        let read = Tree::with_branches(tree.line().clone(), &tree.branches().unwrap());
        assert_eq!(read, Ok(tree));
    }
}

#[test]
fn damaged_branches_are_refused() {
    for branches in ["", "b2", "2b2", "1a1", "1b", "1b2--1", "1z9", "99999999999999999999b2"] {
        assert!(Tree::with_branches(game("classic.x.a1"), branches).is_err(), "{branches}");
    }
}

#[test]
fn sgf_has_the_branches_as_variations_after_the_main_line() {
    let sgf = forked().sgf();
    assert!(sgf.ends_with(";B[aa](;W[bb];B[cc])(;W[ca](;B[ac])(;B[bc])))"), "{sgf}");
    assert_eq!(noughts_formats::read(&sgf, None), Ok(game("classic.x.a1b2c3")));
}

#[test]
fn a_draft_keeps_the_order_of_placing_and_says_why_it_is_no_game() {
    let mut draft = Draft::of(&game("vanishing.x."));
    let mut tap = |pen, text| {
        draft.apply(Edit::Pen(pen));
        squares(text).into_iter().for_each(|square| draft.apply(Edit::Tap(square)));
        draft.game()
    };
    assert_eq!(tap(Some(Side::X), "c2 a1 b3"), Err(Unreachable::Counts { x: 3, o: 0 }));
    assert_eq!(tap(Some(Side::O), "b2 a2 c1 c1"), Ok(game("vanishing.o-c2a1b3-b2a2.")));
    assert_eq!(tap(Some(Side::O), "c1").unwrap().fading(), Some(squares("c2")[0]));
    assert_eq!(tap(None, "c2 b2"), Ok(game("vanishing.x-a1b3-a2c1.")));
}

#[test]
fn practice_takes_back_pairs_of_moves_but_none_that_it_began_with() {
    let (start, a3) = (game("classic.x.a1b2"), squares("a3")[0]);
    let played = game("classic.x.a1b2c3b1b3");
    let mut practice = Practice { game: played, inherited: 2, you: Side::X, level: Level::Best };
    assert_eq!(practice.play(Side::X, a3), Err(Refusal::NotYourTurn));
    practice.play(Side::O, a3).unwrap();
    for expected in [&game("classic.x.a1b2c3b1"), &start, &start] {
        practice.undo();
        assert_eq!(&practice.game, expected);
    }
}

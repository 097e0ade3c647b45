//! What the views say in states that are hard to reach in a browser.

use noughts_engine::computer::Mistake;
use noughts_engine::{Board, Side};
use noughts_table::online::Action;
use noughts_table::view::{Replay, Review, Values, Visit};
use noughts_table::{Online, Refusal, Starter};
use serde_json::json;

fn table_after(moves: &[&str]) -> Online {
    let mut online = Online::new(Board::CLASSIC, Starter::X, None, 0);
    online.apply(None, Action::Join { player: None }.into(), 0).unwrap();
    for (square, side) in moves.iter().zip(Side::BOTH.into_iter().cycle()) {
        let action = Action::Move { square: square.parse().unwrap() };
        online.apply(Some(side), action.into(), 0).unwrap();
    }
    online
}

fn draw_pending(online: &Online, you: Option<Side>, square: &str) -> Result<String, Refusal> {
    let visit = json!({
        "table": online.snapshot(you),
        "connected": { "x": true, "o": true },
        "pending": square,
        "reconnecting": false,
    });
    serde_json::from_value::<Visit>(visit).unwrap().draw().map(String::from)
}

fn replay(game: &str, review: Review) -> Replay {
    let game = game.parse().unwrap();
    Replay { game, resigned: None, title: String::new(), is_live: false, review }
}

fn draw(replay: &Replay, step: usize) -> String {
    replay.draw(step, &Values::Hidden).into()
}

#[test]
fn the_page_refuses_just_the_moves_that_the_referee_would() {
    let moves = ["a1", "a2", "b1", "b2", "c1"];
    for length in 0..=moves.len() {
        let online = table_after(&moves[..length]);
        for you in [None, Some(Side::X), Some(Side::O)] {
            for square in ["a1", "c3", "d4"] {
                let action = Action::Move { square: square.parse().unwrap() };
                assert_eq!(
                    draw_pending(&online, you, square).err(),
                    online.clone().apply(you, action.into(), 0).err(),
                    "{you:?} plays {square} after {length} moves"
                );
            }
        }
    }
}

#[test]
fn a_winning_move_shows_at_once_but_the_result_waits_for_the_referee() {
    let html = draw_pending(&table_after(&["a1", "a2", "b1", "b2"]), Some(Side::X), "c1").unwrap();
    assert!(html.contains("c1, X"));
    assert!(!html.contains("You win"));
}

#[test]
fn a_review_is_certain_only_of_what_was_proved() {
    for (proved, missed_win, words) in [
        (true, false, "a2 gave the game away."),
        (true, true, "a2 let a win slip."),
        (false, true, "a2 looks like the turning point."),
    ] {
        let mistake = Mistake { index: 1, better: "b2".parse().unwrap(), proved, missed_win };
        let replay = replay("classic.x.a1a2b1b2c1", Review::Found(mistake));
        assert!(draw(&replay, 2).contains(words), "{words}");
        assert!(!draw(&replay, 3).contains(words), "{words}");
    }
}

#[test]
fn a_live_game_gets_no_help_in_its_replay() {
    let mut replay = replay("classic.x.a1", Review::Thinking);
    assert!(draw(&replay, 1).contains("Win, draw or loss"));
    replay.is_live = true;
    assert!(!draw(&replay, 1).contains("Win, draw or loss"));
}

#[test]
fn an_opponents_name_in_a_title_stays_text() {
    let replay = Replay { title: "<b>Bo</b>".into(), ..replay("classic.x.a1", Review::Thinking) };
    assert!(draw(&replay, 1).contains("&lt;b&gt;Bo"));
}

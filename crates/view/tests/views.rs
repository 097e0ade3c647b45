//! What the views say in states that are hard to reach in a browser.

use std::sync::LazyLock;

use noughts_engine::computer::Mistake;
use noughts_engine::{Board, Side, parse_moves};
use noughts_table::online::{Action, Request};
use noughts_table::{Lineup, Profile, Starter, Table, profile};
use noughts_view::online::Visit;
use noughts_view::replay::{Replay, Review, Values};
use noughts_view::{Catalogue, Words, home};
use serde_json::{Value, json};

const ENGLISH: Words = Words(&English);

struct English;

impl Catalogue for English {
    fn message(&self, key: &str, count: Option<u32>) -> String {
        static MESSAGES: LazyLock<Value> = LazyLock::new(|| {
            serde_json::from_str(include_str!("../../noughts/web/languages/en.json")).unwrap()
        });
        let form = count.map_or("", |count| if count == 1 { "_one" } else { "_other" });
        MESSAGES[format!("{key}{form}")].as_str().expect(key).into()
    }
}

fn table_after(moves: &[&str]) -> Table {
    let mut online = Table::new(Board::CLASSIC, Starter::X, None, 0, 0);
    online.apply(None, Action::Join { player: None, is_bot: false }.into(), 0, 0).unwrap();
    for (square, side) in moves.iter().zip(Side::BOTH.into_iter().cycle()) {
        let action = Action::Move { square: square.parse().unwrap() };
        online.apply(Some(side), action.into(), 0, 0).unwrap();
    }
    online
}

fn visit(online: &Table, you: Option<Side>, pending: &[Value]) -> Visit {
    let visit = json!({
        "table": online.snapshot(you, 0),
        "connected": { "x": true, "o": true },
        "pending": pending,
        "link": "good",
    });
    serde_json::from_value(visit).unwrap()
}

fn move_to(online: &Table, square: &str) -> Value {
    json!({ "type": "move", "square": square, "version": online.version() })
}

fn replay(game: &str, review: Review) -> Replay {
    let game = game.parse().unwrap();
    Replay { game, stop: None, lineup: Lineup::plain(), past: None, review }
}

fn draw(replay: &Replay, step: usize) -> String {
    replay.draw(ENGLISH, step, &Values::Hidden).into()
}

#[test]
fn the_page_refuses_just_what_the_referee_would() {
    let moves = ["a1", "a2", "b1", "b2", "c1"];
    for length in 0..=moves.len() {
        let online = table_after(&moves[..length]);
        let plain = ["resign", "rematch", "ask_takeback", "accept_takeback", "join", "leave"];
        let plain = plain.map(|kind| json!({ "type": kind }));
        for action in ["a1", "c3", "d4"].map(|square| move_to(&online, square)).iter().chain(&plain)
        {
            let request: Request = serde_json::from_value(action.clone()).unwrap();
            for you in [None, Some(Side::X), Some(Side::O)] {
                assert_eq!(
                    visit(&online, you, &[]).check(request.clone()),
                    online.clone().apply(you, request.clone(), 0, 0),
                    "{you:?} sends {action} after {length} moves"
                );
            }
        }
    }
}

#[test]
fn a_winning_move_shows_at_once_but_the_result_waits_for_the_referee() {
    let online = table_after(&["a1", "a2", "b1", "b2"]);
    let html = visit(&online, Some(Side::X), &[move_to(&online, "c1")])
        .draw(ENGLISH)
        .unwrap()
        .into_string();
    assert!(html.contains("c1, X") && html.contains(r#"data-score="x">0"#));
    assert!(!html.contains("You win"));
}

#[test]
fn a_takeback_says_how_many_moves_it_is_for() {
    for (moves, words) in [(&["a1"][..], "back a move"), (&["a1", "b2"], "back two moves")] {
        let mut online = table_after(moves);
        online.apply(Some(Side::X), Action::AskTakeback.into(), 0, 0).unwrap();
        assert!(
            visit(&online, Some(Side::O), &[]).draw(ENGLISH).unwrap().into_string().contains(words),
            "{words}"
        );
    }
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
fn a_square_that_is_played_twice_leads_to_the_move_at_hand() {
    let replay = replay("vanishing.x.a1b1c2a2b3c3b2a1", Review::Thinking);
    let step_of = |square: &str, step| replay.step_of(square.parse().unwrap(), step);
    assert_eq!([0, 6, 7, 8].map(|step| step_of("a1", step)), [1, 1, 8, 8].map(Some));
    assert_eq!([step_of("b1", 8), step_of("c1", 8)], [Some(2), None]);
}

#[test]
fn only_your_own_mistake_can_be_tried_again() {
    let better = "b2".parse().unwrap();
    let review = Review::Found(Mistake { index: 1, better, proved: true, missed_win: false });
    for (you, is_offered) in [(Side::X, false), (Side::O, true)] {
        let lineup = Lineup { you, computer: "easy".parse().ok(), ..Lineup::plain() };
        let replay = Replay { lineup, ..replay("classic.x.a1a2b1b2c1", review) };
        assert_eq!(draw(&replay, 5).contains(r#"data-do="play_on" value="1""#), is_offered);
    }
}

#[test]
fn an_opponents_name_in_a_title_stays_text() {
    let past = json!({
        "id": "", "address": "", "date": "", "game": "classic.x.a1", "lineup": Lineup::plain(),
        "opponent": "<b>Bo</b>{{symbol}}", "is_online": true, "is_over": false,
    });
    let past = serde_json::from_value(past).unwrap();
    let replay = Replay { past, ..replay("classic.x.a1", Review::Thinking) };
    assert!(draw(&replay, 1).contains("&lt;b&gt;Bo&lt;/b&gt;{{symbol}}</bdi> (online)"));
}

#[test]
fn names_and_symbols_stay_text_in_every_view() {
    let mut profile = Profile::default();
    let players = [
        profile::Action::Name(Side::X, "\"><u>&".into()),
        profile::Action::Symbol(Side::X, "<".into()),
    ];
    let moves = parse_moves("a1 a2 b1 b2 c1").unwrap().into_iter().map(profile::Action::Move);
    for action in players.into_iter().chain(moves) {
        profile.apply(action, 0).unwrap();
    }
    for markup in [home::play(ENGLISH, &profile), home::player(ENGLISH, &profile, true)] {
        let html = markup.into_string();
        assert!(html.contains("&quot;&gt;&lt;u&gt;&amp;") && html.contains(">&lt;<"), "{html}");
        assert!(!html.contains("<u>") && !html.contains("<<"), "{html}");
    }
}

#[test]
fn a_symbol_cannot_end_the_css_string_that_previews_it() {
    let mut profile = Profile::default();
    profile.apply(profile::Action::Symbol(Side::X, "'".into()), 0).unwrap();
    assert!(home::play(ENGLISH, &profile).into_string().contains(r"--preview:'\27'"));
}

#[test]
fn every_offered_board_has_a_legal_example() {
    let html = home::boards(ENGLISH, &Profile::default()).into_string();
    assert_eq!(html.matches("--moves:").count(), profile::OFFERED_BOARDS.len());
    assert!(!html.contains("--moves:0"));
    assert_eq!(html.matches(r#"class="gone""#).count(), 1);
}

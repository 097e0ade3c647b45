//! The host's screen, which is made to be read from the back of a class.

use maud::{Html, html};
use noughts_engine::{BySide, Side};
use noughts_table::room::{RoomSnapshot, Status};
use noughts_table::{Player, Symbol};

use crate::Words;
use crate::frame::local_warning;
use crate::parts::cast::Cast;
use crate::parts::clocks::describe;
use crate::parts::controls::{icon, main_button, toggle, tool};
use crate::parts::edges::part;
use crate::parts::gomoku::is_gomoku;
use crate::parts::names::board_name;
use crate::parts::picture::thumbnail;
use crate::room::standings::{podium, progress, standings};
use crate::room::{RoundInPlay, Stay};

const MOST_SQUARES_FOR_ANIMALS: usize = 25;

pub fn projector(words: Words, stay: &Stay) -> Html {
    let room = &stay.room;
    let news = if room.status == Status::Waiting { "room.gathering" } else { "room.playing" };
    // It goes by the size of the class, so that boards keep their size as rounds come and go.
    let most_boards = (room.members.len() / 2).max(stay.boards.len());
    let columns = (2..).find(|&it| it * rows_for(it) >= most_boards).unwrap_or_default();
    html! {
        article.projector data-style={ "--columns:" (columns) ";--rows:" (rows_for(columns)) } {
            .heading {
                h2 { (board_name(words, room.board)) " " small { (describe(words, room.clock)) } }
                (progress(words, room, stay.is_lost, news))
                .controls { (controls(words, stay)) }
            }
            .show {
                @match room.status {
                    Status::Waiting => (invitation(words, stay)),
                    Status::Over => (podium(words, room)),
                    _ => ul.rounds.gomoku[is_gomoku(room.board)] { @for round in &stay.boards { li.empty[round.is_none()] data-part="1" { (part(round.as_ref().map(|it| board(words, it)).unwrap_or_default())) } } },
                }
            }
            .ranks {
                @if matches!(room.status, Status::Playing | Status::Paused) { (invitation(words, stay)) }
                h3 { (words.count("room.members", room.members.len() as u32, &[])) }
                (standings(words, room, &Vec::from_iter(&room.members)))
            }
            .tools { (switches(words, room)) }
        }
    }
}

/// The boards fill a space that is wider than it is high.
fn rows_for(columns: usize) -> usize {
    (columns + 1) * 3 / 5
}

fn invitation(words: Words, stay: &Stay) -> Html {
    let site = html! { b dir="ltr" translate="no" { (stay.site) } };
    html! {
        .way-in {
            @if stay.is_local && stay.room.status == Status::Waiting { (local_warning(words)) }
            p.directions { (words.fill("room.directions", &[("site", &site), ("rooms", &html! { (icon("class")) " " (words.say("header.rooms")) })])) }
            p.code dir="ltr" translate="no" { (stay.code) @if stay.room.locked { (icon("lock")) } }
            img.qr src={ (stay.path) "/qr.svg" } alt=(words.say("share.qr"));
        }
    }
}

fn board(words: Words, RoundInPlay { players, game }: &RoundInPlay) -> Html {
    // Tiny animals all look alike, where a red X and a blue O do not.
    let plain =
        BySide::from_fn(|side| Player { symbol: Symbol::of(side), ..players[side].clone() });
    let cast = Cast::online(
        words,
        if game.board().area() > MOST_SQUARES_FOR_ANIMALS { &plain } else { players },
        None,
    );
    html! {
        (thumbnail(game, cast))
        @for side in Side::BOTH { span.due[game.turn() == Some(side)] translate="no" { (cast.subject(side)) } }
    }
}

fn controls(words: Words, Stay { room, path, .. }: &Stay) -> Html {
    let button =
        |command, picture, key, is_next| main_button(command, picture, &words.say(key), is_next);
    html! {
        @if room.table.is_some() { (button("show_round", "play", "room.your_round", true)) }
        @match room.status {
            Status::Waiting => (button("start", "play", "room.start", true)),
            Status::Playing => { (button("pause", "pause", "room.pause", false)) (button("finish", "flag", "room.finish", false)) },
            Status::Paused => { (button("resume", "play", "replay.resume", true)) (button("finish", "flag", "room.finish", false)) },
            Status::Over => {
                a.button href={ (path) "/results.csv" } download { (icon("download")) (words.say("room.download")) }
                (button("restart", "again", "room.restart", true))
            },
        }
    }
}

fn switches(words: Words, room: &RoomSnapshot) -> Html {
    html! {
        (tool("show_link", "link", &words.say("share.link")))
        (toggle("toggle_lock", "lock", &words.say("room.lock"), room.locked))
        (toggle("toggle_names", "pencil", &words.say("room.typed_names"), room.typed_names))
        (toggle("toggle_bots", "robot", &words.say("room.bots"), room.bots))
        (toggle("toggle_playing", "person", &words.say("room.play_too"), room.you.is_some()))
    }
}

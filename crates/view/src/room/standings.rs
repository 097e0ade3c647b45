use maud::{Html, html};
use noughts_table::room::{MemberId, RoomSnapshot, Standing, Status};

use crate::Words;
use crate::parts::clocks::dial;
use crate::parts::controls::{dialog, icon};
use crate::parts::edges::part;

/// More than these are shown by their symbols alone.
const NAMES_ON_A_STEP: usize = 4;

/// For the host, each row opens that member's dialog.
pub fn standings(words: Words, room: &RoomSnapshot, members: &[&Standing]) -> Html {
    let has_begun = room.status != Status::Waiting;
    let row = |member: &Standing| {
        html! {
            @if has_begun { span.place { (member.place) } " " }
            (who(words, member)) " "
            @if !member.present && room.status != Status::Over { small { (words.say("room.away")) } " " }
            @if has_begun {
                b aria-hidden="true" { (member.points) }
                span.unseen { (words.count("room.points", member.points, &[])) }
            }
        }
    };
    let item = |member: &Standing| {
        html! {
            @if room.host {
                button data-do="show_member" value=(String::from(member.id)) aria-haspopup="dialog" { (row(member)) }
            } @else {
                div { (row(member)) }
            }
        }
    };
    html! {
        ol.standings aria-label=(words.say("room.standings")) {
            @for member in members { li.own[room.you == Some(member.id)] data-part="1" { (part(item(member))) } }
        }
    }
}

pub fn who(words: Words, member: &Standing) -> Html {
    html! {
        span.avatar translate="no" { (member.symbol) } " " bdi translate="no" { (member.name) }
        @if member.bot { " " small.tag { (words.say("table.bot")) } }
    }
}

/// The first three places. Those who are level share a step.
pub fn podium(words: Words, room: &RoomSnapshot) -> Html {
    let steps = room.members.chunk_by(|one, other| one.place == other.place);
    html! {
        .podium {
            @for step in steps.filter(|step| step[0].place <= 3 && step[0].points > 0) {
                .step.shared[step.len() > 1].crowded[step.len() > NAMES_ON_A_STEP] data-place=(step[0].place) {
                    @for member in step { p { (who(words, member)) } }
                    .block { b { (step[0].place) } " " small { (words.count("room.points", step[0].points, &[])) } }
                }
            }
        }
    }
}

/// What the room is doing, and the time that it has left.
pub fn progress(words: Words, room: &RoomSnapshot, is_lost: bool, otherwise: &str) -> Html {
    let key =
        if is_lost { "table.lost" } else { halt(room.status, room.left_ms).unwrap_or(otherwise) };
    html! {
        .progress {
            @if matches!(room.status, Status::Playing | Status::Paused) { (dial("room")) }
            p.error[is_lost] role="status" { (words.say(key)) }
        }
    }
}

/// The key of why a room that has started begins no new rounds.
pub fn halt(status: Status, left_ms: u32) -> Option<&'static str> {
    match status {
        Status::Paused => Some("room.paused"),
        Status::Over => Some("room.over"),
        Status::Playing if left_ms == 0 => Some("room.last_rounds"),
        Status::Waiting | Status::Playing => None,
    }
}

pub fn member(words: Words, room: &RoomSnapshot, id: MemberId) -> Html {
    let Some(member) = room.members.iter().find(|it| it.id == id) else {
        return dialog(words, &words.say("error.no_such_member"), html! {});
    };
    let Standing { wins, draws, losses, .. } = member;
    let content = html! {
        section {
            p.quiet { (words.fill("room.record", &[("wins", wins), ("ties", draws), ("losses", losses)])) }
            fieldset aria-label=(words.say("room.rename")) {
                form.fields data-do="rename" data-for=(String::from(id)) {
                    label.wide { (words.say("player.name")) input type="text" value=(member.name) autocomplete="off" dir="auto"; }
                    button.primary { (icon("tick")) (words.say("room.rename")) }
                }
                p.error role="alert" {}
            }
            @if room.host { button data-do="remove" value=(String::from(id)) { (icon("bin")) (words.say("room.remove")) } }
        }
    };
    dialog(words, &format!("{} {}", member.symbol, member.name), content)
}

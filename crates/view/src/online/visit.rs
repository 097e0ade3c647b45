use maud::{Markup, html};
use noughts_engine::{BySide, Game, Side};
use noughts_table::online::{Request, Snapshot, Status};
use noughts_table::{Refusal, Table};
use serde::Deserialize;

use crate::Words;
use crate::parts::board::BoardView;
use crate::parts::cast::Cast;
use crate::parts::controls::{icon, main_button, tool};
use crate::parts::names::guidance;
use crate::parts::stage::{Stage, comfort, message, seat, tally};

/// An online table as one page sees it.
#[derive(Deserialize)]
pub struct Visit {
    table: Snapshot,
    connected: BySide<bool>,
    /// What this page has asked for, and the server has yet to confirm.
    pending: Vec<Request>,
    link: Link,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Link {
    Good,
    /// Something has been pending for long enough to notice.
    Slow,
    Lost,
}

impl Visit {
    /// The table as it will be if the server accepts what is pending, and the viewer's seat then.
    pub fn expected(&self) -> Result<(Table, Option<Side>), Refusal> {
        let (mut online, mut you) = (Table::try_from(&self.table)?, self.table.you);
        for request in &self.pending {
            // One that is refused here has been applied already, or will be reported as failed.
            if online.apply(you, request.clone(), 0, 0).is_ok() {
                you = you.or(Some(Side::O));
            }
        }
        Ok((online, you))
    }

    /// Refuses what the server is bound to refuse.
    pub fn check(&self, request: Request) -> Result<(), Refusal> {
        let (mut online, you) = self.expected()?;
        online.apply(you, request, 0, 0).map_err(|refusal| match (refusal, self.table.status) {
            (Refusal::Spectator, Status::Waiting) => Refusal::NotJoined,
            (refusal, _) => refusal,
        })
    }

    pub fn draw(&self, words: Words) -> Result<Markup, Refusal> {
        let (confirmed, (expected, _)) = (Table::try_from(&self.table)?, self.expected()?);
        let hoped = expected.snapshot(self.table.you);
        // The start and the end of a round are the server's to announce. Only a mark shows early.
        let is_same_round = hoped.round == self.table.round;
        let game = if is_same_round { &expected } else { &confirmed }.rounds().game();
        let is_decisive = !is_same_round || hoped.status != self.table.status;
        let (table, shown) =
            if is_decisive { (&self.table, &confirmed) } else { (&hoped, &expected) };

        let cast = Cast::online(words, &table.players, table.you);
        let message = match (table.status, table.you) {
            (Status::Waiting, _) if table.left.x => words.fill("table.closed", &[]),
            (Status::Waiting, Some(_)) => words.fill("table.waiting", &[]),
            (Status::Waiting, None) => cast.about(Side::X, "table.invites_you"),
            _ => message(cast, table.turn, shown.rounds().outcome()),
        };
        let mover = table.turn.filter(|_| table.turn == table.you && !is_decisive);
        let stage = Stage {
            top: tools(words, table),
            face: None,
            message,
            caption: self.caption(table, game, cast),
            board: BoardView::new(game, cast, mover),
            celebrated: table.winner.filter(|&side| table.you != Some(side.other())),
            panel: html! {
                (tally(cast, table.score, &|side| self.seat(table, cast, side)))
                .controls { (controls(words, table)) }
            },
        };
        Ok(stage.draw())
    }

    fn seat(&self, table: &Snapshot, cast: Cast, side: Side) -> Markup {
        let is_here = self.connected[side];
        let presence =
            cast.words.say(if is_here { "table.connected" } else { "table.not_connected" });
        let content = html! {
            (seat(cast, side, &cast.label(side), table.score))
            span.presence.here[is_here] role="img" aria-label=(presence) title=(presence) {}
        };
        let is_active = table.turn == Some(side);
        html! {
            @if table.you == Some(side) {
                button.seat.active[is_active] data-side=(side.as_str()) data-do="show_profile" aria-haspopup="dialog" {
                    (content) (icon("pencil"))
                }
            } @else {
                .seat.active[is_active] data-side=(side.as_str()) { (content) }
            }
        }
    }

    /// The most pressing thing to know.
    fn caption(&self, table: &Snapshot, game: &Game, cast: Cast) -> Markup {
        let words = cast.words;
        let anyone = |flags: BySide<bool>| Side::BOTH.into_iter().find(|&side| flags[side]);
        let absent = table.you.map(Side::other).filter(|&other| !self.connected[other]);
        let about = |side, yours, theirs| {
            cast.about(side, if table.you == Some(side) { yours } else { theirs })
        };
        if self.link == Link::Lost {
            html! {
                strong.error { (words.say("table.lost")) }
                @if !self.pending.is_empty() { " " (words.say("table.will_send")) }
            }
        } else if self.link == Link::Slow {
            html! { strong { (words.say("table.sending")) } }
        } else if let Some(side) = anyone(table.left) {
            about(side, "table.you_left", "table.left")
        } else if let Some(side) = table.takeback.filter(|&side| game.turn() == Some(side)) {
            about(side, "table.you_ask_two", "table.asks_two")
        } else if let Some(side) = table.takeback {
            about(side, "table.you_ask_one", "table.asks_one")
        } else if let Some(side) = anyone(table.rematch) {
            about(side, "table.you_want_rematch", "table.wants_rematch")
        } else if let Some(side) = table.resigned {
            about(side, "table.you_resigned", "status.resigned")
        } else if let Some(side) = absent.filter(|_| table.status == Status::Playing) {
            html! { (cast.about(side, "table.away")) " " (guidance(words, game)) }
        } else if table.you.is_none() && table.status != Status::Waiting {
            html! { (words.say("table.watching")) " " (guidance(words, game)) }
        } else if table.winner.is_none() {
            guidance(words, game)
        } else if table.winner == table.you {
            words.fill("play.well_played", &[])
        } else {
            comfort(cast, table.round)
        }
    }
}

fn tools(words: Words, table: &Snapshot) -> Markup {
    html! {
        .tools {
            (tool("back", "home", &words.say("table.home")))
            (tool("show_invitation", "link", &words.say("share.link")))
            @if table.you.is_some() || table.status == Status::Waiting {
                (tool("show_profile", "pencil", &words.say("table.your_name")))
            }
            @if table.you.is_some_and(|you| !table.left[you]) && table.status != Status::Playing {
                (tool("leave", "leave", &words.say("table.leave")))
            }
        }
    }
}

fn controls(words: Words, table: &Snapshot) -> Markup {
    let is_open = !table.left.x && !table.left.o;
    let button =
        |command, picture, key, is_next| main_button(command, picture, &words.say(key), is_next);
    html! {
        @match (table.status, table.you) {
            (Status::Waiting, None) if is_open => (button("join", "play", "table.join", true)),
            (Status::Waiting, Some(_)) if is_open => (button("show_invitation", "share", "table.send_link", true)),
            (Status::Playing, Some(you)) if table.takeback == Some(you.other()) => {
                (button("accept_takeback", "tick", "table.accept", true))
                (button("decline_takeback", "close", "table.decline", false))
            },
            (Status::Playing, Some(_)) => {
                @if table.takeback.is_none() && !table.moves.is_empty() { (button("undo", "undo", "table.take_back", false)) }
                (button("resign", "flag", "table.resign", false))
            },
            (Status::Won | Status::Drawn, you) => {
                (tool("replay", "magnifier", &words.say("play.review")))
                @if let Some(you) = you.filter(|_| is_open) { (button("rematch", "again", "play.again", !table.rematch[you])) }
            },
            _ => {},
        }
    }
}

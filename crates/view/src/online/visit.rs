use maud::{Html, html};
use noughts_engine::{BySide, Game, Side};
use noughts_table::online::{ClockFace, Request, Snapshot, Status};
use noughts_table::{Refusal, Table};
use serde::Deserialize;

use crate::Words;
use crate::online::banner::Banner;
use crate::online::buttons::{controls, tools};
use crate::parts::board::BoardView;
use crate::parts::cast::Cast;
use crate::parts::clocks::{describe, dial};
use crate::parts::controls::icon;
use crate::parts::names::guidance;
use crate::parts::stage::{Stage, comfort, explain, message, seat, tally};

/// An online table as one page sees it.
#[derive(Deserialize)]
pub struct Visit {
    table: Snapshot,
    connected: BySide<bool>,
    /// What this page has asked for, and the server has yet to confirm.
    pending: Vec<Request>,
    link: Link,
    /// Whether the player to move has been away for long enough.
    #[serde(default)]
    may_abandon: bool,
    banner: Option<Banner>,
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

    pub fn draw(&self, words: Words) -> Result<Html, Refusal> {
        let (confirmed, (expected, _)) = (Table::try_from(&self.table)?, self.expected()?);
        let hoped = expected.snapshot(self.table.you, 0);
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
            (Status::Abandoned, _) => words.fill("history.abandoned", &[]),
            _ => message(cast, table.turn, shown.rounds().outcome()),
        };
        let mover = table.turn.filter(|_| table.turn == table.you && !is_decisive);
        let stage = Stage {
            top: self.banner.as_ref().map_or_else(|| tools(words, table), |it| it.draw(words)),
            face: None,
            message,
            caption: self.caption(table, game, cast),
            board: BoardView::new(game, cast, mover),
            celebrated: table.winner.filter(|&side| table.you != Some(side.other())),
            panel: html! {
                .seats.one-round[table.room.is_some()] { (tally(cast, table.score, &|side| self.seat(table, cast, side))) }
                .controls {
                    (controls(words, table, self.may_abandon))
                    @if let Some(banner) = self.banner.as_ref().filter(|_| table.ending.is_some()) { (banner.outlook(words)) }
                }
            },
        };
        Ok(stage.draw())
    }

    fn seat(&self, table: &Snapshot, cast: Cast, side: Side) -> Html {
        let (is_here, is_timed) = (self.connected[side], self.table.clock.is_some());
        let presence =
            cast.words.say(if is_here { "table.connected" } else { "table.not_connected" });
        let content = html! {
            (seat(cast, side, &cast.label(side), table.score))
            @if is_timed { " " (dial(side.as_str())) }
            @if table.bots[side] { " " small.tag { (cast.words.say("table.bot")) } }
            span.presence.here[is_here] role="img" aria-label=(presence) title=(presence) {}
        };
        let is_active = table.turn == Some(side);
        html! {
            @if table.you == Some(side) && table.room.is_none() {
                button.seat.active[is_active].timed[is_timed] data-side=(side.as_str()) data-do="show_profile" aria-haspopup="dialog" {
                    (content) @if !is_timed { (icon("pencil")) }
                }
            } @else {
                .seat.active[is_active].timed[is_timed] data-side=(side.as_str()) { (content) }
            }
        }
    }

    /// The most pressing thing to know.
    fn caption(&self, table: &Snapshot, game: &Game, cast: Cast) -> Html {
        let (words, clock) = (cast.words, self.table.clock.as_ref());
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
        } else if let Some(side) = table.draw_offer {
            about(side, "table.you_offer_draw", "table.offers_draw")
        } else if let Some(side) = anyone(table.rematch) {
            about(side, "table.you_want_rematch", "table.wants_rematch")
        } else if let Some(stop) = table.stop() {
            explain(cast, stop)
        } else if clock.is_some_and(|it| it.running.is_none()) && self.table.turn.is_some() {
            words.fill("clock.held", &[])
        } else if let Some(control) =
            clock.and_then(ClockFace::control).filter(|_| table.status == Status::Waiting)
        {
            html! { (guidance(words, game)) "\n" (describe(words, control)) }
        } else if let Some(side) =
            absent.filter(|_| table.status == Status::Playing && clock.is_none())
        {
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

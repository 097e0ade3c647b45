use maud::{Markup, html};
use noughts_engine::{BySide, Game, Side};
use serde::Deserialize;

use super::board::BoardView;
use super::boards::guidance;
use super::cast::Cast;
use super::controls::{button, main_button};
use super::settings::player_fields;
use super::stage::{Stage, message, tally};
use crate::online::{Request, Snapshot, Status};
use crate::{Player, Refusal, Table};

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

    pub fn draw(&self) -> Result<Markup, Refusal> {
        let (confirmed, (expected, _)) = (Table::try_from(&self.table)?, self.expected()?);
        let hoped = expected.snapshot(self.table.you);
        // The start and the end of a round are the server's to announce. Only a mark shows early.
        let is_same_round = hoped.round == self.table.round;
        let game = if is_same_round { &expected } else { &confirmed }.rounds().game();
        let is_decisive = !is_same_round || hoped.status != self.table.status;
        let (table, shown) =
            if is_decisive { (&self.table, &confirmed) } else { (&hoped, &expected) };

        let cast = Cast::online(&table.players, table.you);
        let seat = |side: Side, content| {
            let presence = if self.connected[side] { "connected" } else { "not connected" };
            html! {
                .seat.active[table.turn == Some(side)] data-side=(side.as_str()) {
                    (content) span.presence.here[self.connected[side]] role="img" aria-label=(presence) title=(presence) {}
                }
            }
        };
        let panel = html! {
            (tally(cast, table.score, &seat))
            .controls { (controls(table)) }
            .tools {
                (button("back", "Home", true))
                (button("show_invitation", "Link", true))
                @if table.you.is_some() || table.status == Status::Waiting {
                    (button("show_profile", "Your name", true))
                }
                @if table.you.is_some_and(|you| !table.left[you]) && table.status != Status::Playing {
                    (button("leave", "Leave", true))
                }
            }
        };
        let message = match (table.status, table.you) {
            (Status::Waiting, _) if table.left.x => html! { "This invitation is closed" },
            (Status::Waiting, Some(_)) => html! { "Waiting for your friend" },
            (Status::Waiting, None) => html! { (cast.subject(Side::X)) " invites you" },
            _ => message(cast, table.turn, shown.rounds().outcome()),
        };
        let mover = table.turn.filter(|_| table.turn == table.you && !is_decisive);
        let board = BoardView::new(game, cast, mover);
        Ok(Stage { message, caption: self.caption(table, game, cast), board, panel }.draw())
    }

    /// The most pressing thing to know.
    fn caption(&self, table: &Snapshot, game: &Game, cast: Cast) -> Markup {
        let is_you = |side| table.you == Some(side);
        let anyone = |flags: BySide<bool>| Side::BOTH.into_iter().find(|&side| flags[side]);
        let absent = table.you.map(Side::other).filter(|&other| !self.connected[other]);
        let about = |side, yours: &str, theirs: &str| {
            html! { @if is_you(side) { (yours) } @else { (cast.subject(side)) " " (theirs) } }
        };
        if self.link == Link::Lost {
            let unsent = (!self.pending.is_empty()).then_some(" What you did will be sent then.");
            html! { strong.error { "Connection lost. Reconnecting…" } (unsent.unwrap_or_default()) }
        } else if self.link == Link::Slow {
            html! { strong { "Sending… The server has not answered yet." } }
        } else if let Some(side) = anyone(table.left) {
            about(side, "You have left this table.", "has left the table.")
        } else if let Some(side) = table.takeback {
            if game.turn() == Some(side) {
                let yours = "You asked to take back two moves: yours and the reply.";
                about(side, yours, "asks to take back two moves: theirs and yours.")
            } else {
                about(side, "You asked to take back your move.", "asks to take back a move.")
            }
        } else if let Some(side) = anyone(table.rematch) {
            about(side, "You asked for a rematch. Waiting…", "wants a rematch.")
        } else if let Some(side) = table.resigned {
            about(side, "You resigned.", "resigned.")
        } else if let Some(side) = absent.filter(|_| table.status == Status::Playing) {
            html! { (cast.subject(side)) " is away. The game will wait. " (guidance(game)) }
        } else if table.you.is_none() && table.status != Status::Waiting {
            html! { "You are watching. " (guidance(game)) }
        } else {
            guidance(game)
        }
    }
}

/// The contents of the dialog for how the viewer appears in `seat`.
pub fn appearance(player: &Player, seat: Side) -> Markup {
    html! {
        h2 #dialog-title { "Your name and symbol" }
        section { (player_fields(player, seat, "What the others see")) }
    }
}

fn controls(table: &Snapshot) -> Markup {
    let is_open = !table.left.x && !table.left.o;
    html! {
        @match (table.status, table.you) {
            (Status::Waiting, None) if is_open => (main_button("join", "Join game", true)),
            (Status::Waiting, Some(_)) if is_open => (main_button("show_invitation", "Send the link", true)),
            (Status::Playing, Some(you)) if table.takeback == Some(you.other()) => {
                (main_button("accept_takeback", "Accept", true))
                (main_button("decline_takeback", "Decline", false))
            },
            (Status::Playing, Some(_)) => {
                (button("undo", "Take back", table.takeback.is_none() && !table.moves.is_empty()))
                (button("resign", "Resign", true))
            },
            (Status::Won | Status::Drawn, you) => {
                (button("replay", "Review", true))
                @if let Some(you) = you.filter(|_| is_open) {
                    (main_button("rematch", "Play again", !table.rematch[you]))
                }
            },
            _ => {},
        }
    }
}

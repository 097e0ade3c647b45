use maud::{Markup, html};
use noughts_engine::{BySide, Game, IllegalGame, Outcome, Side, Square};
use serde::Deserialize;

use super::board::BoardView;
use super::boards::guidance;
use super::cast::Cast;
use super::controls::{button, main_button};
use super::stage::{Stage, message, tally};
use crate::Refusal;
use crate::online::{Snapshot, Status};

/// An online table as one page sees it.
#[derive(Deserialize)]
pub struct Visit {
    table: Snapshot,
    connected: BySide<bool>,
    /// A move that this page has made, and the server has yet to confirm.
    pending: Option<Square>,
    reconnecting: bool,
}

impl Visit {
    /// Refuses a pending move that the server is bound to refuse.
    pub fn draw(&self) -> Result<Markup, Refusal> {
        let table = &self.table;
        let game = self.game()?;
        let cast = Cast { players: &table.players, you: table.you, computer: None };
        let outcome = match table.status {
            Status::Won | Status::Drawn => Some(table.winner.map_or(Outcome::Drawn, Outcome::Won)),
            // A result is the referee's to announce, so a pending move shows only its mark.
            Status::Waiting | Status::Playing => None,
        };
        let turn = if self.pending.is_some() { table.turn.map(Side::other) } else { table.turn };
        let seat = |side: Side, content| {
            let presence = if self.connected[side] { "connected" } else { "not connected" };
            html! {
                .seat.active[turn == Some(side)] data-side=(side.as_str()) {
                    (content) span.presence.here[self.connected[side]] role="img" aria-label=(presence) title=(presence) {}
                }
            }
        };
        let panel = html! {
            (tally(cast, table.score, &seat))
            .controls { (self.controls()) }
            .tools {
                (button("back", "Home", true))
                (button("show_invitation", "Link", true))
                (button("show_profile", "Your name", true))
                @if table.you.is_some_and(|you| !table.left[you]) && table.status != Status::Playing {
                    (button("leave", "Leave", true))
                }
            }
        };
        let message = match (table.status, table.you) {
            (Status::Waiting, _) if table.left.x => html! { "This invitation is closed" },
            (Status::Waiting, Some(_)) => html! { "Waiting for your friend" },
            (Status::Waiting, None) => html! { (cast.subject(Side::X)) " invites you" },
            _ => message(cast, turn, outcome),
        };
        let mover = turn.filter(|_| turn == table.you);
        let board = BoardView::new(&game, cast, mover);
        Ok(Stage { message, caption: self.caption(&game, cast), board, panel }.draw())
    }

    fn game(&self) -> Result<Game, Refusal> {
        let table = &self.table;
        let mut game = Game::from_moves(table.board, table.first, table.moves.iter().copied())
            .map_err(|IllegalGame { reason, .. }| reason)?;
        if let Some(square) = self.pending {
            match table.status {
                Status::Waiting if table.you.is_none() => return Err(Refusal::NotJoined),
                Status::Waiting => return Err(Refusal::Waiting),
                _ if table.you.is_none() => return Err(Refusal::Spectator),
                Status::Playing if table.turn != table.you => return Err(Refusal::NotYourTurn),
                Status::Playing => game.play(square)?,
                Status::Won | Status::Drawn => {
                    return Err(noughts_engine::IllegalMove::GameOver.into());
                }
            }
        }
        Ok(game)
    }

    /// The most pressing thing to know.
    fn caption(&self, game: &Game, cast: Cast) -> Markup {
        let table = &self.table;
        let is_you = |side| table.you == Some(side);
        let anyone = |flags: BySide<bool>| Side::BOTH.into_iter().find(|&side| flags[side]);
        let absent = table.you.map(Side::other).filter(|&other| !self.connected[other]);
        let about = |side, yours: &str, theirs: &str| {
            html! { @if is_you(side) { (yours) } @else { (cast.subject(side)) " " (theirs) } }
        };
        if self.reconnecting {
            html! { strong.error { "Connection lost. Reconnecting…" } }
        } else if let Some(side) = anyone(table.left) {
            about(side, "You have left this table.", "has left the table.")
        } else if let Some(side) = table.takeback {
            about(side, "You asked to take back your move.", "asks to take back a move.")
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

    fn controls(&self) -> Markup {
        let table = &self.table;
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
}

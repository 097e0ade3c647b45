//! What every screen with a board has: a row of places to go, a message, the board, and a panel.

use maud::{Html, html};
use noughts_engine::{Game, Outcome, Side, Square};
use noughts_table::{Score, Stop};

use crate::parts::board::BoardView;
use crate::parts::cast::Cast;
use crate::parts::edges::part;
use crate::parts::gomoku::is_gomoku;

pub struct Stage<'a> {
    pub top: Html,
    /// The computer, if it is playing.
    pub face: Option<Html>,
    pub message: Html,
    /// A quiet line under the message. The page covers it with a refusal when there is one.
    pub caption: Html,
    pub board: BoardView<'a>,
    /// Whoever has just won, if that is cause for confetti.
    pub celebrated: Option<Side>,
    pub panel: Html,
}

const CONFETTI: usize = 40;

impl Stage<'_> {
    pub fn draw(self) -> Html {
        let board = self.board.draw();
        self.around(board)
    }

    /// For the first screen: see [`BoardView::draw_plain`].
    pub fn draw_plain(self) -> Html {
        let board = self.board.draw_plain();
        self.around(board)
    }

    fn around(self, board: Html) -> Html {
        html! {
            .stage.gomoku[is_gomoku(self.board.game.board())] {
                .top data-part="1" { (part(self.top)) }
                .words.with-face[self.face.is_some()] {
                    p.unseen aria-live="polite" aria-atomic="true" { (last_move(self.board.game, self.board.cast)) }
                    @if let Some(face) = self.face { (face) }
                    p.message role="status" aria-atomic="true" { (self.message) }
                    p.note role="alert" data-keep {}
                    p.caption aria-live="polite" { span { (self.caption) } }
                }
                (board)
                .panel data-part="1" { (part(self.panel)) }
                @if let Some(side) = self.celebrated {
                    .confetti data-side=(side.as_str()) {
                        @for piece in 0..CONFETTI { i data-style={ "--n:" (piece) } {} }
                    }
                }
            }
        }
    }
}

/// Whose turn it is, or how the round ended.
pub fn message(cast: Cast, turn: Option<Side>, outcome: Option<Outcome>) -> Html {
    let words = cast.words;
    match (outcome.and_then(Outcome::winner), turn) {
        (Some(winner), _) if cast.you == Some(winner) => words.fill("status.you_win", &[]),
        (Some(_), _) if cast.you.is_some() => words.fill("status.you_lose", &[]),
        (Some(winner), _) => cast.about(winner, "status.wins"),
        (None, Some(side)) if cast.you == Some(side) => {
            html! { (cast.badge(side)) " " (words.say("status.your_turn")) }
        }
        (None, Some(side)) => cast.about(side, "status.turn"),
        (None, None) => words.fill("status.tie", &[]),
    }
}

/// How a round ended, when the board does not show it.
pub fn explain(cast: Cast, stop: Stop) -> Html {
    match stop {
        Stop::Resigned(side) if cast.you == Some(side) => cast.about(side, "table.you_resigned"),
        Stop::Resigned(side) => cast.about(side, "status.resigned"),
        Stop::OutOfTime(side) if cast.you == Some(side) => cast.about(side, "clock.you_ran_out"),
        Stop::OutOfTime(side) => cast.about(side, "clock.ran_out"),
        Stop::Agreed => cast.words.fill("table.agreed", &[]),
        Stop::Abandoned => cast.words.fill("table.counts_for_nobody", &[]),
    }
}

/// Something kind, and seldom the same twice running.
pub fn comfort(cast: Cast, losses: u32) -> Html {
    let keys = ["comfort.learning", "comfort.good_try", "comfort.next_time"];
    cast.words.fill(keys[losses as usize % keys.len()], &[])
}

/// What a player's place in the tally holds.
pub fn seat(cast: Cast, side: Side, name: &str, score: Score) -> Html {
    html! {
        span.corner { (cast.badge(side)) } " " span.who { bdi { (name) } } " "
        span data-score=(side.as_str()) { (if side == Side::X { score.x } else { score.o }) }
    }
}

pub fn tally(cast: Cast, score: Score, seat: &dyn Fn(Side) -> Html) -> Html {
    html! {
        .tally role="group" aria-label=(cast.words.say("score.title")) {
            (seat(Side::X))
            .ties { span.who { (cast.words.say("score.ties")) } " " span data-score="draws" { (score.draws) } }
            (seat(Side::O))
        }
    }
}

/// What a screen reader is told of the last move, and of the marks that vanish.
fn last_move(game: &Game, cast: Cast) -> Html {
    let Some(square) = game.last_move() else { return html! {} };
    let index = game.moves().len() - 1;
    let tell = |key, index, square: Square| {
        let symbol = cast.symbol(game.side_of_move(index));
        cast.words.fill(key, &[("symbol", &symbol), ("square", &square.name())])
    };
    html! {
        (tell("status.played", index, square))
        @if let Some(gone) = game.after(index).fading() { " " (tell("status.vanished", index, gone)) }
        @if let Some(next) = game.fading() { " " (tell("status.fading", index + 1, next)) }
    }
}

//! What every screen with a board has: a message, a note, the board, and a panel of its own.

use maud::{Markup, html};
use noughts_engine::{Game, Outcome, Side};

use super::board::BoardView;
use super::cast::Cast;
use crate::Score;

pub struct Stage<'a> {
    pub message: Markup,
    /// A quiet line under the message. The page covers it with a refusal when there is one.
    pub caption: Markup,
    pub board: BoardView<'a>,
    pub panel: Markup,
}

impl Stage<'_> {
    pub fn draw(self) -> Markup {
        html! {
            .stage {
                .words {
                    p.unseen aria-live="polite" aria-atomic="true" { (last_move(self.board.game, self.board.cast)) }
                    p.message role="status" aria-atomic="true" { (self.message) }
                    p.note role="alert" data-keep {}
                    p.caption aria-live="polite" { span { (self.caption) } }
                }
                (self.board.draw())
                .panel { (self.panel) }
            }
        }
    }
}

/// Whose turn it is, or how the round ended.
pub fn message(cast: Cast, turn: Option<Side>, outcome: Option<Outcome>) -> Markup {
    html! {
        @match (outcome.and_then(Outcome::winner), turn) {
            (Some(winner), _) if cast.you == Some(winner) => "You win!",
            (Some(_), _) if cast.you.is_some() => "You lose",
            (Some(winner), _) => { (cast.subject(winner)) " wins!" },
            (None, Some(side)) if cast.you == Some(side) => { (cast.badge(side)) " Your turn" },
            (None, Some(side)) => { (cast.subject(side)) "’s turn" },
            (None, None) => "It’s a tie!",
        }
    }
}

/// The three counts, with `seat` drawing what surrounds each player's own.
pub fn tally(cast: Cast, score: Score, seat: &dyn Fn(Side, Markup) -> Markup) -> Markup {
    let player = |side: Side, wins: u32| {
        let content = html! {
            span.who { (cast.badge(side)) " " bdi { (cast.label(side)) } } " "
            span data-score=(side.as_str()) { (wins) }
        };
        seat(side, content)
    };
    html! {
        .tally role="group" aria-label="Score" {
            (player(Side::X, score.x))
            .ties { span.who { "Ties" } " " span data-score="draws" { (score.draws) } }
            (player(Side::O, score.o))
        }
    }
}

fn last_move(game: &Game, cast: Cast) -> Markup {
    html! {
        @if let Some(square) = game.last_move() {
            (cast.symbol(game.side_of_move(game.moves().len() - 1))) " played " (square) "."
        }
    }
}

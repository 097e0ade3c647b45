//! The board as an ARIA grid of buttons, between a layer of grid lines and one of winning lines.

use maud::{Markup, html};
use noughts_engine::{Game, Line, Outcome, Side, Square};

use super::cast::Cast;
use super::picture::{grid_lines, view_box, winning_lines};

pub struct BoardView<'a> {
    pub game: &'a Game,
    pub cast: Cast<'a>,
    /// The side that the viewer may move for now, whose mark is previewed.
    pub mover: Option<Side>,
}

impl<'a> BoardView<'a> {
    pub fn new(game: &'a Game, cast: Cast<'a>, mover: Option<Side>) -> BoardView<'a> {
        BoardView { game, cast, mover }
    }

    pub fn draw(&self) -> Markup {
        let board = self.game.board();
        let winning: Vec<_> =
            self.game.winning_lines().into_iter().flat_map(Line::squares).collect();
        let ending = self.game.outcome().map(|outcome| match outcome {
            Outcome::Won(side) => side.as_str(),
            Outcome::Drawn => "tie",
        });
        html! {
            .frame data-style={ "--columns:" (board.width()) ";--rows:" (board.height()) } {
                .board data-board=(board) data-ending=[ending]
                    data-mover=[self.mover.map(Side::as_str)]
                    data-preview=[self.mover.map(|side| self.cast.symbol(side))]
                    data-style=[self.mover.map(|side| preview_style(self.cast.symbol(side)))]
                {
                    svg.layer viewBox=(view_box(board)) aria-hidden="true" { (grid_lines(board)) }
                    div role="grid" aria-label="Board" {
                        @for row in 0..board.height() {
                            div role="row" {
                                @for column in 0..board.width() {
                                    div role="gridcell" { (self.square(Square::new(column, row), &winning)) }
                                }
                            }
                        }
                    }
                    svg.layer viewBox=(view_box(board)) aria-hidden="true" { (winning_lines(self.game)) }
                }
            }
        }
    }

    fn square(&self, square: Square, winning: &[Square]) -> Markup {
        let owner = self.game.mark(square);
        let wins = winning.contains(&square);
        let is_last = self.game.last_move() == Some(square);
        let is_tab_stop = square == self.game.last_move().unwrap_or(Square::new(0, 0));
        let name = square.to_string();
        html! {
            button.square.last[is_last].winning[wins] data-do="move" value=(name)
                tabindex=(if is_tab_stop { "0" } else { "-1" })
                aria-label={ (name) ", " (owner.map_or("empty", |side| self.cast.symbol(side))) }
                aria-description=[wins.then_some("in the winning line")]
                aria-disabled=[owner.map(|_| "true")]
            {
                @if let Some(side) = owner { (self.cast.mark(side)) }
            }
        }
    }
}

/// Every code point is escaped, so that no symbol can end the CSS string.
fn preview_style(symbol: &str) -> String {
    let escaped: String = symbol.chars().map(|c| format!("\\{:x}", u32::from(c))).collect();
    format!("--preview:'{escaped}'")
}

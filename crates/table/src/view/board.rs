//! The board as an ARIA grid of buttons, between a layer of grid lines and one of winning lines.

use maud::{Markup, PreEscaped, html};
use noughts_engine::computer::Value;
use noughts_engine::{Board, Game, Line, Outcome, Side, Square};

use super::cast::Cast;
use super::picture::{grid_lines, view_box, winning_lines};
use super::ultimate;

/// From this many squares a side, a board takes the whole width of a phone.
const LARGE_SIDE: u8 = 14;

/// Lets the page tell which rows have changed without parsing them.
const PART_EDGE: PreEscaped<&str> = PreEscaped("<!--part-->");

pub struct BoardView<'a> {
    pub game: &'a Game,
    pub cast: Cast<'a>,
    /// The side that the viewer may move for now, whose mark is previewed.
    pub mover: Option<Side>,
    /// What free squares lead to, for the side to move.
    pub values: &'a [(Square, Value)],
    /// A square that would have been better than the last move.
    pub better: Option<Square>,
}

impl<'a> BoardView<'a> {
    pub fn new(game: &'a Game, cast: Cast<'a>, mover: Option<Side>) -> BoardView<'a> {
        BoardView { game, cast, mover, values: &[], better: None }
    }

    pub fn draw(&self) -> Markup {
        let board = self.game.board();
        let lines = if self.is_ultimate() { Vec::new() } else { self.game.winning_lines() };
        let winning: Vec<_> = lines.into_iter().flat_map(Line::squares).collect();
        let ending = self.game.outcome().map(|outcome| match outcome {
            Outcome::Won(side) => side.as_str(),
            Outcome::Drawn => "tie",
        });
        html! {
            .frame.large[board.width().max(board.height()) >= LARGE_SIDE]
                data-style={ "--columns:" (board.width()) ";--rows:" (board.height()) }
            {
                .board data-board=(board) data-ending=[ending]
                    data-mover=[self.mover.map(Side::as_str)]
                    data-preview=[self.mover.map(|side| self.cast.symbol(side))]
                    data-style=[self.mover.and_then(|side| preview_style(self.cast.symbol(side)))]
                {
                    svg.layer viewBox=(view_box(board)) aria-hidden="true" { (grid_lines(board)) }
                    div role="grid" aria-label="Board" {
                        @for row in 0..board.height() {
                            div role="row" data-part {
                                (PART_EDGE)
                                @for column in 0..board.width() {
                                    div role="gridcell" { (self.square(Square::new(column, row), &winning)) }
                                }
                                (PART_EDGE)
                            }
                        }
                    }
                    @if self.is_ultimate() { (ultimate::small_boards(self.game, self.cast)) }
                    svg.layer.strikes viewBox=(view_box(board)) aria-hidden="true" { (winning_lines(self.game)) }
                }
            }
        }
    }

    fn square(&self, square: Square, winning: &[Square]) -> Markup {
        let (game, owner) = (self.game, self.game.mark(square));
        let wins = winning.contains(&square);
        let is_last = game.last_move() == Some(square);
        let is_tab_stop = square == Square::new(0, 0);
        let value =
            self.values.iter().find(|(at, _)| *at == square).map(|&(_, value)| word_for(value));
        let is_shut = self.is_ultimate() && game.check(square).is_err();
        let sends = (self.is_ultimate() && !is_shut).then(|| ultimate::destination(game, square));
        let description = match wins {
            true => Some("in the winning line".into()),
            false => self.is_ultimate().then(|| ultimate::describe(game, self.cast, square)),
        };
        let name = square.to_string();
        html! {
            button.square.last[is_last].mistake[is_last && self.better.is_some()].winning[wins].shut[is_shut]
                .hinted[self.better == Some(square)]
                data-do="move" value=(name) tabindex=(if is_tab_stop { "0" } else { "-1" })
                data-sends=[sends.map(|board| board.map_or(0, |board| board.index() + 1))]
                aria-label={
                    (name) ", " (owner.map_or("empty", |side| self.cast.symbol(side)))
                    @if let Some(value) = value { ", " (value) }
                }
                aria-description=[description] aria-disabled=[owner.map(|_| "true")]
            {
                @if let Some(side) = owner { (self.cast.mark(side)) }
                @if let Some(value) = value {
                    span.value data-value=(value) { (if game.board().area() > 25 { &value[..1] } else { value }) }
                }
            }
        }
    }

    fn is_ultimate(&self) -> bool {
        self.game.board() == Board::ULTIMATE
    }
}

fn word_for(value: Value) -> &'static str {
    match value {
        Value::Win => "win",
        Value::Draw => "draw",
        Value::Loss => "loss",
    }
}

/// X and O are previewed as strokes. Any other symbol is escaped whole, so that it stays text.
fn preview_style(symbol: &str) -> Option<String> {
    let escaped: String = symbol.chars().map(|c| format!("\\{:x}", u32::from(c))).collect();
    (symbol != "X" && symbol != "O").then(|| format!("--preview:'{escaped}'"))
}

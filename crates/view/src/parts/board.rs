//! The board as an ARIA grid of buttons, between a layer of grid lines and one of winning lines.

use maud::{Markup, html};
use noughts_engine::computer::Value;
use noughts_engine::{Board, Game, Line, Outcome, Side, SmallBoard, Square};

use crate::parts::cast::Cast;
use crate::parts::edges::{inner_part, part};
use crate::parts::picture::{grid_lines, view_box, winning_lines};
use crate::parts::ultimate;

/// From this many squares a side, a board takes the whole width of a phone.
const LARGE_SIDE: u8 = 14;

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

/// What is worked out once for all the squares.
struct Shared {
    empty: String,
    small_boards: Vec<Markup>,
    winning: Vec<Square>,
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
        let words = self.cast.words;
        let small_boards = SmallBoard::all().filter(|_| self.is_ultimate());
        let shared = Shared {
            empty: words.say("square.empty"),
            small_boards: small_boards
                .map(|it| ultimate::describe(self.game, self.cast, it))
                .collect(),
            winning,
        };
        html! {
            .frame.large[board.width().max(board.height()) >= LARGE_SIDE] dir="ltr"
                data-style={ "--columns:" (board.width()) ";--rows:" (board.height()) }
            {
                .board data-board=(board) data-ending=[ending]
                    data-mover=[self.mover.map(Side::as_str)]
                    data-preview=[self.mover.map(|side| self.cast.symbol(side))]
                    data-style=[self.mover.and_then(|side| preview_style(self.cast.symbol(side)))]
                {
                    .layer data-part="1" { (part(html! { svg.layer viewBox=(view_box(board)) aria-hidden="true" { (grid_lines(board)) } })) }
                    div role="grid" aria-label=(words.say("board.title")) data-part="1" { (part(self.rows(&shared))) }
                    @if self.is_ultimate() {
                        #small-boards.small-boards.layer aria-hidden="true" data-part="1" { (part(ultimate::small_boards(self.game, self.cast))) }
                    }
                    @if self.game.outcome().is_some() {
                        svg.strikes.layer viewBox=(view_box(board)) aria-hidden="true" { (winning_lines(self.game)) }
                    }
                }
            }
        }
    }

    fn rows(&self, shared: &Shared) -> Markup {
        let board = self.game.board();
        let cells = |row| {
            html! {
                @for column in 0..board.width() {
                    div role="gridcell" { (self.square(Square::new(column, row), shared)) }
                }
            }
        };
        html! { @for row in 0..board.height() { div role="row" data-part="2" { (inner_part(cells(row))) } } }
    }

    fn square(&self, square: Square, shared: &Shared) -> Markup {
        let (game, owner, words) = (self.game, self.game.mark(square), self.cast.words);
        let wins = shared.winning.contains(&square);
        let is_last = game.last_move() == Some(square);
        let is_tab_stop = square == Square::new(0, 0);
        let value =
            self.values.iter().find(|(at, _)| *at == square).map(|&(_, value)| keys_for(value));
        let is_shut = self.is_ultimate() && game.check(square).is_err();
        let sends = (self.is_ultimate() && !is_shut).then(|| ultimate::destination(game, square));
        let description = match sends {
            _ if wins => Some(words.fill("square.winning", &[])),
            Some(next) => Some(ultimate::describe_sending(words, next)),
            None => shared.small_boards.get(SmallBoard::containing(square).index()).cloned(),
        };
        let name = square.name();
        html! {
            button.square.last[is_last].mistake[is_last && self.better.is_some()].winning[wins].shut[is_shut]
                .hinted[self.better == Some(square)]
                data-do="move" value=(name) tabindex=(if is_tab_stop { "0" } else { "-1" })
                data-sends=[sends.map(|board| board.map_or(0, |board| board.index() + 1))]
                aria-label={
                    (name) ", " (owner.map_or(&*shared.empty, |side| self.cast.symbol(side)))
                    @if let Some([_, word, _]) = value { ", " (words.say(word)) }
                }
                aria-description=[description] aria-disabled=[owner.map(|_| "true")]
            {
                @if let Some(side) = owner { (self.cast.mark(side)) }
                @if let Some([value, word, initial]) = value {
                    span.value data-value=(value) { (words.say(if game.board().area() > 16 { initial } else { word })) }
                }
            }
        }
    }

    fn is_ultimate(&self) -> bool {
        self.game.board() == Board::ULTIMATE
    }
}

/// Its name for the stylesheet, and the keys of its word and its initial.
fn keys_for(value: Value) -> [&'static str; 3] {
    match value {
        Value::Win => ["win", "value.win", "value.win_initial"],
        Value::Draw => ["draw", "value.draw", "value.draw_initial"],
        Value::Loss => ["loss", "value.loss", "value.loss_initial"],
    }
}

/// X and O are previewed as strokes. Any other symbol is escaped whole, so that it stays text.
fn preview_style(symbol: &str) -> Option<String> {
    let escaped: String = symbol.chars().map(|c| format!("\\{:x}", u32::from(c))).collect();
    (symbol != "X" && symbol != "O").then(|| format!("--preview:'{escaped}'"))
}

//! The board as an ARIA grid of buttons, between a layer of grid lines and one of winning lines.

use maud::{Html, html};
use noughts_engine::computer::Value;
use noughts_engine::{Game, Line, Mark, Outcome, Shape, Side, SmallBoard, Square};

use crate::parts::cast::Cast;
use crate::parts::edges::{inner_part, part};
use crate::parts::gomoku::{is_gomoku, is_star_point};
use crate::parts::picture::{ruling, view_box, winning_lines};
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
    /// Whether the letters and numbers always show. If not, they show while a note names a square.
    pub coordinates: bool,
    /// Whether each mark has the number of the move that placed it.
    pub numbers: bool,
    /// Whether row 1 is at the bottom.
    pub flipped: bool,
    pub threats: &'a [Line],
    /// Squares to draw the eye to.
    pub pointed: &'a [Square],
    /// The marks of a position that is being set up, which an empty game is drawn with.
    pub drafted: &'a [Mark],
}

/// What a square shows besides its mark.
#[derive(Default)]
pub(super) struct Annotation {
    pub is_pointed: bool,
    pub is_mistake: bool,
    pub drafted: Option<Side>,
    /// The end of its accessible name.
    pub label: Html,
    pub content: Html,
}

/// What is worked out once for all the squares.
struct Shared<'a> {
    annotate: &'a dyn Fn(Square) -> Annotation,
    empty: String,
    small_boards: Vec<Html>,
    winning: Vec<Square>,
}

impl<'a> BoardView<'a> {
    pub fn new(game: &'a Game, cast: Cast<'a>, mover: Option<Side>) -> BoardView<'a> {
        BoardView {
            game,
            cast,
            mover,
            values: &[],
            better: None,
            coordinates: false,
            numbers: false,
            flipped: false,
            threats: &[],
            pointed: &[],
            drafted: &[],
        }
    }

    /// Leaves out what `annotations.rs` adds, so that a first visit does not fetch that code.
    pub fn draw_plain(&self) -> Html {
        self.draw_with(&|_| Annotation::default(), Html::default())
    }

    pub(super) fn draw_with(&self, annotate: &dyn Fn(Square) -> Annotation, overlay: Html) -> Html {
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
            annotate,
            empty: words.say("square.empty"),
            small_boards: small_boards
                .map(|it| ultimate::describe(self.game, self.cast, it))
                .collect(),
            winning,
        };
        let lines =
            html! { svg.layer viewBox=(view_box(board)) aria-hidden="true" { (ruling(board)) } };
        html! {
            .frame.large[board.width().max(board.height()) >= LARGE_SIDE]
                .gomoku[is_gomoku(board)].labelled[self.coordinates].flipped[self.flipped] dir="ltr"
                data-style={ "--columns:" (board.width()) ";--rows:" (board.height()) }
            {
                .board data-board=(board) data-ending=[ending]
                    data-mover=[self.mover.map(Side::as_str)]
                    data-preview=[self.mover.map(|side| self.cast.symbol(side))]
                    data-style=[self.mover.and_then(|side| preview_style(self.cast.symbol(side)))]
                {
                    .layer data-part="1" { (part(lines)) }
                    div role="grid" aria-label=(words.say("board.title")) data-part="1" { (part(self.rows(&shared))) }
                    @if self.is_ultimate() {
                        #small-boards.small-boards.layer aria-hidden="true" data-part="1" { (part(ultimate::small_boards(self.game, self.cast))) }
                    }
                    .coordinates.layer aria-hidden="true" translate="no" data-part="1" { (part(self.coordinates())) }
                    (overlay)
                    @if self.game.outcome().is_some() {
                        svg.strikes.layer viewBox=(view_box(board)) aria-hidden="true" { (winning_lines(self.game)) }
                    }
                }
            }
        }
    }

    /// From the top down.
    fn row_order(&self) -> impl Iterator<Item = u8> {
        let height = self.game.board().height();
        (0..height).map(move |place| if self.flipped { height - 1 - place } else { place })
    }

    fn coordinates(&self) -> Html {
        html! {
            .letters { @for column in 0..self.game.board().width() { i { (char::from(b'a' + column)) } } }
            .numbers { @for row in self.row_order() { i { (row + 1) } } }
        }
    }

    fn rows(&self, shared: &Shared) -> Html {
        let board = self.game.board();
        let cells = |row| {
            html! {
                @for column in 0..board.width() {
                    div role="gridcell" { (self.square(Square::new(column, row), shared)) }
                }
            }
        };
        html! { @for row in self.row_order() { div role="row" data-part="2" { (inner_part(cells(row))) } } }
    }

    fn square(&self, square: Square, shared: &Shared) -> Html {
        let (game, owner, words) = (self.game, self.game.mark(square), self.cast.words);
        let wins = shared.winning.contains(&square);
        let is_last = game.last_move() == Some(square);
        let is_fading = game.fading() == Some(square);
        let is_tab_stop = square == Square::new(0, 0);
        let is_shut = self.is_ultimate() && game.check(square).is_err();
        let sends = (self.is_ultimate() && !is_shut).then(|| ultimate::destination(game, square));
        let description = match sends {
            _ if wins => Some(words.fill("square.winning", &[])),
            _ if is_fading => Some(words.fill("square.fading", &[])),
            Some(next) => Some(ultimate::describe_sending(words, next)),
            None => shared.small_boards.get(SmallBoard::containing(square).index()).cloned(),
        };
        let (name, annotation) = (square.name(), (shared.annotate)(square));
        let shown = owner.or(annotation.drafted);
        html! {
            button.square.last[is_last].mistake[annotation.is_mistake].winning[wins].shut[is_shut]
                .hinted[annotation.is_pointed].fading[is_fading].star[is_star_point(game.board(), square)]
                data-do="move" value=(name) tabindex=(if is_tab_stop { "0" } else { "-1" })
                data-sends=[sends.map(|board| board.map_or(0, |board| board.index() + 1))]
                aria-label={
                    (name) ", " (shown.map_or(&*shared.empty, |side| self.cast.symbol(side)))
                    (annotation.label)
                }
                aria-description=[description] aria-disabled=[owner.map(|_| "true")]
            {
                @if let Some(side) = shown { (self.cast.mark(side)) }
                (annotation.content)
            }
        }
    }

    fn is_ultimate(&self) -> bool {
        matches!(self.game.board().shape(), Shape::Ultimate)
    }
}

/// X and O are previewed as strokes. Any other symbol is escaped whole, so that it stays text.
fn preview_style(symbol: &str) -> Option<String> {
    let escaped: String = symbol.chars().map(|c| format!("\\{:x}", u32::from(c))).collect();
    (symbol != "X" && symbol != "O").then(|| format!("--preview:'{escaped}'"))
}

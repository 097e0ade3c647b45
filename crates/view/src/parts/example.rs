//! A picture in which the moves appear one by one, to show a rule without words.

use maud::{Html, html};
use noughts_engine::{Game, Shape};

use crate::parts::cast::Cast;
use crate::parts::gomoku::is_gomoku;
use crate::parts::picture::{mark, ruling, view_box, winning_lines};
use crate::parts::ultimate;

pub fn played_out(game: &Game, cast: Cast) -> Html {
    let (board, moves) = (game.board(), game.moves());
    // Gomoku's marks would be specks, so only its middle shows.
    let view = if is_gomoku(board) { "35 35 80 80".into() } else { view_box(board) };
    html! {
        svg.picture.example.gomoku[is_gomoku(board)] viewBox=(view) aria-hidden="true" data-style={ "--moves:" (moves.len()) } {
            (ruling(board))
            (winning_lines(game))
            @for (index, &square) in moves.iter().enumerate() {
                @let removal = (index + 1..moves.len()).find(|&it| game.after(it).fading() == Some(square));
                @let mark = mark(cast, board, game.side_of_move(index), square);
                g data-style={ "--n:" (index) } {
                    @if matches!(board.shape(), Shape::Ultimate) { (ultimate::sending(square)) }
                    @match removal {
                        Some(removal) => g.gone data-style={ "--n:" (removal) } { (mark) },
                        None => (mark),
                    }
                }
            }
        }
    }
}

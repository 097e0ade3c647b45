//! The lines that a lesson draws on the board, to show what it is about.

use noughts_engine::{Game, Line, Shape, Side, SmallBoard, Square};

/// The lines that `side` could finish with one move.
pub fn lines(game: &Game, side: Side) -> Vec<Line> {
    lines_with_gaps::<1>(game, side).into_iter().map(|(line, _)| line).collect()
}

/// For each square on which `side` could fork, the lines that would then lack one mark.
pub fn forks(game: &Game, side: Side) -> Vec<Vec<Line>> {
    let lines = lines_with_gaps::<2>(game, side);
    let fork_at = |square: Square| {
        let crossing: Vec<_> = lines.iter().filter(|(_, gaps)| gaps.contains(&square)).collect();
        let first = crossing.first()?;
        let differ = crossing.iter().any(|(_, gaps)| gaps.iter().any(|it| !first.1.contains(it)));
        differ.then(|| crossing.iter().map(|(line, _)| *line).collect())
    };
    game.board().squares().filter_map(fork_at).collect()
}

/// On Ultimate, from a square to the middle of the small board that it points at.
pub fn sending(square: Square) -> Line {
    Line { from: square, to: SmallBoard::matching(square).centre() }
}

fn lines_with_gaps<const GAPS: usize>(game: &Game, side: Side) -> Vec<(Line, [Square; GAPS])> {
    let board = game.board();
    let reach = match board.shape() {
        Shape::Grid { k, .. } => k as i8 - 1,
        // There, filling the gaps of a line is not enough to win.
        Shape::ExactFive | Shape::Ultimate | Shape::Vanishing => return Vec::new(),
    };
    let line_from = |from: Square, (right, down): (i8, i8)| {
        let to = from.offset(right * reach, down * reach)?;
        board.index_of(to)?;
        let line = Line { from, to };
        let lacking: Vec<_> = line.squares().filter(|&it| game.mark(it) != Some(side)).collect();
        let gaps: [Square; GAPS] = lacking.try_into().ok()?;
        gaps.iter().all(|&gap| game.mark(gap).is_none()).then_some((line, gaps))
    };
    let ways = [(1, 0), (0, 1), (1, 1), (-1, 1)];
    board.squares().flat_map(|from| ways.map(|way| line_from(from, way))).flatten().collect()
}

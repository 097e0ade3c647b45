//! The lines that a lesson draws on the board, to show what it is about.

use noughts_engine::computer::puzzle::Goal;
use noughts_engine::{Game, Line, Shape, Side, SmallBoard, Square};

use super::attempt::{Attempt, Phase};

/// The learner's own threats while they attack well, and otherwise those against them.
pub fn of_attempt(attempt: &Attempt) -> Vec<Line> {
    let (game, learner) = (attempt.game(), attempt.learner());
    let is_asking = attempt.phase() == Phase::Asking;
    match attempt.goal() {
        _ if game.outcome().is_some() => Vec::new(),
        Goal::SendTo(_) if is_asking => attempt.hint.map(sending).into_iter().collect(),
        Goal::SendTo(_) => game.last_move().map(sending).into_iter().collect(),
        // One fork is enough to make. Two show that blocking one will not do, and more are a tangle.
        Goal::WinIn(_) if is_asking => nearest(game, learner, 1),
        _ if is_asking => nearest(game, learner.other(), 2),
        Goal::WinIn(_) if attempt.mistake.is_none() => lines(game, learner),
        _ => lines(game, learner.other()),
    }
}

/// What the last move did, with its side: where it sent, what it blocked, or what it threatens.
pub fn of_last_move(game: &Game) -> (Side, Vec<Line>) {
    let last = game.moves().len().saturating_sub(1);
    let mover = game.side_of_move(last);
    let blocked = lines(&game.after(last), mover.other());
    match game.board().shape() {
        _ if game.outcome().is_some() => (mover, Vec::new()),
        Shape::Ultimate => (mover, game.last_move().map(sending).into_iter().collect()),
        _ if blocked.is_empty() => (mover, nearest(game, mover, 2)),
        _ => (mover.other(), blocked),
    }
}

/// The lines that `side` could finish, or if there are none, those of so many of its forks.
fn nearest(game: &Game, side: Side, most_forks: usize) -> Vec<Line> {
    let mut found = lines(game, side);
    if found.is_empty() {
        for line in forks(game, side).into_iter().take(most_forks).flatten() {
            if !found.contains(&line) {
                found.push(line);
            }
        }
    }
    found
}

/// The lines that `side` could finish with one move.
fn lines(game: &Game, side: Side) -> Vec<Line> {
    lines_with_gaps::<1>(game, side).into_iter().map(|(line, _)| line).collect()
}

/// For each square on which `side` could fork, the lines that would then lack one mark.
fn forks(game: &Game, side: Side) -> Vec<Vec<Line>> {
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
fn sending(square: Square) -> Line {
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

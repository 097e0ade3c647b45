//! How each level picks its move.

use super::budget::Deadline;
use super::position::{Candidate, Move};
use super::score::win_on;
use super::search::{Search, select_next};
use super::thinker::Verdict;
use super::{Level, Reason, Value};
use crate::{Board, Game, Square};

/// The computer's move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choice {
    pub square: Square,
    /// Of the position, for the side to move, if the search proved it.
    pub value: Option<Value>,
    /// With a proved win or loss, the moves of both sides from `square` to the end of the game.
    pub line: Vec<Square>,
    /// If Best has proved nothing, the result that it expects, from -1000 to 1000.
    pub estimate: Option<i32>,
}

const BEGINNER_BLOCKS_PERCENT: u32 = 10;
const EASY_WINS_PERCENT: u32 = 75;
const EASY_BLOCKS_PERCENT: u32 = 35;
/// How often Hard plays like Medium. On a small board, looking ahead is close to perfect play.
const HARD_SLIPS_PERCENT: u32 = 10;
const HARD_SLIPS_PERCENT_IF_SMALL: u32 = 35;
/// On up to so many squares, a little care is enough never to lose.
const SMALL_AREA: usize = 25;
/// On up to so many, Medium knows to take the centre, and Hard sees to the end.
const TINY_AREA: usize = 9;
const HARD_DEPTH: i32 = 2;

/// The level's move, with the line behind it if that was proved to win or lose.
pub(super) fn choice(game: &Game, level: Level, search: &mut Search) -> Choice {
    let (Verdict { best, value, score, .. }, deadline) = decide(game, level, search);
    let is_estimated = level == Level::Best && value.is_none();
    let estimate = is_estimated.then(|| search.evaluation(score, None).permille());
    let decisive = value.filter(|&value| value != Value::Draw);
    let line = decisive.map_or_else(Vec::new, |value| search.proved_line(best, value, deadline));
    Choice { square: search.position.square_of(best), value, line, estimate }
}

/// The level's move, and the deadline for following it up.
pub(super) fn decide(game: &Game, level: Level, search: &mut Search) -> (Verdict, Deadline) {
    let area = game.board().area();
    let slips = if area <= SMALL_AREA { HARD_SLIPS_PERCENT_IF_SMALL } else { HARD_SLIPS_PERCENT };
    let unsearched = |at| (Verdict::new(at, 0, None), Deadline::PAST);
    match level {
        Level::Beginner => unsearched(beginner(game, search)),
        Level::Easy => unsearched(easy(game, search)),
        Level::Medium => unsearched(medium(game, search)),
        Level::Hard if chance(search, slips) => unsearched(medium(game, search)),
        Level::Hard if area > TINY_AREA => (search.look_ahead(HARD_DEPTH), Deadline::PAST),
        Level::Hard | Level::Best => search.best_play(),
    }
}

/// It never passes over a win, which would look silly. It loses by making few chances for itself.
fn beginner(game: &Game, search: &mut Search) -> Move {
    let mut moves = search.legal_moves();
    prefer(&mut moves, &mut |at| wins(search, at));
    let blocks = chance(search, BEGINNER_BLOCKS_PERCENT);
    prefer(&mut moves, &mut |at| loses(search, at) != blocks);
    prefer_nearby(game, search, &mut moves);
    prefer(&mut moves, &mut |at| !threatens(search, at));
    prefer(&mut moves, &mut |at| search.position.purpose(at).is_some() == blocks);
    any(search, &moves)
}

fn easy(game: &Game, search: &mut Search) -> Move {
    let mut moves = search.legal_moves();
    if chance(search, EASY_WINS_PERCENT) {
        prefer(&mut moves, &mut |at| wins(search, at));
    }
    if chance(search, EASY_BLOCKS_PERCENT) {
        prefer(&mut moves, &mut |at| !loses(search, at));
    }
    prefer_nearby(game, search, &mut moves);
    any(search, &moves)
}

/// Within two squares of the last move, which on the classic board is anywhere.
fn prefer_nearby(game: &Game, search: &Search, moves: &mut Vec<Candidate>) {
    let focus = game.placed().last().copied().unwrap_or(centre(game.board()));
    prefer(moves, &mut |at| {
        let square = search.position.square_of(at);
        square.column().abs_diff(focus.column()).max(square.row().abs_diff(focus.row())) <= 2
    });
}

fn medium(game: &Game, search: &mut Search) -> Move {
    let mut moves = search.legal_moves();
    prefer(&mut moves, &mut |at| wins(search, at));
    prefer(&mut moves, &mut |at| !loses(search, at));
    if loses(search, moves[0].at) {
        prefer(&mut moves, &mut |at| search.position.purpose(at) == Some(Reason::Blocks));
    }
    if game.board().area() <= TINY_AREA || game.placed().is_empty() {
        prefer(&mut moves, &mut |at| search.position.square_of(at) == centre(game.board()));
    }
    if game.board().area() <= SMALL_AREA {
        return any(search, &moves);
    }
    // Any square would be senseless on a larger board, so it takes one that looks good.
    for candidate in &mut moves {
        candidate.promise = (candidate.promise + 1) * search.random.i32(32..96);
    }
    select_next(&mut moves).at
}

/// Keeps only the moves that are `wanted`, if there are any.
fn prefer(moves: &mut Vec<Candidate>, wanted: &mut dyn FnMut(Move) -> bool) {
    let mut kept = 0;
    for place in 0..moves.len() {
        if wanted(moves[place].at) {
            moves.swap(kept, place);
            kept += 1;
        }
    }
    if kept > 0 {
        moves.truncate(kept);
    }
}

/// Whether this move ends the game with a win.
fn wins(search: &mut Search, at: Move) -> bool {
    search.position.play(at);
    let wins = search.is_won();
    search.position.undo(at);
    wins
}

/// Whether this move lets the opponent win at once.
fn loses(search: &mut Search, at: Move) -> bool {
    search.position.play(at);
    let loses = search.position.bounds().low == win_on(search.position.moves_made() + 1);
    search.position.undo(at);
    loses
}

/// Whether this move makes a line that the opponent must block.
fn threatens(search: &mut Search, at: Move) -> bool {
    search.position.play(at);
    let blocks = |search: &mut Search, at| search.position.purpose(at) == Some(Reason::Blocks);
    let threatens = search.legal_moves().iter().any(|reply| blocks(search, reply.at));
    search.position.undo(at);
    threatens
}

fn centre(board: Board) -> Square {
    Square::new(board.width() / 2, board.height() / 2)
}

fn chance(search: &mut Search, percent: u32) -> bool {
    search.random.u32(0..100) < percent
}

fn any(search: &mut Search, moves: &[Candidate]) -> Move {
    moves[search.random.u32(0..moves.len() as u32) as usize].at
}

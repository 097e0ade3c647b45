//! The lists of all that there is to learn, with a tick on what has been done.

use maud::{Html, html};
use noughts_engine::computer::Level;
use noughts_engine::{Board, Game};
use noughts_table::Lineup;

use super::lessons::{LESSONS, Lesson};
use super::puzzles::{BOARDS, GRADES, Listed};
use super::threats;
use crate::Words;
use crate::parts::cast::Cast;
use crate::parts::controls::icon;
use crate::parts::face::{Mood, face};
use crate::parts::names::{board_name, level_name, rule};
use crate::parts::picture::{centre, picture, view_box};

/// With more marks, the small picture of a board is a blot.
const SAMPLE_MOVES: usize = 12;

/// The names of the lessons and puzzles that have been done, with spaces between them.
#[derive(Clone, Copy)]
pub struct Progress<'a>(pub &'a str);

impl Progress<'_> {
    fn has(self, name: &str) -> bool {
        self.0.split([' ']).any(|done| done == name)
    }

    fn has_solved(self, listed: &Listed) -> bool {
        self.has(&listed.puzzle.text())
    }
}

pub fn hub(words: Words, progress: Progress, day: u32) -> Html {
    let lineup = Lineup::plain();
    let cast = Cast::of(words, &lineup);
    html! {
        article.sheet.hub {
            a.back href="#" { (icon("back")) (words.say("common.back_to_game")) }
            h2.unseen { (words.say("learn.all")) }
            h3 { (words.say("learn.lessons")) }
            ul.tiles.lessons { @for lesson in &LESSONS { li { (lesson_tile(cast, progress, lesson)) } } }
            h3 { (words.say("learn.puzzles")) }
            (daily(cast, progress, Listed::of_the_day(day)))
            ul.shelves { @for board in BOARDS { li { (shelf(cast, progress, board)) } } }
            a.feature href="#analyse" {
                span.emblem { (icon("magnifier")) }
                span { strong { (words.say("learn.analysis")) } " " small { (words.say("learn.analysis_about")) } }
                (icon("forward"))
            }
        }
    }
}

/// Every puzzle on one board, unless it has none.
pub fn gallery(words: Words, progress: Progress, board: Board) -> Option<Html> {
    let lineup = Lineup::plain();
    let cast = Cast::of(words, &lineup);
    let tile = |listed: &Listed| {
        html! {
            a.tile href=(listed.puzzle.address()) {
                (picture(&listed.puzzle.game, cast, None))
                strong { (listed.number) } " "
                small { (words.count("puzzle.win_in", listed.puzzle.moves.into(), &[])) }
                (tick(words, progress.has_solved(listed)))
            }
        }
    };
    BOARDS.contains(&board).then(|| html! {
        article.sheet.hub {
            a.back href="#learn" { (icon("back")) (words.say("learn.all")) }
            h2 { (board_name(words, board)) }
            p.quiet { (rule(words, board)) }
            @for grade in GRADES {
                h3 { (face(grade, Mood::Calm)) (level_name(words, grade, board)) }
                ul.tiles.puzzles { @for listed in Listed::of(board, grade) { li { (tile(listed)) } } }
            }
        }
    })
}

fn daily(cast: Cast, progress: Progress, listed: &Listed) -> Html {
    let (words, puzzle) = (cast.words, &listed.puzzle);
    html! {
        a.feature.daily href="#puzzle" {
            (picture(&puzzle.game, cast, None))
            span {
                strong { (words.say("puzzle.daily")) } " "
                small { (board_name(words, puzzle.game.board())) } " "
                small { (words.count("puzzle.win_in", puzzle.moves.into(), &[])) }
            }
            (icon("forward"))
            (tick(words, progress.has_solved(listed)))
        }
    }
}

fn lesson_tile(cast: Cast, progress: Progress, lesson: &Lesson) -> Html {
    let game: Game = lesson.picture.parse().expect("a test draws every lesson");
    let (side, lines) = threats::of_last_move(&game);
    html! {
        a.tile href=(lesson.address()) {
            span.plate {
                (picture(&game, cast, None))
                svg.glow viewBox=(view_box(game.board())) aria-hidden="true" data-side=(side.as_str()) {
                    @for line in lines {
                        @let ((x1, y1), (x2, y2)) = (centre(line.from), centre(line.to));
                        line x1=(x1) y1=(y1) x2=(x2) y2=(y2) {}
                    }
                }
            }
            strong { (cast.words.say(lesson.title)) }
            (tick(cast.words, progress.has(lesson.name)))
        }
    }
}

/// A board's grades. Each leads to its first puzzle that is still unsolved.
fn shelf(cast: Cast, progress: Progress, board: Board) -> Html {
    html! {
        a.shelf-title href={ "#learn/puzzles/" (board) } {
            @if let Some(sample) = Listed::of(board, Level::Easy).last() { (picture(&sample.puzzle.game.after(SAMPLE_MOVES), cast, None)) }
            strong { (board_name(cast.words, board)) }
            (icon("forward"))
        }
        ul.grades { @for grade in GRADES { li { (grade_link(cast.words, progress, board, grade)) } } }
    }
}

fn grade_link(words: Words, progress: Progress, board: Board, grade: Level) -> Html {
    let all: Vec<_> = Listed::of(board, grade).collect();
    let unsolved: Vec<_> = all.iter().filter(|it| !progress.has_solved(it)).collect();
    let (done, total) = (all.len() - unsolved.len(), all.len());
    html! {
        a href=[unsolved.first().copied().or(all.first()).map(|it| it.puzzle.address())] {
            (face(grade, if unsolved.is_empty() { Mood::Amazed } else { Mood::Calm }))
            span.unseen { (board_name(words, board)) " " }
            small { (level_name(words, grade, board)) } " "
            span.meter aria-hidden="true" { i data-style={ "width:" (100 * done / total) "%" } {} }
            span.unseen { (words.fill("learn.done_of", &[("number", &done), ("total", &total)])) }
            (tick(words, unsolved.is_empty()))
        }
    }
}

fn tick(words: Words, is_done: bool) -> Html {
    html! { @if is_done { " " span.tick role="img" aria-label=(words.say("learn.done")) { (icon("tick")) } } }
}

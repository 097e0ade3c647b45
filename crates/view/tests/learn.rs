//! Proves every step of every lesson, and every built-in puzzle.

#[path = "../../engine/tests/oracle/mod.rs"]
mod oracle;

use std::collections::HashSet;

use noughts_engine::computer::puzzle::{self, Goal};
use noughts_engine::computer::{Budget, Level};
use noughts_engine::{Board, Game, Outcome, Shape, Side, Square};
use noughts_view::learn::{Attempt, LESSONS, Listed, Phase, Puzzle};

/// A browser searches this many well within a fifth of a second.
fn quickly() -> Budget<'static> {
    Budget::nodes(200_000)
}

/// The longest win that the plain search can prove or disprove in a moment.
fn reach(board: Board) -> u8 {
    match board.shape() {
        Shape::Grid { width: 3, .. } | Shape::Vanishing => 7,
        Shape::Ultimate => 3,
        Shape::Grid { .. } | Shape::ExactFive => 2,
    }
}

fn accepted(game: &Game, goal: Goal) -> Vec<Square> {
    game.legal_moves().filter(|&it| puzzle::is_right(game, goal, it, quickly()).unwrap()).collect()
}

/// Plays a move and all that follows from it, as the page does.
fn play(attempt: &mut Attempt, square: Square) {
    let verdict = puzzle::judge(&attempt.question(), attempt.goal(), square, quickly()).unwrap();
    attempt.play(square).unwrap();
    attempt.take_verdict(verdict);
    while matches!(attempt.phase(), Phase::Replying | Phase::Refuting) {
        attempt.show_next().unwrap();
    }
}

/// Follows every right move to the end, and takes back every wrong one.
fn explore(game: &Game, goal: Goal, moves: &[Square]) {
    let resumed = || {
        let mut attempt = Attempt::new(game.clone(), goal);
        attempt.resume(moves);
        attempt
    };
    let (question, asked) = (resumed().question(), resumed().goal());
    let answers = match asked {
        Goal::WinIn(moves) if moves > reach(game.board()) => accepted(&question, asked),
        _ => oracle::answers(&question, asked),
    };
    assert!(!answers.is_empty(), "{question}");
    assert_eq!(accepted(&question, asked), answers, "{question}");
    let wrong = question.legal_moves().filter(|square| !answers.contains(square));
    for square in wrong.take(6) {
        let attempt = &mut resumed();
        play(attempt, square);
        assert_eq!(attempt.phase(), Phase::Refuted, "{question} {square}");
        attempt.take_back();
        assert_eq!((attempt.game(), attempt.phase()), (&question, Phase::Asking));
    }
    for square in answers {
        let attempt = &mut resumed();
        play(attempt, square);
        let outcome = attempt.game().outcome();
        match (attempt.phase(), asked) {
            (Phase::Asking, _) => explore(game, goal, attempt.moves_to_resume()),
            (Phase::Solved, Goal::WinIn(left)) => {
                assert_eq!((left, outcome), (1, Some(Outcome::Won(Side::X))), "{question}");
            }
            (Phase::Solved, Goal::NeverLose) => assert_eq!(outcome, Some(Outcome::Drawn)),
            (phase, _) => assert_eq!(phase, Phase::Solved, "{question} {square}"),
        }
    }
}

#[test]
fn every_step_of_every_lesson_accepts_just_its_right_answers() {
    for lesson in &LESSONS {
        assert!(lesson.picture.parse::<Game>().is_ok_and(|game| game.last_move().is_some()));
        for step in lesson.steps {
            let game = step.game();
            assert_eq!(game.turn(), Some(Side::X), "{game}");
            let can_go_wrong = accepted(&game, step.goal).len() < game.legal_moves().count();
            assert!(can_go_wrong || game.moves().is_empty(), "{game}");
            explore(&game, step.goal, &[]);
        }
    }
}

#[test]
fn every_puzzle_is_a_win_in_exactly_its_number_of_moves() {
    for Listed { puzzle: Puzzle { game, moves }, .. } in Listed::all() {
        assert_eq!(puzzle::quickest_win(game, *moves, quickly()), Ok(Some(*moves)), "{game}");
        let fewer = (moves - 1).min(reach(game.board()));
        assert!(!oracle::wins_within(&mut game.clone(), fewer), "{game}");

        // Along the solution, the plain search takes over as soon as the end is within its reach.
        let attempt = &mut Attempt::new(game.clone(), Goal::WinIn(*moves));
        let mut is_confirmed = false;
        for left in (1..=*moves).rev() {
            let (question, goal) = (attempt.question(), attempt.goal());
            assert_eq!((attempt.phase(), goal), (Phase::Asking, Goal::WinIn(left)), "{question}");
            if !is_confirmed && left <= reach(game.board()) {
                assert_eq!(
                    accepted(&question, goal),
                    oracle::answers(&question, goal),
                    "{question}"
                );
                is_confirmed = true;
            }
            play(attempt, puzzle::solution(&question, goal, quickly()).unwrap().unwrap());
        }
        assert_eq!(attempt.game().outcome(), Some(Outcome::Won(Side::X)), "{game}");
        assert_eq!(attempt.phase(), Phase::Solved);
    }
}

#[test]
fn each_board_has_thirty_puzzles_over_four_grades() {
    for board in [Board::CLASSIC, Board::VANISHING, Board::ULTIMATE, Board::GOMOKU] {
        let grades = [Level::Beginner, Level::Easy, Level::Medium, Level::Hard];
        let counts = grades.map(|grade| Listed::of(board, grade).count());
        assert!(counts.iter().sum::<usize>() >= 30 && !counts.contains(&0), "{board} {counts:?}");
    }
}

#[test]
fn a_link_reads_back_whole_and_is_refused_when_cut_short() {
    for Listed { puzzle, .. } in Listed::all() {
        let text = puzzle.text();
        assert_eq!(Puzzle::read(&text).as_ref(), Some(puzzle));
        assert!((0..text.len()).all(|length| Puzzle::read(&text[..length]).is_none()), "{text}");
    }
    for text in ["classic.x.a1a1/1", "classic.x.a1a2b1b2c1/1", "classic.x.b2/0", "classic.x./99"] {
        assert_eq!(Puzzle::read(text), None, "{text}");
    }
}

#[test]
fn the_puzzle_of_the_day_does_not_come_again_for_ten_weeks() {
    let days = 20_000..20_070;
    let puzzles: HashSet<_> =
        days.clone().map(|day| Listed::of_the_day(day).puzzle.text()).collect();
    assert_eq!(puzzles.len(), days.len());
}

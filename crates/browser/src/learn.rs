//! Lessons and puzzles.

use noughts_engine::computer::puzzle::Verdict;
use noughts_engine::parse_moves;
use noughts_view::learn::{self, Lesson, Listed, Phase, Progress, Puzzle, Subject};
use wasm_bindgen::prelude::*;

use crate::json;
use crate::words::{WORDS, plain, refused};

#[wasm_bindgen(js_name = hubView)]
pub fn hub_view(done: &str, day: u32) -> String {
    learn::hub(WORDS, Progress(done), day).into()
}

#[wasm_bindgen(js_name = galleryView)]
pub fn gallery_view(done: &str, board: &str) -> Option<String> {
    learn::gallery(WORDS, Progress(done), board.parse().ok()?).map(String::from)
}

#[wasm_bindgen(js_name = shareExerciseView)]
pub fn share_exercise_view(share: &str) -> Result<String, JsError> {
    Ok(learn::share(WORDS, &json::read(share)?).into())
}

#[wasm_bindgen]
pub struct Exercise(learn::Exercise);

#[wasm_bindgen]
impl Exercise {
    pub fn lesson(name: &str, step: usize) -> Option<Exercise> {
        let lesson = Lesson::named(name).filter(|lesson| step < lesson.steps.len())?;
        Some(Exercise::of(Subject::Lesson { lesson, step }))
    }

    pub fn puzzle(text: &str) -> Option<Exercise> {
        Some(Exercise::of(Subject::Puzzle { puzzle: Puzzle::read(text)?, is_daily: false }))
    }

    pub fn daily(day: u32) -> Exercise {
        let puzzle = Listed::of_the_day(day).puzzle.clone();
        Exercise::of(Subject::Puzzle { puzzle, is_daily: true })
    }

    fn of(subject: Subject) -> Exercise {
        Exercise(learn::Exercise::new(subject))
    }

    /// For a puzzle that is not built in, the moves that its link says the win takes.
    #[wasm_bindgen(getter, js_name = unprovedMoves)]
    pub fn unproved_moves(&self) -> Option<u8> {
        match &self.0.subject {
            Subject::Puzzle { puzzle, .. } if puzzle.listed().is_none() => Some(puzzle.moves),
            _ => None,
        }
    }

    #[wasm_bindgen(getter, js_name = isLesson)]
    pub fn is_lesson(&self) -> bool {
        self.0.is_lesson()
    }

    #[wasm_bindgen(getter, js_name = isDone)]
    pub fn is_done(&self) -> bool {
        self.0.is_done()
    }

    #[wasm_bindgen(getter)]
    pub fn achievement(&self) -> Option<String> {
        self.0.achievement()
    }

    #[wasm_bindgen(getter)]
    pub fn address(&self) -> String {
        self.0.address()
    }

    #[wasm_bindgen(getter, js_name = nextAddress)]
    pub fn next_address(&self) -> String {
        self.0.next_address()
    }

    #[wasm_bindgen(getter)]
    pub fn title(&self) -> String {
        plain(self.0.title(WORDS))
    }

    #[wasm_bindgen(getter)]
    pub fn phase(&self) -> String {
        String::from(match self.0.attempt.phase() {
            Phase::Asking => "asking",
            Phase::Judging => "judging",
            Phase::Replying => "replying",
            Phase::Refuting => "refuting",
            Phase::Refuted => "refuted",
            Phase::Solved => "solved",
        })
    }

    /// The position that is being asked about, for the search.
    #[wasm_bindgen(getter)]
    pub fn question(&self) -> String {
        self.0.attempt.question().to_string()
    }

    /// What is asked in that position, for the search.
    #[wasm_bindgen(getter)]
    pub fn goal(&self) -> Result<String, JsError> {
        json::write(&self.0.attempt.goal())
    }

    /// What `resume` takes. While a move is being judged, it is the last.
    #[wasm_bindgen(getter)]
    pub fn moves(&self) -> Vec<String> {
        self.0.attempt.moves_to_resume().iter().map(ToString::to_string).collect()
    }

    /// The sound that goes with what has just happened.
    #[wasm_bindgen(getter)]
    pub fn tune(&self) -> String {
        let (attempt, game) = (&self.0.attempt, self.0.attempt.game());
        match attempt.phase() {
            Phase::Solved if self.is_lesson() && self.is_done() => "medal".into(),
            Phase::Solved => [attempt.learner().as_str(), "_wins"].concat(),
            Phase::Refuted => "loss".into(),
            _ => game.side_of_move(game.moves().len().saturating_sub(1)).as_str().into(),
        }
    }

    pub fn resume(&mut self, moves: &str) {
        self.0.attempt.resume(&parse_moves(moves).unwrap_or_default());
    }

    pub fn play(&mut self, square: &str) -> Result<(), JsError> {
        self.0.attempt.play(square.parse().map_err(refused)?).map_err(refused)
    }

    /// Takes what `judgeMove` returned.
    #[wasm_bindgen(js_name = takeVerdict)]
    pub fn take_verdict(&mut self, verdict: &str) -> Result<(), JsError> {
        let verdict: Option<Verdict> = json::read(verdict)?;
        let verdict = verdict.ok_or_else(|| JsError::new(&WORDS.say("puzzle.too_hard")))?;
        self.0.attempt.take_verdict(verdict);
        Ok(())
    }

    #[wasm_bindgen(js_name = showNext)]
    pub fn show_next(&mut self) -> Result<(), JsError> {
        self.0.attempt.show_next().map_err(refused)
    }

    #[wasm_bindgen(js_name = takeBack)]
    pub fn take_back(&mut self) {
        self.0.attempt.take_back();
    }

    #[wasm_bindgen(js_name = showHint)]
    pub fn show_hint(&mut self, square: &str) -> Result<(), JsError> {
        self.0.attempt.show_hint(square.parse().map_err(refused)?);
        Ok(())
    }

    pub fn view(&self) -> String {
        self.0.draw(WORDS).into()
    }
}

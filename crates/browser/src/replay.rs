use noughts_engine::computer::Mistake;
use noughts_engine::{Game, Side};
use noughts_table::Lineup;
use noughts_table::view::{self, Review, Values};
use wasm_bindgen::prelude::*;

use crate::json;
use crate::search::MistakeJson;

#[wasm_bindgen]
pub struct Replay(view::Replay);

#[wasm_bindgen]
impl Replay {
    #[wasm_bindgen(constructor)]
    pub fn new(
        game: &str,
        resigned: Option<String>,
        lineup: Option<String>,
        title: Option<String>,
    ) -> Result<Replay, JsError> {
        let resigned = resigned.map(|side| side.parse()).transpose()?;
        Ok(Replay(view::Replay {
            game: game.parse()?,
            resigned,
            lineup: lineup_or_plain(lineup),
            title,
            review: Review::Thinking,
        }))
    }

    /// The moves, with a space after each.
    pub fn moves(&self) -> String {
        self.0.game.moves().iter().map(|square| square.to_string() + " ").collect()
    }

    #[wasm_bindgen(getter, js_name = isOver)]
    pub fn is_over(&self) -> bool {
        self.0.outcome().is_some()
    }

    /// Takes what `review` returned.
    #[wasm_bindgen(js_name = setReview)]
    pub fn set_review(&mut self, review: &str) -> Result<(), JsError> {
        self.0.review = match json::read::<MistakeJson>(review)? {
            Some((index, better, proved, missed_win)) => {
                Review::Found(Mistake { index, better, proved, missed_win })
            }
            None => Review::NothingFound,
        };
        Ok(())
    }

    /// `values` is what `squareValues` returned, or empty while it is being waited for.
    pub fn view(&self, step: usize, values: Option<String>) -> Result<String, JsError> {
        let values = match values.as_deref() {
            None => Values::Hidden,
            Some("") => Values::Thinking,
            Some(values) => Values::Proved(json::read(values)?),
        };
        Ok(self.0.draw(step, &values).into())
    }
}

#[wasm_bindgen]
pub fn thumbnail(game: &str, lineup: Option<String>) -> Result<String, JsError> {
    Ok(view::thumbnail(&game.parse::<Game>()?, &lineup_or_plain(lineup)).into())
}

/// "x", "o" or "tie", once the game is over.
#[wasm_bindgen(js_name = outcomeOf)]
pub fn outcome_of(game: &str) -> Result<Option<String>, JsError> {
    let outcome = game.parse::<Game>()?.outcome();
    Ok(outcome.map(|outcome| outcome.winner().map_or("tie", Side::as_str).into()))
}

/// A link has no players, and a program may have saved a game under a name too long to draw.
fn lineup_or_plain(lineup: Option<String>) -> Lineup {
    lineup.and_then(|lineup| json::read(&lineup).ok()).unwrap_or_else(Lineup::plain)
}

use noughts_table::Lineup;
use noughts_view::replay::{self, Review, Values};
use wasm_bindgen::prelude::*;

use crate::json;
use crate::words::{WORDS, bad_link, refused};

#[wasm_bindgen]
pub struct Replay(replay::Replay);

#[wasm_bindgen]
impl Replay {
    /// A link has no `lineup`.
    #[wasm_bindgen(constructor)]
    pub fn new(
        game: &str,
        stop: Option<String>,
        lineup: Option<String>,
    ) -> Result<Replay, JsError> {
        Ok(Replay(replay::Replay {
            game: game.parse().map_err(bad_link)?,
            stop: stop.map(|stop| stop.parse()).transpose().map_err(refused)?,
            lineup: lineup.and_then(|it| json::read(&it).ok()).unwrap_or_else(Lineup::plain),
            past: None,
            review: Review::Thinking,
        }))
    }

    /// Says which game of the viewer's history this is.
    #[wasm_bindgen(js_name = setPast)]
    pub fn set_past(&mut self, game: &str) -> Result<(), JsError> {
        json::read(game).map(|game| self.0.past = Some(game))
    }

    #[wasm_bindgen(getter)]
    pub fn length(&self) -> usize {
        self.0.game.moves().len()
    }

    /// The game as it stood at a step.
    pub fn after(&self, step: usize) -> String {
        self.0.game.after(step).to_string()
    }

    /// Where a tap on a square leads from `step`, if it was ever played.
    #[wasm_bindgen(js_name = stepOf)]
    pub fn step_of(&self, square: &str, step: usize) -> Option<usize> {
        self.0.step_of(square.parse().ok()?, step)
    }

    #[wasm_bindgen(getter, js_name = isOver)]
    pub fn is_over(&self) -> bool {
        self.0.outcome().is_some()
    }

    /// Takes what `review` returned.
    #[wasm_bindgen(js_name = setReview)]
    pub fn set_review(&mut self, review: &str) -> Result<(), JsError> {
        self.0.review =
            json::read::<Option<_>>(review)?.map_or(Review::NothingFound, Review::Found);
        Ok(())
    }

    /// `values` is what `squareValues` returned, or empty while it is being waited for.
    pub fn view(&self, step: usize, values: Option<String>) -> Result<String, JsError> {
        let values = match values.as_deref() {
            None => Values::Hidden,
            Some("") => Values::Thinking,
            Some(values) => {
                let (proved, best) = json::read(values)?;
                Values::Found { proved, best }
            }
        };
        Ok(self.0.draw(WORDS, step, &values).into())
    }
}

#[wasm_bindgen(js_name = shareView)]
pub fn share_view(share: &str) -> Result<String, JsError> {
    Ok(replay::share(WORDS, &json::read(share)?).into())
}

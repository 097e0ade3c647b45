use noughts_engine::Game;
use noughts_table::view;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Replay(view::Replay);

#[wasm_bindgen]
impl Replay {
    #[wasm_bindgen(constructor)]
    pub fn new(
        game: &str,
        resigned: Option<String>,
        title: String,
        is_live: bool,
    ) -> Result<Replay, JsError> {
        let resigned = resigned.map(|side| side.parse()).transpose()?;
        Ok(Replay(view::Replay { game: game.parse()?, resigned, title, is_live }))
    }

    /// The moves, with a space between each.
    pub fn moves(&self) -> String {
        self.0.game.moves().iter().map(|square| square.to_string() + " ").collect()
    }

    pub fn view(&self, step: usize) -> String {
        self.0.draw(step).into()
    }
}

#[wasm_bindgen]
pub fn thumbnail(game: &str) -> Result<String, JsError> {
    Ok(view::thumbnail(&game.parse::<Game>()?).into())
}

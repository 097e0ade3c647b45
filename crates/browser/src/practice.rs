use noughts_engine::computer::Level;
use noughts_engine::{Game, Outcome, Side};
use noughts_view::home::{self, Origin};
use wasm_bindgen::prelude::*;

use crate::words::{WORDS, bad_link, refused, refused_in, words_for};

/// A game against the computer that counts for nothing.
#[wasm_bindgen]
pub struct Practice {
    inner: home::Practice,
    flipped: bool,
}

#[wasm_bindgen]
impl Practice {
    /// Unless `you` names a side, you take the one that is to move after the `inherited` moves.
    #[wasm_bindgen(constructor)]
    pub fn new(
        game: &str,
        level: &str,
        inherited: Option<usize>,
        you: Option<String>,
    ) -> Result<Practice, JsError> {
        let game: Game = game.parse().map_err(bad_link)?;
        let inherited = inherited.unwrap_or(usize::MAX).min(game.moves().len());
        let you = you.and_then(|it| it.parse().ok()).unwrap_or(game.side_of_move(inherited));
        let level = level.parse().unwrap_or(Level::Best);
        Ok(Practice { inner: home::Practice { game, inherited, you, level }, flipped: false })
    }

    #[wasm_bindgen(getter)]
    pub fn game(&self) -> String {
        self.inner.game.to_string()
    }

    #[wasm_bindgen(getter)]
    pub fn inherited(&self) -> usize {
        self.inner.inherited
    }

    #[wasm_bindgen(getter)]
    pub fn you(&self) -> String {
        self.inner.you.as_str().into()
    }

    #[wasm_bindgen(getter)]
    pub fn level(&self) -> String {
        self.inner.level.as_str().into()
    }

    #[wasm_bindgen(getter, js_name = isOver)]
    pub fn is_over(&self) -> bool {
        self.inner.game.outcome().is_some()
    }

    #[wasm_bindgen(getter, js_name = isComputersTurn)]
    pub fn is_computers_turn(&self) -> bool {
        self.inner.is_computers_turn()
    }

    /// The sound that goes with the last move.
    #[wasm_bindgen(getter, unchecked_return_type = "import('../js/sound.js').Tune")]
    pub fn tune(&self) -> String {
        let game = &self.inner.game;
        match game.outcome() {
            Some(Outcome::Won(side)) if side == self.inner.you => [side.as_str(), "_wins"].concat(),
            Some(Outcome::Won(_)) => "loss".into(),
            Some(Outcome::Drawn) => "tie".into(),
            None => game.side_of_move(game.moves().len()).other().as_str().into(),
        }
    }

    pub fn play(&mut self, square: &str) -> Result<(), JsError> {
        self.play_for(self.inner.you, square)
    }

    /// The computer's move.
    pub fn answer(&mut self, square: &str) -> Result<(), JsError> {
        self.play_for(self.inner.you.other(), square)
    }

    #[wasm_bindgen(js_name = setLevel)]
    pub fn set_level(&mut self, level: &str) {
        self.inner.level = level.parse().unwrap_or(self.inner.level);
    }

    #[wasm_bindgen(js_name = swapSides)]
    pub fn swap_sides(&mut self) {
        self.inner.you = self.inner.you.other();
    }

    pub fn undo(&mut self) {
        self.inner.undo();
    }

    pub fn restart(&mut self) {
        self.inner.restart();
    }

    #[wasm_bindgen(js_name = setFlipped)]
    pub fn set_flipped(&mut self, flipped: bool) {
        self.flipped = flipped;
    }

    pub fn view(&self) -> String {
        self.inner.draw(words_for(self.flipped), Origin::Analysis { flipped: self.flipped }).into()
    }

    #[wasm_bindgen(js_name = viewInRoom)]
    pub fn view_in_room(&self) -> String {
        self.inner.draw(WORDS, Origin::Room).into()
    }

    fn play_for(&mut self, side: Side, square: &str) -> Result<(), JsError> {
        let played = self.inner.play(side, square.parse().map_err(refused)?);
        played.map_err(|why| refused_in(words_for(self.flipped), why))
    }
}

use noughts_engine::computer::Level;
use noughts_engine::{Game, Outcome, Side};
use noughts_view::home::{self, Origin};
use wasm_bindgen::prelude::*;

use crate::words::{WORDS, linked_game, refused};

/// A game against the computer that counts for nothing.
#[wasm_bindgen]
pub struct Practice(home::Practice);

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
        let game: Game = linked_game(game)?;
        let inherited = inherited.unwrap_or(usize::MAX).min(game.moves().len());
        let you = you.and_then(|it| it.parse().ok()).unwrap_or(game.side_of_move(inherited));
        let level = level.parse().unwrap_or(Level::Best);
        Ok(Practice(home::Practice { game, inherited, you, level }))
    }

    #[wasm_bindgen(getter)]
    pub fn game(&self) -> String {
        self.0.game.to_string()
    }

    #[wasm_bindgen(getter)]
    pub fn inherited(&self) -> usize {
        self.0.inherited
    }

    #[wasm_bindgen(getter)]
    pub fn you(&self) -> String {
        self.0.you.as_str().into()
    }

    #[wasm_bindgen(getter)]
    pub fn level(&self) -> String {
        self.0.level.as_str().into()
    }

    #[wasm_bindgen(getter, js_name = isOver)]
    pub fn is_over(&self) -> bool {
        self.0.game.outcome().is_some()
    }

    #[wasm_bindgen(getter, js_name = isComputersTurn)]
    pub fn is_computers_turn(&self) -> bool {
        self.0.is_computers_turn()
    }

    /// The sound that goes with the last move.
    #[wasm_bindgen(getter, unchecked_return_type = "import('../js/sound.js').Tune")]
    pub fn tune(&self) -> String {
        let game = &self.0.game;
        match game.outcome() {
            Some(Outcome::Won(side)) if side == self.0.you => [side.as_str(), "_wins"].concat(),
            Some(Outcome::Won(_)) => "loss".into(),
            Some(Outcome::Drawn) => "tie".into(),
            None => game.side_of_move(game.moves().len()).other().as_str().into(),
        }
    }

    pub fn play(&mut self, square: &str) -> Result<(), JsError> {
        self.play_for(self.0.you, square)
    }

    /// The computer's move.
    pub fn answer(&mut self, square: &str) -> Result<(), JsError> {
        self.play_for(self.0.you.other(), square)
    }

    #[wasm_bindgen(js_name = setLevel)]
    pub fn set_level(&mut self, level: &str) {
        self.0.level = level.parse().unwrap_or(self.0.level);
    }

    #[wasm_bindgen(js_name = swapSides)]
    pub fn swap_sides(&mut self) {
        self.0.you = self.0.you.other();
    }

    pub fn undo(&mut self) {
        self.0.undo();
    }

    pub fn restart(&mut self) {
        self.0.restart();
    }

    pub fn view(&self, flipped: bool) -> String {
        self.0.draw(WORDS, Origin::Analysis { flipped }).into()
    }

    #[wasm_bindgen(js_name = viewInRoom)]
    pub fn view_in_room(&self) -> String {
        self.0.draw(WORDS, Origin::Room).into()
    }

    fn play_for(&mut self, side: Side, square: &str) -> Result<(), JsError> {
        self.0.play(side, square.parse().map_err(refused)?).map_err(refused)
    }
}

use noughts_engine::{Game, Side};
use noughts_view::home;
use wasm_bindgen::prelude::*;

use crate::json;
use crate::words::{WORDS, refused};

/// What this device remembers for one person.
#[wasm_bindgen]
pub struct Profile(noughts_table::Profile);

#[wasm_bindgen]
impl Profile {
    #[wasm_bindgen(constructor)]
    pub fn new(seed: u64) -> Profile {
        Profile(noughts_table::Profile::new(seed))
    }

    pub fn load(&mut self, saved: &str) -> Result<(), JsError> {
        self.0 = json::read(saved)?;
        Ok(())
    }

    pub fn save(&self) -> Result<String, JsError> {
        json::write(&self.0)
    }

    pub fn apply(&mut self, action: &str, seed: u64) -> Result<(), JsError> {
        self.0.apply(json::read(action)?, seed).map_err(refused)
    }

    /// The round on the board as the API takes it, with its players.
    pub fn record(&self) -> Result<String, JsError> {
        json::write(&self.0.record())
    }

    /// Whether the last action changed what a history should hold of the round on the board.
    #[wasm_bindgen(getter, js_name = hasNews)]
    pub fn has_news(&self) -> bool {
        self.0.has_news()
    }

    /// Player 1's name and symbol for a seat at an online table, as the API takes them.
    #[wasm_bindgen(js_name = playerAt)]
    pub fn player_at(&self, seat: &str) -> Result<String, JsError> {
        json::write(&self.0.player_at(seat.parse().map_err(refused)?))
    }

    /// The side that Player 1 has in the settings.
    #[wasm_bindgen(getter)]
    pub fn side(&self) -> String {
        self.0.lineup().you.as_str().into()
    }

    #[wasm_bindgen(getter)]
    pub fn game(&self) -> String {
        self.0.game().to_string()
    }

    #[wasm_bindgen(getter, js_name = isOver)]
    pub fn is_over(&self) -> bool {
        self.0.round().is_over()
    }

    /// The sound that goes with the last move.
    #[wasm_bindgen(getter, unchecked_return_type = "import('../js/sound.js').Tune")]
    pub fn tune(&self) -> String {
        let (round, game) = (self.0.round(), self.0.game());
        let mover = game.side_of_move(game.moves().len().saturating_sub(1)).as_str();
        match game.outcome().map(|outcome| outcome.winner()) {
            _ if round.wins_medal() => "medal".into(),
            _ if round.is_lost() => "loss".into(),
            Some(None) => "tie".into(),
            Some(Some(_)) => [mover, "_wins"].concat(),
            None => mover.into(),
        }
    }

    /// The computer's level, when it is switched on.
    #[wasm_bindgen(getter)]
    pub fn level(&self) -> Option<String> {
        self.0.lineup().computer.map(|level| level.as_str().into())
    }

    #[wasm_bindgen(getter, js_name = isComputersTurn)]
    pub fn is_computers_turn(&self) -> bool {
        self.0.round().is_computers_turn()
    }

    #[wasm_bindgen(getter, js_name = undoChangesRound)]
    pub fn undo_changes_round(&self) -> bool {
        self.0.series().undo_changes_round()
    }

    #[wasm_bindgen(getter, js_name = hasGameAside)]
    pub fn has_game_aside(&self) -> bool {
        !self.0.series().aside().is_empty()
    }

    #[wasm_bindgen(getter, js_name = restartsByItself)]
    pub fn restarts_by_itself(&self) -> bool {
        self.0.restarts_by_itself()
    }

    #[wasm_bindgen(getter, js_name = hasOffer)]
    pub fn has_offer(&self) -> bool {
        self.0.offer().is_some()
    }

    #[wasm_bindgen(getter)]
    pub fn muted(&self) -> bool {
        self.0.settings().muted
    }

    #[wasm_bindgen(getter)]
    pub fn stones(&self) -> bool {
        self.0.settings().stones
    }

    pub fn view(&self) -> String {
        home::play(WORDS, &self.0).into()
    }
}

/// "x", "o" or "tie", once the game is over.
#[wasm_bindgen(js_name = outcomeOf)]
pub fn outcome_of(game: &str) -> Result<Option<String>, JsError> {
    let outcome = Game::parse_played(game).map_err(refused)?.outcome();
    Ok(outcome.map(|outcome| outcome.winner().map_or("tie", Side::as_str).into()))
}

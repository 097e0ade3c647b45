use noughts_table::view;
use wasm_bindgen::prelude::*;

use crate::json;

/// The state of this device.
#[wasm_bindgen]
pub struct Device(noughts_table::Device);

#[wasm_bindgen]
impl Device {
    #[wasm_bindgen(constructor)]
    pub fn new(seed: u64) -> Device {
        Device(noughts_table::Device::new(seed))
    }

    pub fn load(&mut self, saved: &str) -> Result<(), JsError> {
        self.0 = json::read(saved)?;
        Ok(())
    }

    pub fn save(&self) -> Result<String, JsError> {
        json::write(&self.0)
    }

    pub fn apply(&mut self, action: &str, seed: u64) -> Result<(), JsError> {
        Ok(self.0.apply(json::read(action)?, seed)?)
    }

    /// The current round as the API takes it, once there is something to keep.
    pub fn record(&self) -> Result<Option<String>, JsError> {
        self.0.record().as_ref().map(json::write).transpose()
    }

    /// The owner's name and symbol for a seat at an online table, as the API takes them.
    pub fn profile(&self, seat: &str) -> Result<String, JsError> {
        json::write(&self.0.profile(seat.parse()?))
    }

    #[wasm_bindgen(getter)]
    pub fn game(&self) -> String {
        self.0.game().to_string()
    }

    /// "win", "loss" (to the computer) or "tie", once the round is over.
    #[wasm_bindgen(getter, unchecked_return_type = "'win' | 'loss' | 'tie' | undefined")]
    pub fn ending(&self) -> Option<String> {
        let ending = match self.0.game().outcome()?.winner() {
            None => "tie",
            winner if winner == self.0.computer() => "loss",
            Some(_) => "win",
        };
        Some(ending.into())
    }

    /// The computer's level, when it is switched on.
    #[wasm_bindgen(getter)]
    pub fn level(&self) -> Option<String> {
        self.0.computer().map(|_| self.0.settings().level.as_str().into())
    }

    #[wasm_bindgen(getter, js_name = levelName)]
    pub fn level_name(&self) -> String {
        view::level_name(self.0.settings().level, self.0.game().board()).into()
    }

    #[wasm_bindgen(getter, js_name = isComputersTurn)]
    pub fn is_computers_turn(&self) -> bool {
        self.0.is_computers_turn()
    }

    #[wasm_bindgen(getter, js_name = canRestore)]
    pub fn can_restore(&self) -> bool {
        self.0.can_restore()
    }

    #[wasm_bindgen(getter, js_name = autoRestart)]
    pub fn auto_restart(&self) -> bool {
        self.0.settings().auto_restart
    }

    #[wasm_bindgen(getter)]
    pub fn muted(&self) -> bool {
        self.0.settings().muted
    }

    pub fn view(&self) -> String {
        view::device(&self.0).into()
    }

    #[wasm_bindgen(js_name = settingsView)]
    pub fn settings_view(&self) -> String {
        view::settings(&self.0).into()
    }

    #[wasm_bindgen(js_name = profileView)]
    pub fn profile_view(&self) -> String {
        view::profile(&self.0).into()
    }

    #[wasm_bindgen(js_name = boardsView)]
    pub fn boards_view(&self) -> String {
        view::boards(&self.0).into()
    }

    #[wasm_bindgen(js_name = winsView)]
    pub fn wins_view(&self) -> String {
        view::wins(&self.0).into()
    }
}

//! The analysis board. A `display` is a `noughts_view::analysis::Display` as JSON.

use noughts_engine::{Game, Side, parse_moves};
use noughts_formats::{FormatError, MAX_BYTES};
use noughts_view::analysis::{self, Draft, SavedTree, Tree};
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

use crate::json;
use crate::words::{WORDS, linked_game, plain, refused};

#[wasm_bindgen]
pub struct AnalysisBoard {
    tree: Tree,
    /// While there is one, it is shown in place of the tree.
    draft: Option<Draft>,
}

#[derive(Serialize, Deserialize)]
struct Saved {
    tree: SavedTree,
    draft: Option<Draft>,
}

#[wasm_bindgen]
impl AnalysisBoard {
    /// What was `saved` is used if it can be read, and otherwise the game and step of the address.
    #[wasm_bindgen(constructor)]
    pub fn new(
        game: &str,
        step: Option<usize>,
        saved: Option<String>,
    ) -> Result<AnalysisBoard, JsError> {
        let game = if game.is_empty() { "classic.x." } else { game };
        let mut board = AnalysisBoard { tree: Tree::new(linked_game(game)?), draft: None };
        board.go_to(step.unwrap_or(usize::MAX));
        board.restore(&saved.unwrap_or_default());
        Ok(board)
    }

    pub fn save(&self) -> Result<String, JsError> {
        json::write(&Saved { tree: self.tree.save(), draft: self.draft.clone() })
    }

    pub fn restore(&mut self, saved: &str) {
        if let Ok(Saved { tree, draft }) = json::read(saved)
            && let Some(tree) = Tree::restore(tree)
        {
            *self = AnalysisBoard { tree, draft };
        }
    }

    /// The line that is being followed, to its end.
    #[wasm_bindgen(getter)]
    pub fn line(&self) -> String {
        self.tree.line().to_string()
    }

    #[wasm_bindgen(getter)]
    pub fn length(&self) -> usize {
        self.tree.line().moves().len()
    }

    #[wasm_bindgen(getter)]
    pub fn step(&self) -> usize {
        self.tree.step()
    }

    /// The position on the board, if there is a move to be made in it.
    #[wasm_bindgen(getter, js_name = openPosition)]
    pub fn open_position(&self) -> Option<String> {
        let position = self.tree.position();
        (self.draft.is_none() && position.turn().is_some()).then(|| position.to_string())
    }

    #[wasm_bindgen(js_name = goTo)]
    pub fn go_to(&mut self, step: usize) {
        self.tree.go_to(step);
    }

    pub fn play(&mut self, step: usize, moves: &str) -> Result<(), JsError> {
        self.tree.play(step, &parse_moves(moves).map_err(refused)?).map_err(refused)
    }

    pub fn delete(&mut self) {
        self.tree.delete();
    }

    #[wasm_bindgen(js_name = returnToMainLine)]
    pub fn return_to_main_line(&mut self) {
        self.tree.return_to_main_line();
    }

    #[wasm_bindgen(getter, js_name = isSettingUp)]
    pub fn is_setting_up(&self) -> bool {
        self.draft.is_some()
    }

    #[wasm_bindgen(js_name = startSetUp)]
    pub fn start_set_up(&mut self) {
        self.draft = Some(Draft::of(&self.tree.position()));
    }

    pub fn edit(&mut self, edit: &str) -> Result<(), JsError> {
        let edit = json::read(edit)?;
        if let Some(draft) = &mut self.draft {
            draft.apply(edit);
        }
        Ok(())
    }

    #[wasm_bindgen(js_name = cancelSetUp)]
    pub fn cancel_set_up(&mut self) {
        self.draft = None;
    }

    /// The game that starts from the position that was set up.
    #[wasm_bindgen(js_name = finishSetUp)]
    pub fn finish_set_up(&mut self) -> Result<String, JsError> {
        let game = self.draft.as_ref().map_or_else(|| Ok(self.tree.position()), Draft::game);
        let game = game.map_err(|why| JsError::new(&plain(analysis::unreachable(WORDS, why))))?;
        self.draft = None;
        Ok(game.to_string())
    }

    /// The game that a text holds. Unless it or `board` says otherwise, it is on the present board.
    pub fn read(&self, text: &str, board: Option<String>) -> Result<String, JsError> {
        let game = match board {
            Some(board) => noughts_formats::read(text, Some(board.parse().map_err(refused)?)),
            None => noughts_formats::read_or(text, self.tree.line().board()),
        };
        game.map(|game| game.to_string()).map_err(unreadable)
    }

    pub fn sgf(&self) -> String {
        noughts_formats::sgf(self.tree.line())
    }

    /// The position as SVG.
    pub fn poster(&self, display: &str) -> Result<String, JsError> {
        Ok(analysis::poster(&self.tree.position(), json::read(display)?).into())
    }

    pub fn view(&self, display: &str, findings: &str) -> Result<String, JsError> {
        let display = json::read(display)?;
        Ok(match &self.draft {
            Some(draft) => analysis::set_up(WORDS, draft, display).into(),
            None => analysis::screen(WORDS, &self.tree, display, &json::read(findings)?).into(),
        })
    }

    #[wasm_bindgen(js_name = boardsView)]
    pub fn boards_view(&self) -> String {
        analysis::boards(WORDS, self.tree.line().board()).into()
    }

    #[wasm_bindgen(js_name = importView)]
    pub fn import_view(&self) -> String {
        analysis::import(WORDS, self.tree.line().board()).into()
    }

    #[wasm_bindgen(js_name = exportView)]
    pub fn export_view(&self, display: &str, outlets: &str) -> Result<String, JsError> {
        Ok(analysis::export(WORDS, &self.tree, json::read(display)?, &json::read(outlets)?).into())
    }
}

#[wasm_bindgen(js_name = emptyGame)]
pub fn empty_game(board: &str) -> Result<String, JsError> {
    Ok(Game::new(board.parse().map_err(refused)?, Side::X).to_string())
}

/// Refuses a file that is too large to be worth reading. Its size may not fit a `usize` here.
#[wasm_bindgen(js_name = checkFileSize)]
pub fn check_file_size(bytes: f64) -> Result<(), JsError> {
    if bytes > MAX_BYTES as f64 { Err(unreadable(FormatError::TooLarge)) } else { Ok(()) }
}

/// The browser decodes the file, since the tables for that would double this module's size.
#[wasm_bindgen(js_name = encodingOf)]
pub fn encoding_of(bytes: &[u8]) -> String {
    noughts_formats::encoding(bytes).into()
}

fn unreadable(error: FormatError) -> JsError {
    JsError::new(&plain(analysis::unreadable(WORDS, &error)))
}

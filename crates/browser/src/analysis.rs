//! The analysis board.

use noughts_engine::{Game, Side, parse_moves};
use noughts_formats::{FormatError, MAX_BYTES};
use noughts_view::Words;
use noughts_view::analysis::{self, Display, Draft, Tree};
use wasm_bindgen::prelude::*;

use crate::json;
use crate::words::{WORDS, bad_link, plain, refused, refused_in, words_for};

/// Every branch goes into the address, and a book of openings can have millions.
const MOST_VARIATIONS: usize = 500;

/// What a text held.
#[wasm_bindgen(getter_with_clone)]
pub struct Imported {
    pub game: String,
    pub length: usize,
    pub branches: Option<String>,
    /// Says what was left out, if anything was.
    pub omission: Option<String>,
}

#[wasm_bindgen]
pub struct AnalysisBoard {
    tree: Tree,
    /// While there is one, it is shown in place of the tree.
    draft: Option<Draft>,
    before_deleting: Option<Tree>,
    display: Display,
}

#[wasm_bindgen]
impl AnalysisBoard {
    /// From the parts of an address. A `draft` that cannot be read is left out.
    #[wasm_bindgen(constructor)]
    pub fn new(
        game: &str,
        step: Option<usize>,
        branches: Option<String>,
        draft: Option<String>,
    ) -> Result<AnalysisBoard, JsError> {
        let game = if game.is_empty() { "classic.x." } else { game }.parse().map_err(bad_link)?;
        let mut tree = match branches {
            Some(branches) => Tree::with_branches(game, &branches).map_err(bad_link)?,
            None => Tree::new(game),
        };
        tree.go_to(step.unwrap_or(usize::MAX));
        let draft = draft.and_then(|draft| json::read(&draft).ok());
        Ok(AnalysisBoard { tree, draft, before_deleting: None, display: Display::default() })
    }

    #[wasm_bindgen(getter)]
    pub fn branches(&self) -> Option<String> {
        self.tree.branches()
    }

    #[wasm_bindgen(getter)]
    pub fn draft(&self) -> Result<Option<String>, JsError> {
        self.draft.as_ref().map(json::write).transpose()
    }

    /// Takes a `noughts_view::analysis::Display` as JSON.
    #[wasm_bindgen(js_name = setDisplay)]
    pub fn set_display(&mut self, display: &str) -> Result<(), JsError> {
        json::read(display).map(|display| self.display = display)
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
        let played = self.tree.play(step, &parse_moves(moves).map_err(refused)?);
        played.map_err(|why| refused_in(self.words(), why.into()))
    }

    pub fn delete(&mut self) {
        self.before_deleting = Some(self.tree.clone());
        self.tree.delete();
    }

    #[wasm_bindgen(js_name = bringBack)]
    pub fn bring_back(&mut self) {
        if let Some(tree) = self.before_deleting.take() {
            self.tree = tree;
        }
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
        let game =
            game.map_err(|why| JsError::new(&plain(analysis::unreachable(self.words(), why))))?;
        self.draft = None;
        Ok(game.to_string())
    }

    /// The game that a text holds. Unless it or `board` says otherwise, it is on the present board.
    pub fn read(&self, text: &str, board: Option<String>) -> Result<Imported, JsError> {
        let game = match board {
            Some(board) => noughts_formats::read(text, Some(board.parse().map_err(refused)?)),
            None => noughts_formats::read_or(text, self.tree.line().board()),
        };
        let game = game.map_err(unreadable)?;
        let mut others = noughts_formats::variations(text, &game, MOST_VARIATIONS + 1);
        let omission = (others.len() > MOST_VARIATIONS)
            .then(|| plain(analysis::too_many_variations(WORDS, MOST_VARIATIONS)));
        others.truncate(MOST_VARIATIONS);
        let tree = Tree::with_lines(game, others);
        Ok(Imported {
            game: tree.line().to_string(),
            length: tree.step(),
            branches: tree.branches(),
            omission,
        })
    }

    pub fn sgf(&self) -> String {
        self.tree.sgf()
    }

    /// The position as SVG.
    pub fn poster(&self) -> String {
        analysis::poster(&self.tree.position(), self.display).into()
    }

    pub fn view(&self, findings: &str) -> Result<String, JsError> {
        let (words, display) = (self.words(), self.display);
        Ok(match &self.draft {
            Some(draft) => analysis::set_up(words, draft, display).into(),
            None => analysis::screen(words, &self.tree, display, &json::read(findings)?).into(),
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
    pub fn export_view(&self, outlets: &str) -> Result<String, JsError> {
        Ok(analysis::export(WORDS, &self.tree, self.display, &json::read(outlets)?).into())
    }

    fn words(&self) -> Words<'static> {
        words_for(self.display.flipped)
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

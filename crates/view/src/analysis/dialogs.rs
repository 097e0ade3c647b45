//! The dialogs that choose a board, take a game in and hand one out.

use maud::{Html, html};
use noughts_engine::Board;
use noughts_table::profile::OFFERED_BOARDS;
use serde::Deserialize;

use crate::Words;
use crate::analysis::poster::poster;
use crate::analysis::screen::Display;
use crate::analysis::tree::Tree;
use crate::frame::local_warning;
use crate::home::{custom_size, example};
use crate::parts::controls::{dialog, icon};
use crate::parts::names::{board_name, rule};

/// The ways out that this browser and address have.
#[derive(Deserialize)]
pub struct Outlets {
    link: Option<String>,
    /// Whether the link leads nowhere from another computer.
    is_local: bool,
    copies_pictures: bool,
}

pub fn boards(words: Words, current: Board) -> Html {
    let content = html! {
        section {
            ul.boards {
                @for board in on_offer(current) {
                    li {
                        button data-do="board" value=(board) aria-pressed=(board == current) {
                            (example(words, board))
                            span { strong { (board_name(words, board)) } " " small { (rule(words, board)) } }
                        }
                    }
                }
            }
        }
        (custom_size(words))
    };
    dialog(words, &words.say("boards.title"), content)
}

pub fn import(words: Words, current: Board) -> Html {
    let content = html! {
        fieldset.import aria-labelledby="dialog-title" {
            form data-do="import_text" {
                section {
                    label.field {
                        (words.say("analysis.paste_here"))
                        textarea #import-text name="text" rows="4" dir="ltr" autofocus
                            spellcheck="false" autocapitalize="off" autocomplete="off" data-keep {}
                    }
                    label.field {
                        (words.say("analysis.board"))
                        select name="board" {
                            option value="" { (words.say("analysis.board_as_found")) }
                            @for board in on_offer(current) { option value=(board) { (board_name(words, board)) } }
                        }
                    }
                    p.error role="alert" {}
                    .controls {
                        label.button {
                            input.unseen type="file" data-do="import_file";
                            (words.say("analysis.choose_file"))
                        }
                        button.primary { (icon("magnifier")) (words.say("analysis.analyse")) }
                    }
                    p.quiet { (words.say("analysis.or_drop")) }
                }
            }
        }
    };
    dialog(words, &words.say("analysis.import_title"), content)
}

pub fn export(words: Words, tree: &Tree, display: Display, outlets: &Outlets) -> Html {
    let text = |id: &str, label: &str, copy: &str, value: &str| {
        html! {
            .fields {
                label.wide { (label) textarea id=(id) rows="1" readonly dir="ltr" translate="no" { (value) } }
                button.round data-do="copy_text" value=(id) aria-label=(words.say(copy)) title=(words.say(copy)) { (icon("copy")) }
            }
        }
    };
    let content = html! {
        section.export {
            @if let Some(link) = &outlets.link {
                (text("link", &words.say("share.link"), "share.copy", link))
                @if outlets.is_local { (local_warning(words)) }
            }
            (text("moves-text", &words.say("analysis.moves"), "analysis.copy_moves", &noughts_formats::moves(tree.line())))
            (text("sgf-text", &words.say("analysis.sgf"), "analysis.copy_sgf", &tree.sgf()))
            button data-do="download_sgf" { (icon("download")) (words.say("analysis.download_sgf")) }
        }
        section.poster {
            div aria-hidden="true" { (poster(&tree.position(), display)) }
            div {
                @if outlets.copies_pictures {
                    button data-do="copy_picture" { (icon("copy")) (words.say("analysis.copy_picture")) }
                }
                button data-do="download_picture" { (icon("download")) (words.say("analysis.download_picture")) }
            }
        }
    };
    dialog(words, &words.say("analysis.export"), content)
}

fn on_offer(current: Board) -> impl Iterator<Item = Board> {
    OFFERED_BOARDS.into_iter().chain((!OFFERED_BOARDS.contains(&current)).then_some(current))
}

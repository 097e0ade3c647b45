//! The HTML around the screen, with a first game already drawn in it.

use maud::{DOCTYPE, Markup, PreEscaped, html};
use noughts_table::view::icon;
use noughts_table::{Profile, view};

use crate::http::site::assets::{self, url};

pub const DESCRIPTION: &str = "Tic-tac-toe done properly. No adverts, no tracking.";
pub const HOME: (&str, &str) = ("noughts", DESCRIPTION);
const INVITATION: (&str, &str) = (
    "Play noughts with me",
    "You are invited to a game of tic-tac-toe. Open the link to join. You need no account.",
);
pub const EARLY_SCRIPT: &str = include_str!("../../../web/built/assets/early.js");
pub const LIGHT_PAPER: &str = "#fbf3e6";
const DARK_PAPER: &str = "#1e1a1c";

/// What differs between the served page and the exported file.
pub struct Page {
    /// The elements that bring in the styles and the code.
    pub head: Markup,
    /// The title and description, which is what a chat app shows of a link.
    pub preview: (&'static str, &'static str),
    pub wasm: String,
    pub worker: String,
    pub has_server: bool,
    /// Without a cookie nobody is signed in, and the page need not ask.
    pub has_cookie: bool,
}

pub fn served(has_cookie: bool, is_invitation: bool) -> Markup {
    let head = html! {
        @if is_invitation { meta name="robots" content="noindex"; }
        link rel="stylesheet" href=(url(assets::STYLE));
        link rel="preload" href=(url(assets::WASM)) as="fetch" crossorigin;
        link rel="modulepreload" href=(url(assets::BINDINGS));
        // For browsers so old that they refuse the inline copy, not knowing a policy's hashes.
        script nomodule src=(url("early.js")) {}
        script #code type="module" src=(url(assets::START)) {}
        link rel="icon" href=(url(assets::ICON));
        link rel="apple-touch-icon" href=(url("app-192.png"));
        link rel="manifest" href="manifest.webmanifest";
    };
    Page {
        head,
        preview: if is_invitation { INVITATION } else { HOME },
        wasm: url(assets::WASM),
        worker: url(assets::WORKER),
        has_server: true,
        has_cookie,
    }
    .draw()
}

impl Page {
    pub fn draw(self) -> Markup {
        let (title, description) = self.preview;
        html! {
            (DOCTYPE)
            html lang="en-GB" {
                head {
                    meta charset="utf-8";
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    title { (title) }
                    meta property="og:title" content=(title);
                    meta name="description" property="og:description" content=(description);
                    meta name="theme-color" content=(DARK_PAPER) media="(prefers-color-scheme: dark)";
                    meta name="theme-color" content=(LIGHT_PAPER);
                    script { (PreEscaped(EARLY_SCRIPT)) }
                    (self.head)
                }
                body data-wasm=(self.wasm) data-worker=(self.worker)
                    data-has-server=[self.has_server.then_some(true)] data-has-cookie=[self.has_cookie.then_some(true)]
                {
                    (PreEscaped(include_str!("../../../web/icons/sprite.svg")))
                    (header(self.has_server))
                    main #screen tabindex="-1" { (view::play(&Profile::default())) }
                    noscript { "noughts needs JavaScript to be played." }
                    (dialog())
                }
            }
        }
    }
}

fn header(has_server: bool) -> Markup {
    html! {
        header {
            h1 {
                a href=(if has_server { "./" } else { "#" }) {
                    svg viewBox="0 0 42 22" aria-hidden="true" {
                        circle data-side="o" cx="10" cy="11" r="7.5" {}
                        path data-side="x" d="m25 4 14 14m0-14L25 18" {}
                    }
                    "noughts"
                }
            }
            button #mute.round data-do="toggle_mute" aria-pressed="false" aria-label="Mute" title="Mute" {
                (icon("sound")) (icon("muted"))
            }
            button.round data-do="show_settings" aria-haspopup="dialog" aria-label="Settings" title="Settings" {
                (icon("settings"))
            }
            @if has_server {
                p #signed-in hidden { span.unseen { "Signed in as " } bdi #signed-in-name {} }
                a #account-link.button href="#sign-in" { (icon("account")) span #account-label { "Sign in" } }
                p #unsaved aria-live="polite" {}
            }
            #toast.toast aria-live="polite" {}
        }
    }
}

fn dialog() -> Markup {
    html! {
        dialog #dialog aria-labelledby="dialog-title" {
            button.round.close data-do="close_dialog" aria-label="Close" title="Close" { (icon("close")) }
            #dialog-body {}
            #dialog-toast.toast aria-live="polite" {}
        }
    }
}

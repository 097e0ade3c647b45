//! The HTML around the screen, with a first game already drawn in it.

use maud::{DOCTYPE, Html, html};
use noughts_table::Profile;
use noughts_view::frame::Header;
use noughts_view::{Words, home};

use crate::base::json::to_json;
use crate::http::network::BaseUrl;
use crate::http::site::assets::{self, url};
use crate::http::site::language::{self, Language};

pub const EARLY_SCRIPT: &str = include_str!("../../../web/built/assets/early.js");
pub const LIGHT_PAPER: &str = "#fbf3e6";
const DARK_PAPER: &str = "#1e1a1c";

/// What differs between the served page and the exported file.
pub struct Page {
    pub language: &'static Language,
    /// The elements that bring in the styles and the code.
    pub head: Html,
    pub is_invitation: bool,
    pub has_server: bool,
    /// Without a cookie nobody is signed in, and the page need not ask.
    pub has_cookie: bool,
}

pub fn served_head(language: &Language, BaseUrl(base): &BaseUrl) -> Html {
    html! {
        link rel="stylesheet" href=(url(assets::STYLE));
        @for file in ["page_bg.wasm", &format!("{}.first.json", language.tag)] {
            link rel="preload" href=(url(file)) as="fetch" crossorigin;
        }
        // For browsers so old that they refuse the inline copy, not knowing a policy's hashes.
        script nomodule src=(url("early.js")) {}
        script #code type="module" src=(url("start.js")) {}
        link rel="icon" href=(url(assets::ICON));
        link rel="apple-touch-icon" href=(url("app-192.png"));
        link rel="manifest" href="manifest.webmanifest";
        meta property="og:image" content={ (base) "/" (url("preview.png")) };
        meta property="og:image:alt" content=(Words(language).say("title.picture"));
        meta name="twitter:card" content="summary_large_image";
    }
}

impl Page {
    pub fn draw(self) -> Html {
        let words = Words(self.language);
        // These are what a chat app shows of a link.
        let [title, description] = match self.is_invitation {
            true => ["title.invitation", "title.invitation_description"],
            false => ["title.home", "title.description"],
        }
        .map(|key| words.say(key));
        let languages: Vec<_> = language::ALL.iter().map(|it| (it.tag, it.name())).collect();
        let header = Header { has_server: self.has_server, ..Header::default() };
        html! {
            (DOCTYPE)
            html lang=(self.language.tag) dir=(words.say("language.direction")) {
                head {
                    meta charset="utf-8";
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    title { (title) }
                    meta property="og:title" content=(title);
                    meta name="description" property="og:description" content=(description);
                    @if self.is_invitation { meta name="robots" content="noindex"; }
                    meta name="theme-color" content=(DARK_PAPER) media="(prefers-color-scheme: dark)";
                    meta name="theme-color" content=(LIGHT_PAPER);
                    script { (Html::from_already_escaped_const(EARLY_SCRIPT)) }
                    (self.head)
                }
                body data-assets=[self.has_server.then(|| url(""))] data-languages=(to_json(&languages))
                    data-has-server=[self.has_server.then_some(true)] data-has-cookie=[self.has_cookie.then_some(true)]
                {
                    (Html::from_already_escaped_const(include_str!("../../../web/icons/sprite.svg")))
                    header #header { (header.draw(words)) }
                    main #screen tabindex="-1" { (home::play(words, &Profile::default())) }
                    noscript { (words.say("start.no_script")) }
                    dialog #dialog aria-labelledby="dialog-title" {
                        #dialog-body {}
                        #dialog-toast.toast aria-live="polite" {}
                    }
                    (failures(words))
                }
            }
        }
    }
}

/// The screens that `early.js` shows if the rest of the code can't run, each as HTML in an attribute.
fn failures(words: Words) -> Html {
    let sheet = |reason| {
        let sheet = html! {
            article.sheet {
                h2 { (words.say("start.failed")) }
                p role="alert" { (words.say(reason)) }
                button.primary { (words.say("common.try_again")) }
            }
        };
        sheet.into_string()
    };
    html! {
        #failures hidden data-old=(sheet("start.old")) data-wasm=(sheet("start.wasm"))
            data-download=(sheet("start.download")) data-slow=(sheet("start.slow")) data-broken=(sheet("start.broken")) {}
    }
}

use maud::{Html, html};
use noughts_table::{Profile, Starter};
use serde::Deserialize;

use crate::Words;
use crate::parts::controls::{choice, dialog, icon, switch};

/// The choices that apply on every screen.
#[derive(Deserialize)]
pub struct Look {
    /// Each one's tag, and its name for itself.
    pub languages: Vec<(String, String)>,
    pub language: String,
    pub theme: String,
    pub stones: bool,
}

/// With a profile, it has the settings of the game on this device too.
pub fn settings(words: Words, look: &Look, profile: Option<&Profile>) -> Html {
    let option = |picture, key| html! { (icon(picture)) (words.say(key)) };
    let themes = [
        ("auto", option("half", "theme.auto")),
        ("light", option("sun", "theme.light")),
        ("dark", option("moon", "theme.dark")),
    ];
    let content = html! {
        section {
            .language {
                label for="language" { (icon("globe")) (words.say("settings.language")) }
                select #language data-do="language" translate="no" {
                    @for (tag, name) in &look.languages {
                        option value=(tag) lang=(tag) selected[*tag == look.language] { (name) }
                    }
                }
            }
            (choice(&words.say("theme.title"), "theme", &themes, &look.theme))
            (switch("toggle_stones", &words.say("settings.stones"), look.stones))
        }
        @if let Some(profile) = profile { (rounds(words, profile)) }
    };
    dialog(words, &words.say("settings.title"), content)
}

fn rounds(words: Words, profile: &Profile) -> Html {
    let settings = profile.settings();
    let starters = [
        ("x", html! { bdi { (profile.lineup().players.x.symbol.as_str()) } }),
        ("alternate", html! { (icon("swap")) (words.say("settings.alternate")) }),
        ("random", html! { (icon("die")) (words.say("settings.random")) }),
    ];
    let starter = match settings.starter {
        Starter::X => "x",
        Starter::Alternate => "alternate",
        Starter::Random => "random",
    };
    html! {
        section {
            (choice(&words.say("settings.starter"), "starter", &starters, starter))
            (switch("toggle_auto_restart", &words.say("settings.auto_restart"), settings.auto_restart))
        }
        @if !profile.game().moves().is_empty() {
            section { button data-do="replay" { (icon("share")) (words.say("settings.replay")) } }
        }
    }
}

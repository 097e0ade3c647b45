//! What surrounds or stands in for any screen: the header, messages, and the link to share.

use maud::{Html, html};
use serde::Deserialize;

use crate::Words;
use crate::parts::controls::{dialog, icon, round_button};

#[derive(Default)]
pub struct Header {
    pub has_server: bool,
    pub is_muted: bool,
    /// The name of whoever is signed in.
    pub account: Option<String>,
    pub is_unsaved: bool,
}

impl Header {
    pub fn draw(&self, words: Words) -> Html {
        let (link, label) = match self.account {
            Some(_) => ("#games", "history.title"),
            None => ("#sign-in", "account.sign_in"),
        };
        let mute = words.say("header.mute");
        html! {
            h1.short[self.account.is_some()] {
                a href=(if self.has_server { "./" } else { "#" }) translate="no" {
                    svg viewBox="0 0 42 22" aria-hidden="true" {
                        circle data-side="o" cx="10" cy="11" r="7.5" {}
                        path data-side="x" d="m25 4 14 14m0-14L25 18" {}
                    }
                    "noughts"
                }
            }
            button #mute.round data-do="toggle_mute" aria-pressed=(self.is_muted) aria-label=(mute) title=(mute) {
                (icon(if self.is_muted { "muted" } else { "sound" }))
            }
            (round_button("show_settings", "sliders", &words.say("settings.title")))
            a #learn-link.button href="#learn" { (icon("book")) span { (words.say("header.learn")) } }
            @if self.has_server {
                a #rooms-link.button href="#rooms" { (icon("class")) span { (words.say("header.rooms")) } }
                @if let Some(name) = &self.account {
                    p #signed-in.signed-in {
                        span.unseen { (words.fill("account.signed_in_as", &[("name", &html! { bdi { (name) } })])) }
                        // The rest of an e-mail address is nothing for a classroom to read.
                        bdi aria-hidden="true" { (name.split('@').find(|it| !it.is_empty()).unwrap_or(name)) }
                    }
                }
                a #account-link.button href=(link) { (icon("person")) span { (words.say(label)) } }
                p #unsaved.unsaved aria-live="polite" { @if self.is_unsaved { (words.say("header.unsaved")) } }
            }
            #toast.toast aria-live="polite" data-keep {}
        }
    }
}

/// A dialog that says something, or asks before something that can't be undone.
pub struct Message {
    pub title: String,
    pub text: String,
    /// The safe answer, which has the focus.
    pub dismissal: String,
    pub offer: Option<Offer>,
}

pub struct Offer {
    pub label: String,
    pub command: String,
    pub value: String,
}

impl Message {
    pub fn draw(&self, words: Words) -> Html {
        let content = html! {
            section {
                p { (self.text) }
                .controls {
                    button data-do="close_dialog" autofocus { (self.dismissal) }
                    @if let Some(Offer { label, command, value }) = &self.offer {
                        button.primary data-do=(command) value=(value) { (label) }
                    }
                }
            }
        };
        dialog(words, &self.title, content)
    }
}

/// Stands in for a screen that could not be opened. It may be the only place left to sign out.
pub fn failure(words: Words, reason: &str, home: &str, is_signed_in: bool) -> Html {
    html! {
        article.sheet {
            h2 { (words.say("failure.title")) }
            p role="alert" { (reason) }
            .controls {
                button data-do="reload" { (icon("again")) (words.say("common.try_again")) }
                a.button.primary href=(home) { (icon("back")) (words.say("common.back_to_game")) }
            }
            @if is_signed_in { button data-do="sign_out" { (icon("leave")) (words.say("account.sign_out")) } }
        }
    }
}

pub(crate) fn local_warning(words: Words) -> Html {
    let command = html! { code dir="ltr" translate="no" { "noughts serve --lan" } };
    html! { p.warning { (words.fill("share.local", &[("command", &command)])) } }
}

/// A dialog that hands over a link.
#[derive(Deserialize)]
pub struct Share {
    url: String,
    /// Whether the link leads nowhere from another computer.
    is_local: bool,
    /// Whether the device has a sheet of apps to share with.
    has_apps: bool,
}

impl Share {
    pub(crate) fn draw(&self, words: Words, title: &str, explanation: Html) -> Html {
        let content = html! {
            section {
                @if self.is_local { (local_warning(words)) }
                input #link type="text" readonly dir="ltr" value=(self.url) aria-label=(words.say("share.link"));
                .controls {
                    button.primary data-do="copy_link" value=(self.url) autofocus { (icon("copy")) (words.say("share.copy")) }
                    @if self.has_apps {
                        button data-do="share_link" value=(self.url) { (icon("share")) (words.say("share.with_app")) }
                    }
                }
                (explanation)
            }
        };
        dialog(words, &words.say(title), content)
    }
}

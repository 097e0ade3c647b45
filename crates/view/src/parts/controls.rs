//! Buttons and fields, and the frames of a dialog and a sheet.

use maud::{Html, html};

use crate::Words;

/// One of the icons in the page's sprite.
pub fn icon(name: &str) -> Html {
    html! { svg.icon data-icon=(name) aria-hidden="true" { use href={ "#icon-" (name) } {} } }
}

/// A quiet button, with its label under its picture.
pub fn tool(command: &str, picture: &str, label: &str) -> Html {
    html! { button.tool data-do=(command) title=(label) { (icon(picture)) span { (label) } } }
}

/// A tool that stays down.
pub fn toggle(command: &str, picture: &str, label: &str, is_on: bool) -> Html {
    html! { button.tool data-do=(command) aria-pressed=(is_on) { (icon(picture)) span { (label) } } }
}

/// The widest button of a screen, which stands out when it is what comes next.
pub fn main_button(command: &str, picture: &str, label: &str, is_next: bool) -> Html {
    html! { button.main.primary[is_next] data-do=(command) { (icon(picture)) span { (label) } } }
}

pub fn round_button(command: &str, picture: &str, label: &str) -> Html {
    html! { button.round data-do=(command) aria-label=(label) title=(label) { (icon(picture)) } }
}

/// One that moves along a game. It keeps the focus when there is nowhere further to go.
pub fn step_button(command: &str, picture: Html, label: &str, is_enabled: bool) -> Html {
    html! {
        button.round data-do=(command) aria-label=(label) title=(label)
            aria-disabled=[(!is_enabled).then_some("true")] { (picture) }
    }
}

pub fn switch(command: &str, label: &str, is_on: bool) -> Html {
    html! { label.switch { (label) input type="checkbox" role="switch" data-do=(command) checked[is_on]; } }
}

/// Radio buttons, from pairs of a value and its label.
pub fn choice(legend: &str, command: &str, options: &[(&str, Html)], chosen: &str) -> Html {
    radios(legend, command, Some(command), options, chosen)
}

/// The same in a form, where choosing does nothing by itself.
pub fn form_choice(legend: &str, name: &str, options: &[(&str, Html)], chosen: &str) -> Html {
    radios(legend, name, None, options, chosen)
}

fn radios(
    legend: &str,
    name: &str,
    command: Option<&str>,
    options: &[(&str, Html)],
    chosen: &str,
) -> Html {
    html! {
        fieldset.choice {
            legend { (legend) }
            @for (value, label) in options {
                label {
                    input type="radio" name=(name) data-do=[command] value=(value) checked[*value == chosen];
                    span { (label) }
                }
            }
        }
    }
}

pub fn dialog(words: Words, title: &str, content: Html) -> Html {
    html! {
        .dialog-top {
            h2 #dialog-title { (title) }
            (round_button("close_dialog", "close", &words.say("common.close")))
        }
        (content)
    }
}

/// A screen of text and forms.
pub fn sheet(words: Words, title: &str, content: Html) -> Html {
    html! {
        article.sheet {
            a.back href="#" { (icon("back")) (words.say("common.back_to_game")) }
            h2 { (title) }
            (content)
        }
    }
}

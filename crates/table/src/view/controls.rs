//! Small pieces that several views share.

use maud::{Markup, html};

/// One of the icons in the page's sprite.
pub fn icon(name: &str) -> Markup {
    html! { svg.icon aria-hidden="true" { use href={ "#icon-" (name) } {} } }
}

/// A button that does `command`. When not `enabled` it can still be pressed, to learn why.
pub fn button(command: &str, label: &str, enabled: bool) -> Markup {
    html! {
        button type="button" data-do=(command) aria-disabled=[(!enabled).then_some("true")] {
            (icon(command)) span { (label) }
        }
    }
}

/// A button that stays down.
pub fn toggle(command: &str, label: &str, on: bool) -> Markup {
    html! { button type="button" data-do=(command) aria-pressed=(on) { (icon(command)) span { (label) } } }
}

/// The widest button of a screen, which stands out when it is what comes next.
pub fn main_button(command: &str, label: &str, is_next: bool) -> Markup {
    html! { button.main.primary[is_next] type="button" data-do=(command) { (label) } }
}

/// Radio buttons, from pairs of a value and its label.
pub fn choice(legend: &str, command: &str, options: &[(&str, &str)], chosen: &str) -> Markup {
    html! {
        fieldset.choice {
            legend { (legend) }
            @for &(value, label) in options {
                label {
                    input type="radio" name=(command) data-do=(command) value=(value) checked[value == chosen];
                    bdi { (label) }
                }
            }
        }
    }
}

pub fn switch(label: &str, command: &str, on: bool) -> Markup {
    html! { label.switch { (label) input type="checkbox" role="switch" data-do=(command) checked[on]; } }
}

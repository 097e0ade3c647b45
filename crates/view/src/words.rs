//! All text comes from a catalogue, as whole sentences with `{{places}}` for names and numbers.

use maud::{Html, ToHtml, html};

/// The messages of one language.
pub trait Catalogue {
    /// With a `count`, it gives the plural form that goes with it.
    fn message(&self, key: &str, count: Option<u32>) -> String;
}

#[derive(Clone, Copy)]
pub struct Words<'a>(pub &'a dyn Catalogue);

type Values<'a> = &'a [(&'a str, &'a dyn ToHtml)];

impl Words<'_> {
    pub fn say(self, key: &str) -> String {
        self.0.message(key, None)
    }

    /// The message, with each value in its place. Values that are text stay text.
    pub fn fill(self, key: &str, values: Values) -> Html {
        filled(&self.say(key), values)
    }

    pub fn count(self, key: &str, count: u32, values: Values) -> Html {
        let values = [values, &[("count", &count)]].concat();
        filled(&self.0.message(key, Some(count)), &values)
    }
}

fn filled(message: &str, values: Values) -> Html {
    html! {
        // Between the braces, text and the names of places take turns, with nothing between a pair.
        @for (index, piece) in message.split(['{', '}']).step_by(2).enumerate() {
            @match values.iter().find(|&&(name, _)| index % 2 == 1 && name == piece) {
                Some((_, value)) => (value),
                None => (piece),
            }
        }
    }
}

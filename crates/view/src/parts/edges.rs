//! Parsing is most of the cost of a redraw. So the contents of an element with `data-part` lie
//! between two marks, by which the page can tell that they have not changed without parsing them.

use maud::{Markup, PreEscaped, html};

/// The contents of an element with `data-part="1"`.
pub fn part(contents: Markup) -> Markup {
    html! { (PreEscaped("<!--1-->")) (contents) (PreEscaped("<!--1-->")) }
}

/// The contents of an element with `data-part="2"`, which lies within a part.
pub fn inner_part(contents: Markup) -> Markup {
    html! { (PreEscaped("<!--2-->")) (contents) (PreEscaped("<!--2-->")) }
}

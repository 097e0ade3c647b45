//! Parsing is most of the cost of a redraw. So the contents of an element with `data-part` lie
//! between two marks, by which the page can tell that they have not changed without parsing them.

use maud::{Html, html};

/// The contents of an element with `data-part="1"`.
pub fn part(contents: Html) -> Html {
    const MARK: Html = Html::from_already_escaped_const("<!--1-->");
    html! { (MARK) (contents) (MARK) }
}

/// The contents of an element with `data-part="2"`, which lies within a part.
pub fn inner_part(contents: Html) -> Html {
    const MARK: Html = Html::from_already_escaped_const("<!--2-->");
    html! { (MARK) (contents) (MARK) }
}

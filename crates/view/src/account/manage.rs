//! The signed-in player's own account: password, data, signing out and deleting.

use maud::{Html, html};

use crate::Words;
use crate::account::form::{Field, Forms};
use crate::parts::controls::{icon, sheet};

pub fn manage(words: Words, name: &str, forms: &Forms) -> Html {
    // Password managers need to be told whose password is changing.
    let username = html! { input hidden autocomplete="username" value=(name); };
    let change = html! {
        (username)
        (forms.field(words, Field::current_password("old", "account.current_password")))
        (forms.field(words, Field::new_password("new", "account.new_password")))
    };
    let confirm = html! {
        (username) (forms.field(words, Field::current_password("password", "account.your_password")))
    };
    let content = html! {
        (bar(words, name, "#games", "grid", "history.title"))
        h3 { (words.say("account.change_password")) }
        (forms.form(words, "change_password", "account.change_password", change))
        h3 { (words.say("account.data")) }
        a.button href="api/v1/me/export" data-do="download" { (icon("download")) (words.say("account.download")) }
        details {
            summary { (words.say("account.delete")) }
            p { (words.say("account.delete_warning")) }
            (forms.form(words, "delete_account", "account.delete_for_good", confirm))
        }
    };
    sheet(words, &words.say("account.title"), content)
}

/// Who is signed in, a link to their other screen, and the way out.
pub(super) fn bar(words: Words, name: &str, link: &str, picture: &str, label: &str) -> Html {
    html! {
        .bar {
            p { (words.fill("account.signed_in_as", &[("name", &html! { bdi { (name) } })])) }
            a.button href=(link) { (icon(picture)) (words.say(label)) }
            button data-do="sign_out" { (icon("leave")) (words.say("account.sign_out")) }
        }
    }
}

use maud::{Html, html};

use crate::Words;
use crate::account::form::{Field, Forms};
use crate::parts::controls::sheet;

const NAME: Field =
    Field { name: "name", label: "account.name", autocomplete: "username", help: None };

pub fn sign_in(words: Words, forms: &Forms) -> Html {
    let link = html! { a href="#sign-up" { (words.say("account.sign_up")) } };
    let fields = html! {
        (forms.field(words, NAME))
        (forms.field(words, Field::current_password("password", "account.password")))
        (stay_signed_in(words))
    };
    let content = html! {
        p { (words.fill("account.new_here", &[("link", &link)])) }
        (forms.form(words, "sign_in", "account.sign_in", fields))
        p.quiet { (words.say("account.forgotten")) }
    };
    sheet(words, &words.say("account.sign_in"), content)
}

pub fn sign_up(words: Words, forms: &Forms) -> Html {
    let link = html! { a href="#sign-in" { (words.say("account.sign_in")) } };
    let fields = html! {
        (forms.field(words, Field { help: Some("account.name_help"), ..NAME }))
        (forms.field(words, Field::new_password("password", "account.password")))
        (stay_signed_in(words))
    };
    let content = html! {
        p { (words.fill("account.have_one", &[("link", &link)])) }
        (forms.form(words, "sign_up", "account.sign_up", fields))
    };
    sheet(words, &words.say("account.sign_up"), content)
}

fn stay_signed_in(words: Words) -> Html {
    html! {
        .field {
            label.check {
                input name="stay_signed_in" type="checkbox" aria-describedby="stay-help";
                (words.say("account.stay"))
            }
            p #stay-help { (words.say("account.stay_help")) }
        }
    }
}

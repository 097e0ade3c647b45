//! Forms that say beside the field what went wrong. What is typed in them is the browser's to keep.

use maud::{Html, html};
use serde::Deserialize;

use crate::Words;
use crate::parts::controls::icon;

/// What has happened to the forms of a screen.
#[derive(Default, Deserialize)]
pub struct Forms {
    reply: Option<Reply>,
    /// The passwords that are being shown.
    revealed: Vec<String>,
}

/// The answer to the form that was sent last.
#[derive(Deserialize)]
struct Reply {
    form: String,
    text: String,
    is_fault: bool,
    field: Option<String>,
}

pub struct Field<'a> {
    /// The API's.
    pub name: &'a str,
    pub label: &'a str,
    pub autocomplete: &'a str,
    pub help: Option<&'a str>,
}

impl Field<'_> {
    pub fn new_password(name: &'static str, label: &'static str) -> Field<'static> {
        Field { name, label, autocomplete: "new-password", help: Some("account.password_help") }
    }

    pub fn current_password(name: &'static str, label: &'static str) -> Field<'static> {
        Field { name, label, autocomplete: "current-password", help: None }
    }
}

impl Forms {
    pub(crate) fn form(&self, words: Words, command: &str, submit: &str, fields: Html) -> Html {
        let reply = self.reply.as_ref().filter(|it| it.form == command && it.field.is_none());
        html! {
            form data-do=(command) method="post" novalidate {
                (fields)
                button.primary { (words.say(submit)) }
                p.outcome aria-live="polite" {
                    @if let Some(reply) = reply { span.error[reply.is_fault] { (reply.text) } }
                }
            }
        }
    }

    pub(crate) fn field(&self, words: Words, field: Field) -> Html {
        let Field { name, label, autocomplete, help } = field;
        let fault = self.reply.as_ref().filter(|it| it.field.as_deref() == Some(name));
        let is_password = autocomplete.ends_with("-password");
        let is_revealed = self.revealed.iter().any(|it| it == name);
        let (id, reveal) = (["field-", name].concat(), words.say("account.show_password"));
        html! {
            .field {
                label for=(id) { (words.say(label)) }
                .entry.password[is_password] {
                    input id=(id) name=(name) type=(if is_password && !is_revealed { "password" } else { "text" })
                        required dir=[(!is_password).then_some("auto")] autocomplete=(autocomplete) autocapitalize="none" autocorrect="off" spellcheck="false"
                        aria-invalid=(fault.is_some()) aria-describedby={ (id) "-error " (id) "-help" };
                    @if is_password {
                        button.round type="button" data-do="reveal" value=(name) aria-pressed=(is_revealed)
                            aria-label=(reveal) title=(reveal) { (icon("eye")) }
                    }
                }
                p.error id={ (id) "-error" } role="alert" { @if let Some(fault) = fault { (fault.text) } }
                p id={ (id) "-help" } { @if let Some(help) = help { (words.say(help)) } }
            }
        }
    }
}

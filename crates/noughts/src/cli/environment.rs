//! Which of the `NOUGHTS_*` variables count.

use std::env;
use std::ffi::OsString;

use clap::Command;
use clap::error::{ContextKind, Error};

/// Leaves the command to read only the variables that have a value and are meant for it.
pub fn fit(command: Command, first_word: Option<&OsString>) -> Command {
    // The options at the top are those of `serve`, which clap would check before any command.
    let command = match first_word.and_then(|word| command.find_subcommand(word)) {
        Some(_) => command.mut_args(|option| option.env(None)),
        None => command,
    };
    without_empty_variables(command)
}

/// Compose files and hosting panels write an empty value for a setting that was left out.
fn without_empty_variables(command: Command) -> Command {
    command.mut_subcommands(without_empty_variables).mut_args(|option| {
        let value = option.get_env().and_then(env::var_os);
        if value.is_some_and(|value| value.is_empty()) { option.env(None) } else { option }
    })
}

/// The variable that holds a refused value. The error itself names only the option.
pub fn culprit(error: &Error) -> Option<String> {
    let option = error.get(ContextKind::InvalidArg)?.to_string();
    let name = option.strip_prefix("--")?.split(' ').next()?;
    let variable = format!("NOUGHTS_{}", name.replace('-', "_").to_uppercase());
    let refused = error.get(ContextKind::InvalidValue)?.to_string();
    (!refused.is_empty() && env::var(&variable).ok()?.contains(&refused)).then_some(variable)
}

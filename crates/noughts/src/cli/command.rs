use std::ffi::OsString;
use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

use crate::cli::user::UserCommand;
use crate::cli::{analyse, backup, bot, completions, environment, export, gomocup, restore, serve};

const EXAMPLES: &str = "\
Examples:
  noughts                      Play at http://127.0.0.1:3333
  noughts --lan                Let phones on your network join
  noughts --public-url https://example.org --trusted-proxy 127.0.0.1
                               Serve from behind a reverse proxy
  noughts export game.html     Make one file that plays with no server
  noughts analyse b2 a1        Find the best move after these two
  noughts bot LINK             Let the computer accept an invitation
  noughts gomocup              Play Gomoku under a Gomocup manager
  noughts backup copy.db       Copy the database while it is being served
  noughts restore copy.db      Put that copy back, once the server has stopped
  noughts completions bash     Print a script that completes commands";

/// Tic-tac-toe done properly. With no command, it serves the game.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    serve: serve::Options,
}

#[derive(Subcommand)]
enum Command {
    /// Serve the game
    Serve(serve::Options),
    /// Write the one-device game as a single file that plays from disk
    Export(export::Options),
    /// Judge positions and pick moves
    Analyse(analyse::command::Options),
    /// Let a program, or the built-in computer, play at a table or in a room
    Bot(bot::command::Options),
    /// Play Gomoku by Gomocup's protocol, on standard input and output
    Gomocup,
    /// Copy a SQLite database, even while it is being served
    Backup(backup::Options),
    /// Put a backup in place of a SQLite database that is not being served
    Restore(restore::Options),
    /// Look after players' accounts
    #[command(subcommand)]
    User(UserCommand),
    /// Print a script that lets your shell complete commands and options
    Completions(completions::Options),
}

pub fn run() -> ExitCode {
    let mut arguments: Vec<OsString> = std::env::args_os().collect();
    if arguments.first().is_some_and(|program| gomocup::command::is_brain(program)) {
        arguments.insert(1, "gomocup".into());
    }
    let matches =
        environment::fit(Cli::command(), arguments.get(1)).try_get_matches_from(&arguments);
    let cli = match matches.and_then(|matches| Cli::from_arg_matches(&matches)) {
        Ok(cli) => cli,
        Err(error) if !error.use_stderr() => error.exit(),
        Err(error) => {
            eprint!("{}", without_database_urls(error.to_string()));
            if let Some(variable) = environment::culprit(&error) {
                eprintln!("That value is in the variable {variable}.");
            }
            return ExitCode::from(2);
        }
    };
    dispatch(cli).unwrap_or_else(|error| {
        eprintln!("Error: {}", without_database_urls(one_line(&error)));
        ExitCode::FAILURE
    })
}

fn dispatch(cli: Cli) -> anyhow::Result<ExitCode> {
    match cli.command.unwrap_or(Command::Serve(cli.serve)) {
        Command::Serve(options) => serve::run(options).map(|()| ExitCode::SUCCESS),
        Command::Export(options) => export::run(options).map(|()| ExitCode::SUCCESS),
        Command::Analyse(options) => analyse::command::run(options),
        Command::Bot(options) => bot::command::run(options).map(|()| ExitCode::SUCCESS),
        Command::Gomocup => gomocup::command::run().map(|()| ExitCode::SUCCESS),
        Command::Backup(options) => backup::run(options).map(|()| ExitCode::SUCCESS),
        Command::Restore(options) => restore::run(options).map(|()| ExitCode::SUCCESS),
        Command::User(command) => command.run().map(|()| ExitCode::SUCCESS),
        Command::Completions(options) => {
            completions::run(options, Cli::command()).map(|()| ExitCode::SUCCESS)
        }
    }
}

/// An error may quote an argument, and a URL in the wrong place would show its password.
fn without_database_urls(message: String) -> String {
    database_urls().fold(message, |message, url| message.replace(&url, "postgres://…"))
}

fn database_urls() -> impl Iterator<Item = String> {
    let arguments = std::env::args_os().filter_map(|argument| argument.into_string().ok());
    let urls = arguments.filter_map(|text| Some(text[text.find("postgres")?..].to_owned()));
    urls.filter(|url| url.contains("://") && (url.contains('@') || url.contains("password=")))
}

/// The error and its causes, each said once: some libraries repeat the cause in their own message.
fn one_line(error: &anyhow::Error) -> String {
    let mut line = error.to_string();
    for cause in error.chain().map(ToString::to_string) {
        if !line.contains(&cause) {
            line = format!("{line}: {cause}");
        }
    }
    line.replace('\n', " ")
}

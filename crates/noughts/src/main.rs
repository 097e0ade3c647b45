mod accounts;
mod analyse;
mod app;
mod clock;
mod ga;
mod games;
mod http;
mod json;
mod lan;
mod limits;
mod random;
mod registry;
mod schema;
mod serve;
mod site;
mod storage;
mod tables;
mod throttle;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// Tic-tac-toe done properly. With no command, it serves the game.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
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
    Export(site::export::Options),
    /// Judge positions and pick moves
    Analyse(analyse::Options),
    /// Look after players' accounts
    #[command(subcommand)]
    User(accounts::Command),
}

fn main() -> anyhow::Result<ExitCode> {
    let cli = Cli::parse();
    match cli.command.unwrap_or(Command::Serve(cli.serve)) {
        Command::Serve(options) => serve::run(options).map(|()| ExitCode::SUCCESS),
        Command::Export(options) => site::export::run(options).map(|()| ExitCode::SUCCESS),
        Command::Analyse(options) => analyse::run(options),
        Command::User(command) => command.run().map(|()| ExitCode::SUCCESS),
    }
}

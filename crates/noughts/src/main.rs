//! The layers, from the top down. Each uses only those after it: `docs/architecture.md` has a map.

mod cli;

mod http;

mod services;

mod store;

mod base;

fn main() -> std::process::ExitCode {
    cli::command::run()
}

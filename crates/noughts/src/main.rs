//! The layers, from the top down. Each uses only those after it: `docs/architecture.md` has a map.

mod cli;

mod http;

mod services;

mod store;

mod base;

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    cli::command::run()
}

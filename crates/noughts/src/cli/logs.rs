//! The log, which goes to standard error. It never holds a URL, a header or a body.

use tracing::level_filters::LevelFilter;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

#[derive(clap::Args)]
#[group(id = "logs")]
pub struct Options {
    /// How much to log: off, error, warn, info, or debug for a line for each request
    #[arg(long, env = "NOUGHTS_LOG", value_name = "LEVEL", default_value = "info")]
    log: LevelFilter,
    /// How to write each line of the log
    #[arg(long, env = "NOUGHTS_LOG_FORMAT", value_name = "FORMAT", default_value = "text")]
    #[arg(ignore_case = true)]
    log_format: Format,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Text,
    Json,
}

pub fn start(options: &Options) {
    let lines = tracing_subscriber::fmt::layer()
        .with_writer(std::io::stderr)
        .log_internal_errors(false)
        .with_target(false);
    let lines = match options.log_format {
        Format::Text => lines.boxed(),
        Format::Json => lines.json().flatten_event(true).boxed(),
    };
    // Libraries are left out, since nothing holds them to keeping secrets.
    let our_own = Targets::new().with_target(env!("CARGO_CRATE_NAME"), options.log);
    tracing_subscriber::registry().with(lines).with(our_own).init();
}

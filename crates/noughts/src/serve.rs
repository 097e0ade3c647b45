//! `noughts serve`: opens the port and the database, says where they are, and serves.

use std::io::{ErrorKind, Write, stdout};
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::num::NonZeroUsize;
use std::time::Duration;

use anyhow::{Context, anyhow};
use axum::Router;
use axum::middleware::from_fn_with_state;
use ipnet::IpNet;
use tokio::net::{TcpListener, TcpSocket};
use tracing::Level;

use crate::app::{self, App};
use crate::http::{self, Network, Places, PublicUrl};
use crate::limits::Limits;
use crate::storage::{self, Role, Store};
use crate::{ga, interruption, lan, logs, metrics, nodes, shutdown};

const EXPIRY_INTERVAL: Duration = Duration::from_secs(60 * 60);
/// How long a socket can outlast a sign-in that `noughts user` has ended.
const RECHECK_INTERVAL: Duration = Duration::from_secs(5);
/// Room for every player to reconnect at once after a restart.
const BACKLOG: u32 = 4096;
/// Left to itself, the system would keep megabytes for each client that stops reading.
const SEND_BUFFER_BYTES: u32 = 128 * 1024;
/// Descriptors that clients may not have, so that the database never goes without.
const SPARE_DESCRIPTORS: u64 = 128;
const METRICS_CONNECTIONS: usize = 8;

#[derive(clap::Args)]
pub struct Options {
    /// The port to listen on; 0 picks a free one
    #[arg(long, env = "NOUGHTS_PORT", default_value_t = 3333)]
    port: u16,
    /// The address to listen on [default: 127.0.0.1, or every address with --lan]
    #[arg(long, env = "NOUGHTS_HOST", value_name = "ADDR", value_parser = parse_host)]
    host: Option<IpAddr>,
    /// Let other devices on your network play, and show them the way with a QR code
    #[arg(long, env = "NOUGHTS_LAN", value_parser = clap::builder::BoolishValueParser::new())]
    lan: bool,
    #[command(flatten)]
    storage: storage::Options,
    /// The address that players use, if a proxy is in front: https://example.org/noughts
    #[arg(long, env = "NOUGHTS_PUBLIC_URL", value_name = "URL")]
    public_url: Option<PublicUrl>,
    /// A proxy whose X-Forwarded-For and X-Forwarded-Proto are believed; may be repeated
    #[arg(long, env = "NOUGHTS_TRUSTED_PROXY", value_name = "CIDR")]
    #[arg(value_delimiter = ',', value_parser = parse_proxy)]
    trusted_proxy: Vec<IpNet>,
    #[command(flatten)]
    ga: ga::Options,
    /// For load tests: lift every limit on rates, and on counts per address or player
    #[arg(long, env = "NOUGHTS_NO_RATE_LIMITS")]
    #[arg(value_parser = clap::builder::BoolishValueParser::new())]
    no_rate_limits: bool,
    /// The most connections to hold at once, if the system allows so many open files
    #[arg(long, env = "NOUGHTS_MAX_CONNECTIONS", value_name = "N", default_value = "100000")]
    max_connections: NonZeroUsize,
    /// Serve Prometheus metrics on this port of 127.0.0.1, or at ADDR:PORT
    #[arg(long, env = "NOUGHTS_METRICS", value_name = "PORT", value_parser = parse_metrics)]
    metrics: Option<SocketAddr>,
    #[command(flatten)]
    logs: logs::Options,
}

/// One thread runs all the requests, which spares each move several hand-overs between threads.
/// The slow work, SQLite and password hashing, has threads of its own.
#[tokio::main(flavor = "local")]
pub async fn run(options: Options) -> anyhow::Result<()> {
    logs::start(&options.logs);
    let places = Places::new(options.max_connections.get().min(descriptors_for_clients()?));

    let default_host = if options.lan { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST };
    let host = options.host.unwrap_or(default_host.into());
    let listener = listen(SocketAddr::new(host, options.port), "--port", "--host")?;
    let metrics = options.metrics.map(|at| listen(at, "--metrics", "--metrics")).transpose()?;
    let address = listener.local_addr()?;
    let database = options.storage.location()?;
    let (store, feed) = Store::open(&database, Role::Server).await?;
    let network = Network {
        public_url: options.public_url,
        trusted_proxies: options.trusted_proxy,
        lan: options.lan.then(|| lan::address(address)).flatten(),
    };
    let limits = if options.no_rate_limits { Limits::Lifted } else { Limits::Enforced };
    let app = App::new(store, network, limits, places);
    nodes::follow(app.clone(), feed).await?;
    let mut router = app::router(app.clone());
    if options.ga.ga_api {
        router = router.merge(ga::router(app.clone(), &options.ga));
    }
    if metrics.is_some() || tracing::enabled!(Level::DEBUG) {
        router = router.layer(from_fn_with_state(app.clone(), metrics::observe));
    }
    let router = http::also_under(app.network.prefix(), router);
    let stop = interruption::requested()?;

    // Whoever reads the address may close the pipe straight after. That is no reason to stop.
    let _ = writeln!(stdout(), "Listening on http://{address}");
    if options.lan {
        let _ = writeln!(stdout(), "{}", lan::directions(app.network.shared_url().as_deref()));
    }
    if options.ga.ga_api {
        let base = app.network.shared_url().unwrap_or(format!("http://{address}"));
        let _ = writeln!(stdout(), "The Game Project API is at {base}/ga");
    }
    if let Some(listener) = metrics {
        let _ = writeln!(stdout(), "Metrics are at http://{}/metrics", listener.local_addr()?);
        tokio::spawn(serve_metrics(listener, metrics::router(app.clone())));
    }
    let max_connections = app.places.capacity;
    tracing::info!(%database, max_connections, "Started");

    let chores = async {
        tokio::join!(expire_regularly(&app), recheck_sign_ins_regularly(&app), app.store.guard())
    };
    tokio::select! {
        never = http::accept(listener, router, &app.places) => never,
        _ = chores => {}
        () = stop => {}
    }
    shutdown::finish(&app.places).await;
    app.store.close().await
}

/// Raises the limit on open files as far as the system lets it. It often starts at 1,024 or less.
fn descriptors_for_clients() -> anyhow::Result<usize> {
    let limit = rlimit::increase_nofile_limit(u32::MAX.into())
        .context("Cannot raise the limit on open files")?;
    Ok((limit - SPARE_DESCRIPTORS.min(limit / 2)).try_into()?)
}

fn listen(
    address: SocketAddr,
    port_option: &str,
    host_option: &str,
) -> anyhow::Result<TcpListener> {
    let bind = || {
        let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
        // Unix needs this to restart on the same port. Windows would let two servers share it.
        socket.set_reuseaddr(cfg!(unix))?;
        socket.set_send_buffer_size(SEND_BUFFER_BYTES)?;
        socket.bind(address)?;
        socket.listen(BACKLOG)
    };
    let (host, port) = (address.ip(), address.port());
    bind().map_err(|error| match error.kind() {
        ErrorKind::AddrInUse => anyhow!(
            "Port {port} is already in use, perhaps by another noughts. \
             Stop that program, or choose another port with {port_option} (0 picks a free one)."
        ),
        ErrorKind::PermissionDenied if cfg!(windows) => {
            anyhow!("Windows has reserved port {port}. Choose another with {port_option}.")
        }
        ErrorKind::PermissionDenied => {
            anyhow!("You may not listen on port {port}. Choose one above 1023 with {port_option}.")
        }
        ErrorKind::AddrNotAvailable => {
            anyhow!("{host} is not an address of this computer. Choose another with {host_option}.")
        }
        _ => anyhow!("Cannot listen on {address}: {error}"),
    })
}

async fn serve_metrics(listener: TcpListener, router: Router) {
    http::accept(listener, router, &Places::new(METRICS_CONNECTIONS)).await
}

async fn expire_regularly(app: &App) {
    loop {
        if let Err(error) = app.store.expire().await {
            tracing::warn!(%error, "Cannot clear away what has expired");
        }
        tokio::time::sleep(EXPIRY_INTERVAL).await;
    }
}

async fn recheck_sign_ins_regularly(app: &App) {
    loop {
        tokio::time::sleep(RECHECK_INTERVAL).await;
        app.sign_ins.recheck_all(&app.store).await;
    }
}

fn parse_host(text: &str) -> Result<IpAddr, &'static str> {
    match text.trim() {
        name if name.eq_ignore_ascii_case("localhost") => Ok(Ipv4Addr::LOCALHOST.into()),
        address => address.parse().map_err(|_| "write an address, such as 127.0.0.1 or 0.0.0.0"),
    }
}

fn parse_metrics(text: &str) -> Result<SocketAddr, &'static str> {
    let text = text.trim();
    let address = text.parse().map(|port| SocketAddr::from((Ipv4Addr::LOCALHOST, port)));
    address.or_else(|_| text.parse()).map_err(|_| "write a port such as 9333, or 10.0.0.5:9333")
}

fn parse_proxy(text: &str) -> Result<IpNet, &'static str> {
    let text = text.trim();
    let proxies = text.parse().or_else(|_| text.parse::<IpAddr>().map(IpNet::from));
    proxies.map_err(|_| "write an address or a range, such as 127.0.0.1 or 10.0.0.0/8")
}

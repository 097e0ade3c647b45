//! `noughts serve`: opens the port and the database, says where they are, and serves.

use std::io::{ErrorKind, Write, stdout};
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::time::Duration;

use anyhow::anyhow;
use ipnet::IpNet;
use tokio::net::{TcpListener, TcpSocket};
use tracing::level_filters::LevelFilter;

use crate::app::{self, App, Shared};
use crate::ga;
use crate::http::{self, Network, PublicUrl};
use crate::lan;
use crate::limits::Limits;
use crate::storage::{self, Store};

const EXPIRY_INTERVAL: Duration = Duration::from_secs(60 * 60);
/// How long a socket can outlast a sign-in that `noughts user` has ended.
const RECHECK_INTERVAL: Duration = Duration::from_secs(5);
/// Room for every player to reconnect at once after a restart.
const BACKLOG: u32 = 4096;
/// Left to itself, the system would keep megabytes for each client that stops reading.
const SEND_BUFFER_BYTES: u32 = 128 * 1024;

#[derive(clap::Args)]
pub struct Options {
    /// The port to listen on; 0 picks a free one
    #[arg(long, env = "NOUGHTS_PORT", default_value_t = 3333)]
    port: u16,
    /// The address to listen on [default: 127.0.0.1, or every address with --lan]
    #[arg(long, env = "NOUGHTS_HOST", value_name = "ADDR")]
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
    /// Also serve General Assembly's Game Project API, under /ga
    #[arg(long, env = "NOUGHTS_GA_API", value_parser = clap::builder::BoolishValueParser::new())]
    ga_api: bool,
    /// For load tests: lift every limit on rates, and on counts per address or player
    #[arg(long, env = "NOUGHTS_NO_RATE_LIMITS")]
    #[arg(value_parser = clap::builder::BoolishValueParser::new())]
    no_rate_limits: bool,
    /// How much to log: off, error, warn, info or debug
    #[arg(long, env = "NOUGHTS_LOG", value_name = "LEVEL", default_value = "info")]
    log: LevelFilter,
}

/// One thread runs all the requests, which spares each move several hand-overs between threads.
/// The slow work, SQLite and password hashing, has threads of its own.
#[tokio::main(flavor = "local")]
pub async fn run(options: Options) -> anyhow::Result<()> {
    let logs = tracing_subscriber::fmt().with_writer(std::io::stderr).log_internal_errors(false);
    logs.with_max_level(options.log).with_target(false).init();

    let default_host = if options.lan { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST };
    let listener =
        listen(SocketAddr::new(options.host.unwrap_or(default_host.into()), options.port))?;
    let address = listener.local_addr()?;
    let store = Store::open(&options.storage).await?;
    let network = Network {
        public_url: options.public_url,
        trusted_proxies: options.trusted_proxy,
        lan: options.lan.then(|| lan::address(address)).flatten(),
    };
    let limits = if options.no_rate_limits { Limits::Lifted } else { Limits::Enforced };
    let app = App::new(store, network, limits);
    let mut router = app::router(app.clone());
    if options.ga_api {
        router = router.merge(ga::router(app.clone()));
    }

    // Whoever reads the address may close the pipe straight after. That is no reason to stop.
    let _ = writeln!(stdout(), "Listening on http://{address}");
    if options.lan {
        let _ = writeln!(stdout(), "{}", lan::directions(app.network.shared_url().as_deref()));
    }
    if options.ga_api {
        let base = app.network.shared_url().unwrap_or(format!("http://{address}"));
        let _ = writeln!(stdout(), "The Game Project API is at {base}/ga");
    }
    tracing::info!(database = %options.storage.path()?.display(), "Started");

    tokio::spawn(expire_regularly(app.clone()));
    tokio::spawn(recheck_sign_ins_regularly(app));
    http::accept(listener, router).await
}

fn listen(address: SocketAddr) -> anyhow::Result<TcpListener> {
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
             Stop that program, or choose another port with --port (0 picks a free one)."
        ),
        ErrorKind::PermissionDenied => {
            anyhow!("You may not listen on port {port}. Choose one above 1023 with --port.")
        }
        ErrorKind::AddrNotAvailable => {
            anyhow!("{host} is not an address of this computer. Choose another with --host.")
        }
        _ => anyhow!("Cannot listen on {address}: {error}"),
    })
}

async fn expire_regularly(app: Shared) {
    loop {
        if let Err(error) = app.store.expire().await {
            tracing::warn!(%error, "Cannot clear away what has expired");
        }
        tokio::time::sleep(EXPIRY_INTERVAL).await;
    }
}

async fn recheck_sign_ins_regularly(app: Shared) {
    loop {
        tokio::time::sleep(RECHECK_INTERVAL).await;
        app.sign_ins.recheck_all(&app.store).await;
    }
}

fn parse_proxy(text: &str) -> Result<IpNet, &'static str> {
    let text = text.trim();
    let proxies = text.parse().or_else(|_| text.parse::<IpAddr>().map(IpNet::from));
    proxies.map_err(|_| "write an address or a range, such as 127.0.0.1 or 10.0.0.0/8")
}

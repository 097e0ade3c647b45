//! Tells the host of a proxy that is set up wrongly, which players see only as a game that fails.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{LazyLock, Mutex};
use std::time::{Duration, Instant};

use axum::http::header::{ORIGIN, SEC_WEBSOCKET_KEY, UPGRADE};
use axum::http::request::Parts;

use super::Network;
use super::client::Peer;

/// Anyone can send a request that looks like a mistake, so each is logged only this often.
const INTERVAL: Duration = Duration::from_secs(60);

const OTHER_ADDRESS: &str = "A browser knows this server by another address, so sockets may be \
    refused and invitations wrong. If a proxy is in front, set --public-url to the address that \
    players use";
const NO_UPGRADE: &str = "A socket came without its Upgrade header. Have the proxy use HTTP/1.1, \
    and pass on Upgrade and Connection";
const NOT_TRUSTED: &str = "X-Forwarded-For was ignored. If this is your proxy, name it with \
    --trusted-proxy, or all players share one address's limits";
const NOT_FORWARDED: &str = "A trusted proxy did not say whom it speaks for. Have it send \
    X-Forwarded-For, or all players share one address's limits";

pub fn report(head: &Parts, network: &Network) {
    let header = |name: &str| head.headers.get(name).and_then(|it| it.to_str().ok());
    let origin = header(ORIGIN.as_str());
    let may_be_our_page = header("sec-fetch-site").is_none_or(|site| site == "same-origin");
    if let Some(origin) = origin.filter(|_| may_be_our_page) {
        let lost_https = origin.starts_with("https:") && !network.client(head).https;
        if (lost_https || !network.is_own_origin(origin, head)) && is_due(OTHER_ADDRESS) {
            tracing::warn!("{OTHER_ADDRESS}");
        }
    }
    let has = |name| head.headers.contains_key(name);
    if has(SEC_WEBSOCKET_KEY) && !has(UPGRADE) && is_due(NO_UPGRADE) {
        tracing::warn!("{NO_UPGRADE}");
    }
    let Peer(peer) = Peer::of(head);
    match (network.trusts(peer), header("x-forwarded-for")) {
        (false, Some(_)) if is_private(peer) && is_due(NOT_TRUSTED) => {
            tracing::warn!(proxy = %peer, "{NOT_TRUSTED}");
        }
        (true, None) if origin.is_some() && is_due(NOT_FORWARDED) => {
            tracing::warn!("{NOT_FORWARDED}");
        }
        _ => {}
    }
}

/// A proxy on the internet is more likely a school's, which must be neither trusted nor logged.
fn is_private(ip: IpAddr) -> bool {
    match ip {
        IpAddr::V4(ip) => ip.is_loopback() || ip.is_private(),
        IpAddr::V6(ip) => ip.is_loopback() || ip.is_unique_local(),
    }
}

fn is_due(warning: &'static str) -> bool {
    static NEXT_DUE: LazyLock<Mutex<HashMap<&str, Instant>>> = LazyLock::new(Mutex::default);
    let (mut next_due, now) = (NEXT_DUE.lock().unwrap(), Instant::now());
    let is_due = next_due.get(warning).is_none_or(|&due| due <= now);
    if is_due {
        next_due.insert(warning, now + INTERVAL);
    }
    is_due
}

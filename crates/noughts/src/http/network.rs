//! Who is asking, and by what URL they know this server. A proxy may stand in between.

use std::net::{IpAddr, SocketAddr};
use std::str::FromStr;

use axum::http::HeaderMap;
use axum::http::header::HOST;
use axum::http::request::Parts;
use ipnet::IpNet;
use url::Url;

use crate::base::address::Address;
use crate::http::prefix::RESERVED;

/// How the server is reached.
pub struct Network {
    pub public_url: Option<PublicUrl>,
    pub trusted_proxies: Vec<IpNet>,
    /// Where other devices on the same network find the server, with `--lan`.
    pub lan: Option<SocketAddr>,
}

/// The other end of the connection, which the listener adds to each request.
#[derive(Clone, Copy)]
pub struct Peer(pub IpAddr);

impl Peer {
    pub fn of(request: &Parts) -> Peer {
        *request.extensions.get().expect("the listener adds it")
    }
}

#[derive(Clone, Copy)]
pub struct Client {
    pub address: Address,
    pub https: bool,
}

/// Where the site is, as a link for someone else, with no final slash.
pub struct BaseUrl(pub String);

impl Network {
    /// The address that the host has asked for players to be given, if any.
    pub fn shared_url(&self) -> Option<String> {
        let public = self.public_url.as_ref().map(|url| format!("{}{}", url.origin, url.prefix));
        public.or(self.lan.map(|lan| format!("http://{lan}")))
    }

    pub fn client(&self, request: &Parts) -> Client {
        let Peer(peer) = Peer::of(request);
        let https = match &self.public_url {
            Some(url) => url.origin.starts_with("https:"),
            None => self.trusts(peer) && forwarded_https(&request.headers),
        };
        Client { address: self.source(peer, &request.headers).into(), https }
    }

    /// Whether a page from `origin` is this site's.
    pub(super) fn is_own_origin(&self, origin: &str, request: &Parts) -> bool {
        let host = request.headers.get(HOST).and_then(|host| host.to_str().ok());
        let hosts = origin.split_once("://").zip(host);
        self.public_url.as_ref().is_some_and(|url| url.origin == origin)
            || hosts.is_some_and(|((_, theirs), ours)| theirs.eq_ignore_ascii_case(ours))
    }

    /// The path that the site lies under, with no final slash.
    pub fn prefix(&self) -> &str {
        self.public_url.as_ref().map_or("", |url| &url.prefix)
    }

    /// Each proxy adds its client on the right. What lies left of the first stranger is hearsay.
    fn source(&self, peer: IpAddr, headers: &HeaderMap) -> IpAddr {
        let mut source = peer;
        for hop in list(headers, "x-forwarded-for").rev() {
            let ip = hop.parse().or_else(|_| hop.parse().map(|hop: SocketAddr| hop.ip()));
            match ip {
                Ok(ip) if self.trusts(source) => source = ip.to_canonical(),
                _ => break,
            }
        }
        source
    }

    pub(super) fn trusts(&self, ip: IpAddr) -> bool {
        self.trusted_proxies.iter().any(|proxies| proxies.contains(&ip))
    }
}

fn forwarded_https(headers: &HeaderMap) -> bool {
    list(headers, "x-forwarded-proto").next().is_some_and(|it| it.eq_ignore_ascii_case("https"))
}

fn list<'a>(
    headers: &'a HeaderMap,
    name: &str,
) -> impl DoubleEndedIterator<Item = &'a str> + use<'a> {
    let lines = headers.get_all(name).into_iter();
    // A bad item from the client must not hide those that a proxy added to the same line.
    let items = lines.flat_map(|line| line.as_bytes().split(|&byte| byte == b','));
    items.map(|item| str::from_utf8(item).unwrap_or_default().trim())
}

/// The address that players type, such as `https://example.org/games/noughts`.
#[derive(Clone)]
pub struct PublicUrl {
    pub origin: String,
    prefix: String,
}

impl FromStr for PublicUrl {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<PublicUrl, Self::Err> {
        let is_plain = |url: &Url| {
            matches!(url.scheme(), "http" | "https")
                && url.query().or(url.fragment()).is_none()
                && !url.path().contains(';')
        };
        let url = Url::parse(text).ok().filter(is_plain);
        let url = url.ok_or("write a whole address, such as https://example.org/noughts")?;
        let prefix = url.path().trim_end_matches('/').to_owned();
        if prefix.split('/').nth(1).is_some_and(|first| RESERVED.contains(&first)) {
            return Err("noughts uses /api, /assets and /ga itself, so choose another path");
        }
        Ok(PublicUrl { origin: url.origin().ascii_serialization(), prefix })
    }
}

//! Turns a libpq URL into one that means the same to sqlx.

use std::env;
use std::net::{IpAddr, Ipv6Addr};
use std::num::NonZeroU16;
use std::path::Path;
use std::str::FromStr;

use anyhow::{Context, ensure};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use url::Url;

use super::keys::{self, Keys};
use super::tls::Tls;

const USUAL_PORT: u16 = 5432;
/// Where Debian's and Red Hat's builds keep the socket, and where the others do.
const SOCKET_FOLDERS: [&str; 2] = ["/var/run/postgresql", "/tmp"];

/// This takes the `PG*` variables out of the environment: call it once, before any thread starts.
pub fn resolve(text: &str) -> anyhow::Result<Url> {
    let keys = Keys::read(text)?;
    let port = parsed(&keys, "port", "one port")?.map_or(USUAL_PORT, NonZeroU16::get);
    let ip: Option<IpAddr> = parsed(&keys, "hostaddr", "one IP address")?;
    let host = keys.value("host").or(keys.value("hostaddr")).unwrap_or_else(|| usual_host(port));
    ensure!(!host.contains(','), "noughts supports only one `host`. Name the primary.");
    ensure!(!host.starts_with('@'), "noughts does not support an abstract socket as `host`.");
    let is_socket = host.starts_with('/');
    ensure!(!is_socket || ip.is_none(), "Give either a socket as `host`, or `hostaddr`.");
    let tls = if is_socket { Tls::OFF } else { Tls::of(&keys)? };
    ensure!(
        tls.mode != "verify-full" || keys.get("host").is_some(),
        "sslmode=verify-full needs the name in the server's certificate as `host`."
    );

    let encoded = |text| utf8_percent_encode(text, NON_ALPHANUMERIC).to_string();
    let host = match host.parse::<Ipv6Addr>() {
        Ok(ip) => format!("[{ip}]"),
        Err(_) if is_socket => encoded(host),
        Err(_) => host.into(),
    };
    let mut url = Url::parse(&format!("postgres://host:{port}"))?;
    url.set_host(Some(&host)).ok().context("The database's `host` is not a name or an address.")?;
    if let Some(name) = keys.value("dbname").or(keys.value("user")) {
        url.set_path(&name.replace('%', "%25"));
    }
    let mut query = url.query_pairs_mut();
    for key in ["hostaddr", "dbname", "user", "password", "options", "application_name"] {
        query.extend_pairs(keys.value(key).map(|value| (key, value)));
    }
    if is_socket {
        // Only the password file goes by this.
        query.append_pair("host", "localhost");
    }
    query.append_pair("sslmode", tls.mode);
    if let Some(authorities) = &tls.authorities {
        query.append_pair("sslrootcert", &authorities.to_string_lossy());
    }
    if let Some((certificate, key)) = &tls.identity {
        query.append_pair("sslcert", &certificate.to_string_lossy());
        query.append_pair("sslkey", &key.to_string_lossy());
    }
    drop(query);
    prepare_environment(keys.value("passfile"), tls.authorities.as_deref());
    Ok(url)
}

fn parsed<T: FromStr>(keys: &Keys, key: &str, kind: &str) -> anyhow::Result<Option<T>> {
    let Some(setting) = keys.get(key) else { return Ok(None) };
    let value = setting.value.parse().ok();
    value.map(Some).with_context(|| format!("{} must be {kind}.", setting.origin))
}

fn usual_host(port: u16) -> &'static str {
    if cfg!(windows) {
        return "localhost";
    }
    let has_socket = |folder: &&str| Path::new(folder).join(format!(".s.PGSQL.{port}")).exists();
    SOCKET_FOLDERS.into_iter().find(has_socket).unwrap_or(SOCKET_FOLDERS[0])
}

/// sqlx would read the variables again in its own way. It also trusts the system's authorities
/// besides `sslrootcert`, and only the environment can put others in their place.
#[expect(unsafe_code)]
fn prepare_environment(passfile: Option<&str>, authorities: Option<&Path>) {
    // SAFETY: every command finds its database before it starts a thread.
    unsafe {
        keys::variables().for_each(|name| env::remove_var(name));
        if let Some(passfile) = passfile {
            env::set_var("PGPASSFILE", passfile);
        }
        if let Some(authorities) = authorities {
            env::set_var("SSL_CERT_FILE", authorities);
            env::remove_var("SSL_CERT_DIR");
        }
    }
}

//! libpq's connection settings, as a URL and the `PG*` variables give them.
//!
//! sqlx reads these too, but ignores any that it doesn't know or can't parse.

use std::collections::BTreeMap;
use std::env::{self, VarError};

use Takes::{Anything, Nothing, Only};
use anyhow::{Context, bail, ensure};
use percent_encoding::percent_decode_str;

pub const FORM: &str = "--database takes the path of a file, or \
    postgres://USER:PASSWORD@HOST:PORT/NAME?KEY=VALUE&KEY=VALUE. \
    In a name, a password or a value, write / as %2F, ? as %3F, # as %23, @ as %40, & as %26, = as %3D and % as %25.";

enum Takes {
    Anything,
    /// The values that ask for no more than noughts does.
    Only(&'static [&'static str]),
    Nothing,
}

/// Each key, and the variable that stands in for it. Any other key is refused.
const KEYS: &[(&str, &str, Takes)] = &[
    ("host", "PGHOST", Anything),
    ("hostaddr", "PGHOSTADDR", Anything),
    ("port", "PGPORT", Anything),
    ("dbname", "PGDATABASE", Anything),
    ("user", "PGUSER", Anything),
    ("password", "PGPASSWORD", Anything),
    ("passfile", "PGPASSFILE", Anything),
    ("options", "PGOPTIONS", Anything),
    ("application_name", "PGAPPNAME", Anything),
    ("sslrootcert", "PGSSLROOTCERT", Anything),
    ("sslcert", "PGSSLCERT", Anything),
    ("sslkey", "PGSSLKEY", Anything),
    ("sslmode", "PGSSLMODE", Only(&["disable", "prefer", "require", "verify-ca", "verify-full"])),
    ("channel_binding", "PGCHANNELBINDING", Only(&["disable", "prefer"])),
    ("client_encoding", "PGCLIENTENCODING", Only(&["UTF8", "utf8", "UTF-8", "utf-8"])),
    ("gssencmode", "PGGSSENCMODE", Only(&["disable", "prefer"])),
    ("load_balance_hosts", "PGLOADBALANCEHOSTS", Only(&["disable"])),
    ("ssl_min_protocol_version", "PGSSLMINPROTOCOLVERSION", Only(&["TLSv1.2"])),
    ("sslcertmode", "PGSSLCERTMODE", Only(&["allow"])),
    ("sslcompression", "PGSSLCOMPRESSION", Only(&["0"])),
    ("sslnegotiation", "PGSSLNEGOTIATION", Only(&["postgres"])),
    ("sslsni", "PGSSLSNI", Only(&["1"])),
    ("target_session_attrs", "PGTARGETSESSIONATTRS", Only(&["any", "read-write", "primary"])),
    ("connect_timeout", "PGCONNECT_TIMEOUT", Nothing),
    ("gssdelegation", "PGGSSDELEGATION", Nothing),
    ("gsslib", "PGGSSLIB", Nothing),
    ("krbsrvname", "PGKRBSRVNAME", Nothing),
    ("max_protocol_version", "PGMAXPROTOCOLVERSION", Nothing),
    ("min_protocol_version", "PGMINPROTOCOLVERSION", Nothing),
    ("require_auth", "PGREQUIREAUTH", Nothing),
    ("requirepeer", "PGREQUIREPEER", Nothing),
    ("requiressl", "PGREQUIRESSL", Nothing),
    ("service", "PGSERVICE", Nothing),
    ("ssl_max_protocol_version", "PGSSLMAXPROTOCOLVERSION", Nothing),
    ("sslcrl", "PGSSLCRL", Nothing),
    ("sslcrldir", "PGSSLCRLDIR", Nothing),
];

pub fn variables() -> impl Iterator<Item = &'static str> {
    KEYS.iter().map(|&(_, variable, _)| variable)
}

/// No error repeats a value, which could be a misplaced password.
pub struct Keys(BTreeMap<&'static str, Setting>);

pub struct Setting {
    /// How the host gave it, for messages.
    pub origin: String,
    pub value: String,
}

impl Keys {
    pub fn read(url: &str) -> anyhow::Result<Keys> {
        let mut in_url = parse(url)?;
        let mut settings = BTreeMap::new();
        for (key, variable, takes) in KEYS {
            let (origin, value) = match (in_url.remove(*key), env::var(variable)) {
                (Some(value), _) => (format!("`{key}` in the database URL"), value),
                (None, Ok(value)) => (format!("{variable} (`{key}`)"), value),
                (None, Err(VarError::NotPresent)) => continue,
                (None, Err(VarError::NotUnicode(_))) => bail!("{variable} is not UTF-8."),
            };
            match takes {
                Only(values) if !values.contains(&value.as_str()) => {
                    bail!("For {origin}, noughts supports only: {}.", values.join(", "))
                }
                _ if value.is_empty() => {}
                Nothing => bail!("noughts does not support {origin}. Remove it."),
                _ => drop(settings.insert(*key, Setting { origin, value })),
            }
        }
        if let Some(key) = in_url.keys().next() {
            let plain = |key: &str| key.to_lowercase().replace(['-', '_'], "");
            let meant = KEYS.iter().find(|(known, ..)| plain(known) == plain(key));
            // After a bare & in a password, the rest of it looks like a key.
            ensure!(
                meant.is_some() || !url.contains("password="),
                "The database URL has a key that noughts does not support. {FORM}"
            );
            let remedy = meant.map_or("Remove it".into(), |(known, ..)| format!("Write `{known}`"));
            bail!("noughts does not support `{key}` in the database URL. {remedy}.");
        }
        Ok(Keys(settings))
    }

    pub fn get(&self, key: &str) -> Option<&Setting> {
        self.0.get(key)
    }

    pub fn value(&self, key: &str) -> Option<&str> {
        self.get(key).map(|setting| setting.value.as_str())
    }
}

/// libpq's grammar is not the web's: a user needs no host, and `+` is not a space.
fn parse(url: &str) -> anyhow::Result<BTreeMap<String, String>> {
    let rest = url.strip_prefix("postgres://").or(url.strip_prefix("postgresql://"));
    let (rest, query) = split(rest.context(FORM)?, '?');
    let (authority, dbname) = split(rest, '/');
    let (account, address) = authority.split_once('@').unwrap_or(("", authority));
    // A bare / ? # or @ would leave part of the password where it gets shown.
    let is_spilt = [address, dbname, query].iter().any(|part| part.contains('@'));
    // Keys that follow a & and not a ? would be shown too, and not obeyed.
    let has_stray_key = address.contains('=') || dbname.contains('=');
    ensure!(!is_spilt && !has_stray_key && !url.contains('#'), FORM);
    let (user, password) = split(account, ':');
    let (host, port) = match address.strip_prefix('[').and_then(|it| it.split_once(']')) {
        _ if address.contains(',') => (address, ""),
        Some((host, "")) => (host, ""),
        Some((host, port)) => (host, port.strip_prefix(':').context(FORM)?),
        None => split(address, ':'),
    };

    let mut pairs = BTreeMap::<String, String>::new();
    let parts = [
        ("user", user),
        ("password", password),
        ("host", host),
        ("port", port),
        ("dbname", dbname),
    ];
    for (key, value) in parts.into_iter().filter(|(_, value)| !value.is_empty()) {
        pairs.insert(key.into(), decode(value)?);
    }
    for pair in query.split_terminator('&') {
        let (key, value) = pair.split_once('=').context(FORM)?;
        ensure!(!value.contains('='), FORM);
        pairs.insert(decode(key)?, decode(value)?);
    }
    // JDBC's way to ask for TLS, which must not weaken an `sslmode` beside it.
    if pairs.get("ssl").is_some_and(|it| it == "true") {
        pairs.remove("ssl");
        if pairs.get("sslmode").is_none_or(|mode| matches!(&**mode, "disable" | "prefer")) {
            pairs.insert("sslmode".into(), "require".into());
        }
    }
    Ok(pairs)
}

fn split(text: &str, at: char) -> (&str, &str) {
    text.split_once(at).unwrap_or((text, ""))
}

fn decode(text: &str) -> anyhow::Result<String> {
    let is_escape = |rest: &str| rest.get(..2).is_some_and(|it| hex::decode(it).is_ok());
    ensure!(text.split('%').skip(1).all(is_escape) && !text.contains("%00"), FORM);
    Ok(percent_decode_str(text).decode_utf8().ok().context(FORM)?.into())
}

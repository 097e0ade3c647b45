//! What a host can do about a connection that failed.

const REISSUE: &str = "Give PostgreSQL a version 3 certificate with \
    basicConstraints=CA:FALSE and subjectAltName=DNS:ITS.NAME. docs/postgres.md has the command.";
const TRUST: &str =
    "Set sslrootcert to the certificate of the authority that signed the server's certificate.";
const IDENTIFY: &str = "Name your certificate and its key with sslcert and sslkey.";

/// By the words of rustls, sqlx, PostgreSQL or PgBouncer, which have no type or code in common.
/// The first match counts.
const REMEDIES: &[(&str, &str)] = &[
    ("UnsupportedCertVersion", REISSUE),
    ("CaUsedAsEndEntity", REISSUE),
    ("no root trust anchors", "The file in sslrootcert must hold a certificate in PEM form."),
    (
        "not valid for name",
        "Connect by a name in the certificate's subjectAltName, or add this one there. \
         Its common name (CN) does not count.",
    ),
    ("certificate expired", "Renew the server's certificate, or correct this computer's clock."),
    ("not valid yet", "Correct this computer's clock, or wait until the certificate is valid."),
    ("invalid peer certificate", TRUST),
    (
        "does not support TLS",
        "Turn on `ssl` in PostgreSQL, or `client_tls_sslmode` in PgBouncer. \
         On a network that you trust, sslmode=disable will do.",
    ),
    (
        "password authentication failed",
        "Check the user and the password. A password file is skipped if others can read it.",
    ),
    ("valid client certificate", IDENTIFY),
    ("CertificateRequired", IDENTIFY),
    ("no encryption", "Set sslmode=verify-full, or allow this connection in pg_hba.conf."),
    ("SSL encryption", "Allow this connection with a `hostssl` line in pg_hba.conf."),
    (
        "startup parameter: extra_float_digits",
        "Add `ignore_startup_parameters = extra_float_digits` to pgbouncer.ini.",
    ),
    (
        "startup parameter: options",
        "The pooler cannot pass on `options` or PGOPTIONS. Use ALTER ROLE … SET instead.",
    ),
];

pub fn explain(error: sqlx::Error) -> anyhow::Error {
    // The library adds a line number from PostgreSQL's own source.
    let words = error.as_database_error().map_or(error.to_string(), |it| it.message().into());
    match REMEDIES.iter().find(|(sign, _)| words.contains(sign)) {
        Some((_, remedy)) => anyhow::anyhow!("{words}. {remedy}"),
        None => anyhow::anyhow!(words),
    }
}

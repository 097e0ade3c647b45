//! A URL and the `PG*` variables mean what they mean to psql, or are refused by name.

use super::client::Client;

const STRANGER: &str = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 \
    -nodes -subj /CN=stranger -keyout stranger.key -out stranger.crt";

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn both_connect() {
    let client = Client::new().await;
    client.shell("umask 077; echo 'localhost:NUMBER:*:noughts:SECRET' > a+b").await;
    for line in [
        "URL",
        "URL?ssl=true",
        "URL?sslmode=disable&sslmode=require&",
        "URL?sslmode=require&channel_binding=prefer&gssencmode=disable&application_name=a%20b",
        "URL?target_session_attrs=read-write&options=-c%20work_mem%3D8MB",
        "URL?sslmode=require&sslrootcert=FOLDER/server.crt",
        "URL?sslmode=verify-full&sslrootcert=FOLDER/server.crt",
        "postgresql://ACCOUNT@127.0.0.1:NUMBER/NAME?sslmode=verify-ca&sslrootcert=FOLDER/server.crt",
        "postgres://ACCOUNT@:NUMBER/NAME?hostaddr=127.0.0.1",
        "postgres://ACCOUNT@/NAME?host=FOLDER/&port=NUMBER",
        "postgres://ACCOUNT@/NAME?host=FOLDER/&port=NUMBER&sslmode=verify-full",
        "postgres://?host=localhost&port=NUMBER&user=%6Eoughts&password=SECRET&dbname=NAME",
        "postgres://noughts@localhost:NUMBER/NAME?passfile=~/a+b",
        "PGPASSFILE=~/a+b PGPASSWORD= postgres://noughts@localhost:NUMBER/NAME",
        "PGHOST=localhost PGPORT=NUMBER PGUSER=noughts PGPASSWORD=SECRET PGDATABASE=NAME postgres://",
        "PGSSLMODE=verify-full PGSSLROOTCERT=FOLDER/server.crt URL",
        "PGSSLMODE=disable PGPORT=none PGOPTIONS=--nonsense URL?sslmode=require&options=-e",
        "PGSSLROOTCERT= PGSSLCERT= PGHOSTADDR= PGSERVICEFILE= URL",
    ] {
        client.accepted(line).await;
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn both_refuse() {
    let client = Client::new().await;
    client.shell(STRANGER).await;
    for (line, words) in [
        ("URL?ssl_mode=verify-full", "`ssl_mode` in the database URL. Write `sslmode`"),
        ("URL?ssl-mode=require", "`ssl-mode`"),
        ("URL?pgbouncer=true", "`pgbouncer`"),
        ("URL?sslmode=verify_full", "`sslmode`"),
        ("URL?sslmode=", "`sslmode`"),
        ("URL?sslmode", "KEY=VALUE"),
        ("URL?options=-cwork_mem=8MB", "%3D"),
        ("URL?application_name=100%", "%25"),
        ("URL?sslmode=disable", "Set sslmode=verify-full"),
        ("URL?channel_binding=require", "`channel_binding`"),
        ("URL?gssencmode=require", "`gssencmode`"),
        ("URL?target_session_attrs=standby", "`target_session_attrs`"),
        (
            "URL?target_session_attrs=read-write&options=--default_transaction_read_only%3Don",
            "primary",
        ),
        ("URL?hostaddr=localhost", "`hostaddr`"),
        ("URL?sslmode=verify-ca", "`sslrootcert`"),
        ("URL?sslmode=verify-full", "Set sslrootcert"),
        ("URL?sslmode=require&sslrootcert=~/stranger.crt", "Set sslrootcert"),
        ("URL?sslmode=require&sslrootcert=~/stranger.key", "sslrootcert"),
        ("URL?sslrootcert=~/stranger.crt", "`sslrootcert`"),
        ("URL?sslcert=~/stranger.crt", "`sslkey`"),
        ("PGSSLMODE=verify_full URL", "PGSSLMODE"),
        ("PGSSLMODE=require PGSSLROOTCERT=~/stranger.crt URL", "Set sslrootcert"),
        ("PGCHANNELBINDING=require URL", "PGCHANNELBINDING"),
        ("PGSERVICE=school URL", "PGSERVICE"),
        ("PGPORT=none postgres://ACCOUNT@localhost/NAME", "PGPORT"),
        (
            "postgres://ACCOUNT@127.0.0.1:NUMBER/NAME?sslmode=verify-full&sslrootcert=FOLDER/server.crt",
            "subjectAltName",
        ),
        // The system trusts the server, but the URL names another authority.
        (
            "SSL_CERT_FILE=FOLDER/server.crt URL?sslmode=verify-ca&sslrootcert=~/stranger.crt",
            "Set sslrootcert",
        ),
    ] {
        assert!(client.psql(line).await.is_err(), "psql took {line}");
        client.refused(line, words).await;
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn what_only_psql_can_do_is_refused_by_name() {
    let client = Client::new().await;
    for (line, words) in [
        ("URL?sslmode=allow", "`sslmode`"),
        ("URL?connect_timeout=30", "`connect_timeout`"),
        ("URL?ssl_min_protocol_version=TLSv1.3", "`ssl_min_protocol_version`"),
        ("URL?sslcrl=~/revoked", "`sslcrl`"),
        ("URL?sslmode=require&sslrootcert=~/mistyped", "`sslrootcert`"),
        ("URL?sslmode=verify-full&ssl=true", "Set sslrootcert"),
        ("URL?sslmode=verfy-full&ssl=true", "`sslmode`"),
        ("PGREQUIRESSL=1 URL", "PGREQUIRESSL"),
        ("postgres://ACCOUNT@localhost:NUMBER,127.0.0.1:NUMBER/NAME", "`host`"),
    ] {
        assert_eq!(client.psql(line).await, Ok(()), "{line}");
        client.refused(line, words).await;
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn the_files_in_the_home_folder_count() {
    let (client, url) = (Client::new().await, "URL?sslmode=require");
    client.shell(&format!("{STRANGER}; mkdir .postgresql")).await;
    client.shell("cp stranger.crt .postgresql/root.crt").await;
    assert!(client.psql(url).await.is_err());
    client.refused(url, "Set sslrootcert").await;
    client.shell("cp FOLDER/server.crt .postgresql/root.crt").await;
    client.accepted(url).await;

    client.shell("cp stranger.crt .postgresql/postgresql.crt").await;
    client.shell("install -m 644 stranger.key .postgresql/postgresql.key").await;
    assert!(client.psql(url).await.is_err());
    client.refused(url, "chmod 600").await;
    client.shell("chmod 600 .postgresql/postgresql.key").await;
    client.accepted(url).await;
    client.shell("touch .postgresql/root.crl").await;
    client.refused(url, "root.crl").await;
}

/// psql is left out, since it has known `system` only since version 16.
#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn the_system_s_authorities_serve_only_with_the_name_checked() {
    let client = Client::new().await;
    for line in ["URL?sslrootcert=system", "PGSSLROOTCERT=system URL", "URL?sslmode=verify-full"] {
        client.refused(line, "Set sslrootcert").await;
        let trusted = format!("SSL_CERT_FILE=FOLDER/server.crt {line}");
        assert_eq!(client.noughts(&trusted).await, Ok(()), "{line}");
    }
    client.refused("URL?sslrootcert=system&sslmode=require", "sslmode=verify-full").await;
}

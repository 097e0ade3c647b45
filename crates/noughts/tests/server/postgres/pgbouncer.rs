//! A real PgBouncer, set up as the docs say and in the ways that go wrong. It also shows
//! certificates, since PostgreSQL's own is shared by every test.

use std::net::TcpListener;
use std::sync::Arc;

use serde_json::json;
use tokio::net::TcpStream;
use tokio::process::{Child, Command};

use super::client::Client;
use crate::harness::{Database, Server, Table, eventually};

const NEW_KEY: &str = "-newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes";
const TLS: &str = "client_tls_sslmode = require
client_tls_cert_file = server.crt
client_tls_key_file = server.key";

/// The first block of docs/postgres.md in this language.
fn from_the_docs(language: &str) -> String {
    let page = std::fs::read_to_string("../../docs/postgres.md").unwrap();
    page.split("```").find_map(|block| block.strip_prefix(language)).unwrap().into()
}

struct PgBouncer {
    url: String,
    _process: Child,
}

impl PgBouncer {
    /// `changes` override the settings in the docs.
    async fn start(client: &Client, changes: &str) -> PgBouncer {
        let address = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
        let advice = from_the_docs("ini\n");
        let settings = format!(
            "[databases]\n* = host=127.0.0.1 port=NUMBER\n{advice}\n\
             listen_addr = 127.0.0.1\nlisten_port = {}\nunix_socket_dir =\n\
             auth_type = scram-sha-256\nauth_file = users\nserver_tls_sslmode = require\n{changes}\n",
            address.port()
        );
        std::fs::write(client.file("pgbouncer.ini"), client.fill(&settings)).unwrap();
        client.shell(r#"echo '"noughts" "SECRET"' > users; chmod -R a+rX ."#).await;
        // It will not run as root, and Debian keeps it off an ordinary user's path.
        let script = r#"[ "$(id -u)" = 0 ] && set -- --user nobody
            PATH=$PATH:/usr/sbin exec pgbouncer --quiet "$@" pgbouncer.ini"#;
        let mut shell = Command::new("sh");
        shell.args(["-c", script]).current_dir(&client.home).kill_on_drop(true);
        let mut process = shell.spawn().unwrap();
        eventually(async || {
            assert_eq!(process.try_wait().unwrap(), None, "PgBouncer did not start");
            TcpStream::connect(address).await.is_ok()
        })
        .await;
        let url = client.fill(&format!("postgres://ACCOUNT@localhost:{}/NAME", address.port()));
        PgBouncer { url, _process: process }
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL and PgBouncer"]
async fn two_nodes_play_through_it_as_the_docs_advise() {
    let client = Client::new().await;
    let pooler = PgBouncer::start(&client, "").await;
    let Database::Postgres { name, .. } = &client.database else { unreachable!() };
    let pooled = Database::Postgres { server: pooler.url.parse().unwrap(), name: name.clone() };
    let pooled = Arc::new(pooled);
    // The client drops the database, by a direct connection.
    std::mem::forget(pooled.clone());
    let (one, two) = tokio::join!(Server::on(pooled.clone(), &[]), Server::on(pooled, &[]));

    let (table, x, o) = Table::of_guests(&one).await;
    let (mut xs, mut os) = (table.watch(&x).await, table.watch(&o.at(&two)).await);
    xs.send(json!({"type": "move", "square": "b2", "version": 1})).await;
    os.until("version", 2).await;
    os.send(json!({"type": "move", "square": "a1", "version": 2})).await;
    assert_eq!(xs.until("version", 3).await["moves"], json!(["b2", "a1"]));
}

#[tokio::test]
#[ignore = "needs PostgreSQL and PgBouncer"]
async fn each_mistake_in_its_settings_gets_its_remedy() {
    let client = Client::new().await;
    for (changes, query, remedy) in [
        ("ignore_startup_parameters =", "", "ignore_startup_parameters = extra_float_digits"),
        ("pool_mode = transaction", "", "pool_mode = session"),
        ("pool_mode = transaction\nserver_round_robin = 1", "", "pool_mode = session"),
        ("pool_mode = statement", "", "pool_mode = session"),
        ("", "?sslmode=require", "client_tls_sslmode"),
        ("", "?options=-e", "ALTER ROLE"),
    ] {
        let pooler = PgBouncer::start(&client, changes).await;
        client.refused(&format!("{}{query}", pooler.url), remedy).await;
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL and PgBouncer"]
async fn a_certificate_that_only_psql_takes_gets_a_remedy_that_works() {
    let client = Client::new().await;
    let request = format!("openssl req {NEW_KEY} -subj /CN=localhost -keyout server.key");
    let authority = format!("openssl req -x509 {NEW_KEY} -subj /CN=root -keyout root.key");
    let checked = "?sslmode=verify-full&sslrootcert=~/root.crt";
    for (script, remedy) in [
        // The two kinds in PostgreSQL's manual: its own authority, and signed with no extensions.
        (format!("{request} -x509 -out server.crt; cp server.crt root.crt"), "CA:FALSE"),
        (
            format!(
                "{authority} -out root.crt
                {request} | openssl x509 -req -CA root.crt -CAkey root.key -out server.crt"
            ),
            "subjectAltName",
        ),
    ] {
        client.shell(&script).await;
        let pooler = PgBouncer::start(&client, TLS).await;
        let url = format!("{}{checked}", pooler.url);
        assert_eq!(client.psql(&url).await, Ok(()));
        client.refused(&url, remedy).await;
    }

    client.shell(&from_the_docs("sh\n").replace("db.example.org", "localhost")).await;
    client.shell("cp server.crt root.crt").await;
    let pooler = PgBouncer::start(&client, TLS).await;
    client.accepted(&format!("{}{checked}", pooler.url)).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL and PgBouncer"]
async fn a_client_s_certificate_is_shown() {
    let client = Client::new().await;
    client.shell(&from_the_docs("sh\n").replace("db.example.org", "noughts")).await;
    let demand = "client_tls_sslmode = verify-full\nclient_tls_ca_file = server.crt";
    let pooler = PgBouncer::start(&client, &format!("{TLS}\n{demand}")).await;
    client.shell("install -m 600 server.key client.key").await;
    let url = format!("{}?sslmode=require", pooler.url);
    client.refused(&url, "sslcert and sslkey").await;
    client.accepted(&format!("{url}&sslcert=~/server.crt&sslkey=~/client.key")).await;
}

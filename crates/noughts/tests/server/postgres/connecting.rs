use std::sync::Arc;

use futures_util::future::join_all;
use serde_json::json;
use url::Url;

use super::in_server_folder;
use crate::harness::{Database, Server, complaint, noughts};

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn nodes_that_start_together_migrate_once() {
    let database = Arc::new(Database::postgres().await);
    for node in join_all((0..6).map(|_| Server::on(database.clone(), &[]))).await {
        node.guest().await;
    }
    assert_eq!(database.count("ga_sequences").await, 2);
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_certificate_is_verified_and_a_password_is_never_shown() {
    let database = Database::postgres().await;
    let mut url = Url::parse(&database.argument()).unwrap();
    let password = url.password().unwrap().to_owned();
    let refused = async |url: &Url, cause| {
        let message = complaint(&["--port", "0", "--database", url.as_str()]).await;
        assert!(message.contains(cause) && !message.contains(&password), "{message}");
    };
    url.set_query(Some("sslmode=disable"));
    refused(&url, "no encryption").await;
    url.set_query(Some("sslmode=verify-full"));
    refused(&url, "certificate").await;
    let certificate = in_server_folder("server.crt");
    url.query_pairs_mut().append_pair("sslrootcert", certificate.to_str().unwrap());
    let reset = complaint(&["user", "reset-password", "--database", url.as_str(), "robin"]).await;
    assert!(reset.contains("There is no database of noughts"), "{reset}");
    url.set_password(Some(&format!("{password}!"))).unwrap();
    refused(&url, "password authentication failed").await;

    let server = Server::on(Arc::new(database), &["--log", "debug"]).await;
    server.guest().await;
    assert!(server.log().contains("postgres://localhost") && !server.log().contains(&password));
    let help = noughts().env("NOUGHTS_DATABASE", url.as_str()).arg("--help").output().await;
    assert!(!String::from_utf8(help.unwrap().stdout).unwrap().contains(&password));
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_full_disk_is_named() {
    let server = Server::on(Arc::new(Database::postgres().await), &[]).await;
    let fill = "
        CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END';
        CREATE TRIGGER no_room BEFORE INSERT ON players EXECUTE FUNCTION no_room()";
    server.database.execute(fill).await;
    server.visitor().post("/guests", json!({})).await.refused(503, "disk is full");
}

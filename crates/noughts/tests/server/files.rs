//! SQLite's file: backups, what is refused, and what an earlier release wrote.

use std::fs;
use std::process::Stdio;
use std::sync::Arc;

use futures_util::future::{join, join_all};
use reqwest::Method;
use serde_json::{Value, json};
use tokio::io::AsyncReadExt;

use crate::harness::{Database, PASSWORD, Server, Table, X_WINS, complaint, noughts};

async fn serve(database: Database) -> Server {
    Server::on(Arc::new(database), &["--ga-api", "--no-rate-limits"]).await
}

#[tokio::test]
async fn a_backup_made_under_load_restores_a_single_moment() {
    let server = serve(Database::sqlite()).await;
    let robin = server.account("robin").await;
    let table = Table::between(&robin, &server.guest().await).await;
    table.mark(&robin, "b2").await.expect(200);
    robin.save(X_WINS, json!({})).await.expect(201);
    let load = join_all((0..8).map(async |_| {
        loop {
            server.guest().await;
        }
    }));
    let copy = tokio::select! {
        _ = load => unreachable!(),
        copy = server.database.back_up() => copy,
    };
    assert_eq!(copy.count("players").await, copy.count("sessions").await);

    let restored = serve(copy).await;
    assert_eq!(restored.session("robin").await.history().await, robin.history().await);
    assert_eq!(table.seen_by(&robin.at(&restored)).await["moves"], json!(["b2"]));
}

#[tokio::test]
async fn a_backup_overwrites_nothing_and_invents_nothing() {
    let (server, spare) = (serve(Database::sqlite()).await, Database::sqlite());
    let (database, missing) = (server.database.argument(), spare.argument());
    let copy = server.database.back_up().await;
    server.guest().await;
    for (from, to, cause) in [
        (&*database, &*copy.argument(), "exists already"),
        (&database, &database, "exists already"),
        (&missing, &format!("{missing}.copy"), "There is no database"),
        ("postgres://127.0.0.1/noughts", &missing, "pg_dump"),
    ] {
        let message = complaint(&["backup", "--database", from, to]).await;
        assert!(message.contains(cause), "{message}");
    }
    assert_eq!(copy.count("players").await, 0);
    assert!(!fs::exists(missing).unwrap());
}

#[tokio::test]
async fn a_second_server_is_refused() {
    let server = serve(Database::sqlite()).await;
    let second = ["--port", "0", "--database", &server.database.argument()];
    let (message, _) = join(complaint(&second), server.guest()).await;
    assert!(message.contains("Another noughts is serving it"), "{message}");
}

#[tokio::test]
async fn a_reader_does_not_keep_a_killed_server_from_starting_again() {
    let mut server = serve(Database::sqlite()).await;
    let _reader = server.database.reader().await;
    let guest = server.guest().await;
    server.restart().await;
    guest.at(&server).post("/tables", json!({})).await.expect(201);
}

#[tokio::test]
async fn any_path_means_what_it_means_to_the_system() {
    let folder = tempfile::tempdir().unwrap();
    let mut paths = vec![("a%20b/n.db", "a%20b/n.db"), ("Zoë's #1 & 学校/../é.db", "é.db")];
    #[cfg(unix)]
    {
        fs::create_dir_all(folder.path().join("deep/er")).unwrap();
        std::os::unix::fs::symlink("deep/er", folder.path().join("link")).unwrap();
        std::os::unix::fs::symlink("deep/new.db", folder.path().join("dangling")).unwrap();
        paths.extend([("link/../n.db", "deep/n.db"), ("dangling", "deep/new.db")]);
    }
    if cfg!(unix) {
        paths.extend([":memory:", "file:n?mode=ro", "back\\slash"].map(|path| (path, path)));
    }
    for (given, meant) in paths {
        let run = |arguments: &[&str]| {
            let mut command = noughts();
            command.current_dir(&folder).args(arguments).args(["--database", given]);
            command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap()
        };
        let mut server = run(&["--port", "0"]);
        server.stdout.as_mut().unwrap().read_u8().await.expect(given);
        assert!(folder.path().join(format!("{meant}-wal")).exists(), "{given}");
        let copy = format!("{given}.copy");
        assert!(run(&["backup", &copy]).wait().await.unwrap().success(), "{given}");
        server.kill().await.unwrap();
        assert!(run(&["restore", &copy]).wait().await.unwrap().success(), "{given}");
    }
}

#[tokio::test]
async fn a_file_that_is_refused_is_left_byte_for_byte() {
    let sound = fs::read("tests/data/0.1.db").unwrap();
    let altered = async |start: &[u8], sql| {
        let database = Database::sqlite();
        fs::write(database.argument(), start).unwrap();
        database.execute(sql).await;
        fs::read(database.argument()).unwrap()
    };
    let mut scribbled = sound.clone();
    scribbled[16_384..32_768].fill(0x55);
    let current = serve(Database::sqlite()).await.database.back_up().await;
    let current = fs::read(current.argument()).unwrap();
    let newer = "INSERT INTO _sqlx_migrations VALUES (999, '', 0, 1, x'00', 0)";
    for (bytes, cause) in [
        (b"\n".to_vec(), "not a SQLite database"),
        (b"Dear diary,\n".repeat(100), "not a SQLite database"),
        (sound[..sound.len() / 2].to_vec(), "is damaged"),
        (scribbled, "is damaged"),
        (altered(&[], "CREATE TABLE recipes (name)").await, "another program"),
        (altered(&[], "PRAGMA journal_mode = WAL; CREATE TABLE t (n)").await, "another program"),
        (altered(&sound, "UPDATE _sqlx_migrations SET checksum = x'00'").await, "another program"),
        (altered(&current, newer).await, "newer version"),
    ] {
        let database = Database::sqlite();
        let (file, copy) = (database.argument(), database.argument() + ".copy");
        fs::write(&file, &bytes).unwrap();
        for command in [&["--port", "0"][..], &["user", "reset-password", "x"], &["backup", &copy]]
        {
            let message = complaint(&[command, &["--database", &file]].concat()).await;
            assert!(message.contains(cause) && message.contains(&file), "{message}");
            assert!(fs::read(&file).unwrap() == bytes, "{message}");
        }
    }
}

#[tokio::test]
async fn a_mistyped_url_is_refused_without_being_repeated() {
    for url in [
        "postgres://me:hush/hush@127.0.0.1/noughts",
        "postgres://127.0.0.1:1/hush@127.0.0.1/noughts",
        "postgres://127.0.0.1:1#hush@127.0.0.1/noughts",
        "postgres://me@127.0.0.1:1/noughts&password=hush",
        "postgres://me@127.0.0.1:1/noughts;password=hush",
        "postgres://me:hush@127.0.0.1:1/noughts&sslmode=verify-full",
        "postgres://me@127.0.0.1:1/noughts?password=a&hush=b",
        "postgres://me@127.0.0.1:1/noughts?password=a&hush=b=c",
        "postgres:/me:hush@127.0.0.1/noughts",
        "mysql://me:hush@127.0.0.1/noughts",
        "host=127.0.0.1 password=hush",
        "host=127.0.0.1 dbname=noughts",
        "postgres//me:hush@127.0.0.1/noughts",
        "postgress:/me:hush@127.0.0.1/noughts",
        "me:hush@127.0.0.1:1/noughts",
    ] {
        let message = complaint(&["--port", "0", "--database", url]).await;
        assert!(message.contains("%2F") && !message.contains("hush"), "{message}");
    }
}

#[cfg(unix)]
#[tokio::test]
async fn a_tilde_stands_for_the_home_folder() {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("notes.db"), "These notes are no database.").unwrap();
    let mut backup = noughts();
    backup.args(["backup", "--database=~/notes.db", "copy.db"]).env("HOME", home.path());
    let message = String::from_utf8(backup.output().await.unwrap().stderr).unwrap();
    assert!(message.contains(home.path().join("notes.db").to_str().unwrap()), "{message}");
}

#[tokio::test]
async fn a_url_in_the_wrong_place_is_not_repeated() {
    let (url, spare) = ("postgres://me:hush@127.0.0.1/noughts", Database::sqlite());
    for arguments in
        [&[url][..], &["--port", url], &["backup", "--database", &spare.argument(), url]]
    {
        let run = noughts().args(arguments).output().await.unwrap();
        let message = String::from_utf8(run.stderr).unwrap();
        assert!(message.contains("postgres://…") && !message.contains("hush"), "{message}");
    }
}

/// The file is never made again. It holds the answers that release 0.1 gave to these requests.
#[tokio::test]
async fn the_first_release_s_database_opens_whole() {
    let database = Database::sqlite();
    fs::copy("tests/data/0.1.db", database.argument()).unwrap();
    // Or its sign-ins and its unanswered invitation would expire.
    let written = jiff::Timestamp::from_second(1_798_886_139).unwrap();
    database.pass_days(written.duration_since(jiff::Timestamp::now()).as_hours() / 24).await;
    let server = serve(database).await;

    let answers = fs::read_to_string("tests/data/0.1.json").unwrap();
    for recorded in serde_json::from_str::<Vec<Value>>(&answers).unwrap() {
        let text = |field| recorded[field].as_str().unwrap();
        let mut visitor = server.visitor().with("authorization", text("authorization"));
        visitor.api = server.url.clone();
        let answer = visitor.with("host", "noughts.test").get(text("path")).await.expect(200);
        assert!(holds(&answer, &recorded["answer"]), "{answer} lacks some of {recorded}");
    }

    let robin = server.session("robin").await;
    let tables = robin.get("/tables").await.expect(200)["tables"].take();
    let in_play = tables.as_array().unwrap().iter().find(|table| table["status"] == "playing");
    let table = Table { id: in_play.unwrap()["id"].as_str().unwrap().into() };
    table.say(&robin, "resign").await.expect(200);
    let mut ga = server.visitor();
    ga.api = format!("{}/ga", server.url);
    let form = format!("credentials[email]=ann&credentials[password]={PASSWORD}");
    ga.send(Method::POST, "/sign-in", form).await.expect(200);
}

/// Later releases may add fields.
fn holds(now: &Value, then: &Value) -> bool {
    match (now, then) {
        (_, Value::Object(then)) => then.iter().all(|(field, then)| holds(&now[field], then)),
        (Value::Array(now), Value::Array(then)) => {
            now.len() == then.len() && now.iter().zip(then).all(|(now, then)| holds(now, then))
        }
        _ => now == then,
    }
}

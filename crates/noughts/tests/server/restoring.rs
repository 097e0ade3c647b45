//! Putting a backup in place: with `noughts restore`, and by hand.

use std::fs;
use std::sync::Arc;
use std::time::Duration;

use crate::harness::{Database, Server, complaint, noughts};

/// A backup with three players, and the files of a server that was killed with more.
async fn crashed_after_a_backup(more: usize) -> (Arc<Database>, Database) {
    let server = Server::on(Database::sqlite().into(), &["--no-rate-limits"]).await;
    server.guests(3).await;
    let backup = server.database.back_up().await;
    server.guests(more).await;
    (server.kill().await, backup)
}

async fn restore(database: &Database, backup: &str) -> String {
    let mut command = noughts();
    let run = command.args(["restore", "--database", &database.argument(), backup]).output();
    let run = run.await.unwrap();
    assert!(run.status.success(), "{run:?}");
    String::from_utf8(run.stderr).unwrap()
}

async fn players_served(database: &Arc<Database>) -> i64 {
    Server::on(database.clone(), &[]).await.kill().await.count("players").await
}

async fn assert_old_log_is_refused(database: &Database) {
    let (file, copy) = (database.argument(), database.argument() + ".copy");
    let before = fs::read(&file).ok();
    let message = complaint(&["--port", "0", "--database", &file]).await;
    assert!(message.contains("old log") && message.contains("noughts.db-wal"), "{message}");
    complaint(&["backup", "--database", &file, &copy]).await;
    assert!(fs::read(&file).ok() == before);
}

#[tokio::test]
async fn a_restore_keeps_what_it_replaces() {
    let (database, backup) = crashed_after_a_backup(5).await;
    for (kept, players) in [("noughts.db.replaced-1", 8), ("noughts.db.replaced-2", 3)] {
        assert!(restore(&database, &backup.argument()).await.contains(kept));
        let earlier = Database::sqlite();
        fs::copy(database.folder().join(kept), earlier.argument()).unwrap();
        assert_eq!(earlier.count("players").await, players);
    }
    assert_eq!(database.files(), ["noughts.db", "noughts.db.replaced-1", "noughts.db.replaced-2"]);
    assert_eq!(backup.files(), ["noughts.db"]);
    assert_eq!(players_served(&database).await, 3);
}

#[tokio::test]
async fn a_restore_mends_a_file_that_is_damaged_missing_or_under_an_old_log() {
    for mishap in ["damaged", "missing", "copied over"] {
        let (database, backup) = crashed_after_a_backup(5).await;
        match mishap {
            "damaged" => fs::write(database.argument(), "?".repeat(5000)).unwrap(),
            "missing" => fs::remove_file(database.argument()).unwrap(),
            _ => drop(fs::copy(backup.argument(), database.argument()).unwrap()),
        }
        restore(&database, &backup.argument()).await;
        assert!(database.files().contains(&"noughts.db.replaced-1-wal".into()), "{mishap}");
        assert_eq!(players_served(&database).await, 3, "{mishap}");
    }
}

#[tokio::test]
async fn a_restore_takes_the_first_release_s_file_to_a_new_folder() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("new/noughts.db");
    let mut command = noughts();
    let run = command.args(["restore", "tests/data/0.1.db", "--database"]).arg(&file).output();
    assert!(run.await.unwrap().status.success());
    let database = Database::sqlite();
    fs::rename(file, database.argument()).unwrap();
    Server::on(database.into(), &[]).await.session("robin").await;
}

#[tokio::test]
async fn a_restore_that_is_refused_changes_nothing() {
    let (database, backup) = crashed_after_a_backup(5).await;
    let (file, sound) = (database.argument(), fs::read(backup.argument()).unwrap());
    let (foreign, bad) = (Database::sqlite(), Database::sqlite());
    foreign.execute("CREATE TABLE recipes (name)").await;
    for (bytes, cause) in [
        (Vec::new(), "is empty"),
        (b"Dear diary,\n".repeat(100), "not a SQLite database"),
        (sound[..sound.len() / 2].to_vec(), "The backup is damaged"),
        (fs::read(foreign.argument()).unwrap(), "another program"),
    ] {
        fs::write(bad.argument(), bytes).unwrap();
        let message = complaint(&["restore", "--database", &file, &bad.argument()]).await;
        assert!(message.contains(cause), "{message}");
    }
    let server = Server::on(database, &[]).await;
    for (to, from, cause) in [
        (&*file, &*backup.argument(), "Another noughts is serving it"),
        (&file, &file, "the same file"),
        (&file, "no-such.db", "no such backup"),
        ("postgres://127.0.0.1/noughts", &backup.argument(), "pg_restore"),
    ] {
        let message = complaint(&["restore", "--database", to, from]).await;
        assert!(message.contains(cause), "{message}");
    }
    assert_eq!(server.database.count("players").await, 8);
    assert_eq!(server.database.files().len(), 4);
}

#[tokio::test]
async fn a_backup_copied_over_an_old_log_is_refused_until_the_log_is_deleted() {
    // The second fills the log, which then starts again.
    for more in [5, 400] {
        let (database, backup) = crashed_after_a_backup(more).await;
        fs::copy(backup.argument(), database.argument()).unwrap();
        assert_old_log_is_refused(&database).await;
        fs::remove_file(database.argument() + "-wal").unwrap();
        assert_eq!(players_served(&database).await, 3);
    }
}

#[tokio::test]
async fn a_plain_copy_from_earlier_in_the_same_run_is_refused_too() {
    let server = Server::on(Database::sqlite().into(), &["--no-rate-limits"]).await;
    server.guests(3).await;
    let copy = fs::read(server.database.argument()).unwrap();
    server.guests(3).await;
    server.database.execute("PRAGMA wal_checkpoint").await;
    server.guests(3).await;
    let database = server.kill().await;
    fs::write(database.argument(), copy).unwrap();
    assert_old_log_is_refused(&database).await;
}

#[tokio::test]
async fn a_log_is_refused_beside_no_file_or_that_of_another_run() {
    let ((database, _), (other, _)) =
        (crashed_after_a_backup(1).await, crashed_after_a_backup(1).await);
    fs::remove_file(database.argument()).unwrap();
    assert_old_log_is_refused(&database).await;
    fs::copy(other.argument(), database.argument()).unwrap();
    assert_old_log_is_refused(&database).await;
}

#[tokio::test]
async fn a_file_and_its_own_log_may_be_copied_together_in_any_order() {
    let ((crashed, _), moved) = (crashed_after_a_backup(5).await, Arc::new(Database::sqlite()));
    for suffix in ["-wal", ""] {
        fs::copy(crashed.argument() + suffix, moved.argument() + suffix).unwrap();
    }
    assert_eq!(players_served(&moved).await, 8);
}

/// As release 0.1 left them: unmarked, and with a log whose last commit is not in the file.
#[tokio::test]
async fn the_first_release_s_log_is_used_with_its_own_file_only() {
    let live = Database::sqlite();
    fs::copy("tests/data/0.1.db", live.argument()).unwrap();
    live.execute("PRAGMA journal_mode = WAL").await;
    let (stopped, backup) = (fs::read(live.argument()).unwrap(), live.back_up().await);
    let _reader = live.reader().await;
    live.execute("UPDATE players SET saved_games = 77").await;

    let in_order = async |file: &[u8], suffixes: [&str; 2]| {
        let (database, log) = (Database::sqlite(), fs::read(live.argument() + "-wal").unwrap());
        for suffix in suffixes {
            let bytes = if suffix.is_empty() { file } else { &log };
            fs::write(database.argument() + suffix, bytes).unwrap();
            // The clocks of file systems are coarse.
            tokio::time::sleep(Duration::from_millis(50)).await;
        }
        database
    };
    let server = Server::on(in_order(&stopped, ["", "-wal"]).await.into(), &[]).await;
    assert_eq!(server.database.count("players WHERE saved_games <> 77").await, 0);
    let backup = fs::read(backup.argument()).unwrap();
    assert_old_log_is_refused(&in_order(&backup, ["", "-wal"]).await).await;
    assert_old_log_is_refused(&in_order(&stopped, ["-wal", ""]).await).await;

    let touched = in_order(&stopped, ["", "-wal"]).await;
    let file = fs::File::open(touched.argument()).unwrap();
    fs::set_permissions(touched.argument(), file.metadata().unwrap().permissions()).unwrap();
    drop(file);
    let server = Server::on(touched.into(), &[]).await;
    assert_eq!(server.database.count("players WHERE saved_games <> 77").await, 0);
}

//! Commands that are cut short.

use std::process::Stdio;

use tokio::process::Command;

use crate::harness::{Database, Server, eventually, noughts};

/// About 60 MB, so that copying it takes a while.
async fn large() -> Database {
    let database = Server::on(Database::sqlite().into(), &[]).await.database.back_up().await;
    let fill = "CREATE TABLE ballast AS
        WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 1000000)
        SELECT randomblob(50) FROM n";
    database.execute(fill).await;
    database
}

fn copies(from: &Database, to: &Database) -> [Vec<String>; 2] {
    let (from, to) = (from.argument(), to.argument());
    [["backup", "--database", &from, &to], ["restore", "--database", &to, &from]]
        .map(|arguments| arguments.map(String::from).into())
}

#[tokio::test]
async fn a_signal_leaves_nothing_behind() {
    let (from, to) = (large().await, Database::sqlite());
    for arguments in copies(&from, &to) {
        for signal in ["TERM", "INT"] {
            let command = noughts().args(&arguments).stderr(Stdio::piped()).spawn().unwrap();
            eventually(async || to.files().iter().any(|it| it.contains("unfinished"))).await;
            let kill = format!("kill -s {signal} {}", command.id().unwrap());
            Command::new("sh").args(["-c", &kill]).status().await.unwrap();
            let run = command.wait_with_output().await.unwrap();
            assert!(String::from_utf8_lossy(&run.stderr).contains("Interrupted"), "{run:?}");
            assert_eq!((run.status.code(), to.files()), (Some(1), vec![]));
        }
    }
}

#[tokio::test]
async fn running_out_of_room_leaves_nothing_behind() {
    let from = Server::on(Database::sqlite().into(), &[]).await.database.back_up().await;
    let to = Database::sqlite();
    let page = to.folder().join("game.html");
    std::fs::write(&page, "homework").unwrap();
    let exports = [
        vec!["export".into(), to.argument()],
        vec!["export".into(), "--force".into(), page.display().to_string()],
    ];
    for arguments in copies(&from, &to).into_iter().chain(exports) {
        let mut shell = Command::new("sh");
        shell.args(["-c", "ulimit -f 16; exec \"$@\"", "sh"]).arg(noughts().as_std().get_program());
        let run = shell.args(arguments).output().await.unwrap();
        assert_eq!((run.status.code(), to.files()), (Some(1), vec!["game.html".into()]), "{run:?}");
    }
    assert_eq!(std::fs::read_to_string(page).unwrap(), "homework");
}

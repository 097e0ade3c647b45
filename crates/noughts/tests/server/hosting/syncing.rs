//! A write is on disk before anyone is told. A kill cannot show that: the system's cache outlives it.

#![cfg(target_os = "linux")]

use serde_json::json;
use tempfile::NamedTempFile;

use super::Service;
use crate::harness::{DRAW, Database, PASSWORD, Table, Visitor};

/// Each call is listed as it ends. Syncs are slowed, so that an answer that didn't wait comes first.
const STRACE: &str = "strace --daemonize --follow-forks --successful-only --decode-fds=path \
    --string-limit=2000 --trace=pwrite64,write,writev,sendto,sendmsg,fsync,fdatasync \
    --inject=fsync,fdatasync:delay_enter=50ms";

#[tokio::test]
#[ignore = "needs strace"]
async fn sqlite_syncs_its_log_before_each_answer() {
    let (database, trace) = (Database::sqlite(), NamedTempFile::new().unwrap());
    let under_strace = format!("set -- {STRACE} --output='{}' \"$@\"", trace.path().display());
    let service = Service::start(&database, &under_strace).await;

    // For each write in turn, some text that first leaves the server with the news of it.
    let mut news = Vec::new();
    let visitor = Visitor::new(&service.url);
    let x = visitor.with_token_from(visitor.sign_up("robin", PASSWORD).await);
    let o = service.guest().await;
    news.extend([&x, &o].map(|it| it.headers["authorization"].to_str().unwrap()[7..].to_owned()));
    let game = x.save("a1", json!({"key": "one"})).await.expect(201);
    news.push(game["id"].as_str().unwrap().into());
    let table = Table::between(&x, &o).await;
    news.extend([table.id.clone(), r#"\"version\":1,"#.into()]);
    let mut socket = table.watch(&x).await;
    for (square, version) in DRAW.split(' ').zip(1..) {
        let action = json!({"type": "move", "square": square, "version": version});
        if version % 2 == 1 {
            socket.send(action).await;
        } else {
            table.act(&o, action).await.expect(200);
        }
        socket.until("version", version + 1).await;
        news.push(format!(r#"\"version\":{},"#, version + 1));
    }
    drop(socket);
    service.signal("TERM").await;
    service.exit().await;

    let trace = std::fs::read_to_string(trace).unwrap();
    let mut calls = trace.lines().skip_while(|call| !call.contains("Listening on"));
    for text in news {
        let (mut is_written, mut is_synced) = (false, false);
        loop {
            let call = calls.next().unwrap_or_else(|| panic!("{text} was never sent"));
            let (name, file) = call.split_once('>').unwrap_or_default().0.split_once('(').unzip();
            if file.is_some_and(|file| file.ends_with("-wal")) {
                is_synced = name.is_some_and(|name| name.ends_with("sync"));
                is_written |= !is_synced;
            } else if file.is_some_and(|file| file.contains("<socket:")) && call.contains(&text) {
                break;
            }
        }
        assert!(is_written && is_synced, "{text} was sent before it was on disk");
    }
}

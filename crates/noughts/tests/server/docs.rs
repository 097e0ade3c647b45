//! The API's page and its OpenAPI description, held against the server.

use serde_json::{Value, json};

use crate::harness::{Server, Table};

fn page() -> String {
    std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/api.md")).unwrap()
}

/// Runs each `sh` block of the page, and looks in its output for the `json` block that follows.
#[cfg(unix)]
#[tokio::test]
async fn the_walk_through_works() {
    let page = page();
    let (mut script, mut expected) = (String::new(), Vec::<Value>::new());
    for block in page.split("```").skip(1).step_by(2) {
        match block.split_once('\n').unwrap() {
            ("sh", commands) => script += commands,
            ("json", answer) => expected.push(serde_json::from_str(answer).unwrap()),
            _ => {}
        }
    }
    let server = Server::start().await;
    let mut shell = tokio::process::Command::new("sh");
    shell.args(["-ec", &script.replace("http://127.0.0.1:3333", &server.url)]).env("no_proxy", "*");
    let run = shell.output().await.unwrap();
    assert!(run.status.success(), "{run:?}");

    let printed = serde_json::Deserializer::from_slice(&run.stdout).into_iter();
    let printed: Vec<Value> = printed.map(Result::unwrap).collect();
    assert_eq!(printed.len(), expected.len(), "{printed:?}");
    for (printed, expected) in printed.iter().zip(&expected) {
        assert!(shows(printed, expected), "{printed} does not show {expected}");
    }
}

/// The page leaves fields out, and writes `…` for what differs from run to run.
#[cfg(unix)]
fn shows(printed: &Value, expected: &Value) -> bool {
    match (printed, expected) {
        (_, Value::Object(fields)) => {
            fields.iter().all(|(name, value)| printed.get(name).is_some_and(|it| shows(it, value)))
        }
        (Value::Array(printed), Value::Array(expected)) => {
            printed.len() == expected.len()
                && printed.iter().zip(expected).all(|(a, b)| shows(a, b))
        }
        _ => printed == expected || expected == "…",
    }
}

#[tokio::test]
async fn the_description_of_a_table_and_its_actions_is_complete() {
    let server = Server::start().await;
    let description = server.visitor().get("/openapi.json").await.expect(200);
    let schemas = &description["components"]["schemas"];
    let (table, x, _) = Table::of_guests(&server).await;
    let fields = |json: &Value| json.as_object().unwrap().keys().cloned().collect::<Vec<_>>();
    let parts = schemas["Table"]["allOf"].as_array().unwrap().iter();
    let mut described: Vec<_> = parts.flat_map(|part| fields(&part["properties"])).collect();
    described.sort();
    assert_eq!(described, fields(&table.seen_by(&x).await));

    let actions = schemas["ActionType"]["enum"].as_array().unwrap().iter();
    let names = actions.map(|it| format!("`{}`", it.as_str().unwrap()));
    let known = format!("expected one of {}.", names.collect::<Vec<_>>().join(", "));
    table.act(&x, json!({"type": "unknown"})).await.refused(422, &known);
}

#[tokio::test]
async fn the_page_lists_the_same_codes_as_the_description() {
    let server = Server::start().await;
    let description = server.visitor().get("/openapi.json").await.expect(200);
    let page = page();
    let rows = page.lines().skip_while(|line| !line.starts_with("| Code |")).skip(2);
    let listed: Value = rows.map_while(|row| row.split('`').nth(1)).collect();
    assert_eq!(listed, description["components"]["schemas"]["Code"]["enum"]);
}

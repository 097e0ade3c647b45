use crate::harness::noughts;

#[tokio::test]
async fn a_fatal_error_is_one_line_even_when_backtraces_are_on() {
    let folder = tempfile::tempdir().unwrap();
    let mut command = noughts();
    command.env("RUST_BACKTRACE", "full").args(["--port", "0", "--database"]).arg(folder.path());
    let run = command.output().await.unwrap();
    let message = String::from_utf8(run.stderr).unwrap();
    assert_eq!((run.status.code(), message.lines().count()), (Some(1), 1), "{message}");
    assert!(message.contains(folder.path().to_str().unwrap()), "{message}");
}

#[tokio::test]
async fn completions_know_the_commands_and_options() {
    for shell in ["bash", "Zsh", "fish", "powershell"] {
        let script = printed(&["completions", shell]).await;
        assert!(script.contains("analyse") && script.contains("trusted-proxy"), "{shell}");
    }
}

#[tokio::test]
async fn the_hosting_page_has_every_option_and_the_tested_nginx_configuration() {
    let read = |path| std::fs::read_to_string(format!("../../{path}")).unwrap();
    let page = read("docs/hosting.md");
    assert!(page.contains(&read("deploy/nginx.conf")), "copy deploy/nginx.conf into the page");
    let help = printed(&["serve", "--help"]).await;
    let options = help.lines().filter_map(|line| line.split_whitespace().next());
    for option in options.filter(|word| word.starts_with("--")) {
        assert!(page.contains(&format!("| `{option}")), "{option} is not in the table");
    }
}

async fn printed(arguments: &[&str]) -> String {
    let run = noughts().args(arguments).output().await.unwrap();
    assert!(run.status.success(), "{run:?}");
    String::from_utf8(run.stdout).unwrap()
}

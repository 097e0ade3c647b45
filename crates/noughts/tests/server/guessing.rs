use std::time::Instant;

use futures_util::future::join_all;
use futures_util::{StreamExt, stream};
use serde_json::json;

use crate::harness::{PASSWORD, Server, Visitor, noughts};

async fn behind_a_proxy() -> Server {
    Server::with(&["--trusted-proxy", "127.0.0.1"]).await
}

fn from(server: &Server, addresses: &str) -> Visitor {
    server.visitor().with("x-forwarded-for", addresses)
}

/// Sends wrong passwords together, and counts those that were checked.
async fn guess(guessers: impl IntoIterator<Item = Visitor>) -> usize {
    let guess = async |guesser: Visitor| guesser.sign_in("robin", "a wrong guess").await.status;
    let statuses = join_all(guessers.into_iter().map(guess)).await;
    assert!(statuses.iter().all(|status| [401, 429].contains(status)), "{statuses:?}");
    statuses.into_iter().filter(|&status| status == 401).count()
}

#[tokio::test]
async fn a_guesser_is_stopped_and_the_owner_is_not() {
    let server = behind_a_proxy().await;
    let school = from(&server, "192.0.2.1");
    let welcome = school.sign_up("robin", PASSWORD).await;
    assert!((10..12).contains(&guess(vec![school.clone(); 40]).await));

    let refusal = school.sign_in("ROBIN", PASSWORD).await;
    assert_eq!(refusal.refused(429, "too many wrong passwords")["code"], "too_many_requests");
    let seconds: u32 = refusal.headers["retry-after"].to_str().unwrap().parse().unwrap();
    assert!((1..=60).contains(&seconds));

    from(&server, "192.0.2.2").sign_in("robin", PASSWORD).await.expect(201);
    let own_browser = school.with("cookie", welcome.cookie_pair("noughts-known"));
    own_browser.sign_in("robin", PASSWORD).await.expect(201);
    let proof = welcome.cookie_pair("noughts-known").split_once('=').unwrap().1;
    let from_the_first_release = school.with("cookie", &format!("noughts-known={proof}"));
    from_the_first_release.sign_in("robin", PASSWORD).await.expect(201);
    school.with("cookie", "noughts-known=made-up").sign_in("robin", PASSWORD).await.expect(429);
}

#[tokio::test]
async fn many_addresses_get_one_guess_each_and_the_owner_still_gets_in() {
    let server = behind_a_proxy().await;
    server.account("robin").await;
    let crowd = || (0..55).map(|host| from(&server, &format!("192.0.2.{host}")));
    assert_eq!(guess(crowd()).await, 55);
    assert!(guess(crowd()).await < 5);
    from(&server, "198.51.100.1").sign_in("robin", PASSWORD).await.expect(201);
}

#[tokio::test]
async fn a_guesser_cannot_pose_as_many() {
    let direct = Server::start().await;
    assert!(guess((0..20).map(|host| from(&direct, &format!("192.0.2.{host}")))).await < 15);

    let proxied = behind_a_proxy().await;
    let forged = |host| from(&proxied, &format!("192.0.2.{host}, 198.51.100.1, 127.0.0.1"));
    assert!(guess((0..20).map(forged)).await < 15);
    assert!(guess(vec![from(&proxied, "é, 198.51.100.1"); 10]).await < 5);
    assert!(guess((0..20).map(|host| from(&proxied, &format!("2001:db8::{host}")))).await < 15);
}

#[tokio::test]
async fn a_stolen_sign_in_cannot_guess_the_password_freely() {
    let server = Server::start().await;
    let robin = server.account("robin").await;
    let answers = join_all((0..20).map(|_| robin.change_password("a wrong guess", PASSWORD))).await;
    assert!(answers.iter().any(|answer| answer.status == 429));
    server.session("robin").await;
}

#[tokio::test]
async fn the_hosts_reset_lifts_the_block_on_an_account() {
    let server = Server::start().await;
    server.account("robin").await;
    guess(vec![server.visitor(); 20]).await;
    server.visitor().sign_in("robin", PASSWORD).await.expect(429);

    let mut reset = noughts();
    reset.args(["user", "reset-password", "--database", &server.database.argument(), "robin"]);
    let password = String::from_utf8(reset.output().await.unwrap().stdout).unwrap();
    server.visitor().sign_in("robin", password.trim()).await.expect(201);
}

/// Everyone does each step before anyone does the next, so all the typos are outstanding at once.
async fn let_in(school: &Visitor, pupils: usize, typos: usize) {
    let everyone = async |path, password, status| {
        let pupil = async |number| {
            let credentials = json!({"name": format!("pupil {number}"), "password": password});
            school.post(path, credentials).await.expect(status);
        };
        stream::iter(0..pupils).for_each_concurrent(200, pupil).await;
    };
    everyone("/accounts", PASSWORD, 201).await;
    for _ in 0..typos {
        everyone("/sessions", "purple teapot rivet", 401).await;
    }
    everyone("/sessions", PASSWORD, 201).await;
}

#[tokio::test]
async fn a_year_group_signs_up_mistypes_and_signs_in_from_one_address() {
    let_in(&Server::start().await.visitor(), 200, 1).await;
}

#[tokio::test]
#[ignore = "slow: it hashes 8,000 passwords"]
async fn a_schools_typos_are_forgiven_and_guesses_across_accounts_are_not() {
    let server = behind_a_proxy().await;
    let school = from(&server, "192.0.2.1");
    let_in(&school, 1_000, 3).await;

    let began = Instant::now();
    let guess = async |number| school.sign_in(&format!("pupil {number}"), "a guess").await.status;
    let statuses: Vec<_> = stream::iter(0..3_500).map(guess).buffer_unordered(200).collect().await;
    let checked = statuses.iter().filter(|&&status| status == 401).count() as u64;
    assert!((2_900..=3_001 + began.elapsed().as_secs() / 6).contains(&checked), "{checked}");
    from(&server, "192.0.2.2").sign_in("pupil 1", PASSWORD).await.expect(201);
}

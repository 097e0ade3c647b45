use futures_util::future::join_all;

use crate::harness::{PASSWORD, Server, Visitor};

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
    assert!((10..15).contains(&guess(vec![school.clone(); 40]).await));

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
async fn a_class_can_sign_up_together_from_one_address() {
    let server = Server::start().await;
    join_all((0..35).map(async |pupil| server.account(&format!("pupil {pupil}")).await)).await;
    assert_eq!(server.database.count("players").await, 35);
}

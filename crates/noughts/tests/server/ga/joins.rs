use futures_util::future::join_all;
use serde_json::json;

use super::{User, joined_game, refused, start};
use crate::harness::{Server, assert_has};

#[tokio::test]
async fn a_join_seats_one_player_and_masks_both_addresses() {
    let server = start().await;
    let (ann, bob) = (User::new(&server, "ann@a.test").await, User::new(&server, "<bob>").await);
    let game = ann.create().await;
    refused(ann.join(&game).await, 400);
    let joined = bob.join(&game.replace("s/", "s/%20")).await.expect(200);
    let player = |user: &User, email| json!({"id": user.id, "email": email});
    let seen = json!({"player_x": player(&ann, "a***"), "player_o": player(&bob, "<bob>")});
    assert_has(&joined["game"], seen);
    assert_eq!(ann.show(&game).await["player_o"], player(&bob, "****"));

    for nothing in ["{}", r#"{"game":{}}"#, "game=", "game[id]=1", "[object Object]", "null"] {
        assert_eq!(bob.patch(&game, nothing).await.expect(200), joined, "{nothing}");
    }
    let finished = ann.create().await;
    ann.patch(&finished, "game[over]=1").await.expect(200);
    refused(bob.join(&finished).await, 400);
    refused(bob.join("/games/1").await, 404);
}

#[tokio::test]
async fn of_two_who_join_at_once_one_is_seated() {
    let server = start().await;
    let [ann, bob, cat] = ["ann", "bob", "cat"].map(|name| User::new(&server, name));
    let (ann, bob, cat) = tokio::join!(ann, bob, cat);
    let game = ann.create().await;
    let (first, second) = tokio::join!(bob.join(&game), cat.join(&game));
    let (seated, late) = if first.status == 200 { (bob, second) } else { (cat, first) };
    refused(late, 400);
    assert_eq!(ann.show(&game).await["player_o"]["id"], seated.id);
}

#[tokio::test]
async fn refused_joins_are_limited_for_an_account_and_for_an_address() {
    let server = start().await;
    let users =
        join_all(["a", "b", "c", "d", "e", "f", "g"].map(|it| User::new(&server, it))).await;
    let (owner, guessers) = users.split_first().unwrap();
    let (game, anothers) = (owner.create().await, guessers[0].create().await);
    for guesser in guessers {
        let answers = join_all((0..15).map(|_| guesser.join("/games/guess"))).await;
        assert_eq!(answers.iter().filter(|answer| answer.status == 404).count(), 10);
        refused(guesser.join(&game).await, 429);
    }
    refused(owner.join(&anothers).await, 429);
    guessers[0].write(&anothers, 0, "x").await.expect(200);
}

#[tokio::test]
async fn the_host_can_show_addresses_in_old_games_too_but_never_markup() {
    let masking = start().await;
    let (game, ..) = joined_game(&masking).await;
    let database = masking.database.clone();
    drop(masking);
    let server = Server::on(database, &["--ga-api", "--ga-show-emails"]).await;
    let bob = User::sign_in(&server, "bob").await;
    assert_eq!(bob.show(&game).await["player_x"]["email"], "ann@a.test");
    assert_eq!(bob.http.get("/games").await.body["games"][0]["player_x"]["email"], "ann@a.test");

    let game = bob.create().await;
    let joined = User::new(&server, "e<script>").await.join(&game).await.expect(200);
    assert_eq!(joined["game"]["player_x"]["email"], "bob");
    assert_eq!(bob.show(&game).await["player_o"]["email"], "e***");
}

#[tokio::test]
async fn a_long_list_has_owned_and_joined_games_in_order() {
    let server = start().await;
    let (ann, bob) = (User::new(&server, "ann").await, User::new(&server, "bob").await);
    let mut games = Vec::new();
    for number in 0..75 {
        let (owner, joiner) = if number % 3 == 0 { (&bob, &ann) } else { (&ann, &bob) };
        games.push(owner.create().await);
        joiner.join(&games[number]).await.expect(200);
    }
    assert_eq!(ann.list("").await, games);
    assert_eq!(ann.list("?over=true").await, [""; 0]);
    let finished = [games[30].clone(), games[74].clone()];
    for game in &finished {
        ann.patch(game, "game[over]=1").await.expect(200);
    }
    assert_eq!(bob.list("?over=true").await, finished);
}

//! The puzzle solver, against a plain search that knows only the rules.

mod oracle;

use fastrand::Rng;
use noughts_engine::computer::Budget;
use noughts_engine::computer::puzzle::{self, Goal, Unjudged, Verdict};
use noughts_engine::{Game, Outcome, Side};

fn ample() -> Budget<'static> {
    Budget::nodes(10_000_000)
}

/// The last positions of random games, where wins are near.
fn endings(board: &str, games: usize) -> Vec<Game> {
    let mut random = Rng::with_seed(1);
    let play = |_| {
        let mut game = Game::new(board.parse().unwrap(), Side::X);
        while let Some(square) = random.choice(game.legal_moves().collect::<Vec<_>>()) {
            game.play(square).unwrap();
        }
        let length = game.moves().len();
        (length.saturating_sub(6)..length).map(move |count| game.after(count))
    };
    (0..games).flat_map(play).collect()
}

fn judge(game: &str, goal: Goal, square: &str) -> Verdict {
    puzzle::judge(&game.parse().unwrap(), goal, square.parse().unwrap(), ample()).unwrap()
}

#[test]
fn every_move_is_judged_as_a_plain_search_judges_it() {
    let boards = [
        ("classic", 60, 4),
        ("vanishing", 40, 4),
        ("4x4k3", 15, 3),
        ("5x5k4", 15, 3),
        ("ultimate", 8, 3),
    ];
    for (board, games, most) in boards {
        for mut game in endings(board, games) {
            let quickest = (1..=most).find(|&moves| oracle::wins_within(&mut game, moves));
            assert_eq!(puzzle::quickest_win(&game, most, ample()), Ok(quickest), "{game}");
            for goal in [Goal::WinIn(quickest.unwrap_or(2)), Goal::Survive(2)] {
                let is_right = |&it: &_| puzzle::is_right(&game, goal, it, ample()).unwrap();
                let accepted: Vec<_> = game.legal_moves().filter(is_right).collect();
                assert_eq!(accepted, oracle::answers(&game, goal), "{game} {goal:?}");
                let solution = puzzle::solution(&game, goal, ample()).unwrap();
                assert!(solution.map_or(accepted.is_empty(), |it| accepted.contains(&it)));
            }
        }
    }
}

#[test]
fn the_defender_holds_out_longest_and_a_refutation_refutes() {
    for game in [endings("classic", 40), endings("vanishing", 20), endings("ultimate", 5)].concat()
    {
        let Some(moves) = puzzle::quickest_win(&game, 3, ample()).unwrap() else { continue };
        for square in game.legal_moves() {
            let after = |line: &[_]| game.clone().with_moves([&[square], line].concat()).unwrap();
            let can_win = |reply, moves| oracle::wins_within(&mut after(&[reply]), moves);
            match puzzle::judge(&game, Goal::WinIn(moves), square, ample()).unwrap() {
                Verdict::Right { reply: None } => {
                    assert_eq!(after(&[]).outcome(), game.turn().map(Outcome::Won));
                }
                Verdict::Right { reply: Some(reply) } => {
                    assert!(can_win(reply, moves - 1) && !can_win(reply, moves - 2), "{game}");
                }
                Verdict::Slower { reply } => {
                    assert!(!can_win(reply, moves - 1), "{game} {square}");
                    let later = puzzle::quickest_win(&after(&[reply]), 12, ample());
                    assert_ne!(later, Ok(None), "{game} {square}");
                }
                Verdict::Wrong { line } => match line.first() {
                    Some(&reply) => assert!(!can_win(reply, moves - 1), "{game} {square}"),
                    None => assert_eq!(after(&[]).outcome(), Some(Outcome::Drawn)),
                },
            }
        }
    }
}

#[test]
fn a_slower_win_is_told_from_a_lost_one() {
    let game = "classic.x.a1a2b1c3";
    std::assert_matches!(judge("classic.x.a1b1b2a2", Goal::WinIn(1), "c1"), Verdict::Slower { .. });
    let line = vec!["c1".parse().unwrap()];
    assert_eq!(judge(game, Goal::WinIn(1), "c2"), Verdict::Wrong { line });
}

#[test]
fn a_failed_defence_is_played_out_to_the_loss() {
    let Verdict::Wrong { line } = judge("classic.o.a1b2c3", Goal::NeverLose, "c1") else {
        panic!("a corner loses");
    };
    let end = "classic.o.a1b2c3c1".parse::<Game>().unwrap().with_moves(line).unwrap();
    assert_eq!((end.outcome(), end.moves().len()), (Some(Outcome::Won(Side::O)), 7));
}

#[test]
fn a_budget_that_runs_out_proves_nothing() {
    let game = "gomoku.x.h8h9".parse().unwrap();
    assert_eq!(puzzle::quickest_win(&game, 9, Budget::nodes(1000)), Err(Unjudged::TooHard));
}

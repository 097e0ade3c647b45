//! One person's games on a device, under any run of actions.

mod common;

use std::collections::HashMap;

use common::{any_side, any_square, seeded, tally};
use noughts_engine::computer::Level;
use noughts_engine::{Board, Outcome, Side, parse_moves};
use noughts_table::profile::{Action, Round, Series, Tally};
use noughts_table::{Lineup, Profile, Refusal, Score, Starter};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use serde_json::{Value, json};

const X_WINS: &str = "a1 a2 b1 b2 c1";
const O_WINS: &str = "a1 a2 b1 b2 c3 c2";
const PAIRINGS: [Option<Level>; 3] = [None, Some(Level::Easy), Some(Level::Beginner)];

/// Each action gets a seed of its own, as in the browser, and the computer's turns are played too.
#[derive(Clone, Default)]
struct Device {
    profile: Profile,
    seed: u64,
}

impl Device {
    fn try_to(&mut self, mut action: Action) -> Result<(), Refusal> {
        match &action {
            &Action::Move(square) if self.profile.round().is_computers_turn() => {
                action = Action::ComputerMove(self.profile.game().clone(), square);
            }
            Action::Return(key) if key.is_empty() => {
                let aside = self.profile.series().aside().first();
                action = Action::Return(aside.map(|round| round.key.clone()).unwrap_or_default());
            }
            _ => {}
        }
        self.seed += 2;
        self.profile.apply(action, self.seed)
    }

    fn act(&mut self, actions: impl IntoIterator<Item = Action>) {
        actions.into_iter().for_each(|action| self.try_to(action).unwrap());
    }

    fn play(&mut self, moves: &str) {
        self.act(parse_moves(moves).unwrap().into_iter().map(Action::Move));
    }

    /// Player 1's wins as `x`.
    fn score(&self, computer: Option<Level>) -> Score {
        self.profile.series().tally(computer).map(|it| it.score(Side::X)).unwrap_or_default()
    }

    fn game(&self) -> String {
        self.profile.game().to_string()
    }

    fn record(&self) -> Value {
        serde_json::to_value(self.profile.record()).unwrap()
    }
}

fn resume(game: &str, lineup: Option<Lineup>) -> Action {
    Action::Resume(game.parse().unwrap(), lineup.map(|lineup| ("7K3-QF9-XM2".into(), lineup)))
}

fn against(name: &str) -> Lineup {
    let mut lineup = Lineup::plain();
    lineup.players.o.name = name.to_owned().try_into().unwrap();
    lineup
}

fn any_action() -> impl Strategy<Value = Action> {
    let games = select(vec!["classic.o.b2a1", "classic.x.a1a2b1b2", "4x4k4.x.d4"]);
    let lineup = (any_side(), select(&PAIRINGS[..])).prop_map(|(you, computer)| Lineup {
        you,
        computer,
        ..against("Ben")
    });
    let switches = vec![
        Action::Computer(true),
        Action::Computer(false),
        Action::Level(Level::Easy),
        Action::Level(Level::Beginner),
        Action::ComputerSide(Side::X),
        Action::ComputerSide(Side::O),
        Action::SwapSymbols,
    ];
    prop_oneof![
        80 => any_square().prop_map(Action::Move),
        8 => Just(Action::Undo),
        5 => Just(Action::PlayAgain),
        1 => Just(Action::ResetScore),
        8 => select(switches),
        2 => (games, proptest::option::of(lineup)).prop_map(|(game, lineup)| resume(game, lineup)),
        2 => Just(Action::Return(String::new())),
        3 => select(vec!["classic", "classic", "4x3k3", "2x2k2"]).prop_map(|it| Action::Board(it.into())),
        1 => select(vec![Starter::X, Starter::Alternate, Starter::Random]).prop_map(Action::Starter),
        1 => (any_side(), ".{0,30}").prop_map(|(side, name)| Action::Name(side, name)),
        1 => (any_side(), "[XOxo✕★ ]{0,2}").prop_map(|(side, typed)| Action::Symbol(side, typed)),
    ]
}

/// Shows `check` each action, with the device before and after it.
fn run(actions: Vec<Action>, mut check: impl FnMut(&Device, &Action, bool, &Device)) {
    let mut device = Device::default();
    for action in actions {
        let before = device.clone();
        let is_accepted = device.try_to(action.clone()).is_ok();
        check(&before, &action, is_accepted, &device);
    }
}

fn any_run() -> impl Strategy<Value = Vec<Action>> {
    vec(any_action(), 0..400)
}

fn all_rounds(profile: &Profile) -> impl Iterator<Item = &Round> {
    profile.all_series().flat_map(|series| series.aside().iter().chain([series.round()]))
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_refusal_changes_nothing(actions in any_run()) {
        run(actions, |before, _, is_accepted, after| {
            assert!(is_accepted || before.profile == after.profile);
        });
    }

    #[test]
    fn saved_state_reads_back_the_same(actions in any_run()) {
        run(actions, |_, _, _, Device { profile, .. }| {
            let saved = serde_json::to_string(profile).unwrap();
            assert_eq!(&serde_json::from_str::<Profile>(&saved).unwrap(), profile);
        });
    }

    #[test]
    fn each_score_is_the_rounds_that_its_pairing_finished(actions in any_run()) {
        // For each board: the rounds as they ended, and that list before each change of round.
        let mut ledgers = HashMap::<Board, (Vec<Round>, Vec<Vec<Round>>)>::new();
        run(actions, |before, action, is_accepted, after| {
            let is = after.profile.round();
            let series = before.profile.all_series().find(|it| it.board() == is.game.board());
            let was = series.map(Series::round);
            let is_another = was.is_none_or(|was| was.key != is.key);
            let (ended, earlier) = ledgers.entry(is.game.board()).or_default();
            let is_own = |round: &Round| round.lineup.computer == is.lineup.computer;
            match action {
                _ if !is_accepted => {}
                Action::Move(_) if is.is_over() => ended.push(is.clone()),
                Action::Undo if is_another => *ended = earlier.pop().unwrap(),
                Action::Undo => ended.retain(|round| round.key != is.key),
                Action::ResetScore if ended.iter().any(is_own) => {
                    earlier.push(ended.clone());
                    ended.retain(|round| !is_own(round));
                }
                Action::PlayAgain | Action::ResetScore if was.is_some_and(Round::is_begun) => {
                    earlier.push(ended.clone());
                }
                Action::Resume(..) | Action::Return(_) if is_another => earlier.push(ended.clone()),
                _ => {}
            }
            for computer in PAIRINGS {
                let counted = ended.iter().filter(|round| round.lineup.computer == computer);
                let outcomes = counted.map(|round| match round.game.outcome().unwrap() {
                    Outcome::Won(winner) if winner == round.lineup.you => Outcome::Won(Side::X),
                    Outcome::Won(_) => Outcome::Won(Side::O),
                    Outcome::Drawn => Outcome::Drawn,
                });
                assert_eq!(after.score(computer), tally(outcomes), "against {computer:?}");
            }
        });
    }

    #[test]
    fn only_undo_changes_a_finished_round(actions in any_run()) {
        run(actions, |before, action, _, after| {
            let (was, is) = (before.profile.round(), after.profile.round());
            if was.is_over() && was.key == is.key && *action != Action::Undo {
                assert_eq!((&is.game, &is.lineup), (&was.game, &was.lineup));
            }
        });
    }

    #[test]
    fn opening_something_else_loses_no_game(actions in any_run()) {
        run(actions, |before, action, _, after| {
            if matches!(action, Action::Board(_) | Action::Resume(..) | Action::Return(_)) {
                for was in all_rounds(&before.profile).filter(|round| round.is_under_way()) {
                    let is_kept = |is: &Round| is.game == was.game && is.lineup == was.lineup;
                    assert!(all_rounds(&after.profile).any(is_kept), "{was:?}");
                }
            }
        });
    }

    #[test]
    fn undo_takes_back_the_last_thing_done(actions in any_run()) {
        run(actions, |before, action, is_accepted, after| {
            let (was, is) = (before.profile.round(), after.profile.round());
            let is_a_deed = match action {
                Action::Move(_) => !was.is_computers_turn(),
                Action::PlayAgain | Action::ResetScore => was.is_begun(),
                Action::Resume(..) | Action::Return(_) => was.key != is.key,
                _ => false,
            };
            if is_accepted && is_a_deed && was.game.board() == is.game.board() {
                let mut undone = after.clone();
                undone.act([Action::Undo]);
                assert_eq!(undone.game(), before.game());
                assert_eq!(undone.profile.round().lineup, was.lineup);
                assert_eq!(PAIRINGS.map(|it| undone.score(it)), PAIRINGS.map(|it| before.score(it)));
            }
        });
    }

    #[test]
    fn the_two_symbols_never_look_alike(actions in any_run()) {
        run(actions, |_, _, _, Device { profile, .. }| {
            assert!(profile.lineup().has_distinct_symbols());
            assert!(profile.round().lineup.has_distinct_symbols());
        });
    }
}

#[test]
fn my_wins_and_my_name_follow_me_to_the_other_side() {
    let mut device = Device::default();
    device.act([Action::Name(Side::X, "Ada".into()), Action::Computer(true)]);
    device.play(X_WINS);
    device.act([Action::ComputerSide(Side::X), Action::PlayAgain]);
    let me = &device.profile.round().lineup.players.o;
    assert_eq!((me.name.as_str(), me.symbol.as_str()), ("Ada", "O"));
    device.play(O_WINS);
    assert_eq!(device.score(Some(Level::Beginner)), Score { x: 2, o: 0, draws: 0 });
}

#[test]
fn undoing_a_finished_round_brings_back_its_own_opponent() {
    let mut device = Device::default();
    device.play(O_WINS);
    device.act([Action::Computer(false), Action::Undo]);
    assert!(!device.profile.round().is_computers_turn());
    assert_eq!(device.score(None), Score::default());
}

#[test]
fn undo_goes_back_through_a_restart_and_a_reset_even_after_another_board() {
    let mut device = Device::default();
    device.play(X_WINS);
    device.act([Action::ResetScore, Action::ResetScore]);
    device.act(["gomoku", "classic"].map(|board| Action::Board(board.into())));
    device.play("b2 a1");
    device.act([Action::PlayAgain, Action::Undo]);
    assert_eq!((device.game().as_str(), device.score(None).x), ("classic.x.b2a1", 0));
    device.act([Action::Undo, Action::Undo, Action::Undo]);
    assert_eq!((device.profile.game().moves().len(), device.score(None).x), (5, 1));
}

#[test]
fn a_resumed_game_keeps_its_players_and_its_moves() {
    let mut device = Device::default();
    device.act([
        Action::Name(Side::O, "Cleo".into()),
        resume("classic.x.a1a2", Some(against("Ben"))),
    ]);
    assert!(!device.profile.has_news());
    device.play("b1");
    assert_eq!(device.record()["opponent"], json!({ "kind": "device", "name": "Ben" }));
    device.act([Action::Undo]);
    assert_eq!(device.record()["moves"], json!(["a1", "a2"]));
    device.act([Action::Undo]);
    assert!(!device.profile.has_news());
    assert_eq!(device.profile.lineup().players.o.name.as_str(), "Cleo");
}

#[test]
fn a_round_under_way_brings_the_computer_back_and_a_link_leaves_it_on() {
    let mut device = Device::default();
    device.act([Action::Computer(true)]);
    device.play("a1");
    device.act([
        Action::Board("4x4k4".into()),
        Action::Computer(false),
        Action::Board("classic".into()),
    ]);
    assert!(device.profile.round().is_computers_turn());
    device.act([resume("classic.x.c3", None)]);
    assert!(device.profile.round().is_computers_turn());
}

#[test]
fn a_computer_move_for_an_earlier_position_is_refused() {
    let mut device = Device::default();
    device.act([Action::Computer(true)]);
    device.play("a1");
    let late = Action::ComputerMove(device.profile.game().clone(), "b2".parse().unwrap());
    device.act([Action::Undo]);
    device.play("c3");
    assert_eq!(device.try_to(late), Err(Refusal::Stale));
}

#[test]
fn saved_state_stays_small_after_ten_thousand_rounds() {
    let mut device = Device::default();
    device.act([Action::Starter(Starter::Alternate)]);
    for _ in 0..10_000 {
        device.play(X_WINS);
        device.act([Action::PlayAgain]);
    }
    assert_eq!(device.score(None), Score { x: 5000, o: 5000, draws: 0 });
    let tally = device.profile.series().tally(None).unwrap();
    assert_eq!(tally.theirs.boards.len(), Tally::BOARDS_KEPT);
    assert!(serde_json::to_string(&device.profile).unwrap().len() < 7000);
}

#[test]
fn one_board_or_one_game_too_many_is_refused_rather_than_dropping_another() {
    let mut device = Device::default();
    let sizes = (4..10).flat_map(|width| (4..9).map(move |height| format!("{width}x{height}k3")));
    for size in sizes {
        device.act([Action::Board(size)]);
        device.play("a1");
    }
    assert_eq!(device.try_to(Action::Board("gomoku".into())), Err(Refusal::TooManyBoards));
    device.act([Action::Board("9x7k3".into())]);
    let games = parse_moves("b1b2b3b4b5b6b7c1c2c3c4c5c6c7d1d2d3d4d5d6").unwrap();
    device.act(games.iter().map(|square| resume(&format!("9x7k3.x.{square}"), None)));
    assert_eq!(device.try_to(resume("9x7k3.x.e1", None)), Err(Refusal::TooManyAside));
}

#[test]
fn a_round_keeps_its_key_while_its_revision_rises_and_is_withdrawn_when_all_is_undone() {
    let mut device = Device::default();
    device.act([Action::Computer(true), Action::ComputerSide(Side::X)]);
    device.play("a1");
    assert!(!device.profile.has_news());
    device.play("b2");
    let earlier = device.record();
    device.act([Action::Undo]);
    let later = device.record();
    assert!(device.profile.has_news());
    assert_eq!((&later["key"], &later["withdrawn"]), (&earlier["key"], &json!(true)));
    assert!(later["revision"].as_u64() > earlier["revision"].as_u64());
}

#[test]
fn choosing_the_other_letter_swaps_x_and_o() {
    let mut device = Device::default();
    device.act([Action::Symbol(Side::X, "O".into())]);
    assert_eq!(device.profile.lineup().players.o.symbol.as_str(), "X");
}

#[test]
fn a_chosen_symbol_goes_to_any_seat_and_a_plain_one_becomes_the_seats() {
    let mut device = Device::default();
    assert_eq!(device.profile.player_at(Side::O).symbol.as_str(), "O");
    device.act([Action::Symbol(Side::X, "★".into())]);
    assert_eq!(device.profile.player_at(Side::O).symbol.as_str(), "★");
}

#[test]
fn changing_one_player_of_an_old_round_changes_nobody_else() {
    let mut device = Device::default();
    device
        .act([Action::Name(Side::O, "Cleo".into()), resume("classic.x.a1", Some(against("Ben")))]);
    device.act([Action::Symbol(Side::X, "★".into())]);
    assert_eq!(device.record()["players"]["o"]["name"], "Ben");
    device.act([Action::PlayAgain]);
    let players = device.profile.lineup().players;
    assert_eq!((players.x.symbol.as_str(), players.o.name.as_str()), ("★", "Cleo"));
}

#[test]
fn a_game_stays_begun_when_the_computer_takes_over_its_only_move() {
    let mut device = Device::default();
    device.play("a1");
    device.act([Action::ComputerSide(Side::X), Action::Computer(true)]);
    assert_eq!(device.record()["withdrawn"], false);
    device.act(["gomoku", "classic"].map(|board| Action::Board(board.into())));
    assert_eq!(device.game(), "classic.x.a1");
}

#[test]
fn a_profile_saved_without_the_choice_of_stones_opens_whole() {
    let mut profile = Profile::default();
    for action in [Action::Board("gomoku".into()), Action::Move("h8".parse().unwrap())] {
        profile.apply(action, 1).unwrap();
    }
    let mut saved = serde_json::to_value(&profile).unwrap();
    saved["settings"].as_object_mut().unwrap().remove("stones").unwrap();
    assert_eq!(serde_json::from_value::<Profile>(saved).unwrap(), profile);
}

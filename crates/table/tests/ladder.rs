//! Climbing past the computer's levels.

use noughts_engine::computer::Level;
use noughts_engine::{Board, parse_moves};
use noughts_table::profile::{Action, Offer};
use noughts_table::{Profile, Refusal};

const WIN: &str = "a1 a2 b1 b2 c1";
const LOSS: &str = "a1 a2 b1 b2 c3 c2";
const TIE: &str = "a1 b2 c1 b1 b3 a2 c2 c3 a3";

fn against(level: Level) -> Profile {
    let mut profile = Profile::default();
    act(&mut profile, [Action::Computer(true), Action::Level(level)]);
    profile
}

fn act(profile: &mut Profile, actions: impl IntoIterator<Item = Action>) {
    for action in actions {
        // Each round takes its key from the seed, so no two may have the same.
        profile.apply(action, profile.round().key.parse::<u64>().unwrap() + 2).unwrap();
    }
}

fn play(profile: &mut Profile, moves: &str) {
    for square in parse_moves(moves).unwrap() {
        let action = match profile.round().is_computers_turn() {
            true => Action::ComputerMove(profile.game().clone(), square),
            false => Action::Move(square),
        };
        act(profile, [action]);
    }
}

#[test]
fn each_win_offers_the_next_level_and_a_tie_with_the_last_a_bigger_board() {
    let mut profile = against(Level::Beginner);
    for next in &Level::ALL[1..] {
        play(&mut profile, WIN);
        assert_eq!(profile.offer(), Some(Offer::Harder(*next)));
        act(&mut profile, [Action::TakeOffer]);
        assert_eq!(profile.apply(Action::TakeOffer, 0), Err(Refusal::Stale));
    }
    play(&mut profile, TIE);
    assert!(Level::ALL.iter().all(|&level| profile.series().has_passed(level)));
    act(&mut profile, [Action::TakeOffer]);
    assert_eq!(profile.game().board(), Board::FOUR_BY_FOUR);
    assert_eq!(profile.round().lineup.computer, Some(Level::Beginner));
}

#[test]
fn three_losses_in_a_row_offer_an_easier_level() {
    let mut profile = against(Level::Medium);
    for moves in [LOSS, LOSS, TIE, LOSS, "a1", LOSS] {
        play(&mut profile, moves);
        assert_eq!(profile.offer(), None);
        act(&mut profile, [Action::PlayAgain]);
    }
    play(&mut profile, LOSS);
    assert_eq!(profile.offer(), Some(Offer::Easier(Level::Easy)));
}

#[test]
fn progress_outlasts_a_reset_and_a_change_of_board_but_not_an_undo() {
    let mut profile = against(Level::Easy);
    play(&mut profile, WIN);
    act(&mut profile, [Action::Undo]);
    assert!(!profile.series().has_passed(Level::Easy));
    play(&mut profile, "c1");
    act(&mut profile, [Action::ResetScore]);
    act(&mut profile, ["gomoku", "classic"].map(|board| Action::Board(board.into())));
    play(&mut profile, WIN);
    act(&mut profile, [Action::Undo]);
    assert!(profile.series().has_passed(Level::Easy));
}

#[test]
fn a_round_counts_against_the_lowest_level_that_played_in_it() {
    let mut profile = against(Level::Beginner);
    play(&mut profile, "a1 a2 b1 b2");
    act(&mut profile, [Action::Level(Level::Best)]);
    play(&mut profile, "c1");
    act(&mut profile, [Action::Resume("classic.x.a1a2b1b2".parse().unwrap(), None)]);
    play(&mut profile, "c1");
    assert!(!profile.series().has_passed(Level::Best) && profile.offer().is_none());
    assert!(profile.series().has_passed(Level::Beginner));
}

#[test]
fn a_newcomer_who_taps_a_square_before_choosing_the_computer_still_earns_a_star() {
    let mut profile = Profile::default();
    play(&mut profile, "a1");
    act(&mut profile, [Action::Computer(true)]);
    play(&mut profile, "a2 b1 b2 c1");
    assert_eq!(profile.offer(), Some(Offer::Harder(Level::Easy)));
}

#[test]
fn a_medal_offers_a_board_with_more_squares_if_there_is_one() {
    for (board, moves, next) in [
        ("vanishing", WIN, Some(Board::FOUR_BY_FOUR)),
        ("gomoku", "a1 a2 b1 b2 c1 c2 d1 d2 e1", None),
    ] {
        let mut profile = against(Level::Best);
        act(&mut profile, [Action::Board(board.into())]);
        play(&mut profile, moves);
        assert!(profile.round().wins_medal());
        assert_eq!(profile.offer(), next.map(Offer::Bigger));
    }
}

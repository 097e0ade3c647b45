//! Set positions: which are accepted, how they play, and their text.

mod common;

use std::collections::HashSet;

use common::{any_board, positions, random_game};
use fastrand::Rng;
use noughts_engine::computer::{Budget, Level, choose};
use noughts_engine::{Board, BySide, Game, NotationError, Setup, Side};
use proptest::prelude::*;

/// The marks as the digits of a number in base three, and the side that would move.
type Numbered = (usize, Side);

fn reachable(board: Board, first: Side) -> HashSet<Numbered> {
    let number = |game: &Game| {
        let digit = |square| game.mark(square).map_or(0, |side| side as usize + 1);
        let digits: Vec<_> = board.squares().map(digit).collect();
        (digits.iter().rfold(0, |number, digit| number * 3 + digit), game.position().turn)
    };
    positions(Game::new(board, first)).iter().map(number).collect()
}

fn accepted(board: Board) -> HashSet<Numbered> {
    let is_accepted = |&(number, turn): &Numbered| {
        let digit = |square| number / 3_usize.pow(board.index_of(square).unwrap() as u32) % 3;
        let marks = |side| board.squares().filter(|&at| digit(at) == side as usize + 1).collect();
        Game::set_up(board, Setup { marks: BySide::from_fn(marks), turn, required: None }).is_ok()
    };
    let numbers = 0..3_usize.pow(board.area() as u32);
    numbers.flat_map(|number| Side::BOTH.map(|turn| (number, turn))).filter(is_accepted).collect()
}

#[test]
fn exactly_the_classic_positions_that_a_game_reaches_are_accepted() {
    let [x_starts, o_starts] = Side::BOTH.map(|first| reachable(Board::CLASSIC, first));
    assert_eq!((x_starts.len(), o_starts.len()), (5_478, 5_478));
    assert_eq!(accepted(Board::CLASSIC), &x_starts | &o_starts);
}

#[test]
#[ignore = "slow: run with --release -- --ignored"]
fn the_same_holds_where_a_side_can_have_two_separate_lines() {
    let board = "4x3k3".parse().unwrap();
    assert_eq!(accepted(board), &reachable(board, Side::X) | &reachable(board, Side::O));
}

#[test]
fn a_refusal_says_why() {
    for (text, reason) in [
        ("classic.o-d1-.", "d1 is not on this board."),
        ("classic.x-a1-a1.", "a1 has more than one mark."),
        ("classic.o-a1b1-.", "The sides take turns, so X cannot have 2 marks while O has 0."),
        ("classic.x-a1-.", "It cannot be X's turn, since that side has more marks."),
        ("classic.x-a1b1c1-a2b2c2.", "Both sides have a winning line."),
        ("classic.x-a1b1c1-a2b2c3.", "Play went on after X had won."),
        ("9x3k3.o-a1b1c1g1h1i1-a3c3e3g3i3.", "Play went on after X had won."),
        ("vanishing.o-a1b1c2a3-c1a2b2.", "On this board, a side has at most 3 marks."),
        // The mark that made the five in row 8 would have lengthened one in its column.
        (
            "gomoku-exact.o-a8b8c8d8e8a3a4a5a6a7b9b10b11b12b13c3c4c5c6c7d9d10d11d12d13e3e4e5e6e7-\
             g1i1k1m1o1g3i3k3m3o3g5i5k5m5o5g7i7k7m7o7g9i9k9m9o9g11i11k11m11.",
            "Play went on after X had won.",
        ),
        ("ultimate.x-a1b1c1-a2b2c2.", "Play went on in the top left board after it was won."),
        (
            "ultimate.o-a1b1c1-e5d4-1.",
            "The next move cannot be in the top left board, which is finished.",
        ),
        ("ultimate.o-e5--1.", "No last move could have sent the next one to the top left board."),
        ("ultimate.x-e5-a1-1.", "A move was sent to the centre board, but not played there."),
        ("ultimate.o-e5-.", "No last move could have left a free choice of small board."),
    ] {
        assert_eq!(text.parse::<Game>().unwrap_err().to_string(), reason, "{text}");
    }
}

#[test]
fn moves_count_from_the_set_position() {
    let mut game: Game = "vanishing.o-a1b1c3-a2b2.a3c1".parse().unwrap();
    let numbers: Vec<_> = game.marks_by_age().map(|mark| mark.number).collect();
    assert_eq!(numbers, [None, None, None, None, Some(1), Some(2)]);
    assert_eq!(game.after(0).to_string(), "vanishing.o-a1b1c3-a2b2.");
    assert_eq!(std::iter::from_fn(|| game.undo()).count(), 2);
    assert_eq!((game.marks_by_age().count(), game.turn()), (5, Some(Side::O)));
}

#[test]
fn a_link_may_lose_its_last_punctuation() {
    assert_eq!("classic.o-b2".parse::<Game>().unwrap().to_string(), "classic.o-b2-.");
}

#[test]
fn an_empty_set_position_is_an_ordinary_game() {
    assert_eq!("classic.o--.b2".parse::<Game>().unwrap().to_string(), "classic.o.b2");
}

#[test]
fn a_played_game_has_no_set_position() {
    assert_eq!(Game::parse_played("classic.o-b2-.a1"), Err(NotationError::SetPosition));
    assert_eq!(Game::parse_played("classic.o.b2a1"), "classic.o.b2a1".parse());
}

proptest! {
    #![proptest_config(common::cases(200))]

    #[test]
    fn a_position_from_a_game_is_accepted_and_plays_on_alike(board in any_board(), seed: u64) {
        let mut random = Rng::with_seed(seed);
        let whole = random_game(board, &mut random);
        let length = whole.moves().len();
        for count in [random.usize(..length), length - 1, length] {
            let played = whole.after(count);
            let set = Game::set_up(board, played.position());
            prop_assert!(set.is_ok(), "{}: {:?}", played, set);
            let set = set.unwrap();
            prop_assert!(set.legal_moves().eq(played.legal_moves()), "{}", played);
            prop_assert_eq!((set.fading(), set.outcome()), (played.fading(), played.outcome()));
            if let Some(choice) = choose(&set, Level::Best, Budget::nodes(200), seed) {
                prop_assert_eq!(played.check(choice.square), Ok(()));
            }

            let set = set.with_moves(whole.moves()[count..].iter().copied()).unwrap();
            prop_assert_eq!(set.outcome(), whole.outcome(), "{}", set);
            prop_assert_eq!(set.winning_lines(), whole.winning_lines(), "{}", set);
            prop_assert!(board.squares().all(|square| set.mark(square) == whole.mark(square)));
            prop_assert_eq!(set.to_string().matches(['.', '/']).count(), 2);
            prop_assert_eq!(set.to_string().parse(), Ok(set));
        }
    }
}

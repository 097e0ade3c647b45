//! The rules: cases that games like this often get wrong, and a plain version to compare with.

mod common;

use common::{any_board, game};
use fastrand::Rng;
use noughts_engine::{Board, Game, IllegalMove, Outcome, Side, SmallBoard, Square};
use proptest::prelude::*;

#[test]
fn a_win_on_the_last_square_is_no_draw() {
    let won = game("classic", "a1 b1 c1 a2 b2 c2 b3 a3 c3");
    assert_eq!(won.outcome(), Some(Outcome::Won(Side::X)));
    let line: Vec<_> = won.winning_lines()[0].squares().map(|square| square.to_string()).collect();
    assert_eq!(line, ["a1", "b2", "c3"]);
    assert_eq!(game("classic", "a1 b2 c1 b1 b3 a2 c2 c3 a3").outcome(), Some(Outcome::Drawn));
}

#[test]
fn being_sent_to_a_closed_small_board_frees_the_choice() {
    let centre = SmallBoard::containing(Square::new(4, 4));
    let won = game("ultimate", "d4 b2 f6 h8 e5");
    assert_eq!(centre.outcome(&won), Some(Outcome::Won(Side::X)));
    assert_eq!(won.legal_moves().count(), 70);
    assert_eq!(won.check("e4".parse().unwrap()), Err(IllegalMove::ClosedBoard(centre)));

    let full = game("ultimate", "d4 b2 f4 h2 f5 h5 e6 e8 e5 e4 e2 d5 b5 d6 b8 f6 h8");
    assert_eq!(centre.outcome(&full), Some(Outcome::Drawn));
    assert_eq!(full.legal_moves().count(), 64);
}

#[test]
fn six_in_a_row_win_gomoku() {
    let six = game("gomoku", "c8 a1 d8 c1 e8 e1 g8 g1 h8 i1 f8");
    assert_eq!(six.outcome(), Some(Outcome::Won(Side::X)));
    assert_eq!(six.winning_lines()[0].squares().count(), 6);
}

#[test]
fn six_in_a_row_win_nothing_where_five_must_be_exact() {
    for moves in ["c8 a1 d8 c1 e8 e1 g8 g1 h8 i1 f8", "o15 c8 a1 d8 c1 e8 e1 g8 g1 h8 i1 f8"] {
        assert_eq!(game("gomoku-exact", moves).outcome(), None, "{moves}");
    }
    let six_and_five =
        game("gomoku-exact", "c8 a1 d8 c1 e8 e1 g8 g1 h8 i1 f4 k1 f5 m1 f6 o1 f7 a3 f8");
    let lines: Vec<_> =
        six_and_five.winning_lines().iter().map(|it| it.squares().count()).collect();
    assert_eq!((six_and_five.outcome(), lines), (Some(Outcome::Won(Side::X)), vec![5]));
}

#[test]
fn a_fading_mark_holds_its_square_but_makes_no_line() {
    let [a1, c1] = [Square::new(0, 0), Square::new(2, 0)];
    let mut game = game("vanishing", "a1 a2 b1 b2 c3 a3");
    assert_eq!((game.fading(), game.check(a1)), (Some(a1), Err(IllegalMove::Taken(a1))));
    game.play(c1).unwrap();
    assert_eq!((game.outcome(), game.mark(a1), game.check(a1)), (None, None, Ok(())));
    let numbers: Vec<_> = game.marks_by_age().filter_map(|mark| mark.number).collect();
    assert_eq!(numbers, [2, 3, 4, 5, 6, 7]);
}

#[test]
fn lines_stop_at_the_edge() {
    for moves in
        ["m1 a8 n1 c8 o1 e8 a2 g8 b2", "m1 a8 n2 c8 o3 e8 a5 g8 b6", "c1 a8 b2 c8 a3 e8 o3 g8 n4"]
    {
        assert_eq!(game("gomoku", moves).outcome(), None, "{moves}");
    }
}

type Cells = Vec<Vec<Option<Side>>>;

/// Tries every start and every direction.
fn plain_winner(cells: &Cells, k: i32, is_exact: bool) -> Option<Side> {
    let cell =
        |x: i32, y: i32| *cells.get(usize::try_from(y).ok()?)?.get(usize::try_from(x).ok()?)?;
    for y in 0..cells.len() as i32 {
        for x in 0..cells[0].len() as i32 {
            for (dx, dy) in [(1, 0), (0, 1), (1, 1), (1, -1)] {
                let is_same = |n| cell(x + n * dx, y + n * dy) == cell(x, y);
                if cell(x, y).is_some()
                    && (1..k).all(is_same)
                    && !(is_exact && (is_same(-1) || is_same(k)))
                {
                    return cell(x, y);
                }
            }
        }
    }
    None
}

/// The winner, and the legal squares row by row, from nothing but the list of moves.
fn plain_rules(board: Board, moves: &[Square]) -> (Option<Side>, Vec<Square>) {
    let place = |square: Square| (usize::from(square.column()), usize::from(square.row()));
    let mut cells = vec![vec![None; board.width().into()]; board.height().into()];
    let gone = if board == Board::VANISHING { moves.len().saturating_sub(6) } else { 0 };
    for (&square, side) in moves.iter().zip(Side::BOTH.into_iter().cycle()).skip(gone) {
        let (x, y) = place(square);
        cells[y][x] = Some(side);
    }
    let mut legal: Vec<_> = board.squares().collect();
    legal.retain(|&square| cells[place(square).1][place(square).0].is_none());

    let winner = if board == Board::ULTIMATE {
        let small = |x: usize, y: usize| -> Cells {
            cells[y * 3..][..3].iter().map(|row| row[x * 3..][..3].to_vec()).collect()
        };
        let owners: Cells = (0..3)
            .map(|y| (0..3).map(|x| plain_winner(&small(x, y), 3, false)).collect())
            .collect();
        let home = |square: Square| (place(square).0 / 3, place(square).1 / 3);
        legal.retain(|&square| owners[home(square).1][home(square).0].is_none());
        let sent = moves.last().map(|&last| (place(last).0 % 3, place(last).1 % 3));
        if legal.iter().any(|&square| Some(home(square)) == sent) {
            legal.retain(|&square| Some(home(square)) == sent);
        }
        plain_winner(&owners, 3, false)
    } else {
        plain_winner(&cells, board.line_length().into(), board == Board::GOMOKU_EXACT)
    };
    let is_out_of_moves = board == Board::VANISHING && moves.len() == 100;
    (winner, if winner.is_some() || is_out_of_moves { Vec::new() } else { legal })
}

proptest! {
    #![proptest_config(common::cases(100))]

    #[test]
    fn random_games_agree_with_the_plain_rules(board in any_board(), seed: u64) {
        let mut random = Rng::with_seed(seed);
        let mut game = Game::new(board, Side::X);
        loop {
            let (winner, legal) = plain_rules(board, game.moves());
            let outcome = winner.map(Outcome::Won).or(legal.is_empty().then_some(Outcome::Drawn));
            prop_assert_eq!(game.outcome(), outcome, "{}", game);
            prop_assert_eq!(&game.legal_moves().collect::<Vec<_>>(), &legal, "{}", game);
            let Some(square) = random.choice(legal) else { break };
            let before = game.clone();
            game.play(square).unwrap();
            prop_assert_eq!(game.after(before.moves().len()), before);
        }
        prop_assert_eq!(game.to_string().parse(), Ok(game));
    }
}

//! The computer where overlines win nothing.

mod common;

use common::{Oracle, ample, check_line, game};
use fastrand::Rng;
use noughts_engine::computer::{Budget, Level, Reason, choose, hint, square_values};
use noughts_engine::{Board, BySide, Game, Setup, Side, Square};

#[test]
fn a_sixth_mark_is_neither_a_win_nor_a_threat() {
    for moves in ["c8 a1 d8 c1 e8 e1 g8 g1 h8 i1", "c8 a1 d8 c1 e8 e1 g8 g1 h8"] {
        let reason = |board| hint(&game(board, moves), Budget::nodes(5000), 0).unwrap().reason;
        std::assert_matches!(reason("gomoku"), Reason::Wins | Reason::Blocks, "{moves}");
        assert!(!matches!(reason("gomoku-exact"), Reason::Wins | Reason::Blocks), "{moves}");
    }
}

#[test]
fn an_open_four_that_would_be_six_at_one_end_is_blocked_at_the_other() {
    let game = game("gomoku-exact", "c8 a1 e8 c1 f8 e1 g8 g1 h8");
    let hint = hint(&game, Budget::nodes(5000), 0).unwrap();
    assert_eq!((hint.square.name(), hint.reason), ("i8", Reason::Blocks));
}

/// A board that is full but for some gaps in a few long rows of marks, which cross.
fn late_position(gaps: usize, random: &mut Rng) -> Option<Game> {
    let board = Board::GOMOKU_EXACT;
    let index = |square| board.index_of(square).unwrap();
    // This pattern has no three in a row.
    let filler = |at: Square| Some(Side::BOTH[usize::from(at.column() / 2 + at.row()) % 2]);
    let mut cells: Vec<_> = board.squares().map(filler).collect();
    let mut rows = Vec::new();
    for _ in 0..random.u8(2..=3) {
        let middle = Square::new(random.u8(6..=8), random.u8(6..=8));
        let (right, down) = random.choice([(1, 0), (0, 1), (1, 1), (1, -1)])?;
        let side = random.choice(Side::BOTH);
        for step in -3..random.i8(3..=5) {
            let at = index(middle.offset(right * step, down * step)?);
            cells[at] = side;
            rows.push(at);
        }
    }
    random.shuffle(&mut rows);
    rows.iter().take(gaps).for_each(|&at| cells[at] = None);

    let marks = |cells: &[Option<Side>]| {
        BySide::from_fn(|side| {
            board.squares().filter(|&at| cells[index(at)] == Some(side)).collect()
        })
    };
    // The top and bottom rows even out the counts.
    for at in (0..15).chain(210..225).filter(|at| at % 4 != 0) {
        let BySide::<Vec<_>> { x, o } = marks(&cells);
        if x.len().abs_diff(o.len()) > 1 {
            cells[at] = Some(if x.len() < o.len() { Side::X } else { Side::O });
        }
    }
    let setup = Setup { marks: marks(&cells), turn: random.choice(Side::BOTH)?, required: None };
    Game::set_up(board, setup).ok().filter(|game| game.outcome().is_none())
}

fn check_endings(count: usize, gaps: usize) {
    let mut random = Rng::with_seed(1);
    let mut changed_by_the_rule = 0;
    let positions = std::iter::repeat_with(|| late_position(gaps, &mut random)).flatten();
    for (game, seed) in positions.take(count).zip(0..) {
        let mut oracle = Oracle::default();
        let value = oracle.value(&game);
        let choice = choose(&game, Level::Best, ample(), seed).unwrap();
        assert_eq!(choice.value, Some(value), "{game}");
        assert_eq!(oracle.score_of(&game, choice.square), oracle.score(&game), "{game}");
        assert_eq!(choice.line.len() as u32, oracle.plies(&game).unwrap_or(0), "{game}");

        let truth: Vec<_> = game.legal_moves().map(|at| (at, oracle.value_of(&game, at))).collect();
        assert_eq!(square_values(&game, ample()), truth, "{game}");
        for (nodes, level) in [3, 10, 30, 100].into_iter().zip([Level::Best, Level::Hard].repeat(2))
        {
            let choice = choose(&game, level, Budget::nodes(nodes), seed).unwrap();
            assert!(choice.value.is_none_or(|claim| claim == value), "{game}");
            assert!(choice.value.is_none() || truth.contains(&(choice.square, value)), "{game}");
            check_line(&game, &choice.line, choice.value);
        }

        let freestyle = Game::set_up(Board::GOMOKU, game.position()).ok();
        let freestyle = freestyle.and_then(|game| choose(&game, Level::Best, ample(), 0));
        changed_by_the_rule += usize::from(freestyle.is_some_and(|it| it.value != Some(value)));
    }
    assert!(changed_by_the_rule * 10 > count, "only {changed_by_the_rule} turn on overlines");
}

#[test]
fn endings_agree_with_plain_minimax() {
    check_endings(300, 7);
}

#[test]
#[ignore = "slow: run with --release -- --ignored"]
fn longer_endings_agree_with_plain_minimax() {
    check_endings(100, 10);
}

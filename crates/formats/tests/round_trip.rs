//! Whatever is written reads back the same, and no damage to it causes a panic.

use noughts_engine::{Board, Game, Setup, Side, Square};
use noughts_formats::{caption, moves, read, sgf};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

const BOARDS: &[&str] = &[
    "classic",
    "vanishing",
    "ultimate",
    "gomoku",
    "gomoku-exact",
    "4x4k3",
    "5x5k5",
    "9x9k5",
    "20x20k5",
    "3x20k4",
];

/// Random moves, of which the first few may be turned into a set position.
fn games() -> impl Strategy<Value = Game> {
    let picks = prop::collection::vec(any::<Index>(), 0..90);
    (select(BOARDS), select(&Side::BOTH), picks, 0..60_usize).prop_map(
        |(board, first, picks, set_at)| {
            let mut game = Game::new(board.parse().unwrap(), first);
            for (count, pick) in picks.iter().enumerate() {
                if count == set_at {
                    game = Game::set_up(game.board(), game.position()).unwrap();
                }
                let legal: Vec<_> = game.legal_moves().collect();
                if !legal.is_empty() {
                    game.play(*pick.get(&legal)).unwrap();
                }
            }
            game
        },
    )
}

/// The position on one line, with notes for whatever its marks do not show.
fn diagram(game: &Game) -> String {
    let symbol = |column, row| game.mark(Square::new(column, row)).map_or(".", Side::as_str);
    let row = |row| (0..game.board().width()).map(|column| symbol(column, row)).collect();
    let rows: Vec<String> = (0..game.board().height()).map(row).collect();
    let Setup { turn, required, .. } = game.position();
    let place = required.map_or("any open".into(), |board| format!("the {board}"));
    format!("{} {turn} to move in {place} board. {}", rows.join("/"), caption(game).join(" "))
}

/// All that decides how play can go on.
fn position(game: &Game) -> impl PartialEq + std::fmt::Debug + use<> {
    let marks: Vec<_> = game.board().squares().map(|square| game.mark(square)).collect();
    let legal: Vec<_> = game.legal_moves().collect();
    (game.board(), marks, game.outcome(), game.turn(), legal, game.fading())
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200,
        rng_seed: RngSeed::Fixed(16),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn each_form_reads_back(game in games()) {
        prop_assert_eq!(&read(&moves(&game), Some(game.board()))?, &game);
        for board in [None, Some(game.board())] {
            let saved = read(&sgf(&game), board)?;
            prop_assert_eq!(saved.moves(), game.moves());
            prop_assert_eq!(position(&saved), position(&game));
            prop_assert_eq!(position(&read(&diagram(&game), board)?), position(&game));
        }
    }

    #[test]
    fn what_survives_damage_is_a_sound_game(game in games(), at: Index, stray in "[ -~\r\né●]?") {
        for mut text in [moves(&game), sgf(&game), diagram(&game), diagram(&game).replace('/', "\n")] {
            let at = at.index(text.len());
            text.replace_range(at..=at, &stray);
            if let Ok(game) = read(&text, None) {
                prop_assert_eq!(game.to_string().parse(), Ok(game));
            }
        }
    }
}

#[test]
fn the_classic_diagrams_that_are_read_are_those_that_games_reach() {
    let pictures = (0..3_usize.pow(9)).map(|number| {
        let symbol = |place| ['.', 'X', 'O'][number / 3_usize.pow(place) % 3];
        (0..9).map(symbol).collect::<String>()
    });
    let x_began = |game: &Game| game.position().marks.x.len() >= game.position().marks.o.len();
    let games = pictures.filter_map(|picture| read(&picture, Some(Board::CLASSIC)).ok());
    assert_eq!(games.filter(x_began).count(), 5478);
}

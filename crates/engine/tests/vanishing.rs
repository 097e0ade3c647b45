//! The computer on vanishing, against plain minimax over every position and every move number.

mod common;

use std::collections::HashMap;
use std::sync::LazyLock;

use common::{after, check_line, game};
use fastrand::Rng;
use noughts_engine::computer::{
    Budget, Evaluation, Level, Value, analyse, assess, choose, review, square_values,
};
use noughts_engine::{Board, Game, Outcome, Side, Square};

const LONGEST_GAME: usize = 100;

/// A solved game needs none.
fn no_budget() -> Budget<'static> {
    Budget::nodes(0)
}

/// Every position, and its score with each number of moves left before the draw.
struct Oracle {
    games: Vec<Game>,
    numbers: HashMap<Vec<Square>, usize>,
    /// Zero for a draw, and otherwise 127 less the moves to the end, negative for a loss.
    scores: Vec<Vec<i8>>,
}

fn key(game: &Game) -> Vec<Square> {
    game.marks_by_age().map(|mark| mark.square).collect()
}

static ORACLE: LazyLock<Oracle> = LazyLock::new(|| {
    let mut games = vec![Game::new(Board::VANISHING, Side::X)];
    let mut numbers = HashMap::from([(Vec::new(), 0)]);
    let mut children: Vec<Vec<usize>> = Vec::new();
    while let Some(game) = games.get(children.len()).cloned() {
        let number = |child: Game| {
            *numbers.entry(key(&child)).or_insert_with(|| {
                games.push(child);
                games.len() - 1
            })
        };
        children.push(game.legal_moves().map(|square| after(&game, square)).map(number).collect());
    }
    let at_the_limit = games.iter().map(|game| if game.outcome().is_some() { -127 } else { 0 });
    let mut scores: Vec<Vec<i8>> = vec![at_the_limit.collect()];
    for left in 0..LONGEST_GAME {
        let score_of = |&child: &usize| scores[left][child].signum() - scores[left][child];
        let best = |children: &Vec<usize>| children.iter().map(score_of).max().unwrap_or(-127);
        scores.push(children.iter().map(best).collect());
    }
    Oracle { games, numbers, scores }
});

fn truth(game: &Game) -> Evaluation {
    let score = ORACLE.scores[LONGEST_GAME - game.moves().len()][ORACLE.numbers[&key(game)]];
    let value = [Value::Loss, Value::Draw, Value::Win][(score.signum() + 1) as usize];
    Evaluation::Proved { value, plies: (score != 0).then(|| 127 - u32::from(score.unsigned_abs())) }
}

fn truth_of(game: &Game, square: Square) -> Evaluation {
    match -truth(&after(game, square)) {
        Evaluation::Proved { value, plies } => {
            Evaluation::Proved { value, plies: plies.map(|plies| plies + 1) }
        }
        estimate => estimate,
    }
}

fn check_best_play(game: &Game, seed: u64) {
    let Some(choice) = choose(game, Level::Best, no_budget(), seed) else { return };
    let plies = Some(choice.line.len() as u32).filter(|&plies| plies > 0);
    assert_eq!(Evaluation::Proved { value: choice.value.unwrap(), plies }, truth(game), "{game}");
    assert_eq!(truth_of(game, choice.square), truth(game), "{game}");
    check_line(game, &choice.line, choice.value);
}

#[test]
fn the_positions_and_the_longest_win_are_as_published() {
    assert_eq!(ORACLE.games.len(), 73_450);
    let win =
        |game| choose(game, Level::Best, no_budget(), 0).filter(|it| it.value == Some(Value::Win));
    assert_eq!(ORACLE.games.iter().filter_map(win).map(|choice| choice.line.len()).max(), Some(17));
}

#[test]
fn an_edge_wins_on_move_13_and_a_corner_or_the_centre_draws() {
    let variations = analyse(&game("vanishing", ""), 9, no_budget()).variations;
    assert_eq!(variations.len(), 9);
    for variation in variations {
        let expected = match variation.moves[0].name() {
            "b1" | "a2" | "c2" | "b3" => Evaluation::Proved { value: Value::Win, plies: Some(13) },
            _ => Evaluation::Proved { value: Value::Draw, plies: None },
        };
        assert_eq!(variation.evaluation, expected, "{variation:?}");
    }
}

#[test]
fn best_is_perfect_in_every_position() {
    for (game, seed) in ORACLE.games.iter().zip(0..) {
        check_best_play(game, seed);
    }
}

/// A game between players who put off the end for as long as they can.
fn long_game(seed: u64) -> Game {
    let mut random = Rng::with_seed(seed);
    let mut game = Game::new(Board::VANISHING, Side::X);
    while game.outcome().is_none() {
        let mut moves: Vec<_> = game.legal_moves().collect();
        random.shuffle(&mut moves);
        let is_last = game.moves().len() + 1 == LONGEST_GAME;
        moves.sort_by_key(|&square| !is_last && after(&game, square).outcome().is_some());
        game.play(moves[0]).unwrap();
    }
    game
}

#[test]
fn the_draw_at_100_moves_counts_in_every_value() {
    let (mut saved_by_the_limit, mut endings) = (0, Vec::new());
    for seed in 0..100 {
        let whole = long_game(seed);
        assert_eq!(whole.moves().len(), LONGEST_GAME);
        endings.push(whole.outcome().unwrap());
        for game in (80..LONGEST_GAME).map(|count| whole.after(count)) {
            check_best_play(&game, seed);
            for variation in analyse(&game, 3, no_budget()).variations {
                assert_eq!(variation.evaluation, truth_of(&game, variation.moves[0]), "{game}");
                check_line(&game, &variation.moves, variation.evaluation.value());
            }
            let values = game.legal_moves().map(|at| (at, truth_of(&game, at).value().unwrap()));
            assert_eq!(square_values(&game, no_budget()), values.collect::<Vec<_>>(), "{game}");
            let afresh = Game::set_up(Board::VANISHING, game.position()).unwrap();
            let value = choose(&afresh, Level::Best, no_budget(), 0).unwrap().value;
            saved_by_the_limit += usize::from(value != truth(&game).value());
        }
    }
    assert!(saved_by_the_limit > 100, "{saved_by_the_limit}");
    assert!(endings.contains(&Outcome::Drawn) && endings.contains(&Outcome::Won(Side::O)));
}

#[test]
fn a_game_is_assessed_exactly() {
    let mut random = Rng::with_seed(1);
    for seed in 0..40 {
        let game = long_game(seed).after(random.usize(0..130));
        let count = game.moves().len();
        let assessment = assess(&game, no_budget());
        let truths: Vec<_> = (0..=count).map(|index| truth(&game.after(index))).collect();
        assert_eq!(assessment.evaluations, truths, "{game}");

        let changes = (0..count).filter(|&at| truths[at].value() != (-truths[at + 1]).value());
        let points = assessment.turning_points;
        assert!(points.iter().map(|point| point.index).eq(changes), "{game}");
        assert_eq!(points.last().copied(), review(&game, no_budget()), "{game}");
    }
}

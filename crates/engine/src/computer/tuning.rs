//! What the tuner in the repository's `lab` needs to make the networks and the pruning again.
//! It changes whenever they do.

pub use super::grid::LAYOUT as GOMOKU;
use super::network::PROMISE_PER_BIT;
pub use super::network::{
    HIDDEN, HIDDEN_CEILING, Inputs, Layout, MoveInput, ONE, SITE_CEILING, STEERING_DIVISOR,
};
use super::position::{self, Insight};
pub use super::pruning::Pruning;
use super::score::SCORE_PER_LOGIT;
use super::search::Search;
pub use super::ultimate::LAYOUT as ULTIMATE;
use super::{Budget, Computer, Evaluation};
use crate::{Board, Game, Square};

/// The position before each move of a game, where a network would be asked about it.
pub fn inputs(game: &Game) -> Vec<Option<Inputs>> {
    let mut position = position::of(&game.after(0), Insight::Learned);
    let before = |&square: &Square| {
        let inputs = position.inputs();
        position.play(position.move_at(square));
        inputs
    };
    game.moves().iter().map(before).collect()
}

/// What the network says of a position with no search: the logit of the share of the points that
/// the side to move can expect, and for each move the bits by which it is likelier than the first.
pub fn first_impression(game: &Game, moves: &[MoveInput]) -> (f32, Vec<f32>) {
    let (mut position, mut rated) = (position::of(game, Insight::Learned), Vec::new());
    position.legal_moves(&mut rated);
    let promise = |input: &MoveInput| {
        let at = position.move_at(input.square);
        rated.iter().find(|it| it.at == at).map_or(0, |it| it.promise)
    };
    let bits = |input| (promise(input) - promise(&moves[0])) as f32 / PROMISE_PER_BIT as f32;
    let bits = moves.iter().map(bits).collect();
    (position.estimate() as f32 / SCORE_PER_LOGIT as f32, bits)
}

/// The pruning that Best uses on a board.
pub fn pruning(board: Board) -> Pruning {
    position::of(&Game::new(board, crate::Side::X), Insight::Learned).pruning()
}

/// Best's move in an unfinished game, if it pruned like this, and what it makes of the position.
pub fn judge(
    computer: &mut Computer,
    game: &Game,
    pruning: Pruning,
    budget: Budget,
    seed: u64,
) -> (Square, Evaluation) {
    computer.remembering(game, budget, seed, |search| {
        search.pruning = pruning;
        opinion(search)
    })
}

/// The same with no network, to play the games that the first one is fitted to.
pub fn judge_by_rule_of_thumb(game: &Game, budget: Budget, seed: u64) -> (Square, Evaluation) {
    opinion(&mut Search::with_insight(Insight::RuleOfThumb, game, budget, seed))
}

fn opinion(search: &mut Search) -> (Square, Evaluation) {
    let verdict = search.judge(search.meter.end);
    (search.position.square_of(verdict.best), search.evaluation(verdict.score, verdict.value))
}

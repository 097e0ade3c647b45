//! Turns games into positions, each with the result and the move that a network should give.

use fastrand::Rng;
use noughts_engine::computer::tuning::{self, Inputs};
use noughts_engine::{Game, Square};

use crate::record::{Opinion, Record};

/// How much of a position's target comes from the next one's, where the best move was played.
/// Later opinions have seen further, but one game's course is partly luck.
const HINDSIGHT: f32 = 0.85;

pub struct Sample {
    pub inputs: Inputs,
    /// The share of the points that the side to move can expect.
    pub result: f32,
    /// The place of the best move among the inputs' moves, unless every move loses.
    pub best: Option<usize>,
}

/// Every position of these games, in random order. Each game is turned or mirrored at random.
pub fn of(records: &[Record], random: &mut Rng) -> Vec<Sample> {
    let mut samples = Vec::new();
    for Record { game, opinions } in records {
        let turn = symmetry(game.board().width(), random);
        let moves = game.moves().iter().copied().map(&turn);
        let turned = Game::from_moves(game.board(), game.first(), moves).expect("it is symmetric");
        let mut next: Option<f32> = None;
        let positions = tuning::inputs(&turned).into_iter().zip(opinions).zip(game.moves());
        for ((inputs, opinion), &played) in positions.rev() {
            let Some(Opinion { best, permille }) = *opinion else { break };
            let own = permille as f32 / 2000.0 + 0.5;
            let is_proved = permille.abs() == 1000;
            let reached = next.filter(|_| played == best && !is_proved).map(|next| 1.0 - next);
            let result = reached.map_or(own, |reached| own + HINDSIGHT * (reached - own));
            next = Some(result);
            samples.extend(inputs.map(|inputs| {
                let best = inputs.moves.iter().position(|it| it.square == turn(best));
                Sample { inputs, result, best: best.filter(|_| permille > -1000) }
            }));
        }
    }
    random.shuffle(&mut samples);
    samples
}

/// One of the eight ways to lay a square board on itself.
fn symmetry(side: u8, random: &mut Rng) -> impl Fn(Square) -> Square + use<> {
    let [flips_across, flips_down, swaps] = [(); 3].map(|()| random.bool());
    let flip = move |flips: bool, place: u8| if flips { side - 1 - place } else { place };
    move |square| {
        let (column, row) = (flip(flips_across, square.column()), flip(flips_down, square.row()));
        if swaps { Square::new(row, column) } else { Square::new(column, row) }
    }
}

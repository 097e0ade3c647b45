//! Games of the computer against itself, with enough poor moves to show what follows those too.

use std::io::Write;

use fastrand::Rng;
use noughts_engine::Board;
use noughts_engine::computer::{Budget, Computer, Level, tuning};

use crate::openings;
use crate::record::{Opinion, Record};

/// A side that leads by this much, in permille, plays carelessly more often. That keeps games
/// close, where there is most to learn.
const LEAD: i32 = 500;
const CARELESS_PERCENT: u32 = 4;
const CARELESS_PERCENT_IN_THE_LEAD: u32 = 25;
/// Past so many moves, a game of Gomoku is mostly the filling of a dead board.
const MOST_MOVES: usize = 130;

#[derive(clap::Args)]
pub struct Options {
    /// The boards, which take turns
    #[arg(required = true)]
    boards: Vec<Board>,
    #[arg(long, default_value_t = 1000)]
    games: usize,
    /// How long to think about each move
    #[arg(long, default_value_t = 2000)]
    nodes: u64,
    /// Play without a network, for when there is none yet
    #[arg(long)]
    rule_of_thumb: bool,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(options: &Options) -> anyhow::Result<()> {
    let random = &mut Rng::with_seed(options.seed);
    for &board in options.boards.iter().cycle().take(options.games) {
        writeln!(std::io::stdout(), "{}", play(board, options, random))?;
    }
    Ok(())
}

fn play(board: Board, options: &Options, random: &mut Rng) -> Record {
    let focus = openings::any_square(board, random);
    let mut game = openings::around(focus, board, random.usize(1..=6), random);
    let mut opinions = vec![None; game.moves().len()];
    let (computer, pruning) = (&mut Computer::default(), tuning::pruning(board));
    while game.turn().is_some() && game.moves().len() < MOST_MOVES {
        let (budget, seed) = (Budget::nodes(options.nodes), random.u64(..));
        let (best, evaluation) = if options.rule_of_thumb {
            tuning::judge_by_rule_of_thumb(&game, budget, seed)
        } else {
            tuning::judge(computer, &game, pruning, budget, seed)
        };
        let permille = evaluation.permille();
        opinions.push(Some(Opinion { best, permille }));

        let careless =
            if permille > LEAD { CARELESS_PERCENT_IN_THE_LEAD } else { CARELESS_PERCENT };
        let square = if evaluation.value().is_some() || random.u32(..100) >= careless {
            best
        } else if random.bool() {
            computer.play(&game, Level::Medium, budget, seed).expect("the game is not over")
        } else {
            openings::near(best, 2, &game, random)
        };
        game.play(square).expect("it is legal");
    }
    Record { game, opinions }
}

//! Checks that Best, given 200 ms a move, converts Gomoku positions that are won by consecutive
//! fours. A plain solver, which shares no code with the search, finds the positions.
//!
//!     cargo run --release -p noughts-engine --example fours

use std::collections::HashSet;
use std::process::ExitCode;
use std::time::Instant;

use fastrand::Rng;
use noughts_engine::computer::{Budget, Level, Value, choose};
use noughts_engine::{Board, Game, Outcome, Side, Square};

/// In moves of the winner, counting the one that makes five.
const LONGEST: usize = 10;
const POSITIONS_OF_EACH_LENGTH: usize = 25;

fn main() -> ExitCode {
    let mut random = Rng::with_seed(1);
    let mut solver = Solver::new();
    let mut found = vec![Vec::new(); LONGEST + 1];
    while found[2..].iter().any(|games| games.len() < POSITIONS_OF_EACH_LENGTH) {
        let game = crowded_position(&solver, &mut random);
        let length = solver.shortest_win(&game);
        if let Some(length) = length.filter(|&n| found[n].len() < POSITIONS_OF_EACH_LENGTH) {
            found[length].push(game);
        }
    }

    let mut missed = false;
    for (length, games) in found.iter().enumerate().skip(2) {
        let times: Vec<f64> = games.iter().filter_map(convert).collect();
        let slowest = times.iter().copied().fold(0.0, f64::max);
        let (converted, tried) = (times.len(), games.len());
        println!(
            "{length:2} moves: {converted} of {tried} converted, slowest move {slowest:.1} ms"
        );
        missed |= converted < tried;
    }
    if missed { ExitCode::FAILURE } else { ExitCode::SUCCESS }
}

/// Plays Best against itself. If the side to move announces a win at every turn and gets it,
/// gives the time of its slowest move.
fn convert(start: &Game) -> Option<f64> {
    let (mut game, mut slowest) = (start.clone(), 0.0_f64);
    while let Some(turn) = game.turn() {
        let clock = Instant::now();
        let now = || clock.elapsed().as_secs_f64() * 1000.0;
        let choice = choose(&game, Level::Best, Budget::millis(200, &now), 0)?;
        if start.turn() == Some(turn) {
            slowest = slowest.max(now());
            choice.value.filter(|&value| value == Value::Win)?;
        }
        game.play(choice.square).ok()?;
    }
    (game.outcome() == start.turn().map(Outcome::Won)).then_some(slowest)
}

/// Random marks with no four among them, which leave more fours to try than real games do.
fn crowded_position(solver: &Solver, random: &mut Rng) -> Game {
    let mut game = Game::new(Board::GOMOKU, Side::X);
    for _ in 0..random.u32(40..120) {
        let side = game.side_of_move(game.moves().len());
        let square = Square::new(random.u8(0..15), random.u8(0..15));
        if game.play(square).is_ok() && !solver.gaps(&cells(&game), side, 4).is_empty() {
            game.undo();
        }
    }
    game
}

fn cells(game: &Game) -> Cells {
    std::array::from_fn(|at| game.mark(Square::new(at as u8 % 15, at as u8 / 15)))
}

type Cells = [Option<Side>; 225];

struct Solver {
    /// Every run of five squares.
    runs: Vec<[usize; 5]>,
    failed: HashSet<(Cells, usize)>,
}

impl Solver {
    fn new() -> Solver {
        let run = |start: Square, (right, down): (i8, i8)| {
            let square = |n| Board::GOMOKU.index_of(start.offset(right * n, down * n)?);
            Some([square(0)?, square(1)?, square(2)?, square(3)?, square(4)?])
        };
        let from = |start| [(1, 0), (0, 1), (1, 1), (1, -1)].map(|step| run(start, step));
        let runs = Board::GOMOKU.squares().flat_map(from).flatten().collect();
        Solver { runs, failed: HashSet::new() }
    }

    fn shortest_win(&mut self, game: &Game) -> Option<usize> {
        let cells = cells(game);
        let side = game.turn()?;
        self.failed.clear();
        self.wins(cells, side, LONGEST).then_some(())?;
        self.failed.clear();
        (1..=LONGEST).find(|&moves| self.wins(cells, side, moves))
    }

    fn wins(&mut self, cells: Cells, side: Side, moves: usize) -> bool {
        if !self.gaps(&cells, side, 4).is_empty() {
            return true;
        }
        if moves == 1 || !self.failed.insert((cells, moves)) {
            return false;
        }
        let must_block = self.gaps(&cells, side.other(), 4);
        self.gaps(&cells, side, 3).into_iter().any(|four| {
            if must_block.iter().any(|&gap| gap != four) {
                return false;
            }
            let mut next = cells;
            next[four] = Some(side);
            let block = self.gaps(&next, side, 4)[0];
            next[block] = Some(side.other());
            self.wins(next, side, moves - 1)
        })
    }

    /// The empty squares of the runs that hold so many marks of `side`, and none of the other.
    fn gaps(&self, cells: &Cells, side: Side, marks: usize) -> Vec<usize> {
        let weights = cells.map(|cell| cell.map_or(0, |owner| if owner == side { 1 } else { 10 }));
        let weight = |run: &[usize; 5]| run.iter().map(|&at| weights[at]).sum::<usize>();
        let runs = self.runs.iter().filter(|run| weight(run) == marks);
        runs.flatten().copied().filter(|&at| cells[at].is_none()).collect()
    }
}

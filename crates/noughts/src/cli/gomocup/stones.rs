//! The stones on the manager's board, which need not be a position that turns could lead to.

use anyhow::{Context, Result, ensure};
use noughts_engine::{Board, BySide, Game, Setup, Side, Square};

use crate::cli::gomocup::request::Point;

const IN_A_ROW: u8 = 5;

#[derive(Clone, Copy, PartialEq)]
pub enum Owner {
    Brain,
    Opponent,
}

#[derive(Clone)]
pub struct Stones {
    /// Its size, under the free rule.
    pub board: Board,
    /// Row by row.
    owners: Vec<Option<Owner>>,
}

impl Stones {
    pub fn new([width, height]: [i64; 2]) -> Result<Stones> {
        let side = |length| u8::try_from(length).ok().filter(|&length| length >= IN_A_ROW);
        let board = side(width).zip(side(height));
        let board = board.and_then(|(width, height)| Board::grid(width, height, IN_A_ROW).ok());
        let sizes =
            || format!("Each side of the board must be from {IN_A_ROW} to {}.", Board::MAX_SIDE);
        Ok(Stones::none_on(board.with_context(sizes)?))
    }

    pub fn none_on(board: Board) -> Stones {
        Stones { board, owners: vec![None; board.area()] }
    }

    pub fn put(&mut self, point @ [x, y]: Point, owner: Owner) -> Result<()> {
        let place = self.place(point)?;
        ensure!(place.is_none(), "{x},{y} is already taken.");
        *place = Some(owner);
        Ok(())
    }

    pub fn take(&mut self, point @ [x, y]: Point) -> Result<()> {
        ensure!(self.place(point)?.take().is_some(), "{x},{y} has no stone.");
        Ok(())
    }

    /// The squares with this owner, or else the empty ones.
    pub fn squares(&self, owner: Option<Owner>) -> impl Iterator<Item = Square> {
        let squares = self.board.squares().zip(&self.owners);
        squares.filter(move |(_, it)| **it == owner).map(|(square, _)| square)
    }

    /// The position with the brain to move. The engine knows only positions that come of taking
    /// turns, so a side that is short of stones is lent some where they matter least.
    pub fn game(&self, rules: Board) -> Option<Game> {
        let mut even = self.clone();
        loop {
            let [own, theirs] =
                [Owner::Brain, Owner::Opponent].map(|it| Vec::from_iter(even.squares(Some(it))));
            let (marks, turn) = match theirs.len().checked_sub(own.len()) {
                Some(0) => (BySide { x: own, o: theirs }, Side::X),
                Some(1) => (BySide { x: theirs, o: own }, Side::O),
                lead => {
                    let short = if lead.is_some() { Owner::Brain } else { Owner::Opponent };
                    let idlest = even.squares(None).min_by_key(|&square| even.urgency(square))?;
                    even.put(point_of(idlest), short).ok()?;
                    continue;
                }
            };
            return Game::set_up(rules, Setup { marks, turn, required: None }).ok();
        }
    }

    pub fn most_urgent(&self) -> Option<Square> {
        self.squares(None).max_by_key(|&square| self.urgency(square))
    }

    /// Grows steeply with the stones in each row of five through the square that can still be won.
    fn urgency(&self, square: Square) -> u64 {
        let length = IN_A_ROW as i8;
        let weight = |(right, down): (i8, i8), start: i8| {
            let (mut own, mut theirs) = (0, 0);
            for step in start..start + length {
                match self.owners[self.board.index_of(square.offset(right * step, down * step)?)?] {
                    Some(Owner::Brain) => own += 1,
                    Some(Owner::Opponent) => theirs += 1,
                    None => {}
                }
            }
            // The brain is to move, so its own stones count for more than as many of the opponent's.
            (own == 0 || theirs == 0).then(|| 32u64.pow((2 * own).max(2 * theirs - 1) as u32))
        };
        let through =
            |direction| (1 - length..=0).filter_map(move |start| weight(direction, start));
        [(1, 0), (0, 1), (1, 1), (1, -1)].into_iter().flat_map(through).sum()
    }

    fn place(&mut self, [x, y]: Point) -> Result<&mut Option<Owner>> {
        let (width, height) = (i64::from(self.board.width()), i64::from(self.board.height()));
        let is_on_board = (0..width).contains(&x) && (0..height).contains(&y);
        ensure!(
            is_on_board,
            "{x},{y} is not on the board, which runs from 0,0 to {},{}.",
            width - 1,
            height - 1
        );
        Ok(&mut self.owners[(y * width + x) as usize])
    }
}

pub fn point_of(square: Square) -> Point {
    [square.column().into(), square.row().into()]
}

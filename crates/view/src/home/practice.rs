//! A game against the computer that counts for nothing: in a room, or on from any position.

use maud::{Html, html};
use noughts_engine::computer::Level;
use noughts_engine::{Game, Side, Square};
use noughts_table::{Lineup, Refusal};

use crate::Words;
use crate::home::ladder::{levels, mood};
use crate::parts::board::BoardView;
use crate::parts::cast::Cast;
use crate::parts::controls::{main_button, tool};
use crate::parts::face::face;
use crate::parts::names::guidance;
use crate::parts::stage::{Stage, message};

pub struct Practice {
    pub game: Game,
    /// How many moves it began with. Undo and Play again stop at them.
    pub inherited: usize,
    pub you: Side,
    pub level: Level,
}

/// What a practice game leads back to.
#[derive(Clone, Copy)]
pub enum Origin {
    Room,
    Analysis { flipped: bool },
}

impl Practice {
    pub fn is_computers_turn(&self) -> bool {
        self.game.turn() == Some(self.you.other())
    }

    pub fn play(&mut self, side: Side, square: Square) -> Result<(), Refusal> {
        if self.game.turn() == Some(side.other()) {
            return Err(Refusal::NotYourTurn);
        }
        Ok(self.game.play(square)?)
    }

    /// Takes back your last move, with the computer's answer.
    pub fn undo(&mut self) {
        if let Some(index) = self.your_last_move() {
            self.game = self.game.after(index);
        }
    }

    pub fn restart(&mut self) {
        self.game = self.game.after(self.inherited);
    }

    pub fn draw(&self, words: Words, origin: Origin) -> Html {
        let lineup = Lineup { you: self.you, computer: Some(self.level), ..Lineup::plain() };
        let (game, cast) = (&self.game, Cast::of(words, &lineup));
        let mut board = BoardView::new(game, cast, game.turn().filter(|&side| side == self.you));
        let (tools, caption) = match origin {
            Origin::Room => (
                tool("show_room", "back", &words.say("room.back")),
                words.fill("room.practising", &[]),
            ),
            Origin::Analysis { flipped } => {
                (board.coordinates, board.flipped) = (true, flipped);
                let tools = html! {
                    (tool("back", "back", &words.say("replay.back")))
                    (tool("swap_sides", "swap", &words.say("analysis.swap_sides")))
                    (tool("analyse", "magnifier", &words.say("analysis.analyse")))
                };
                (tools, guidance(words, game))
            }
        };
        Stage {
            top: html! { .tools { (tools) } },
            face: Some(html! { .portrait { (face(self.level, mood(game, &lineup, self.level))) } }),
            message: message(cast, game.turn(), game.outcome()),
            caption,
            board,
            celebrated: None,
            panel: html! {
                (levels(words, game.board(), Some(self.level), &|_| false))
                .controls {
                    @if self.your_last_move().is_some() { (tool("undo", "undo", &words.say("play.undo"))) }
                    (main_button("play_again", "again", &words.say("play.again"), game.outcome().is_some()))
                }
            },
        }
        .draw()
    }

    fn your_last_move(&self) -> Option<usize> {
        (self.inherited..self.game.moves().len())
            .rfind(|&it| self.game.side_of_move(it) == self.you)
    }
}

use maud::{Html, html};
use noughts_engine::{BySide, Side};
use noughts_table::{Lineup, Player};

use crate::Words;

/// Who is playing, from the point of view of whoever is looking, and in their language.
#[derive(Clone, Copy)]
pub struct Cast<'a> {
    pub words: Words<'a>,
    pub players: &'a BySide<Player>,
    /// The viewer's seat, if they hold exactly one.
    pub you: Option<Side>,
    pub computer: Option<Side>,
    pub player_one: Side,
}

impl<'a> Cast<'a> {
    /// The players of a round on this device. Two people share the screen, so neither is "you".
    pub fn of(words: Words<'a>, lineup: &'a Lineup) -> Cast<'a> {
        let computer = lineup.computer_side();
        let you = computer.map(Side::other);
        Cast { words, players: &lineup.players, you, computer, player_one: lineup.you }
    }

    pub fn online(words: Words<'a>, players: &'a BySide<Player>, you: Option<Side>) -> Cast<'a> {
        Cast { words, players, you, computer: None, player_one: Side::X }
    }

    pub fn symbol(self, side: Side) -> &'a str {
        self.players[side].symbol.as_str()
    }

    pub fn name(self, side: Side) -> Option<String> {
        if self.computer == Some(side) {
            return Some(self.words.say("player.computer"));
        }
        Some(self.players[side].name.as_str().to_owned()).filter(|name| !name.is_empty())
    }

    /// Something to call every player, named or not.
    pub fn label(self, side: Side) -> String {
        let you = || (self.you == Some(side)).then(|| self.words.say("player.you"));
        self.name(side).or_else(you).unwrap_or_else(|| self.title(side))
    }

    pub fn title(self, side: Side) -> String {
        self.words.say(if side == self.player_one { "player.one" } else { "player.two" })
    }

    /// A sentence whose `{{player}}` is whoever sits at `side`.
    pub fn about(self, side: Side, key: &str) -> Html {
        self.words.fill(key, &[("player", &self.subject(side))])
    }

    /// The symbol as text, in its side's colour.
    pub fn badge(self, side: Side) -> Html {
        html! { bdi.badge data-side=(side.as_str()) translate="no" { (self.symbol(side)) } }
    }

    /// The subject of a sentence: the symbol, and the name if there is one.
    pub fn subject(self, side: Side) -> Html {
        html! { (self.badge(side)) @if let Some(name) = self.name(side) { " " bdi.name { (name) } } }
    }

    /// The symbol as it stands on the board. X and O are strokes, so that they can draw themselves.
    pub fn mark(self, side: Side) -> Html {
        let strokes: &[&str] = match self.symbol(side) {
            "X" => &["M26 25Q52 47 75 76", "M75 24Q48 48 25 75"],
            "O" => &["M53 22C15 19 10 76 49 78S92 24 45 23"],
            text => return html! { bdi.mark data-side=(side.as_str()) translate="no" { (text) } },
        };
        html! {
            svg.mark data-side=(side.as_str()) viewBox="0 0 100 100" aria-hidden="true" {
                @for stroke in strokes { path d=(stroke) pathLength="1" {} }
            }
        }
    }
}

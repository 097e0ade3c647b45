//! "My games": the totals, the list, and the look-up by ID.

use maud::{Html, html};
use noughts_engine::Game;
use noughts_table::Lineup;
use serde::Deserialize;

use crate::Words;
use crate::account::form::{Field, Forms};
use crate::account::manage::bar;
use crate::parts::cast::Cast;
use crate::parts::controls::{icon, sheet};
use crate::parts::edges::part;
use crate::parts::names::{board_name, computer_name};
use crate::parts::picture::thumbnail;

const TOTALS: [&str; 4] = ["history.played", "history.wins", "history.losses", "score.ties"];
const FILTERS: [(&str, &str); 3] =
    [("", "history.all"), ("finished", "history.finished"), ("unfinished", "history.unfinished")];

#[derive(Deserialize)]
pub struct History {
    name: String,
    filter: String,
    /// As the viewer writes numbers, once they have come.
    totals: Option<[String; TOTALS.len()]>,
    games: Vec<PastGame>,
    has_more: bool,
    /// Why the last request failed.
    failure: Option<String>,
}

/// A game of the viewer's history.
#[derive(Deserialize)]
pub struct PastGame {
    id: String,
    address: String,
    /// As the viewer writes dates.
    date: String,
    game: Game,
    lineup: Lineup,
    opponent: String,
    pub(crate) is_online: bool,
    is_over: bool,
    result: Option<Standing>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Standing {
    Win,
    Loss,
    Draw,
}

impl History {
    pub fn draw(&self, words: Words, forms: &Forms) -> Html {
        let id = Field { name: "id", label: "history.id", autocomplete: "off", help: None };
        let content = html! {
            (bar(words, &self.name, "#account", "person", "account.title"))
            @if let Some(totals) = &self.totals {
                dl.totals {
                    @for (key, count) in TOTALS.iter().zip(totals) { div { dt { (words.say(key)) } dd { (count) } } }
                }
            }
            (forms.form(words, "look_up", "history.show", forms.field(words, id)))
            nav.filters aria-label=(words.say("history.filter")) {
                @for (filter, key) in FILTERS {
                    a.button href={ "#games/" (filter) } aria-current=[(filter == self.filter).then_some("page")] {
                        (words.say(key))
                    }
                }
            }
            ol.cards.history {
                @for game in &self.games { li data-part="1" { (part(game.card(words))) } }
            }
            p.quiet role="status" {
                @match (&self.failure, &self.totals) {
                    (Some(failure), _) => (failure),
                    (None, None) => (words.say("history.loading")),
                    _ if self.games.is_empty() => (words.say("history.empty")),
                    _ => {},
                }
            }
            @if self.has_more { button data-do="more" { (words.say("history.more")) } }
            @if self.failure.is_some() { button data-do="refresh" { (icon("again")) (words.say("common.try_again")) } }
        };
        sheet(words, &words.say("history.title"), content)
    }
}

impl PastGame {
    /// Which game it is, for the top of its replay.
    pub(crate) fn title(&self, words: Words) -> Html {
        let symbol = html! { bdi { (self.lineup.players[self.lineup.you].symbol.as_str()) } };
        let values = [("symbol", &symbol as _), ("opponent", &self.opponent(words) as _)];
        html! { (self.id_and_date()) "\n" (words.fill("history.you_against", &values)) }
    }

    fn card(&self, words: Words) -> Html {
        let (result, key) = match self.result {
            Some(Standing::Win) => ("win", "history.won"),
            Some(Standing::Loss) => ("loss", "history.lost"),
            Some(Standing::Draw) => ("draw", "history.tied"),
            None if self.is_over => ("none", "history.abandoned"),
            None => ("none", "replay.unfinished"),
        };
        let board = board_name(words, self.game.board());
        html! {
            a href=(self.address) {
                (thumbnail(&self.game, Cast::of(words, &self.lineup)))
                span {
                    strong data-result=(result) { (words.say(key)) }
                    span { (words.fill("history.pairing", &[("board", &board), ("opponent", &self.opponent(words))])) }
                    small { (self.id_and_date()) }
                }
            }
            // A round in play can only be resigned, at its table.
            @if self.is_over || !self.is_online {
                button.round data-do="delete_game" value=(self.id) title=(words.say("history.delete"))
                    aria-label=(words.fill("history.delete_game", &[("id", &self.id)])) { (icon("bin")) }
            }
        }
    }

    fn id_and_date(&self) -> Html {
        html! { code dir="ltr" translate="no" { (self.id) } " · " time { (self.date) } }
    }

    fn opponent(&self, words: Words) -> Html {
        let name = html! { bdi { (self.opponent) } };
        match (self.lineup.computer, self.is_online, self.opponent.is_empty()) {
            (Some(level), ..) => computer_name(words, level, self.game.board()),
            (_, true, true) => words.fill("history.friend_online", &[]),
            (_, true, false) => words.fill("history.name_online", &[("name", &name)]),
            (_, false, true) => words.fill("player.two", &[]),
            (_, false, false) => name,
        }
    }
}

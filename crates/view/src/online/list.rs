//! The player's open tables, under the game on the home page.

use maud::{Html, html};
use noughts_engine::Side;
use noughts_table::online::{Snapshot, Status};
use noughts_table::{Refusal, Table};
use serde::Deserialize;

use crate::Words;
use crate::parts::cast::Cast;
use crate::parts::names::board_name;
use crate::parts::picture::thumbnail;

#[derive(Deserialize)]
pub struct OpenTable {
    address: String,
    /// When it was last active, as the viewer writes dates.
    date: String,
    needs_you: bool,
    table: Snapshot,
}

pub fn tables(words: Words, tables: &[OpenTable]) -> Result<Html, Refusal> {
    Ok(html! {
        @if !tables.is_empty() {
            h2 { (words.say("tables.title")) }
            ul.cards { @for table in tables { li { (card(words, table)?) } } }
        }
    })
}

fn card(words: Words, open: &OpenTable) -> Result<Html, Refusal> {
    let table = &open.table;
    let (cast, them) =
        (Cast::online(words, &table.players, table.you), table.you.map_or(Side::O, Side::other));
    let state = match table.status {
        Status::Waiting => "tables.waiting",
        Status::Playing if table.takeback == Some(them) => "tables.takeback",
        Status::Playing if table.turn == table.you => "status.your_turn",
        Status::Playing => "tables.their_turn",
        _ if table.rematch[them] => "tables.rematch",
        _ => "tables.over",
    };
    let board = board_name(words, table.board);
    let opponent = html! { bdi { (cast.name(them).as_deref().unwrap_or(cast.symbol(them))) } };
    let pairing = match table.status {
        Status::Waiting => board,
        _ => words.fill("history.pairing", &[("board", &board), ("opponent", &opponent)]),
    };
    Ok(html! {
        a.due[open.needs_you] href=(open.address) {
            (thumbnail(Table::try_from(table)?.rounds().game(), cast))
            span { strong { (words.say(state)) } small { (pairing) } small { time { (open.date) } } }
        }
    })
}

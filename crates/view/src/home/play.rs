//! The first screen. It shows only the controls that apply now.

use maud::{Html, html};
use noughts_engine::{Outcome, Side};
use noughts_table::profile::Round;
use noughts_table::{Lineup, Profile};

use crate::Words;
use crate::home::{boards, ladder};
use crate::parts::board::BoardView;
use crate::parts::cast::Cast;
use crate::parts::controls::{icon, main_button, toggle, tool};
use crate::parts::edges::inner_part;
use crate::parts::gomoku::is_gomoku;
use crate::parts::names::{computer_name, guidance, level_name, reason_for_tie};
use crate::parts::picture::picture;
use crate::parts::stage::{Stage, comfort, message, seat, tally};

pub fn play(words: Words, profile: &Profile) -> Html {
    let (round, game) = (profile.round(), profile.game());
    let (cast, computer) = (Cast::of(words, &round.lineup), profile.lineup().computer);
    let aside = profile.series().aside();
    let top = html! {
        .opponents role="group" aria-label=(words.say("opponent.title")) {
            (toggle("two_players", "people", &words.say("opponent.two_players"), computer.is_none()))
            (toggle("computer", "robot", &words.say("player.computer"), computer.is_some()))
            (tool("invite", "invite", &words.say("opponent.invite")))
        }
    };
    let panel = html! {
        (score(words, profile))
        @if computer.is_some() { .faces data-part="2" { (inner_part(ladder::ladder(words, profile))) } }
        .controls.offering[profile.offer().is_some()] data-part="2" { (inner_part(controls(words, profile))) }
        .tables data-keep {}
        @if !aside.is_empty() {
            .aside {
                h2 { (words.say("play.aside")) }
                ul.cards { @for round in aside.iter().rev() { li { (card(words, round)) } } }
            }
        }
    };
    let winner = game.outcome().and_then(Outcome::winner);
    Stage {
        top,
        face: computer.map(|level| ladder::portrait(words, profile, level)),
        message: message(cast, game.turn(), game.outcome()),
        caption: caption(cast, profile),
        board: BoardView::new(game, cast, game.turn().filter(|_| !round.is_computers_turn())),
        celebrated: match round.wins_medal() {
            true => Some(round.lineup.you),
            false => winner.filter(|&side| Some(side) != cast.computer),
        },
        panel,
    }
    .draw_plain()
}

fn caption(cast: Cast, profile: &Profile) -> Html {
    let (words, round, next) = (cast.words, profile.round(), profile.lineup());
    let winner = round.game.outcome().and_then(Outcome::winner);
    if !round.is_over() {
        guidance(words, &round.game)
    } else if (next.computer, next.you) != (round.lineup.computer, round.lineup.you) {
        let player = Cast::of(words, &next).subject(next.you);
        let opponent = opponent(words, &next, round);
        words.fill("play.next_round", &[("player", &player), ("opponent", &opponent)])
    } else if round.wins_medal() {
        html! { strong.advice { (icon("medal")) " " (words.say("ladder.medal_won")) } }
    } else if round.is_lost() {
        comfort(cast, profile.series().tally(next.computer).map_or(0, |it| it.theirs.count))
    } else if profile.restarts_by_itself() {
        words.fill("play.restarting", &[])
    } else if winner.is_some() {
        words.fill("play.well_played", &[])
    } else {
        reason_for_tie(words, &round.game).unwrap_or_else(|| words.fill("play.another", &[]))
    }
}

fn score(words: Words, profile: &Profile) -> Html {
    let (lineup, game) = (profile.lineup(), profile.game());
    let cast = Cast::of(words, &lineup);
    let score = profile.series().tally(lineup.computer).map(|it| it.score(lineup.you));
    let score = score.unwrap_or_default();
    tally(cast, score, &|side: Side| {
        let level = lineup.computer.filter(|_| side != lineup.you);
        let name = level.map_or_else(|| cast.label(side), |it| level_name(words, it, game.board()));
        html! {
            button.seat.active[game.turn() == Some(side)] data-do="show_player" value=(side.as_str())
                data-side=(side.as_str()) aria-haspopup="dialog"
            { (seat(cast, side, &name, score)) (icon("pencil")) }
        }
    })
}

fn controls(words: Words, profile: &Profile) -> Html {
    let (series, round) = (profile.series(), profile.round());
    html! {
        @if series.can_undo() { (tool("undo", "undo", &words.say("play.undo"))) }
        @if round.game.moves().is_empty() {
            (boards::invitation(words, series.board()))
            @if is_gomoku(series.board()) {
                (toggle("toggle_stones", "stones", &words.say("play.stones"), profile.settings().stones))
            }
        } @else {
            @if round.is_over() {
                (tool("replay", "magnifier", &words.say("play.review")))
            } @else {
                (tool("hint", "bulb", &words.say("play.hint")))
            }
            @if let Some(offer) = profile.offer() {
                (tool("play_again", "again", &words.say("play.again")))
                (ladder::offer(words, offer, series.board()))
            } @else {
                (main_button("play_again", "again", &words.say("play.again"), round.is_over()))
            }
            (tool("show_boards", "grid", &words.say("boards.others")))
        }
        @if series.tally(profile.lineup().computer).is_some() {
            (tool("reset_score", "eraser", &words.say("play.reset_score")))
        }
    }
}

fn card(words: Words, round: &Round) -> Html {
    html! {
        button data-do="return" value=(round.key) {
            (picture(&round.game, Cast::of(words, &round.lineup), None))
            span {
                strong { (words.say("play.bring_back_game")) } " "
                small { (words.fill("play.against", &[("opponent", &opponent(words, &round.lineup, round))])) }
            }
        }
    }
}

fn opponent(words: Words, lineup: &Lineup, round: &Round) -> Html {
    match lineup.computer {
        Some(level) => computer_name(words, level, round.game.board()),
        None => html! { bdi { (Cast::of(words, lineup).label(lineup.you.other())) } },
    }
}

//! The boards on offer, each with a few moves that show its rule.

use maud::{Html, html};
use noughts_engine::computer::Level;
use noughts_engine::{Board, Game, Side, parse_moves};
use noughts_table::profile::{OFFERED_BOARDS, Series};
use noughts_table::{Lineup, Profile};

use crate::Words;
use crate::parts::cast::Cast;
use crate::parts::controls::{dialog, icon};
use crate::parts::example::played_out;
use crate::parts::names::{board_name, rule};
use crate::parts::picture::picture;

/// One for each of [`OFFERED_BOARDS`].
const EXAMPLES: [&str; OFFERED_BOARDS.len()] = [
    "b2a2c1c2a3",
    "a1b1b2c3a3a2c1",
    "a1b1b2c2c3a3d4",
    "b4b2c3c4d2d4e1",
    "f4g3b8d4c2i6h8",
    "h8h9g9i8i7g7f10j8j6",
    "f7e10g7f10h7g10j5i10f5j10i7h10j7",
];

/// The dialog that changes the board.
pub fn boards(words: Words, profile: &Profile) -> Html {
    let others = profile.all_series().map(Series::board).filter(|it| !OFFERED_BOARDS.contains(it));
    let content = html! {
        section {
            ul.boards { @for board in OFFERED_BOARDS.into_iter().chain(others) { li { (card(words, profile, board)) } } }
            p.quiet { (words.say("boards.each_kept")) }
        }
        (custom_size(words))
    };
    dialog(words, &words.say("boards.title"), content)
}

pub fn custom_size(words: Words) -> Html {
    let sizes =
        [("boards.width", "width", 7), ("boards.height", "height", 6), ("boards.in_a_row", "k", 4)];
    html! {
        details {
            summary { (words.say("boards.custom")) }
            fieldset aria-label=(words.say("boards.custom")) {
                form.fields data-do="custom_board" novalidate {
                    @for (label, name, value) in sizes {
                        label.wide {
                            (words.say(label))
                            input type="number" name=(name) value=(value) min=(Board::MIN_SIDE) max=(Board::MAX_SIDE);
                        }
                    }
                    button { (icon("play")) (words.say("boards.play")) }
                }
                p.error role="alert" {}
            }
        }
    }
}

/// The button that opens the dialog, when there is room for pictures on it.
pub fn invitation(words: Words, current: Board) -> Html {
    // At this size, boards differ only in how many squares they have.
    let mut others = Vec::from(OFFERED_BOARDS);
    others.dedup_by_key(|board| board.area());
    let others = others.into_iter().filter(|board| board.area() != current.area());
    html! {
        button.main.pictures data-do="show_boards" aria-haspopup="dialog" {
            @for board in others.take(3) { (example(words, board)) }
            span { (words.say("boards.others")) }
        }
    }
}

pub fn example(words: Words, board: Board) -> Html {
    picture(&example_game(board), Cast::of(words, &Lineup::plain()), None)
}

fn example_game(board: Board) -> Game {
    let place = OFFERED_BOARDS.iter().position(|&offered| offered == board);
    let moves = place.and_then(|place| parse_moves(EXAMPLES[place]).ok()).unwrap_or_default();
    Game::from_moves(board, Side::X, moves).unwrap_or_else(|_| Game::new(board, Side::X))
}

fn card(words: Words, profile: &Profile, board: Board) -> Html {
    let series = profile.all_series().find(|series| series.board() == board);
    // A round under way brings its opponent back with it.
    let under_way = series.map(Series::round).filter(|round| round.is_under_way());
    let computer = under_way.map_or(profile.lineup().computer, |round| round.lineup.computer);
    html! {
        button data-do="board" value=(board) aria-pressed=(board == profile.game().board()) {
            (played_out(&example_game(board), Cast::of(words, &Lineup::plain())))
            span {
                strong { (board_name(words, board)) } " "
                small { (rule(words, board)) } " "
                small.standing {
                    @if let Some(tally) = series.and_then(|series| series.tally(computer)) {
                        (words.fill("boards.score", &[("yours", &tally.yours.count), ("theirs", &tally.theirs.count)])) " "
                    }
                    @if under_way.is_some() { (words.say("boards.under_way")) " " }
                }
            }
            @if series.is_some_and(|series| series.has_passed(Level::Best)) {
                (icon("medal")) span.unseen { (words.say("ladder.medal")) }
            }
        }
    }
}

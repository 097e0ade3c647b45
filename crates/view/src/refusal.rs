use maud::{Html, html};
use noughts_engine::{IllegalMove, NotationError};
use noughts_table::{Name, Refusal};

use crate::Words;
use crate::parts::ultimate;

/// Why something was not done. The server's codes share these messages.
pub fn refusal(words: Words, refusal: &Refusal) -> Html {
    let key = match refusal {
        Refusal::Move(IllegalMove::Taken(square)) => {
            return words.fill("refusal.taken", &[("square", &square.name())]);
        }
        Refusal::Move(IllegalMove::ClosedBoard(board)) => {
            return words.fill("refusal.closed", &[("board", &ultimate::name(words, *board))]);
        }
        Refusal::Move(IllegalMove::SentTo(board)) => {
            return words.fill("refusal.sent", &[("board", &ultimate::name(words, *board))]);
        }
        Refusal::Notation(NotationError::LineLength { longest }) => {
            return words.fill("refusal.line_length", &[("most", longest)]);
        }
        Refusal::Notation(NotationError::Illegal(game))
            if !matches!(game.reason, IllegalMove::OffBoard(_)) =>
        {
            return html! { (words.say("refusal.not_a_game")) " " (self::refusal(words, &game.reason.into())) };
        }
        Refusal::LongName => {
            return words.fill("refusal.long_name", &[("most", &Name::MAX_CHARACTERS)]);
        }
        Refusal::Move(IllegalMove::GameOver) => "error.game_over",
        Refusal::Notation(NotationError::BoardSize) => "refusal.board_size",
        Refusal::Move(IllegalMove::OffBoard(_)) | Refusal::Notation(_) => "refusal.not_a_game",
        Refusal::NotYourTurn => "error.not_your_turn",
        Refusal::Stale => "error.stale",
        Refusal::WrongRound => "error.wrong_round",
        Refusal::NothingToUndo => "error.nothing_to_undo",
        Refusal::TooManyBoards => "refusal.too_many_boards",
        Refusal::TooManyAside => "refusal.too_many_aside",
        Refusal::InvisibleSymbol => "refusal.invisible_symbol",
        Refusal::LongSymbol => "refusal.long_symbol",
        Refusal::SameSymbol => "error.same_symbol",
        Refusal::ControlInName => "error.control_in_name",
        Refusal::Spectator => "error.spectator",
        Refusal::NotJoined => "refusal.not_joined",
        Refusal::TableFull => "error.table_full",
        Refusal::AlreadySeated => "error.already_seated",
        Refusal::Waiting => "error.waiting",
        Refusal::RoundInProgress => "error.round_in_progress",
        Refusal::Left => "error.player_left",
        Refusal::AlreadyAsked => "error.already_asked",
        Refusal::NotAsked => "error.not_asked",
        Refusal::TooManyOffers => "error.too_many_offers",
        Refusal::TooSoon => "error.too_soon",
        Refusal::TooLate => "error.too_late",
        Refusal::InRoom => "error.in_room",
        Refusal::NotHost => "error.not_host",
        Refusal::WrongStatus => "error.wrong_status",
        Refusal::NoSuchMember => "error.no_such_member",
        Refusal::RoomLocked => "error.room_locked",
        Refusal::RoomFull => "error.room_full",
        Refusal::NoBots => "error.no_bots",
        Refusal::NameTaken => "error.name_taken",
        Refusal::EmptyName => "error.empty_name",
    };
    words.fill(key, &[])
}

use noughts_engine::{IllegalMove, NotationError};

use crate::Name;

/// Why an action changed nothing, in words for the player.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error(transparent)]
    Move(#[from] IllegalMove),
    #[error(transparent)]
    Notation(#[from] NotationError),
    #[error("It is not your turn yet.")]
    NotYourTurn,
    #[error("The game changed before that arrived, so nothing was done.")]
    Stale,
    #[error("That was meant for another round, so nothing was done.")]
    WrongRound,
    #[error("There is no move to take back.")]
    NothingToUndo,
    #[error("There is no room for another board. Reset the score on one of the others first.")]
    TooManyBoards,
    #[error("Too many games are put aside on this board. Finish or restart one first.")]
    TooManyAside,

    #[error("A symbol must be something you can see.")]
    InvisibleSymbol,
    #[error("A symbol is just one character or emoji.")]
    LongSymbol,
    #[error("The other player has that symbol. Pick a different one.")]
    SameSymbol,
    #[error("A name has at most {} characters.", Name::MAX_CHARACTERS)]
    LongName,
    #[error("A name cannot hold control characters.")]
    ControlInName,

    #[error("You are watching this game, so you cannot play in it.")]
    Spectator,
    #[error("Press “Join game” to play.")]
    NotJoined,
    #[error("Both seats are taken. You can still watch.")]
    TableFull,
    #[error("You already have a seat at this table.")]
    AlreadySeated,
    #[error("The game starts when your friend joins.")]
    Waiting,
    #[error("This round is not over yet.")]
    RoundInProgress,
    #[error("A player has left this table.")]
    Left,
    #[error("You have already asked.")]
    AlreadyAsked,
    #[error("Nobody is asking you for that.")]
    NotAsked,
    #[error("You can offer a draw three times in a round, with a move of your own in between.")]
    TooManyOffers,
    #[error("You can abandon a round only when the player to move has been away for a minute.")]
    TooSoon,
    #[error("The clock can be changed only before someone joins.")]
    TooLate,
    #[error("In a room, the room chooses the names and the next round.")]
    InRoom,

    #[error("Only the room's host can do that.")]
    NotHost,
    #[error("That cannot be done while the room is as it is now.")]
    WrongStatus,
    #[error("The room has no such member.")]
    NoSuchMember,
    #[error("The host has locked this room.")]
    RoomLocked,
    #[error("This room is full.")]
    RoomFull,
    #[error("The host lets no bots into this room.")]
    NoBots,
    #[error("Someone else in the room has that name.")]
    NameTaken,
    #[error("A name must be something you can see.")]
    EmptyName,
}

impl Refusal {
    /// A name that never changes, for programs to act on.
    pub fn code(&self) -> &'static str {
        match self {
            Refusal::Move(IllegalMove::GameOver) => "game_over",
            Refusal::Move(IllegalMove::OffBoard(_)) => "off_board",
            Refusal::Move(IllegalMove::Taken(_)) => "square_taken",
            Refusal::Move(IllegalMove::ClosedBoard(_)) => "closed_board",
            Refusal::Move(IllegalMove::SentTo(_)) => "wrong_board",
            Refusal::Notation(_) => "invalid",
            Refusal::NotYourTurn => "not_your_turn",
            Refusal::Stale => "stale",
            Refusal::WrongRound => "wrong_round",
            Refusal::NothingToUndo => "nothing_to_undo",
            Refusal::TooManyBoards => "too_many_boards",
            Refusal::TooManyAside => "too_many_aside",
            Refusal::InvisibleSymbol => "invisible_symbol",
            Refusal::LongSymbol => "long_symbol",
            Refusal::SameSymbol => "same_symbol",
            Refusal::LongName => "long_name",
            Refusal::ControlInName => "control_in_name",
            Refusal::Spectator => "spectator",
            Refusal::NotJoined => "not_joined",
            Refusal::TableFull => "table_full",
            Refusal::AlreadySeated => "already_seated",
            Refusal::Waiting => "waiting",
            Refusal::RoundInProgress => "round_in_progress",
            Refusal::Left => "player_left",
            Refusal::AlreadyAsked => "already_asked",
            Refusal::NotAsked => "not_asked",
            Refusal::TooManyOffers => "too_many_offers",
            Refusal::TooSoon => "too_soon",
            Refusal::TooLate => "too_late",
            Refusal::InRoom => "in_room",
            Refusal::NotHost => "not_host",
            Refusal::WrongStatus => "wrong_status",
            Refusal::NoSuchMember => "no_such_member",
            Refusal::RoomLocked => "room_locked",
            Refusal::RoomFull => "room_full",
            Refusal::NoBots => "no_bots",
            Refusal::NameTaken => "name_taken",
            Refusal::EmptyName => "empty_name",
        }
    }
}

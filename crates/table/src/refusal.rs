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
    #[error("The game changed before that move arrived, so it was not played.")]
    Stale,
    #[error("There is no move to take back.")]
    NothingToUndo,
    #[error("There is no room for another board. Reset the score on one of the others first.")]
    TooManyBoards,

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
    #[error("Nobody is asking you for a takeback.")]
    NotAsked,
}

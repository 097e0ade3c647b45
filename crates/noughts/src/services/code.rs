use noughts_table::Refusal;
use serde::de::value::{Error, StrDeserializer};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// The kind of a problem, for programs to act on. None is ever renamed, but more may be added.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Code {
    Malformed,
    Invalid,
    TooLarge,
    TooSlow,
    TooManyRequests,
    Unavailable,
    CrossSite,
    NoSuchRoute,
    WrongMethod,

    SignedOut,
    WrongPassword,
    NoPassword,
    NameTaken,
    WouldForfeit,

    NoSuchGame,
    WrongAccount,
    HistoryFull,

    NoSuchTable,
    NotASocket,
    TooManyTables,
    TooManySockets,
    TooManySpectators,

    NoSuchRoom,
    NotHost,
    WrongStatus,
    NoSuchMember,
    RoomLocked,
    RoomFull,
    NoBots,

    Spectator,
    Stale,
    WrongRound,
    TableFull,
    AlreadySeated,
    Waiting,
    PlayerLeft,
    NotYourTurn,
    RoundInProgress,
    NothingToUndo,
    AlreadyAsked,
    NotAsked,
    TooManyOffers,
    TooSoon,
    TooLate,
    InRoom,
    SameSymbol,
    GameOver,
    OffBoard,
    SquareTaken,
    ClosedBoard,
    WrongBoard,
}

/// Which of a code's causes it is, where a player needs to be told. More may be added.
#[derive(Clone, Copy, Debug, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Reason {
    EmptyName,
    LongName,
    ControlInName,
    ShortPassword,
    LongPassword,
    ControlInPassword,
    CommonPassword,
    PasswordLikeName,
    NotCurrentPassword,
    TooManyGuesses,
    TooManyWrongCodes,
    NotAGameId,
    DiskFull,
}

/// The reducer names its own refusals, so the page's prediction and the server agree.
/// Those that no online action can meet are not listed above.
impl From<&Refusal> for Code {
    fn from(refusal: &Refusal) -> Code {
        Code::deserialize(StrDeserializer::<Error>::new(refusal.code())).unwrap_or(Code::Invalid)
    }
}

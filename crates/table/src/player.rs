//! How a player is shown. None of it has any bearing on who wins.

use noughts_engine::{BySide, Side};
use serde::{Deserialize, Serialize};

use crate::{Refusal, text};

/// How a player is shown to others.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Player {
    #[serde(default)]
    pub name: Name,
    pub symbol: Symbol,
}

impl Player {
    /// A nameless X and a nameless O.
    pub fn plain_pair() -> BySide<Player> {
        BySide::from_fn(|side| Player { name: Name::default(), symbol: Symbol::of(side) })
    }

    /// The player in the other seat. X and O belong to the seats, and any other symbol comes along.
    pub(crate) fn across_the_table(self) -> Player {
        let seat = Side::BOTH.into_iter().find(|&side| self.symbol == Symbol::of(side));
        Player { symbol: seat.map_or(self.symbol, |side| Symbol::of(side.other())), ..self }
    }
}

/// What a player is called, in at most 24 characters. It is empty until they choose.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(try_from = "String")]
pub struct Name(String);

impl Name {
    pub const MAX_CHARACTERS: usize = 24;
    /// One character can carry any number of accents, so bytes need a limit of their own.
    const MAX_BYTES: usize = 256;

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Whether the two could be mistaken for each other in a list.
    pub fn looks_like(&self, other: &Name) -> bool {
        text::shape(&self.0) == text::shape(&other.0)
    }
}

impl TryFrom<String> for Name {
    type Error = Refusal;

    fn try_from(typed: String) -> Result<Name, Refusal> {
        let name = text::composed(&typed.split_whitespace().collect::<Vec<_>>().join(" "));
        if name.len() > Self::MAX_BYTES || text::characters(&name) > Self::MAX_CHARACTERS {
            Err(Refusal::LongName)
        } else if name.chars().any(text::is_control) {
            Err(Refusal::ControlInName)
        } else if text::visible(&name).is_empty() {
            Ok(Name::default())
        } else {
            Ok(Name(name))
        }
    }
}

/// One visible character or emoji, however many code points that takes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(try_from = "String")]
pub struct Symbol(String);

impl Symbol {
    /// The longest emoji takes 35.
    const MAX_BYTES: usize = 64;

    pub fn of(side: Side) -> Symbol {
        Symbol(side.as_str().to_ascii_uppercase())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Whether it is X or O.
    pub fn is_plain(&self) -> bool {
        matches!(self.as_str(), "X" | "O")
    }

    /// Whether the two could be mistaken for each other on the board.
    pub fn looks_like(&self, other: &Symbol) -> bool {
        self.look() == other.look()
    }

    fn look(&self) -> String {
        // Invisible tags are all that tells the flags of England, Scotland and Wales apart.
        let is_flag = self.0.starts_with('🏴') && self.0.ends_with('\u{E007F}');
        if is_flag { self.0.clone() } else { text::shape(&self.0) }
    }
}

impl TryFrom<String> for Symbol {
    type Error = Refusal;

    fn try_from(typed: String) -> Result<Symbol, Refusal> {
        let symbol = text::composed(typed.trim());
        if text::visible(&symbol).is_empty() {
            Err(Refusal::InvisibleSymbol)
        } else if symbol.len() > Self::MAX_BYTES || text::characters(&symbol) > 1 {
            Err(Refusal::LongSymbol)
        } else {
            Ok(Symbol(symbol))
        }
    }
}

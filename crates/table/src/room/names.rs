//! Friendly names, so that nobody has to type one, and nobody can type a rude one.

use std::collections::HashSet;

use crate::{Name, Player, Symbol, text};

/// In the order of a language's list of animals.
const ANIMALS: &str = "🐼🦊🐸🐶🐱🐰🐻🐨🐯🦁🐧🦉🐢🐬🐳🐙🦋🐝🦄🦖🦒🐘🦓🦔🦘🦜🦩🐴🦆🦀";
/// For the rest of a room that has more members than there are animals.
const SPARES: &str = "\
    🐞🐠🐡🐚🐌🐜🐪🐐🐑🐓🐊🦈🦅🦇🦌🦕🦚🦢🦝🦙🦦🦥🐹🐣🦎🦞🍇🍉🍊🍋🍍🍎🍐🍒🍓🥝🥕🥑🥥🥦🌽🍄🥐🥨🥞🧀🍕🍟🍿🍩\
    🍪🧁🍭🍦🍯🌰🌲🌴🌵🌷🌸🌹🌺🌻🌼🍀🍁🌈🌍🌙🌞🌋🌊🔥💧🌟🧩🧸🧲🧭🏀🏈🏐🏓🎾🎳🏆🏰🎈🎁🎀🎓🎠🎡🎢🎨🎩🎪🎬🎭\
    🎮🎯🎲🎵🎷🎸🎹🎺🎻🥁🔔🔑🔭🔬💎💡📚📷📌📎🛸🛶🛴🚲🚦🚀🚁🚂🚌🚒🚕🚗🚜🚢🚤🏠🏭🗻🗽🗿👑👓👟🎒🧢🧤🧦🧵🧶🌂\
    🔦🔮🧪🧱🔧🔨📐📦📬🎧🎤📻💾🛹🥌🏹🎣🎿🛷🥏🎃🎄🎏🎐🏮";

/// One language's ways to name a newcomer.
pub struct Names {
    /// Such as `Bold {{animal}}`.
    pub patterns: Vec<String>,
    pub animals: Vec<String>,
}

impl Names {
    /// A name and a symbol that none of `others` has. They match for as long as animals last.
    pub(super) fn invent(&self, others: &[&Player], seed: u64) -> Option<Player> {
        let free_symbol = |emoji: char| {
            let is_taken = others.iter().any(|other| other.symbol.as_str().starts_with(emoji));
            if is_taken { None } else { Symbol::try_from(emoji.to_string()).ok() }
        };
        let taken: HashSet<_> = others.iter().map(|it| text::shape(it.name.as_str())).collect();
        let mut animals: Vec<_> = ANIMALS.chars().map(free_symbol).zip(&self.animals).collect();
        let turn = seed as usize % animals.len().max(1);
        animals.rotate_left(turn);
        animals.sort_by_key(|(symbol, _)| symbol.is_none());
        let patterns =
            self.patterns.iter().cycle().skip((seed >> 32) as usize % self.patterns.len().max(1));
        animals.into_iter().find_map(|(symbol, animal)| {
            let names = patterns
                .clone()
                .take(self.patterns.len())
                .map(|it| it.replace("{{animal}}", animal));
            let mut names = names.filter_map(|name| Name::try_from(name).ok());
            let name = names.find(|name| !taken.contains(&text::shape(name.as_str())))?;
            Some(Player { name, symbol: symbol.or_else(|| SPARES.chars().find_map(free_symbol))? })
        })
    }
}

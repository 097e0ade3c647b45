use icu_normalizer::ComposingNormalizerBorrowed as Normalizer;
use icu_properties::CodePointSetData;
use icu_properties::props::{BidiControl, DefaultIgnorableCodePoint};

use crate::http::{Problem, Result, plain_text};
use crate::limits::NAME_CHARACTERS;

/// What a player signs in with. It may be an e-mail address, so other players never see it.
pub struct Name {
    shown: String,
    key: String,
}

impl Name {
    pub fn parse(typed: &str) -> Result<Name> {
        let shown =
            typed.trim().replace(|c| CodePointSetData::new::<BidiControl>().contains(c), "");
        let key = key(&shown);
        // Folding can make a name many times longer, and the key has to fit an index.
        plain_text("A name", &shown, NAME_CHARACTERS)
            .and(plain_text("A name", &key, NAME_CHARACTERS))
            .map_err(|problem| problem.in_field("name"))?;
        if key.is_empty() {
            return Err(Problem::invalid("Please type a name.").in_field("name"));
        }
        Ok(Name { shown, key })
    }

    pub fn as_str(&self) -> &str {
        &self.shown
    }

    /// The same for every way of writing this name.
    pub fn key(&self) -> &str {
        &self.key
    }
}

/// Leaves out what a reader cannot see or would not count: form, case, spacing and invisibles.
pub fn key(name: &str) -> String {
    let (nfkc, invisible) =
        (Normalizer::new_nfkc(), CodePointSetData::new::<DefaultIgnorableCodePoint>());
    let folded: String = nfkc
        .normalize(name)
        .chars()
        .filter(|&c| !invisible.contains(c))
        // By way of upper case, ß meets ss and ς meets σ.
        .flat_map(char::to_lowercase)
        .flat_map(char::to_uppercase)
        .flat_map(char::to_lowercase)
        .collect();
    nfkc.normalize(&folded).split_whitespace().collect::<Vec<_>>().join(" ")
}

#[cfg(test)]
mod tests {
    use super::key;

    #[test]
    fn forms_of_one_text_are_one_name() {
        for (one, other) in [
            ("Zoë", " ZOE\u{308} "),
            ("sam", "Ｓａｍ"),
            ("sam", "s\u{200b}am\u{fe0f}"),
            ("sam", "𝐒𝐚𝐦"),
            ("Straße", "STRASSE"),
            ("ΟΔΟΣ", "οδος"),
            ("mary ann", "Mary\u{a0} Ann"),
        ] {
            assert_eq!(key(one), key(other));
        }
        assert_ne!(key("zoe"), key("zoë"));
    }
}

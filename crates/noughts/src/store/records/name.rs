use icu_normalizer::ComposingNormalizerBorrowed as Normalizer;
use icu_properties::CodePointSetData;
use icu_properties::props::{BidiControl, DefaultIgnorableCodePoint};

use crate::base::limits::NAME_CHARACTERS;

/// What a player signs in with. It may be an e-mail address, so other players never see it.
pub struct SignInName {
    shown: String,
    key: String,
}

#[derive(Debug, thiserror::Error)]
pub enum BadName {
    #[error("Please type a name.")]
    Empty,
    #[error("A name can have at most {NAME_CHARACTERS} characters.")]
    Long,
    #[error("A name cannot hold control characters, such as NUL or tab.")]
    Control,
}

impl SignInName {
    pub fn parse(typed: &str) -> Result<SignInName, BadName> {
        let shown =
            typed.trim().replace(|c| CodePointSetData::new::<BidiControl>().contains(c), "");
        let key = name_key(&shown);
        // Folding can make a name many times longer, and the key has to fit an index.
        if [&shown, &key].iter().any(|text| text.chars().count() > NAME_CHARACTERS) {
            Err(BadName::Long)
        } else if shown.contains(char::is_control) {
            Err(BadName::Control)
        } else if key.is_empty() {
            Err(BadName::Empty)
        } else {
            Ok(SignInName { shown, key })
        }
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
pub fn name_key(name: &str) -> String {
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
    use super::name_key as key;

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

//! The facts of Unicode that decide whether typed text can be seen and told apart.

pub use unicode::{characters, composed};

#[cfg(not(target_arch = "wasm32"))]
mod unicode {
    /// The text in Unicode's composed form, where `e` and an accent become `é`.
    pub fn composed(text: &str) -> String {
        unicode_normalization::UnicodeNormalization::nfc(text).collect()
    }

    /// The text in capitals, with wide, bold and circled letters as plain ones.
    pub fn plain_capitals(text: &str) -> String {
        unicode_normalization::UnicodeNormalization::nfkc(text).collect::<String>().to_uppercase()
    }

    /// How many characters a person would count.
    pub fn characters(text: &str) -> usize {
        unicode_segmentation::UnicodeSegmentation::graphemes(text, true).count()
    }
}

/// The browser has Unicode's tables already, which spares the page their download.
#[cfg(target_arch = "wasm32")]
mod unicode {
    use js_sys::{Array, Intl, JsString, Object};

    pub fn composed(text: &str) -> String {
        JsString::from(text).normalize("NFC").into()
    }

    pub fn plain_capitals(text: &str) -> String {
        JsString::from(text).normalize("NFKC").to_upper_case().into()
    }

    pub fn characters(text: &str) -> usize {
        // The segmenter is slow to start, and a first visit never needs it.
        if text.is_ascii() {
            return text.len();
        }
        Array::from(&Intl::Segmenter::new(&Array::new(), &Object::new()).segment(text)).length()
            as usize
    }
}

/// The part of the text that leaves ink.
pub fn visible(text: &str) -> String {
    text.chars().filter(|&c| !is_blank(c)).collect()
}

/// The same for texts that are drawn alike, such as Latin, Greek and Cyrillic X.
pub fn shape(text: &str) -> String {
    const TWINS: &str = "АВЕЅІЈКМНОРСТУХΑΒΕΖΗΙΚΜΝΟΡΤΥΧ0Օ〇○◯×✕╳";
    const LATIN: &str = "ABESIJKMHOPCTYXABEZHIKMNOPTYXOOOOOXXX";
    let twin = |c| TWINS.chars().zip(LATIN.chars()).find(|&(twin, _)| twin == c);
    let capitals = unicode::plain_capitals(&visible(text));
    capitals.chars().map(|c| twin(c).map_or(c, |(_, latin)| latin)).collect()
}

/// Control characters, and those that turn the direction of the text around them.
pub fn is_control(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{61C}' | '\u{200E}' | '\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

/// Spaces, Unicode's default-ignorable characters, and the few others that draw nothing.
fn is_blank(c: char) -> bool {
    c.is_whitespace()
        || is_control(c)
        || matches!(u32::from(c),
            0xAD | 0x34F | 0x115F | 0x1160 | 0x17B4 | 0x17B5 | 0x180B..=0x180F | 0x200B..=0x200D
            | 0x2060..=0x206F | 0x2800 | 0x3164 | 0xFE00..=0xFE0F | 0xFEFF | 0xFFA0 | 0xFFF0..=0xFFFC
            | 0x1BCA0..=0x1BCA3 | 0x1D159 | 0x1D173..=0x1D17A | 0xE0000..=0xE0FFF)
}

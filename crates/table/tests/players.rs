//! Names and symbols, as people type them.

use noughts_table::{Name, Refusal, Symbol};

const ENGLAND: &str = "🏴\u{E0067}\u{E0062}\u{E0065}\u{E006E}\u{E0067}\u{E007F}";
const WALES: &str = "🏴\u{E0067}\u{E0062}\u{E0077}\u{E006C}\u{E0073}\u{E007F}";
const FAMILY: &str = "👨\u{200D}👩\u{200D}👧\u{200D}👦";
const PIRATES: &str = "🏴\u{200D}☠\u{FE0F}";

fn symbol(typed: &str) -> Result<Symbol, Refusal> {
    typed.to_owned().try_into()
}

fn name(typed: &str) -> Result<String, Refusal> {
    Name::try_from(typed.to_owned()).map(|name| name.as_str().to_owned())
}

#[test]
fn one_character_or_emoji_is_a_symbol_whatever_spaces_surround_it() {
    for text in ["é", "字", "कि", "🇳🇴", "👍🏽", "1\u{FE0F}\u{20E3}", ENGLAND, FAMILY, PIRATES]
    {
        assert_eq!(symbol(&format!(" {text}\r\n")).unwrap().as_str(), text);
    }
}

#[test]
fn a_symbol_that_leaves_no_ink_is_refused() {
    for text in ["", " ", "\u{A0}", "\u{200D}", "\u{FE0F}", "\u{2800}", "\u{3164}", "\u{202E}"] {
        assert_eq!(symbol(text), Err(Refusal::InvisibleSymbol), "{text:?}");
    }
}

#[test]
fn more_than_one_character_is_refused() {
    for text in ["ab", "🇳🇴🇳🇴", "🐱🐶", "a b", &format!("a{}", "\u{301}".repeat(100))]
    {
        assert_eq!(symbol(text), Err(Refusal::LongSymbol), "{text:?}");
    }
}

#[test]
fn symbols_look_alike_when_a_reader_could_not_tell_them_apart() {
    let alike = |one, other| symbol(one).unwrap().looks_like(&symbol(other).unwrap());
    assert!(alike("é", "e\u{301}"));
    assert!(alike("♥", "♥\u{FE0F}"));
    assert!(alike("★", "★\u{200D}"));
    for x in ["x", "\u{425}", "\u{445}", "\u{3A7}", "Ｘ", "×"] {
        assert!(alike("X", x), "{x}");
    }
    for o in ["0", "\u{41E}", "\u{3BF}", "◯"] {
        assert!(alike("O", o), "{o}");
    }
    assert!(alike("é", "É"));
    assert!(!alike("e", "é"));
    assert!(!alike("👍🏻", "👍🏿"));
    assert!(!alike(ENGLAND, WALES));
}

#[test]
fn a_name_is_tidied() {
    assert_eq!(name("  Zoe\u{308} \t Ann\r\n").unwrap(), "Zoë Ann");
    assert_eq!(name(" \u{200B} ").unwrap(), "");
}

#[test]
fn a_name_is_measured_in_characters_and_holds_no_controls() {
    assert!(name(&"🇳🇴".repeat(Name::MAX_CHARACTERS)).is_ok());
    assert_eq!(name(&"a".repeat(Name::MAX_CHARACTERS + 1)), Err(Refusal::LongName));
    assert_eq!(name("Ann\u{202E}"), Err(Refusal::ControlInName));
}

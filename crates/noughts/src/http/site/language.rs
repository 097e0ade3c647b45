//! The page's languages. Each is a file in `web/languages`, and needs nothing else.

use std::collections::HashMap;
use std::sync::LazyLock;

use axum::http::HeaderMap;
use axum::http::header::ACCEPT_LANGUAGE;
use noughts_table::room::Names;
use noughts_view::Catalogue;

use crate::http::site::assets;

const FALLBACK: &str = "en";

pub struct Language {
    pub tag: &'static str,
    messages: HashMap<String, String>,
}

/// In the order of their names for themselves.
pub static ALL: LazyLock<Vec<Language>> = LazyLock::new(|| {
    let catalogues = assets::ALL.iter().filter_map(|it| {
        Some((it.name.strip_suffix(".json").filter(|tag| !tag.contains('.'))?, it.plain))
    });
    let mut all: Vec<_> = catalogues
        .map(|(tag, json)| Language {
            tag,
            messages: serde_json::from_slice(json).expect("CI reads it"),
        })
        .collect();
    all.sort_by_key(Language::name);
    all
});

impl Language {
    pub fn of_request(asked: Option<String>, headers: &HeaderMap) -> &'static Language {
        let accepted = headers.get(ACCEPT_LANGUAGE).and_then(|value| value.to_str().ok());
        let accepted = accept_language::parse(accepted.unwrap_or_default());
        Language::closest_to(&Vec::from_iter(asked.into_iter().chain(accepted)))
    }

    /// For the first of `wishes` that has one, or else English.
    pub fn closest_to(wishes: &[String]) -> &'static Language {
        let mut wishes = wishes.iter().map(String::as_str).chain([FALLBACK]);
        wishes.find_map(Language::like).expect("English is built in")
    }

    /// Of the same language as `tag`, and of the same region or script if there is a choice.
    fn like(tag: &str) -> Option<&'static Language> {
        let part = |tag: &str, n| tag.trim().split(['-', '_']).nth(n).map(str::to_ascii_lowercase);
        let related = ALL.iter().filter(|it| part(it.tag, 0) == part(tag, 0));
        related.min_by_key(|it| part(it.tag, 1) != part(tag, 1))
    }

    /// For the members of a room.
    pub fn names(&self) -> Names {
        let list = |key| self.message(key, None).split('|').map(|it| it.trim().into()).collect();
        Names { patterns: list("names.patterns"), animals: list("names.animals") }
    }

    pub fn name(&self) -> String {
        self.message("language.name", None)
    }
}

/// Nothing in the first paint has a plural.
impl Catalogue for Language {
    fn message(&self, key: &str, _: Option<u32>) -> String {
        self.messages.get(key).cloned().unwrap_or_default()
    }
}

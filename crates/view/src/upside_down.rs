use crate::{Catalogue, Words};

/// The words for a board that has row 1 at the bottom. Ultimate's small boards are named by where
/// the viewer sees them, so the top ones and the bottom ones change names.
pub struct UpsideDown<'a>(pub Words<'a>);

const OPPOSITES: [[&str; 2]; 3] = [
    ["place.top_left", "place.bottom_left"],
    ["place.top_middle", "place.bottom_middle"],
    ["place.top_right", "place.bottom_right"],
];

impl Catalogue for UpsideDown<'_> {
    fn message(&self, key: &str, count: Option<u32>) -> String {
        let keys = OPPOSITES.iter().find(|pair| pair.contains(&key));
        let opposite = keys.and_then(|pair| pair.iter().copied().find(|&it| it != key));
        self.0.0.message(opposite.unwrap_or(key), count)
    }
}

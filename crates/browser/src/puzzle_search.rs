//! What a puzzle asks of the search.

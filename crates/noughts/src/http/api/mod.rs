//! The routes under `/api/v1`.

pub mod export;
pub mod game_json;
pub mod games;
pub mod me;
pub mod openapi;
pub mod save;
pub mod sign_in;
pub mod socket;
pub mod table_json;
pub mod tables;

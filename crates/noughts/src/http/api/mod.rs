//! The routes under `/api/v1`.

pub mod export;
pub mod feeds;
pub mod game_json;
pub mod games;
pub mod me;
pub mod openapi;
mod qr;
pub mod results;
mod room_json;
pub mod rooms;
pub mod save;
pub mod sign_in;
pub mod socket;
pub mod table_json;
pub mod tables;

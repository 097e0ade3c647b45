//! What is stored, as plain values.

pub mod cursor;
pub mod footprint;
pub mod ga_game;
pub mod ga_user;
pub mod game;
pub mod game_id;
pub mod name;
pub mod password_hash;
pub mod player;
pub mod room;
pub mod room_id;
pub mod session;
pub mod table;
pub mod table_id;
pub mod token;

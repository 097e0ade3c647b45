//! `noughts gomocup`: the computer as a brain, which a Gomocup manager drives through two pipes.

mod brain;
mod clock;
pub mod command;
mod request;
mod stones;

mod accounts;
mod controls;
mod joining;
mod names;
mod playing;
mod results;
mod sockets;

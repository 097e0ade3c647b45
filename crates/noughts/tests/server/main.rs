//! The server, tested from outside: the real binary, a real database, HTTP and WebSockets.

mod accounts;
mod actions;
mod bot;
mod browsers;
mod codes;
mod cookies;
mod crashes;
mod docs;
mod expiry;
mod files;
mod ga;
mod games;
mod growth;
mod guessing;
mod harness;
mod hosting;
mod input;
mod limits;
mod losing;
mod online_history;
mod postgres;
mod restoring;
mod serve;
mod sockets;
mod storage;
mod tables;

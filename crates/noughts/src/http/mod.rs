//! Turns requests into calls to the services, and results into replies.

pub mod api;
pub mod app;
pub mod cookies;
pub mod extract;
pub mod ga;
pub mod guard;
pub mod input;
pub mod listener;
pub mod lists;
pub mod metrics;
pub mod monitoring;
pub mod network;
pub mod places;
pub mod prefix;
pub mod problem_json;
pub mod proxy_mistakes;
pub mod router;
pub mod set_cookies;
pub mod site;
pub mod words;

//! Many delays, in one line.

use std::time::Duration;

pub fn summary(mut delays: Vec<Duration>) -> String {
    delays.sort();
    let Some(last) = delays.len().checked_sub(1) else { return "none were timed".into() };
    let [p50, p99, worst] = [50, 99, 100].map(|percent| delays[last * percent / 100]);
    format!("p50 {p50:.1?}, p99 {p99:.1?}, worst {worst:.1?}")
}

//! Prints how well a room pairs classes of many sizes, over 20 simulated lessons each.

#[path = "../tests/simulation/mod.rs"]
mod simulation;

use simulation::{Figures, SIZES};

fn main() {
    println!("| Class | Median wait | p95 | Worst | Repeats | Worst first-move lead | Mean gap |");
    println!("|---|---|---|---|---|---|---|");
    for size in SIZES {
        let figures = Figures::of(size, 0..20);
        let [median, p95, worst] = [50, 95, 100].map(|percentile| figures.wait(percentile));
        let (repeats, lead, gap) = (100.0 * figures.repeats(), figures.imbalance, figures.gap());
        println!(
            "| {size} | {median:.1} s | {p95:.1} s | {worst:.1} s | {repeats:.1}% | {lead} | {gap:.1} |"
        );
    }
}

/// How long the computer may think. It stops sooner once it has proved the result.
#[derive(Clone, Copy)]
pub struct Budget<'a> {
    amount: f64,
    clock: Option<&'a dyn Fn() -> f64>,
}

impl<'a> Budget<'a> {
    /// A number of positions to look at, which gives the same answer on every machine.
    pub fn nodes(nodes: u64) -> Budget<'a> {
        Budget { amount: nodes as f64, clock: None }
    }

    /// A time, counted from when the thinking starts. `now` reads a clock in milliseconds.
    pub fn millis(millis: u32, now: &'a dyn Fn() -> f64) -> Budget<'a> {
        Budget { amount: millis.into(), clock: Some(now) }
    }
}

/// The share of the budget in use has run out.
pub(super) struct Spent;

/// A moment on the budget's own scale: milliseconds or nodes.
#[derive(Clone, Copy)]
pub(super) struct Deadline(f64);

impl Deadline {
    pub const PAST: Deadline = Deadline(f64::NEG_INFINITY);
    pub const NEVER: Deadline = Deadline(f64::INFINITY);
}

/// Counts the nodes of a search and tells it when to stop.
pub(super) struct Meter<'a> {
    clock: Option<&'a dyn Fn() -> f64>,
    nodes: u64,
    next_check: u64,
    reading: f64,
    stop: Deadline,
    /// When the whole budget runs out.
    pub end: Deadline,
}

/// Reading a clock costs more than a node. The classic board is solved before the first reading.
const NODES_PER_READING: u64 = 512;

impl<'a> Meter<'a> {
    pub fn start(budget: Budget<'a>) -> Meter<'a> {
        let reading = budget.clock.map_or(0.0, |now| now());
        let end = Deadline(reading + budget.amount);
        let next_check = if budget.clock.is_some() { NODES_PER_READING } else { 0 };
        Meter { clock: budget.clock, nodes: 0, next_check, reading, stop: end, end }
    }

    /// The moment when one of `parts` equal parts of what is left before `deadline` has gone.
    pub fn share(&self, deadline: Deadline, parts: usize) -> Deadline {
        Deadline(self.reading + (deadline.0 - self.reading) / parts as f64)
    }

    /// The moment when only one such part is left.
    pub fn all_but_a_share(&self, deadline: Deadline, parts: usize) -> Deadline {
        Deadline(deadline.0 - (deadline.0 - self.reading) / parts as f64)
    }

    pub fn run_until(&mut self, deadline: Deadline) {
        self.stop = deadline;
    }

    #[inline]
    pub fn count_node(&mut self) -> Result<(), Spent> {
        self.nodes += 1;
        if self.nodes < self.next_check { Ok(()) } else { self.check() }
    }

    fn check(&mut self) -> Result<(), Spent> {
        self.reading = self.clock.map_or(self.nodes as f64, |now| now());
        if self.reading > self.stop.0 {
            return Err(Spent);
        }
        if self.clock.is_some() {
            self.next_check = self.nodes + NODES_PER_READING;
        }
        Ok(())
    }
}

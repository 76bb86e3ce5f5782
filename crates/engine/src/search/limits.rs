//! When a search ends.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use web_time::Instant;

/// The deepest iteration.
pub const MAX_DEPTH: u8 = 100;
/// Few enough that a search of ten milliseconds ends on time.
const NODES_BETWEEN_CHECKS: u64 = 512;
const NODES_A_MILLISECOND: u64 = 8_000;

/// The first limit that is reached ends the search. The default is no limit.
#[derive(Clone, Debug, Default)]
pub struct Limits {
    /// The positions to visit. It gives the same result on every machine.
    pub nodes: Option<u64>,
    /// In turns.
    pub depth: Option<u8>,
    /// The moment at which to stop.
    pub deadline: Option<Instant>,
    /// Another thread may set it.
    pub stop: Option<Arc<AtomicBool>>,
}

impl Limits {
    /// A limit on nodes alone.
    pub fn nodes(nodes: u64) -> Self {
        Self { nodes: Some(nodes), ..Self::default() }
    }

    /// A limit on depth alone.
    pub fn depth(depth: u8) -> Self {
        Self { depth: Some(depth), ..Self::default() }
    }

    /// Counted from now.
    pub fn time(time: Duration) -> Self {
        Self { deadline: Instant::now().checked_add(time), ..Self::default() }
    }

    /// The stricter of each limit.
    pub fn and(self, other: Self) -> Self {
        fn least<T: Ord>(first: Option<T>, second: Option<T>) -> Option<T> {
            first.into_iter().chain(second).min()
        }
        Self {
            nodes: least(self.nodes, other.nodes),
            depth: least(self.depth, other.depth),
            deadline: least(self.deadline, other.deadline),
            stop: self.stop.or(other.stop),
        }
    }

    pub(crate) fn deepest(&self) -> u8 {
        self.depth.unwrap_or(MAX_DEPTH).clamp(1, MAX_DEPTH)
    }

    /// About the most nodes that the search will visit, or that a few in a row will if it is timed.
    pub(crate) fn expected_nodes(&self) -> u64 {
        let by_depth = self.depth.map(|depth| 1_u64 << (8 + depth.min(40)));
        let by_time = self.deadline.map(|deadline| {
            let left = deadline.saturating_duration_since(Instant::now());
            // In coarse steps, or the table would grow and be cleared whenever a search starts early.
            (left.as_millis().min(1 << 20) as u64 + 2).next_power_of_two() * NODES_A_MILLISECOND
        });
        [self.nodes, by_depth, by_time].into_iter().flatten().min().unwrap_or(u64::MAX)
    }

    fn is_interrupted(&self) -> bool {
        self.stop.as_ref().is_some_and(|stop| stop.load(Ordering::Relaxed))
            || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }
}

/// Counts nodes against limits.
pub struct Meter<'a> {
    limits: &'a Limits,
    pub nodes: u64,
    next_check: u64,
    pub is_spent: bool,
}

impl<'a> Meter<'a> {
    /// It only counts until it is [armed](Self::arm), so that the first depth always finishes.
    pub fn new(limits: &'a Limits) -> Self {
        Self { limits, nodes: 0, next_check: u64::MAX, is_spent: false }
    }

    pub fn arm(&mut self) {
        self.check();
    }

    #[inline]
    pub fn count(&mut self) {
        self.nodes += 1;
        if self.nodes >= self.next_check {
            self.check();
        }
    }

    #[cold]
    fn check(&mut self) {
        let most = self.limits.nodes.unwrap_or(u64::MAX);
        self.is_spent = self.nodes >= most || self.limits.is_interrupted();
        self.next_check = most.min(self.nodes + NODES_BETWEEN_CHECKS);
    }
}

//! Game clocks. They count from timestamps, not ticks, so a throttled tab cannot slow them.

use rules::{BySide, Side};

/// A moment, in milliseconds since 1970.
pub type Millis = u64;

/// What a side gets when its loss on time is undone.
const REPRIEVE_MS: u32 = 30_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimeControl {
    pub seconds: u32,
    /// Seconds added for each turn made.
    pub increment: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clock {
    pub control: TimeControl,
    /// Milliseconds, as of the moment in `running`.
    pub left: BySide<u32>,
    pub(crate) running: Option<(Side, Millis)>,
}

impl Clock {
    pub fn new(control: TimeControl) -> Self {
        let left = BySide::from_fn(|_| control.seconds.saturating_mul(1000));
        Self { control, left, running: None }
    }

    pub fn running(&self) -> Option<Side> {
        self.running.map(|(side, _)| side)
    }

    /// In milliseconds.
    pub fn remaining(&self, side: Side, now: Millis) -> u32 {
        let since = self.running.filter(|(runner, _)| *runner == side).map_or(now, |(_, at)| at);
        u64::from(self.left[side]).saturating_sub(now.saturating_sub(since)) as u32
    }

    /// Charges the time so far, and from now on runs for `side`.
    pub(crate) fn run(&mut self, side: Option<Side>, now: Millis) {
        self.left = BySide::from_fn(|side| self.remaining(side, now));
        self.running = side.map(|side| (side, now));
    }

    pub(crate) fn flagged(&self, now: Millis) -> Option<Side> {
        self.running().filter(|&side| self.remaining(side, now) == 0)
    }

    pub(crate) fn add_increment(&mut self, side: Side) {
        self.left[side] =
            self.left[side].saturating_add(self.control.increment.saturating_mul(1000));
    }

    /// For a turn that is undone. It never makes the flag fall.
    pub(crate) fn remove_increment(&mut self, side: Side) {
        let rest = self.left[side].saturating_sub(self.control.increment.saturating_mul(1000));
        self.left[side] = rest.max(self.left[side].min(1000));
    }

    pub(crate) fn reprieve(&mut self) {
        for side in Side::BOTH {
            if self.left[side] == 0 {
                self.left[side] = REPRIEVE_MS;
            }
        }
    }
}

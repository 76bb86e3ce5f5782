//! How long the worker waits for data, and how long it thinks.

use std::time::Duration;

use engine::protocol::TimeLeft;
use engine::{Level, Limits};

/// How long a turn or a hint waits for data, since it cannot well be changed once it is shown.
pub const PATIENCE: Duration = Duration::from_millis(1500);
/// The same for analysis and reviews, which improve as they are watched.
pub const SHORT_PATIENCE: Duration = Duration::from_millis(500);
/// Enough for a file that the browser has kept, however long the worker itself took to load.
pub const LEAST_PATIENCE: Duration = Duration::from_millis(250);
/// Between two answers that lack data. On a fast line, more of them would only delay the last.
pub const REST: Duration = Duration::from_secs(2);

/// A timed level that was kept waiting thinks less, to reply this soon after it was asked.
const LATEST_REPLY: Duration = Duration::from_millis(4500);
const LEAST_THOUGHT: Duration = Duration::from_millis(300);

/// Never spent, so that one late message cannot lose the game.
const RESERVE_MS: u32 = 3000;
/// Each turn takes this part of the rest, which therefore never runs out.
const SHARES: u32 = 25;
/// With less than this to spend, the turn is chosen at a glance.
const SHORTEST_SEARCH_MS: u32 = 10;
const GLANCE_NODES: u64 = 20_000;

/// What the computer may spend on a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TimeBudget {
    /// The level's own budget, within this time if any.
    Search(Option<Duration>),
    /// A few milliseconds. They pass within the page's pause, and are charged to no clock.
    Glance,
}

impl TimeBudget {
    /// `waited` is the time since the page asked.
    pub fn of(level: Level, clock: Option<TimeLeft>, waited: Duration) -> Self {
        let by_clock = clock.map(|TimeLeft { remaining_ms, increment_ms }| {
            let spare = remaining_ms.saturating_sub(RESERVE_MS);
            (spare / SHARES).saturating_add(increment_ms / 4 * 3).min(spare / 2)
        });
        if by_clock.is_some_and(|time| time < SHORTEST_SEARCH_MS) {
            return Self::Glance;
        }
        let by_delay =
            level.is_timed().then(|| LATEST_REPLY.saturating_sub(waited).max(LEAST_THOUGHT));
        let by_clock = by_clock.map(|time| Duration::from_millis(time.into()));
        Self::Search(by_clock.into_iter().chain(by_delay).min())
    }

    /// Counted from now.
    pub fn limits(self, level: Level) -> Limits {
        level.limits().and(match self {
            Self::Search(time) => time.map(Limits::time).unwrap_or_default(),
            Self::Glance => Limits::nodes(GLANCE_NODES),
        })
    }
}

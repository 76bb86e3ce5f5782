//! What a `go` command or a match allows for one turn.

use std::fmt;
use std::time::Duration;

use engine::{Level, Limits};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Budget {
    pub milliseconds: Option<u64>,
    pub nodes: Option<u64>,
    pub depth: Option<u8>,
}

impl Budget {
    pub fn is_empty(self) -> bool {
        self == Self::default()
    }

    pub fn time(self) -> Option<Duration> {
        self.milliseconds.map(Duration::from_millis)
    }

    /// Counted from now. A level that counts nodes is never allowed more than its own budget.
    pub fn limits(self, level: Level) -> Limits {
        let timed = self.time().map(Limits::time).unwrap_or_default();
        let given = Limits { nodes: self.nodes, depth: self.depth, ..timed };
        if self.is_empty() || !level.is_timed() { given.and(level.limits()) } else { given }
    }
}

/// As the arguments of `go`, each after a space.
impl fmt::Display for Budget {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let depth = self.depth.map(u64::from);
        [("movetime", self.milliseconds), ("nodes", self.nodes), ("depth", depth)]
            .into_iter()
            .try_for_each(|(name, value)| {
                value.map_or(Ok(()), |value| write!(f, " {name} {value}"))
            })
    }
}

//! The days in a row on which the daily puzzle was solved.

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    days: Vec<u32>,
    /// A day that breaks no streak.
    pub(super) spared: u32,
}

impl Streak {
    /// Without `spared`, the days were counted in UTC. Where the clock is ahead of that, the last
    /// daily puzzle may have been solved on the local day after its own, so that day is spared.
    pub fn new(days: Vec<u32>, spared: Option<u32>, is_ahead_of_utc: bool) -> Self {
        let after_last =
            days.iter().max().filter(|_| is_ahead_of_utc).map(|it| it.saturating_add(1));
        Self { spared: spared.or(after_last).unwrap_or(0), days }
    }

    /// Today's puzzle may still be open, and tomorrow's may have been solved by a clock that was
    /// further ahead.
    pub fn length(&self, today: u32) -> usize {
        let keeps_it = |day: &u32| *day >= today || self.days.contains(day) || self.spared == *day;
        let run = (0..=today.saturating_add(1)).rev().take_while(keeps_it);
        run.filter(|day| self.days.contains(day)).count()
    }
}

//! A live clock runs on while the device sleeps. The page cannot tell a sleep from a change of the
//! device's date, so it asks its own site how much time has passed.

use crate::Millis;

/// The site tells its time in whole seconds, and its answer takes a while.
const TOLERANCE_MS: i64 = 3000;

#[derive(Default)]
pub struct SleepWatch {
    is_clock_running: bool,
    /// What the site's time was ahead of the page's, when last asked.
    lead: Option<i64>,
}

impl SleepWatch {
    /// Whether a clock has just begun to run, so that the site has to be asked.
    pub fn follow(&mut self, is_clock_running: bool) -> bool {
        self.lead = self.lead.filter(|_| is_clock_running);
        !std::mem::replace(&mut self.is_clock_running, is_clock_running) && is_clock_running
    }

    pub fn is_watching(&self) -> bool {
        self.is_clock_running
    }

    /// The time that the page has missed since the site last answered.
    pub fn hear(&mut self, site: Millis, now: Millis) -> Millis {
        let lead = site as i64 - now as i64;
        let missed = lead - *self.lead.get_or_insert(lead);
        if self.is_clock_running && missed > TOLERANCE_MS { missed as Millis } else { 0 }
    }
}

#[cfg(test)]
mod tests {
    use super::SleepWatch;

    #[test]
    fn only_time_that_the_site_has_gained_under_a_running_clock_was_missed() {
        let mut watch = SleepWatch::default();
        assert_eq!([watch.follow(true), watch.follow(true)], [true, false]);
        assert_eq!(watch.hear(500_000, 1000), 0, "a site that is simply ahead");
        assert_eq!(watch.hear(512_000, 11_000), 0, "a slow answer");
        assert_eq!(watch.hear(570_000, 11_000), 60_000);
        assert_eq!(watch.hear(571_000, 72_000), 0, "the page has caught up");
        watch.follow(false);
        watch.follow(true);
        assert_eq!(watch.hear(900_000, 73_000), 0, "a sleep between two games");
    }
}

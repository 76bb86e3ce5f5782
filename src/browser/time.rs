//! The device's clock and calendar.

use std::cell::Cell;

use game::Millis;
use gloo::utils::window;
use js_sys::Date;

const MINUTE_MS: f64 = 60_000.0;
const DAY_MS: f64 = 24.0 * 60.0 * MINUTE_MS;

thread_local! {
    /// While a game's clock runs: what [`now`] is ahead of the page's own steady time.
    static LEAD: Cell<Option<f64>> = const { Cell::new(None) };
}

/// The device's time. While a game's clock runs, changing the device's date does not move it.
pub fn now() -> Millis {
    LEAD.get().map_or_else(Date::now, |lead| lead + steady_ms()) as Millis
}

fn steady_ms() -> f64 {
    window().performance().map_or_else(Date::now, |performance| performance.now())
}

pub fn keep_steady(is_clock_running: bool) {
    LEAD.set(is_clock_running.then(|| LEAD.get().unwrap_or_else(|| Date::now() - steady_ms())));
}

/// How far the local clock is ahead of UTC.
pub fn lead_ms() -> f64 {
    -Date::new(&Date::now().into()).get_timezone_offset() * MINUTE_MS
}

/// The local date, in days from 1 January 1970.
pub fn today() -> u32 {
    ((Date::now() + lead_ms()) / DAY_MS) as u32
}

pub fn until_midnight_ms() -> u32 {
    (DAY_MS - (Date::now() + lead_ms()) % DAY_MS) as u32
}

/// The day of a time, where the reader is: `2026-03-11` with `-` between.
pub fn day(time: Millis, between: char) -> String {
    let date = Date::new(&(time as f64).into());
    let (year, month, day) = (date.get_full_year(), date.get_month() + 1, date.get_date());
    format!("{year:04}{between}{month:02}{between}{day:02}")
}

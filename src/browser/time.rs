//! The device's clock and calendar.

use game::Millis;
use js_sys::Date;

const MINUTE_MS: f64 = 60_000.0;
const DAY_MS: f64 = 24.0 * 60.0 * MINUTE_MS;

pub fn now() -> Millis {
    Date::now() as Millis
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

//! Dokuz Taş: Nine Men's Morris and its relatives, for the browser and the command line.

pub mod rules;
#[cfg(feature = "tools")]
pub mod tools;

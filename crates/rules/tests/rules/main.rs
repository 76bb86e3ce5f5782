//! The rules, against reference games and counts, and against themselves.

extern crate dokuz_tas_rules as rules;

#[path = "../../../../tests/common/mod.rs"]
mod common;
#[path = "../../../../tests/common/generators.rs"]
mod generators;
mod house;
mod serialised;
mod variants;

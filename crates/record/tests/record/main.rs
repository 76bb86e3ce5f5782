//! Reading and writing records.
#![cfg(not(target_arch = "wasm32"))]

extern crate dokuz_tas_record as record;

#[path = "../../../../tests/common/mod.rs"]
mod common;
mod encodings;
#[path = "../../../../tests/common/generators.rs"]
mod generators;
mod helpers;
mod house;
mod reading;
mod reported;
mod studies;

//! Reading and writing records.
#![cfg(not(target_arch = "wasm32"))]

extern crate dokuz_tas_record as record;

mod encodings;
mod helpers;
mod house;
mod reading;
mod studies;

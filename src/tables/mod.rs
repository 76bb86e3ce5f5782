//! The shipped tables of exact values.

pub mod index;

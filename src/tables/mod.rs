//! The shipped tables of exact values.

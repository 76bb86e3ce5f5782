//! The screens that load on demand.

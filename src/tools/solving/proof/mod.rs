//! Building the policy of the level `unbeatable`, and proving it.

pub mod build;
pub mod certificate;
mod from_tables;
mod marks;
pub mod prove;
mod retrain;
mod walk;

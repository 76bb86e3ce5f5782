//! Building the policy of the level `unbeatable`, and proving it.

pub mod build;
pub mod certificate;
mod corrected;
mod from_pack;
mod from_tables;
mod frontier;
mod marks;
pub mod prove;
mod refuge;
mod retrain;
mod samples;
mod stored;
mod walk;
mod win_walk;
mod winning;

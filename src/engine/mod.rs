//! Evaluation, search and levels.

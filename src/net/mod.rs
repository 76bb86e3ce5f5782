//! The trained evaluator.

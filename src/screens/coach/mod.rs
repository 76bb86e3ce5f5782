//! What the coach's screens share: analysis, the review, and all that there is to practise.

pub mod answers;
pub mod overlay;
pub mod parts;
pub mod units;
pub mod words;

//! What the rule booklet, the tutorial, the course and the endings teach, and in which order.

mod assignment;
pub mod booklet;
mod course;
mod diagram;
pub mod endings;
mod exercise;
pub mod house;
mod plan;
mod scene;
pub mod tutorial;

pub use assignment::{Assignment, AssignmentError, Item};
pub use course::{COURSE, Lesson};
pub use diagram::{Diagram, Picture, Shows, describe};
pub use exercise::{Aim, Exercise};
pub use plan::{Next, Plan};
pub use scene::Scene;

/// Whether a player who is down to three stones may fly.
fn has_flying(rules: rules::Rules) -> bool {
    rules.variant().rules().flies_with(rules::FEWEST_STONES)
}

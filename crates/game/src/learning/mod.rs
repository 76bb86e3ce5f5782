//! What the rule booklet, the tutorial and the course teach. It has no DOM, so its claims are tested natively.

pub mod booklet;
mod course;
mod diagram;
mod exercise;
pub mod house;
mod lessons;
mod scene;
mod tutorial;

pub use course::{COURSE, Unit};
pub use diagram::{Diagram, Picture, Shows};
pub use exercise::{Aim, Exercise};
pub use lessons::{Goal, LESSONS, Lesson, Task};
pub use scene::Scene;
pub use tutorial::{Feedback, Stage, Tutorial};

//! What the rule booklet, the tutorial and the course teach.

pub mod booklet;
mod course;
mod diagram;
mod exercise;
pub mod house;
mod scene;
pub mod tutorial;

pub use course::{COURSE, Lesson};
pub use diagram::{Diagram, Picture, Shows};
pub use exercise::{Aim, Exercise};
pub use scene::Scene;

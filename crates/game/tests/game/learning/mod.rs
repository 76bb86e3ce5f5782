//! What the booklet, the tutorial and the course teach, held against the rules.

mod assignment;
mod booklet;
mod course;
mod endings;
mod house_pictures;
mod plan;
mod tutorial;

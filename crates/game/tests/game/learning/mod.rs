//! What the booklet, the tutorial and the course teach, held against the rules.

mod booklet;
mod course;
mod house_pictures;
mod tutorial;

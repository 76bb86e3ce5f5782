//! The rule booklet.

mod background;
mod games;
mod rules;

use texts::Text;

use super::Diagram;

pub static CHAPTERS: [Chapter; 11] = [
    rules::AIM,
    rules::PHASES,
    rules::MILLS,
    rules::REOPENING,
    rules::LOSING,
    rules::DRAWS,
    games::VARIANTS,
    games::MATCHES,
    games::NOTATION,
    background::QUESTIONS,
    background::HISTORY,
];

#[derive(Debug, PartialEq, Eq)]
pub struct Chapter {
    pub title: Text,
    pub passages: &'static [Passage],
}

/// A few paragraphs, and the diagram that stands beside them.
#[derive(Debug, PartialEq, Eq)]
pub struct Passage {
    pub heading: Option<Text>,
    pub paragraphs: &'static [Text],
    pub diagram: Option<Diagram>,
}

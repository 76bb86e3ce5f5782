//! The rule booklet.

mod background;
mod games;
mod rules;
pub mod written;

use ::rules::Variant;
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

/// How a variant differs from Nine Men's Morris, unless only by flying.
pub fn passages_on(variant: Variant) -> &'static [Passage] {
    let places = match variant {
        Variant::Nine | Variant::NineNoFlying => 0..0,
        Variant::Three => 0..1,
        Variant::ThreeDiagonals => 0..2,
        Variant::Six => 2..3,
        Variant::Twelve | Variant::TwelveNoFlying => 3..4,
        Variant::Lasker => 4..5,
    };
    &games::VARIANTS.passages[places]
}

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

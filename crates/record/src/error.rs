//! Why a record is refused.

use rules::{PositionError, Rules, RulesError, Side, TurnError, Variant};

use super::MAX_VARIATION_DEPTH;

/// Why a text, or one of its games, is refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RecordError {
    /// Longer than [`MAX_RECORD_BYTES`](super::MAX_RECORD_BYTES).
    #[error("the record is larger than the limit of 1 MB")]
    TooLarge,
    /// It holds zero bytes, as a picture does, or UTF-16 that is read as another encoding.
    #[error("this is not a text file; save the record as plain text or PGN")]
    NotText,
    /// The text holds neither turns nor tags.
    #[error("no game was found; a record looks like 1. d6 f4 2. d2 b4")]
    NoGame,
    /// An opening mark has no closing one.
    #[error("the {what} that opens on line {line} is never closed")]
    Unclosed {
        /// What was opened.
        what: Enclosure,
        /// Where it was opened, counted from 1.
        line: u32,
    },
    /// Variations lie deeper than [`MAX_VARIATION_DEPTH`].
    #[error("on line {line}, variations lie deeper than the limit of {MAX_VARIATION_DEPTH}")]
    TooDeep {
        /// Counted from 1.
        line: u32,
    },
    /// The starting position is refused.
    #[error("the game starts from a bad position for {variant}: {error}")]
    Start {
        /// The rules that it was read under.
        variant: Variant,
        /// What is wrong with it.
        error: PositionError,
    },
    /// The starting position is Sanmill's, between a mill and its capture.
    #[error("the starting position is in the middle of a turn, with a capture still owed")]
    StartsMidTurn,
    /// One of the turns is refused.
    #[error(transparent)]
    Turn(TurnFault),
    /// A tag or a setting. Choosing a variant overrides it.
    #[error("on line {line}, {name} \"{value}\" names rules that are not played here")]
    UnknownRules {
        /// Counted from 1.
        line: u32,
        /// The tag or the setting.
        name: String,
        /// What it is set to.
        value: String,
    },
    /// Text that could be a turn, and so is not passed over.
    #[error(
        "on line {line}, \"{text}\" may be a turn or a remark; \
         write a turn by itself, and a remark in {{braces}}"
    )]
    PossibleTurn {
        /// Counted from 1.
        line: u32,
        /// As it is written.
        text: String,
    },
    /// A tag names switches that are unknown, or do not go together.
    #[error("on line {line}, {error}")]
    BadSwitch {
        /// Counted from 1.
        line: u32,
        /// Which.
        error: RulesError,
    },
    /// The record names no rules and fits no variant, but other rules make every turn legal.
    #[error("{fault}; every turn is legal under the rules {}", rules.preset().map_or(rules.to_string(), |preset| preset.id().to_owned()))]
    FitsOtherRules {
        /// Under the variant in which it gets furthest.
        fault: TurnFault,
        /// A variant with one switch, or a preset.
        rules: Rules,
    },
}

impl RecordError {
    /// The turn that cannot be played, if that is the cause.
    pub fn turn_fault(&self) -> Option<&TurnFault> {
        match self {
            Self::Turn(fault) | Self::FitsOtherRules { fault, .. } => Some(fault),
            _ => None,
        }
    }

    /// Whether the rules that the record names are the cause.
    pub fn is_of_the_rules(&self) -> bool {
        matches!(self, Self::UnknownRules { .. } | Self::BadSwitch { .. })
    }
}

/// A part of a record that has an opening and a closing mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Enclosure {
    /// In square brackets.
    #[error("tag")]
    Tag,
    /// In braces.
    #[error("comment")]
    Comment,
    /// In parentheses.
    #[error("variation")]
    Variation,
}

/// The first turn that cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{side}'s move {number}, {text}, {cause}")]
pub struct TurnFault {
    /// The variant under which the record gets furthest.
    pub variant: Variant,
    /// Whose turn it is.
    pub side: Side,
    /// The number of its move.
    pub number: u32,
    /// Counted from 1.
    pub line: u32,
    /// The turn as it is written, cut short if it is long.
    pub text: String,
    /// What is wrong with it.
    pub cause: Cause,
}

/// It displays as the end of a sentence about the turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Cause {
    /// It is malformed or illegal.
    #[error(transparent)]
    Turn(TurnError),
    /// The move number that stands before it.
    #[error("is numbered {0}, so a turn before it is missing or written twice")]
    Misnumbered(u32),
    /// It names two captures.
    #[error("captures more than one stone")]
    SecondCapture,
}

//! The changes that a player can make to a study.

use record::{Drawing, Glyph, NodeId, Study};
use rules::Turn;

use super::packing::Limit;

/// A text that is typed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Field {
    Comment,
    /// The comment before a variation.
    Lead,
    Tag(String),
}

/// Each is made at the turn that the board shows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edit {
    /// Legal turns. Those that the study has are only followed.
    Play(Vec<Turn>),
    Write(Field, String),
    Glyph(Glyph),
    Draw(Drawing),
    Promote,
    MakeMainLine,
    Delete,
    /// What a review says of the line that leads here. A second time it adds nothing.
    Correct(Vec<Correction>),
}

/// A review's word on one error.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Correction {
    /// The number of turns before it.
    pub ply: usize,
    pub glyph: Glyph,
    pub criticism: String,
    pub better: Vec<Turn>,
    /// Of the first better turn.
    pub praise: String,
}

impl Edit {
    /// Whether it would change the main line or its result.
    pub(super) fn changes_the_game(&self, study: &Study, at: NodeId) -> bool {
        match self {
            Self::MakeMainLine => true,
            Self::Promote => study.forks(at).count() < 2,
            Self::Delete => study.forks(at).next().is_none(),
            Self::Write(Field::Tag(name), _) => Study::is_of_the_result(name),
            _ => false,
        }
    }

    /// Returns the turn to show next. `was_played` says that the main line is a game's.
    pub(super) fn apply(
        self,
        study: &mut Study,
        at: NodeId,
        was_played: bool,
    ) -> Result<NodeId, Limit> {
        match self {
            Self::Play(turns) => {
                return turns.iter().try_fold(at, |at, &turn| {
                    let from = if was_played { study.beyond(at) } else { at };
                    play(study, from, &[turn])
                });
            }
            Self::Write(Field::Comment, text) => study.annotate(at, |it| it.comment = text),
            Self::Write(Field::Lead, text) => study.annotate(at, |it| it.lead = text),
            Self::Write(Field::Tag(name), text) => study.set_tag(&name, &text),
            Self::Glyph(glyph) => study.annotate(at, |it| it.toggle_glyph(glyph)),
            Self::Draw(drawing) => study.annotate(at, |it| it.toggle_drawing(drawing)),
            Self::Promote => study.promote(at),
            Self::MakeMainLine => study.make_main_line(at),
            Self::Delete => {
                study.delete(at);
                return Ok(study[at].parent);
            }
            Self::Correct(corrections) => {
                let line = study.line_to(at);
                for correction in corrections {
                    line.get(correction.ply).map_or(Ok(()), |&id| correction.apply(study, id))?;
                }
            }
        }
        Ok(at)
    }
}

impl Correction {
    /// The player's own glyph and words stay.
    fn apply(&self, study: &mut Study, error: NodeId) -> Result<(), Limit> {
        study.annotate(error, |noted| {
            if !noted.glyphs.iter().any(|glyph| glyph.judges_turn()) {
                noted.toggle_glyph(self.glyph);
            }
        });
        say_once(study, error, &self.criticism);
        let Some((first, rest)) = self.better.split_first() else { return Ok(()) };
        let better = play(study, study[error].parent, &[*first])?;
        say_once(study, better, &self.praise);
        play(study, better, rest).map(drop)
    }
}

fn say_once(study: &mut Study, id: NodeId, words: &str) {
    let words = Vec::from_iter(words.split_whitespace()).join(" ");
    if !study[id].annotation.comment.contains(&words) {
        study.annotate(id, |noted| noted.comment.extend([" ", &words]));
    }
}

fn play(study: &mut Study, from: NodeId, turns: &[Turn]) -> Result<NodeId, Limit> {
    turns.iter().try_fold(from, |at, &turn| study.play(at, turn)).map_err(|_| Limit::Length)
}

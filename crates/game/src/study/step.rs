//! The ways to walk through a study, a press at a time.

use record::{NodeId, Study};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Start,
    Back,
    Forward,
    /// Of the line that is shown.
    End,
    /// To the turn before this one among those that may be played in its place.
    Above,
    Below,
}

impl Step {
    /// It stays where it cannot go.
    pub fn from(self, study: &Study, at: NodeId) -> NodeId {
        let rivals = &study[study[at].parent].children;
        let rank = rivals.iter().position(|&rival| rival == at);
        let rival = |offset| rivals.get(rank?.checked_add_signed(offset)?).copied();
        match self {
            Self::Start => Some(NodeId::START),
            Self::Back => Some(study[at].parent),
            Self::Forward => study[study.twin(at).unwrap_or(at)].children.first().copied(),
            Self::End => Some(study.end_of_line(at)),
            Self::Above => rival(-1),
            Self::Below => rival(1),
        }
        .unwrap_or(at)
    }
}

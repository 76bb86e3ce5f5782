//! Who plays a side.

use engine::Level;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Player {
    #[default]
    Human,
    Computer(Level),
}

impl Player {
    /// `human` or a level's id, as links write it.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Human => "human",
            Self::Computer(level) => level.id(),
        }
    }

    pub fn from_id(id: &str) -> Option<Self> {
        if id == "human" { Some(Self::Human) } else { Level::from_id(id).map(Self::Computer) }
    }

    pub const fn level(self) -> Option<Level> {
        match self {
            Self::Human => None,
            Self::Computer(level) => Some(level),
        }
    }

    pub const fn is_human(self) -> bool {
        matches!(self, Self::Human)
    }
}

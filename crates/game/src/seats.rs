//! Who sits on each side of a game. Results, ladders, mistakes and wording follow from this alone.

use std::fmt;

use engine::Level;
use rules::{BySide, Side};

use crate::people::PersonId;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Player {
    /// One of this device's people, who has started the game or has played in it.
    Person(PersonId),
    /// Someone who plays on another device, by link or live.
    Friend,
    Computer(Level),
    /// Nobody that this device knows: a guest at the table, or a player of someone else's game.
    #[default]
    Stranger,
}

impl Player {
    /// `human` or a level's id. A link tells no more.
    pub fn link_id(self) -> String {
        self.level().map_or("human".to_owned(), String::from)
    }

    pub fn from_link_id(id: &str) -> Option<Self> {
        if id == "human" { Some(Self::Stranger) } else { Level::from_id(id).map(Self::Computer) }
    }

    fn parse(text: &str) -> Option<Self> {
        match text.strip_prefix('p') {
            Some(number) => number.parse().ok().map(|id| Self::Person(PersonId(id))),
            None if text == "far" => Some(Self::Friend),
            None => Self::from_link_id(text),
        }
    }

    pub const fn level(self) -> Option<Level> {
        match self {
            Self::Computer(level) => Some(level),
            _ => None,
        }
    }

    pub const fn person(self) -> Option<PersonId> {
        match self {
            Self::Person(id) => Some(id),
            _ => None,
        }
    }

    pub const fn is_human(self) -> bool {
        self.level().is_none()
    }

    /// Whether their turns are made by hand at this device.
    pub const fn is_here(self) -> bool {
        matches!(self, Self::Person(_) | Self::Stranger)
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Person(id) => write!(f, "p{}", id.0),
            Self::Friend => f.write_str("far"),
            _ => f.write_str(&self.link_id()),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Seats(pub BySide<Player>);

impl std::ops::Index<Side> for Seats {
    type Output = Player;

    fn index(&self, side: Side) -> &Player {
        &self.0[side]
    }
}

impl std::ops::IndexMut<Side> for Seats {
    fn index_mut(&mut self, side: Side) -> &mut Player {
        &mut self.0[side]
    }
}

/// As they are stored: `p0,far`.
impl fmt::Display for Seats {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.0.white, self.0.black)
    }
}

impl Seats {
    pub fn new(side: Side, player: Player, opponent: Player) -> Self {
        Self(BySide::from_fn(|seat| if seat == side { player } else { opponent }))
    }

    pub fn parse(text: &str) -> Option<Self> {
        let (white, black) = text.split_once(',')?;
        Some(Self::new(Side::White, Player::parse(white)?, Player::parse(black)?))
    }

    #[must_use]
    pub fn swapped(self) -> Self {
        Self(self.0.swapped())
    }

    fn find(self, is_it: impl Fn(Player) -> bool) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| is_it(self[side]))
    }

    pub fn side_of(self, person: PersonId) -> Option<Side> {
        self.find(|player| player == Player::Person(person))
    }

    /// Those of this device's people who sit here, White first.
    pub fn people(self) -> impl Iterator<Item = PersonId> {
        Side::BOTH.into_iter().filter_map(move |side| self[side].person())
    }

    /// Whether none of this device's people sits here.
    pub fn are_nobodys(self) -> bool {
        self.people().next().is_none()
    }

    /// Whether a person may see the game as theirs: they sit in it, or nobody here does.
    pub fn are_open_to(self, person: PersonId) -> bool {
        self.side_of(person).is_some() || self.are_nobodys()
    }

    pub fn are_both_here(self) -> bool {
        self.0.white.is_here() && self.0.black.is_here()
    }

    /// The side that is played here, if the other is not.
    pub fn lone_side(self) -> Option<Side> {
        self.find(Player::is_here).filter(|_| !self.are_both_here())
    }

    /// The lone side, if a person has it. That is who "you" are.
    pub fn own_side(self) -> Option<Side> {
        self.lone_side().filter(|_| !self.are_nobodys())
    }

    /// The lone side, while nobody has it. Whoever plays it takes it.
    pub fn free_side(self) -> Option<Side> {
        self.lone_side().filter(|_| self.are_nobodys())
    }

    /// The side that is played here, in a game by link or live.
    pub fn facing_friend(self) -> Option<Side> {
        self.find(|player| player == Player::Friend).map(Side::opponent)
    }

    /// That side, if a person has it, and so has turns to send.
    pub fn own_side_facing_friend(self) -> Option<Side> {
        self.facing_friend().filter(|_| !self.are_nobodys())
    }

    /// The human's side and the computer's level, in a game between the two.
    pub fn against_computer(self) -> Option<(Side, Level)> {
        let side = self.lone_side()?;
        Some((side, self[side.opponent()].level()?))
    }

    pub fn has_computer(self) -> bool {
        self.levels() != BySide::default()
    }

    /// All that two devices agree on, as each has its own people.
    pub(crate) fn levels(self) -> BySide<Option<Level>> {
        BySide::from_fn(|side| self[side].level())
    }

    /// With the lone side given to a person.
    #[must_use]
    pub fn taken_by(mut self, person: PersonId) -> Self {
        if let Some(side) = self.lone_side() {
            self[side] = Player::Person(person);
        }
        self
    }
}

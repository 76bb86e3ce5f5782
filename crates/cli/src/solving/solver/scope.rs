//! What is being solved, and how it divides into stages by the stones in hand.

use std::fmt;
use std::ops::RangeInclusive;

use rules::{FEWEST_STONES, Variant};
use serde::{Deserialize, Serialize};

/// A variant, whole or only up to some number of stones a side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scope {
    pub variant: Variant,
    pub stones: u8,
}

/// The stones in hand of the side whose stones choose a table's row, and of the other side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Hands {
    pub owner: u8,
    pub other: u8,
}

/// What a table's bits say. Either way a set bit is a win for the owner of the row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Kind {
    /// The owner is to move, and wins.
    Wins,
    /// The other side is to move, and loses.
    Losses,
}

/// One table of the solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Stage {
    pub kind: Kind,
    pub hands: Hands,
}

impl Scope {
    pub fn whole(variant: Variant) -> Self {
        Self { variant, stones: variant.rules().stones }
    }

    pub fn is_whole(self) -> bool {
        self == Self::whole(self.variant)
    }

    pub fn points(self) -> u32 {
        self.variant.board().points().len()
    }

    /// The stones on the board of a side that has not lost.
    pub fn counts(self, hand: u8) -> RangeInclusive<u32> {
        FEWEST_STONES.saturating_sub(hand.into())..=u32::from(self.stones - hand)
    }

    /// The hands that are solved together, with distances. On a small board that is all of them.
    pub fn measured_hands(self) -> Vec<Hands> {
        let most = if self.is_whole() && self.points() <= 16 { self.stones } else { 0 };
        (0..=most).flat_map(|owner| (0..=most).map(move |other| Hands { owner, other })).collect()
    }

    /// The other stages of a game from the empty board, each after the one that it leads to.
    pub fn placing_stages(self) -> Vec<Stage> {
        if !self.is_whole() || self.measured_hands().len() > 1 {
            return Vec::new();
        }
        let turns = (1..=self.stones).flat_map(|hand| [(hand, hand - 1), (hand, hand)]);
        turns.flat_map(|(mover, waiter)| Stage::both(mover, waiter)).collect()
    }

    pub fn stages(self) -> Vec<Stage> {
        let measured = self.measured_hands().into_iter();
        let measured = measured.flat_map(|hands| Stage::both(hands.owner, hands.other));
        measured.chain(self.placing_stages()).collect()
    }
}

impl fmt::Display for Scope {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} with up to {} stones a side", self.variant, self.stones)
    }
}

impl Stage {
    /// The wins and the losses of a mover, by the two hands.
    pub fn both(mover: u8, waiter: u8) -> [Self; 2] {
        [
            Self { kind: Kind::Wins, hands: Hands { owner: mover, other: waiter } },
            Self { kind: Kind::Losses, hands: Hands { owner: waiter, other: mover } },
        ]
    }

    pub fn mover_hand(self) -> u8 {
        match self.kind {
            Kind::Wins => self.hands.owner,
            Kind::Losses => self.hands.other,
        }
    }

    /// The table that holds the positions one turn later.
    pub fn after(self, places: bool) -> Self {
        let (Hands { owner, other }, placed) = (self.hands, u8::from(places));
        match self.kind {
            Kind::Wins => {
                Self { kind: Kind::Losses, hands: Hands { owner: owner - placed, other } }
            }
            Kind::Losses => {
                Self { kind: Kind::Wins, hands: Hands { owner, other: other - placed } }
            }
        }
    }

    pub fn file_name(self) -> String {
        let kind = if self.kind == Kind::Wins { "wins" } else { "losses" };
        format!("{kind}-{}-{}", self.hands.owner, self.hands.other)
    }
}

impl Hands {
    pub fn distances_file_name(self) -> String {
        format!("distances-{}-{}", self.owner, self.other)
    }
}

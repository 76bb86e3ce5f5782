//! Guesses at a position's worth, in hundredths of a stone, for the player to move.

use rules::{Phase, Position, Side};

use super::shape::{Camp, Shape};
use crate::evaluator::Net;

pub const STONE: i32 = 100;
/// What the shares of a [`Blend`] add up to.
pub const WHOLE: i32 = 100;

pub trait Evaluator {
    fn evaluate(&self, position: &Position, shape: &Shape) -> i32;
}

/// The trained evaluator, with the hand-written one for the rest of its share.
pub struct Blend<'a> {
    pub net: &'a Net,
    pub share: i32,
}

impl Evaluator for Blend<'_> {
    #[inline(always)]
    fn evaluate(&self, position: &Position, shape: &Shape) -> i32 {
        let trained = self.net.evaluate(&{ *position });
        match self.share {
            WHOLE => trained,
            share => {
                (share * trained + (WHOLE - share) * Classic.evaluate(position, shape)) / WHOLE
            }
        }
    }
}

/// Material, room to move, and mills made or in the making. It needs no data.
pub struct Classic;

/// What each pattern is worth to a side in one phase.
struct Weights {
    slide: i32,
    /// Two in a line whose third point is empty.
    pair: i32,
    /// A mill that it can close in one turn, and each further one.
    threat: i32,
    further_threat: i32,
    /// A stone of a closed mill.
    in_mill: i32,
    /// For having no, one, two or three slides.
    cramp: [i32; 4],
}

const PLACING: Weights =
    Weights { slide: 9, pair: 4, threat: 6, further_threat: 40, in_mill: 0, cramp: [0; 4] };
const MOVING: Weights = Weights {
    slide: 9,
    pair: 8,
    threat: 24,
    further_threat: 30,
    in_mill: 6,
    cramp: [-110, -60, -25, -8],
};
const FLYING: Weights =
    Weights { slide: 0, pair: 0, threat: 20, further_threat: 0, in_mill: 0, cramp: [0; 4] };
/// Flying is worth most of the stone that was lost to gain it.
const FLIGHT: i32 = 90;
const TO_MOVE: i32 = 6;

impl Classic {
    #[inline(always)]
    fn worth(position: &Position, side: Side, camp: &Camp, empty: u64) -> i32 {
        let (weights, bonus) = match position.phase(side) {
            Phase::Placing => (&PLACING, 0),
            Phase::Moving => (&MOVING, 0),
            Phase::Flying => (&FLYING, FLIGHT),
        };
        let count = |bits: u64| bits.count_ones() as i32;
        let (slides, threats) = (count(camp.slides), count(camp.threats));
        bonus
            + STONE * position.total(side) as i32
            + weights.slide * slides
            + weights.pair * count(camp.lacking & empty)
            + weights.threat * threats.min(1)
            + weights.further_threat * (threats - 1).max(0)
            + weights.in_mill * count(camp.mills())
            + weights.cramp.get(slides as usize).unwrap_or(&0)
    }
}

impl Evaluator for Classic {
    #[inline(always)]
    fn evaluate(&self, position: &Position, shape: &Shape) -> i32 {
        let mover = position.side_to_move();
        // When the mover has placed one stone fewer, the missing stone's room is still to come.
        let behind = i32::from(position.own_hand() > position.other_hand());
        TO_MOVE + behind * 2 * PLACING.slide + Self::worth(position, mover, &shape.own, shape.empty)
            - Self::worth(position, mover.opponent(), &shape.other, shape.empty)
    }
}

//! The standard endings of `nine`, set up afresh and defended from the tables.

use fastrand::Rng;
use rules::{Game, Point, PointSet, Position, Reason, Turn, Value, Variant, Verdict};
use serde::{Deserialize, Serialize};

use super::{Assessment, Line, patterns};
use crate::Knowledge;
use crate::data::DataFile;

const VARIANT: Variant = Variant::Nine;
/// Far more than the rarest kind needs.
const MOST_TRIES: usize = 3_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    ThreeAgainstThree,
    FourAgainstThree,
    FiveAgainstFour,
    SixAgainstFour,
    RunningMill,
    Trapping,
}

/// The learner's side of an ending, which is White and moves first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Role {
    /// The position is won.
    Win,
    /// It is drawn, and most turns lose.
    Hold,
}

/// What the tables make of the learner's last turn.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ruling {
    /// It keeps this value. The answer is the longest defence, or the most testing try.
    Answered(Value, Option<Turn>),
    Slipped {
        played: Line,
        better: Line,
    },
}

impl Role {
    pub const BOTH: [Self; 2] = [Self::Win, Self::Hold];
}

impl Ending {
    /// Stored progress relies on this order.
    pub const ALL: [Self; 6] = [
        Self::ThreeAgainstThree,
        Self::FourAgainstThree,
        Self::FiveAgainstFour,
        Self::SixAgainstFour,
        Self::RunningMill,
        Self::Trapping,
    ];

    /// The stones of the side that can win, and of the other. Against three stones, four win only
    /// by a mill that is ready, while the three can force one.
    pub fn stones(self) -> [u32; 2] {
        match self {
            Self::ThreeAgainstThree => [3, 3],
            Self::FourAgainstThree => [3, 4],
            Self::FiveAgainstFour => [5, 4],
            Self::Trapping => [5, 5],
            Self::SixAgainstFour | Self::RunningMill => [6, 4],
        }
    }

    /// The turns that a win takes: more than luck, and few enough to play out.
    fn lengths(self) -> std::ops::RangeInclusive<u16> {
        match self {
            Self::ThreeAgainstThree | Self::FourAgainstThree | Self::Trapping => 5..=13,
            Self::RunningMill => 5..=15,
            Self::FiveAgainstFour | Self::SixAgainstFour => 7..=21,
        }
    }

    /// The tables that are still to be supplied.
    pub(super) fn wanted(self, knowledge: &mut Knowledge) -> Vec<DataFile> {
        let mut random = Rng::with_seed(0);
        let any =
            std::iter::repeat_with(|| self.scattered(Role::Hold, &mut random)).flatten().next();
        any.map(|position| knowledge.tables.wanted(&position)).unwrap_or_default()
    }

    /// The same seed gives the same position. `None` without the tables.
    pub fn position(self, role: Role, seed: u64, knowledge: &Knowledge) -> Option<Position> {
        let mut random = Rng::with_seed(seed);
        for _ in 0..MOST_TRIES {
            let Some(position) = self.scattered(role, &mut random) else { continue };
            let fits = match (role, knowledge.probe(&position)?) {
                (Role::Win, Value::Win(Some(turns))) => {
                    self.lengths().contains(&turns) && self.is_typical_win(position, knowledge)
                }
                (Role::Hold, Value::Draw) => self.is_typical_defence(&position, knowledge),
                _ => false,
            };
            if fits {
                return Some(position);
            }
        }
        None
    }

    fn is_typical_win(self, position: Position, knowledge: &Knowledge) -> bool {
        // It must be possible to go wrong.
        let can_slip = values(&position, knowledge).any(|(_, it)| it.verdict() != Verdict::Win);
        can_slip
            && match self {
                Self::Trapping => ends_in_trap(position, knowledge),
                Self::SixAgainstFour => !ends_in_trap(position, knowledge),
                _ => true,
            }
    }

    fn is_typical_defence(self, position: &Position, knowledge: &Knowledge) -> bool {
        let losing =
            Vec::from_iter(values(position, knowledge).filter(|(_, it)| *it != Value::Draw));
        let traps = |&(turn, _): &(Turn, Value)| ends_in_trap(position.after(turn), knowledge);
        2 * losing.len() > position.turns().len()
            && match self {
                Self::Trapping => losing.iter().all(traps),
                Self::RunningMill => true,
                // A mill to block at once is no ending to learn.
                _ => patterns::threats(position).is_empty(),
            }
    }

    /// Stones on random points, unless they end the game.
    fn scattered(self, role: Role, random: &mut Rng) -> Option<Position> {
        let board = VARIANT.board();
        let [stronger, weaker] = self.stones();
        let (mut attackers, gap) =
            if self == Self::RunningMill { running_mill(random)? } else { Default::default() };
        let room = board.points() - gap;
        let defenders = filled(PointSet::EMPTY, weaker, room - attackers, random)?;
        let beside: PointSet = defenders.iter().flat_map(|stone| board.neighbours(stone)).collect();
        if matches!(self, Self::Trapping | Self::FiveAgainstFour) {
            attackers = filled(attackers, stronger - 2, beside - defenders, random)?;
        }
        attackers = filled(attackers, stronger, room - defenders, random)?;
        let stones =
            if role == Role::Win { [attackers, defenders] } else { [defenders, attackers] };
        Position::from_mover(VARIANT, stones, [0, 0]).ok().filter(|it| it.outcome().is_none())
    }
}

/// `Rng::choice` draws a `usize`, which would differ between the browser and the command line.
fn any_of(points: PointSet, random: &mut Rng) -> Option<Point> {
    points.iter().nth(random.u32(..points.len().max(1)) as usize)
}

fn filled(mut stones: PointSet, count: u32, room: PointSet, random: &mut Rng) -> Option<PointSet> {
    while stones.len() < count {
        stones |= any_of(room - stones, random)?.set();
    }
    Some(stones)
}

/// A mill and two stones with which one of its own closes another, and the point where it does.
fn running_mill(random: &mut Rng) -> Option<(PointSet, PointSet)> {
    let (board, mills) = (VARIANT.board(), VARIANT.board().mills());
    let mill = mills[random.u32(..mills.len() as u32) as usize];
    let runner = any_of(mill, random)?;
    let gap = any_of(board.neighbours(runner) - mill, random)?;
    let other = mills.iter().find(|other| other.contains(gap) && !other.contains(runner))?;
    Some((mill | (*other - gap.set()), gap.set()))
}

/// Each turn whose value is known, with that value for its maker.
fn values(position: &Position, knowledge: &Knowledge) -> impl Iterator<Item = (Turn, Value)> {
    let value = move |turn| Some((turn, knowledge.probe(&position.after(turn))?.before_turn()));
    position.turns().into_iter().filter_map(value)
}

/// Whether the quickest win against the longest defence leaves the loser without a move.
fn ends_in_trap(mut position: Position, knowledge: &Knowledge) -> bool {
    while position.outcome().is_none() {
        match values(&position, knowledge).max_by_key(|(_, value)| value.preference()) {
            Some((turn, Value::Win(_) | Value::Loss(_))) => position = position.after(turn),
            _ => return false,
        }
    }
    position.outcome().is_some_and(|outcome| outcome.reason == Reason::Blocked)
}

/// Judges the last turn of a game. `None` without the tables.
pub fn rule(game: &Game, knowledge: &Knowledge) -> Option<Ruling> {
    let (&turn, after) = (game.turns().last()?, game.position());
    let before = game.positions()[game.turns().len() - 1];
    let (had, has) = (knowledge.probe(&before)?, knowledge.probe(&after)?.before_turn());
    if has.verdict() < had.verdict() {
        let line = |turn, value| Line {
            turn,
            assessment: Assessment::Exact(value),
            continuation: Vec::new(),
        };
        let (better, _) = values(&before, knowledge).find(|&(_, value)| value == had)?;
        return Some(Ruling::Slipped { played: line(turn, has), better: line(better, had) });
    }
    let merit = |&(answer, value): &(Turn, Value)| {
        let next = after.after(answer);
        let losing =
            values(&next, knowledge).filter(|(_, it)| it.verdict() == Verdict::Loss).count();
        (value.preference(), game.occurrences(&next) == 0, 100 * losing / next.turns().len().max(1))
    };
    Some(Ruling::Answered(
        has,
        values(&after, knowledge).max_by_key(merit).map(|(answer, _)| answer),
    ))
}

//! One turn to find, with White to move.

use engine::coach::{Line, stones};
use rules::{BySide, PointSet, Position, Setup, Side, Turn, Variant};
use texts::{Text, msg};

use super::Scene;
use super::tutorial::Goal;

/// What the right turns achieve. A test proves that they do, and that no other does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    CloseMill,
    StopMill,
    /// Whatever Black answers, a mill follows.
    ForceMill,
    /// Black can neither close a mill nor force one.
    StopFork,
    Crossing,
    /// It wins by the opening book, and closing the mill does not.
    BetterThanMill,
    /// A stone can then leave a mill and close another, out of Black's reach.
    RunningMill,
    /// It captures, and Black is left without a mill to close.
    TakeThreat,
    Win,
    WinInTwo,
}

impl Aim {
    pub fn prompt(self) -> Text {
        match self {
            Self::CloseMill => msg!("Close a mill."),
            Self::StopMill => msg!("Stop Black's mill."),
            Self::ForceMill => msg!("Find the move after which Black cannot stop your mill."),
            Self::StopFork => msg!("Black is about to make two threats at once. Prevent it."),
            Self::Crossing => msg!("Take the point with the most ways out."),
            Self::BetterThanMill => msg!("You could close a mill. Find a better move."),
            Self::RunningMill => msg!("Get a running mill ready."),
            Self::TakeThreat => msg!("Close a mill, and take a stone that threatens one."),
            Self::Win => msg!("Win in one move."),
            Self::WinInTwo => msg!("Make two threats at once, and win."),
        }
    }

    /// Why a turn does not achieve it.
    pub fn miss(self, position: &Position, turn: Turn) -> Text {
        let allows_mill = !position.after(turn).threats(Side::Black).is_empty();
        match self {
            Self::CloseMill | Self::TakeThreat if !turn.has_capture() => {
                msg!("That makes no mill.")
            }
            Self::Win => msg!("That does not end the game."),
            Self::Crossing => msg!("Another point has more ways out."),
            Self::BetterThanMill if turn.has_capture() => {
                msg!("That mill is too early, and lets the win slip.")
            }
            Self::BetterThanMill => {
                msg!("That lets the win slip. Look for a crossing, or for two threats.")
            }
            _ if allows_mill => msg!("After that, Black can close a mill."),
            Self::StopFork => msg!("After that, Black can still make two threats."),
            Self::RunningMill => msg!("After that, no stone can safely run between two mills."),
            _ => msg!("After that, Black can keep you from a mill."),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exercise {
    pub aim: Aim,
    pub position: Position,
    pub answers: Vec<Turn>,
}

impl Exercise {
    /// An answer that names no capture stands for all its captures.
    pub(super) fn listed(aim: Aim, scene: Scene, answers: &str) -> Self {
        let position = scene.position();
        let is_listed = |turn: &Turn| {
            let names = [*turn, turn.step()].map(|it| it.notation(position.board()));
            answers.split(' ').any(|answer| names.iter().any(|name| name == answer))
        };
        Self { aim, position, answers: position.turns().into_iter().filter(is_listed).collect() }
    }

    /// A wrong turn beside a right one, each with the play that counting stones finds.
    pub fn lines(&self, wrong: Turn) -> Option<[Line; 2]> {
        let same_mill = self.answers.iter().find(|right| right.step() == wrong.step());
        let turns = [wrong, *same_mill.or(self.answers.first())?];
        Some(turns.map(|turn| stones::line(&self.position, turn)))
    }

    /// One of endlessly many mills to close, or else to stop. Just one point does it.
    pub fn random(is_closing: bool, seed: u64) -> Self {
        let mut random = fastrand::Rng::with_seed(seed);
        loop {
            let Some(position) = scattered(&mut random) else { continue };
            let can_close = |it: Position| it.turns().iter().any(|turn| turn.has_capture());
            let (aim, goal) = match (can_close(position), can_close(position.passed())) {
                (true, false) if is_closing => (Aim::CloseMill, Goal::CloseMill),
                (false, true) if !is_closing => (Aim::StopMill, Goal::StopMill),
                _ => continue,
            };
            let mut answers = Vec::from_iter(position.turns());
            answers.retain(|&turn| goal.is_met(&position, turn));
            let is_one_point =
                answers.first().is_some_and(|first| answers.iter().all(|it| it.to == first.to));
            if is_one_point && answers.len() < position.turns().len() {
                return Self { aim, position, answers };
            }
        }
    }
}

/// A few stones a side with no mill among them, while placing or after it.
fn scattered(random: &mut fastrand::Rng) -> Option<Position> {
    let (variant, count) = (Variant::Nine, random.u8(2..=6));
    let mut points = Vec::from_iter(variant.board().points().iter());
    random.shuffle(&mut points);
    let stones: BySide<PointSet> = BySide::from_fn(|side| {
        points.iter().skip(side as usize * 12).take(count.into()).copied().collect()
    });
    let hand = if count > 4 { 0 } else { variant.rules().stones - count };
    let has_mill =
        Side::BOTH.iter().any(|&it| !variant.board().stones_in_mills(stones[it]).is_empty());
    let hands = BySide { white: hand, black: hand };
    Setup::new(variant, stones, hands).position().ok().filter(|_| !has_mill)
}

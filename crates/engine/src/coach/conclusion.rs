//! What decided a reviewed game.

use rules::{Game, Outcome, Verdict};

use super::{Assessment, ReviewedTurn};

/// A side that was proved lost has got away, though no error of the other side was seen, once its
/// estimate has stayed above this for so many turns. Sooner, the estimate is more likely wrong.
const EVEN: i16 = -150;
const TURNS_TO_ESCAPE: usize = 6;

/// The review's last word. A turn is named by the number of turns before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Conclusion {
    DecidedBy(usize),
    /// The result is the board's, and no single turn led to it.
    NoSingleTurn,
    /// The last position is worth another result than the game had.
    AgainstTheBoard,
    /// The game goes on. It has the turn that has mattered most so far, if any.
    Unfinished(Option<usize>),
}

impl Conclusion {
    /// `turns` are all those of the game, in order. `outcome` is how it ended, on the board or off.
    pub fn of(game: &Game, outcome: Option<Outcome>, turns: &[&ReviewedTurn]) -> Self {
        let first = game.start().side_to_move();
        let by_first = |ply: u16| {
            game.positions().get(usize::from(ply)).is_some_and(|it| it.side_to_move() == first)
        };
        let turning_point = decider(turns, &by_first).map(|turn| usize::from(turn.ply));
        let Some(outcome) = outcome else { return Self::Unfinished(turning_point) };
        let leader = defeat(turns, &by_first)
            .map(|lost| if lost.is_first { first.opponent() } else { first });
        if outcome.winner == leader {
            turning_point.map_or(Self::NoSingleTurn, Self::DecidedBy)
        } else {
            Self::AgainstTheBoard
        }
    }

    pub fn turn(self) -> Option<usize> {
        match self {
            Self::DecidedBy(ply) => Some(ply),
            Self::Unfinished(ply) => ply,
            Self::NoSingleTurn | Self::AgainstTheBoard => None,
        }
    }
}

/// Of a whole game's turns in order: where the side that is lost at the end lost the value for the
/// last time, or the last win that was let slip if neither is lost. The sides must have taken turns.
pub fn deciding_turn<'a>(turns: &[&'a ReviewedTurn]) -> Option<&'a ReviewedTurn> {
    decider(turns, &|ply| ply.is_multiple_of(2))
}

/// Whether the turn at a ply was made by the side that made the first.
type ByFirst<'a> = &'a dyn Fn(u16) -> bool;

fn decider<'a>(turns: &[&'a ReviewedTurn], by_first: ByFirst) -> Option<&'a ReviewedTurn> {
    let lets_win_slip = |turn: &&ReviewedTurn| {
        turn.grade().is_some()
            && turn.best.line.assessment.verdict() == Verdict::Win
            && turn.played.assessment.verdict() != Verdict::Win
    };
    defeat(turns, by_first)
        .map_or_else(|| turns.iter().copied().rfind(lets_win_slip), |lost| lost.cause)
}

/// How a side came to be lost in the last position.
struct Defeat<'a> {
    /// Whether it is the side that made the first turn.
    is_first: bool,
    cause: Option<&'a ReviewedTurn>,
}

fn defeat<'a>(turns: &[&'a ReviewedTurn], by_first: ByFirst) -> Option<Defeat<'a>> {
    [true, false].into_iter().find_map(|is_first| defeat_of(is_first, turns, by_first))
}

/// A proved loss stands until it is given back, so that no later estimate takes the blame for it.
fn defeat_of<'a>(
    is_first: bool,
    turns: &[&'a ReviewedTurn],
    by_first: ByFirst,
) -> Option<Defeat<'a>> {
    let (mut cause, mut is_proved, mut after) = (None, false, Assessment::Estimate(0));
    let mut even_turns = 0;
    for &turn in turns {
        let (is_own, is_error) = (by_first(turn.ply) == is_first, turn.grade().is_some());
        let (before, played) = (turn.best.line.assessment, turn.played.assessment);
        let could_hold =
            before.verdict() != Verdict::Loss && (before.exact().is_some() || !is_proved);
        after = if is_own { played } else { played.before_turn() };
        let is_exact = after.exact().is_some();
        even_turns = if after.expected() > EVEN { even_turns + 1 } else { 0 };
        if after.verdict() != Verdict::Loss && (is_exact || is_error && !is_own) {
            (cause, is_proved) = (None, false);
        } else if is_own && is_error && could_hold {
            (cause, is_proved) = (Some(turn), is_exact);
        } else if is_exact {
            is_proved = true;
        } else if is_proved && even_turns >= TURNS_TO_ESCAPE {
            (cause, is_proved) = (None, false);
        }
    }
    (is_proved || after.verdict() == Verdict::Loss).then_some(Defeat { is_first, cause })
}

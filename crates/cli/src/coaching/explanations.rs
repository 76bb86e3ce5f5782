//! How well the review explains the turns that lose the value, judged by the solution and the rules.

use std::collections::BTreeMap;
use std::fmt;

use anyhow::Result;
use engine::coach::{Comparison, Fault, Gain, HORIZONS, Idea, Line, ReviewedTurn, Upshot};
use rules::{Position, Side, Turn, Verdict};

use crate::solving::Solution;

#[derive(Default)]
pub struct Explanations {
    /// The turns, by what they lost and by what their lines show.
    counts: BTreeMap<(&'static str, String), usize>,
    shown: usize,
    /// Of those, the ones that show it within the first horizon.
    soon: usize,
    /// Of those, the lines in which the side that gains never lets its value slip.
    sound: usize,
    /// The reasons that were given, and those of them that are true of the other turn too.
    reasons: usize,
    shared: usize,
}

impl Explanations {
    /// Takes in a turn that lost the value.
    pub fn add(
        &mut self,
        solution: &Solution,
        position: &Position,
        turn: &ReviewedTurn,
    ) -> Result<()> {
        let had_win = solution.verdict(position)? == Verdict::Win;
        let comparison = turn.comparison.as_ref().filter(|_| turn.grade().is_some());
        let shown = comparison.and_then(|it| {
            let damage = it.damage(position).map(|upshot| (upshot, &it.played));
            damage.or(it.point(position).map(|upshot| (upshot, &it.better)).filter(|_| had_win))
        });
        let kind = match (comparison, shown) {
            (None, _) => "nothing: it is not flagged".to_owned(),
            (_, None) => "nothing on the board".to_owned(),
            (_, Some((upshot, line))) => {
                let is_soon = upshot.turns <= HORIZONS[0];
                self.shown += 1;
                self.soon += usize::from(is_soon);
                self.sound += usize::from(is_soon && is_sound(solution, *position, upshot, line)?);
                name(upshot, position.side_to_move()) + if is_soon { "" } else { ", later" }
            }
        };
        *self.counts.entry((if had_win { "a win" } else { "a draw" }, kind)).or_default() += 1;
        if let Some(comparison) = comparison {
            self.reasons += comparison.faults.len() + comparison.merits.len();
            self.shared += shared_reasons(position, comparison);
        }
        Ok(())
    }
}

impl fmt::Display for Explanations {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let all: usize = self.counts.values().sum();
        let percent = |part: usize| 100.0 * part as f64 / all.max(1) as f64;
        let Self { shown, soon, sound, reasons, shared, .. } = *self;
        writeln!(
            f,
            "turns that lost the value, and get a line that shows why: {shown} of {all} ({:.1}%)",
            percent(shown)
        )?;
        writeln!(f, "  within {} turns: {soon} ({:.1}%)", HORIZONS[0], percent(soon))?;
        writeln!(f, "  and with no slip by the side that gains: {sound} ({:.1}%)", percent(sound))?;
        for ((lost, kind), count) in &self.counts {
            writeln!(f, "  {lost} given away, {kind}: {count}")?;
        }
        write!(f, "reasons that are true of both turns: {shared} of {reasons}")
    }
}

fn name(Upshot { side, gain, .. }: Upshot, mover: Side) -> String {
    let what = match gain {
        Gain::Game(_) => "the game".to_owned(),
        Gain::RunningMill(_) => "a running mill".to_owned(),
        Gain::Stones(_) => "a stone".to_owned(),
        Gain::Bind(bind) => {
            format!("the bind {}", format!("{bind:?}").split('(').next().unwrap_or_default())
        }
    };
    format!("{} {what}", if side == mover { "the better line gains" } else { "the answer gains" })
}

fn is_sound(
    solution: &Solution,
    mut position: Position,
    upshot: Upshot,
    line: &Line,
) -> Result<bool> {
    for turn in line.turns().take(upshot.turns) {
        let after = position.after(turn);
        if position.side_to_move() == upshot.side
            && solution.verdict(&after)?.reversed() < solution.verdict(&position)?
        {
            return Ok(false);
        }
        position = after;
    }
    Ok(true)
}

/// Each claim is tried on the other turn by the rules alone, apart from the coach's own patterns.
fn shared_reasons(position: &Position, comparison: &Comparison) -> usize {
    let (mover, Comparison { played, better, .. }) = (position.side_to_move(), comparison);
    let (erred, held) = (position.after(played.turn), position.after(better.turn));
    let room = |it: &Position, side| -> u32 {
        it.stones(side).iter().map(|stone| (it.board().neighbours(stone) & it.empty()).len()).sum()
    };
    let lead = |line: &Line| {
        let end =
            line.turns().take(comparison.horizon + 1).fold(*position, |it, turn| it.after(turn));
        let ahead = |it: &Position| it.total(mover) as i32 - it.total(mover.opponent()) as i32;
        ahead(&end) - ahead(position)
    };
    let can_capture = |it: &Position| it.turns().into_iter().any(Turn::has_capture);
    let faults = comparison.faults.iter().filter(|fault| match fault {
        Fault::AllowsMill(_) => can_capture(&held),
        Fault::LetsFly => held.flies(mover.opponent()),
        Fault::MissesMill(_) => !better.turn.has_capture(),
        Fault::LosesStone(_) => lead(better) <= lead(played),
        Fault::AllowsWin(_) => better.assessment.verdict() == Verdict::Loss,
        _ => false,
    });
    let merits = comparison.merits.iter().filter(|idea| match idea {
        Idea::ClosesMill(_) => played.turn.has_capture(),
        Idea::Threatens(_) => !erred.threats(mover).is_empty(),
        Idea::DoubleThreat(_) => erred.threats(mover).len() > 1,
        Idea::BlocksMill(_) => position.threats(mover.opponent()).contains(played.turn.to),
        Idea::StaysSafe => !can_capture(&erred),
        Idea::GainsRoom(_) => {
            played.turn.from.is_some() && room(&erred, mover) > room(position, mover)
        }
        Idea::Cramps(_) => room(&erred, mover.opponent()) < room(position, mover.opponent()),
        Idea::TakesCrossing(paths) => {
            (erred.board().neighbours(played.turn.to) & erred.empty()).len() == u32::from(*paths)
        }
        Idea::WinsStone(_) => lead(played) >= lead(better).max(1),
        Idea::ForcesWin(_) => {
            played.assessment.exact().is_some_and(|it| it.verdict() == Verdict::Win)
        }
        _ => false,
    });
    faults.count() + merits.count()
}

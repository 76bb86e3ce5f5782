//! Checking a line turn by turn. A search knows the tables only where it meets them, so a later
//! turn of its line may give away a value that the same board would show.

use rules::{Position, Turn, Value, Verdict};

use super::Line;
use super::lines::{best_line, by_itself};
use crate::{Engine, Knowledge};

/// The most turns of a line that the page shows.
pub const SHOWN_TURNS: usize = 8;
/// For a turn in place of one that gives the value away.
const MENDING_NODES: u64 = 10_000;

enum Check {
    Sound,
    GivesAway,
    /// Files that have not come would give the value of this position.
    Lacks(Position),
}

fn check(position: &Position, turn: Turn, knowledge: &mut Knowledge) -> Check {
    let after = position.after(turn);
    let worth = |after: &Position| Some(knowledge.probe(after)?.across(position, after).verdict());
    let has_better = |than| position.turns().iter().any(|&it| worth(&position.after(it)) > than);
    let unknown = match (knowledge.probe(position).map(Value::verdict), worth(&after)) {
        (Some(Verdict::Loss), _) | (_, Some(Verdict::Win)) => return Check::Sound,
        (Some(had), Some(has)) if has < had => return Check::GivesAway,
        (Some(_), Some(_)) => return Check::Sound,
        (None, has @ Some(_)) if has_better(has) => return Check::GivesAway,
        (Some(Verdict::Win), None) if knowledge.rules_out_loss(&after) => return Check::GivesAway,
        (None, Some(_)) => position,
        (_, None) => &after,
    };
    if knowledge.wanted_for_value(unknown).is_empty() {
        Check::Sound
    } else {
        Check::Lacks(*unknown)
    }
}

/// A line whose shown turns all keep the value, as far as any file can tell, with the position
/// whose value would let it go on. `line` itself is mended, and keeps the turns that await that
/// value.
pub fn checked(start: &Position, line: &mut Line, engine: &mut Engine) -> (Line, Option<Position>) {
    let (mut position, mut lacking) = (start.after(line.turn), None);
    let mut sound = 0;
    while let Some(&turn) = line.continuation.get(sound).filter(|_| sound + 1 < SHOWN_TURNS) {
        match check(&position, turn, &mut engine.knowledge) {
            Check::Sound => {
                position = position.after(turn);
                sound += 1;
            }
            Check::GivesAway => {
                let better = best_line(&by_itself(position), engine, MENDING_NODES).filter(|it| {
                    !matches!(check(&position, it.turn, &mut engine.knowledge), Check::GivesAway)
                });
                line.continuation.truncate(sound);
                line.continuation.extend(better.iter().flat_map(Line::turns));
            }
            Check::Lacks(unknown) => {
                lacking = Some(unknown);
                break;
            }
        }
    }
    let mut shown = line.clone();
    if lacking.is_some() {
        shown.continuation.truncate(sound);
    }
    (shown, lacking)
}

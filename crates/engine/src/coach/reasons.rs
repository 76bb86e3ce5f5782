//! Finds the reasons for a turn in the position and the engine's lines.

use rules::{Position, Turn, Value, Verdict};

use super::patterns::{self, closings, handed_over, lets_fly, threats};
use super::upshot::Course;
use super::{Assessment, HORIZONS, Idea, Line};

/// The exits that make a point a crossing worth naming.
const CROSSING_EXITS: u16 = 3;

/// The moves of one player in a number of turns that starts or ends with that player's.
pub fn moves_in(turns: u16) -> u16 {
    turns.div_ceil(2)
}

/// Why to play a line's turn. `rivals` are the lines of all legal turns, or empty if unknown.
pub fn ideas(position: &Position, line: &Line, rivals: &[Line]) -> Vec<Idea> {
    let after = position.after(line.turn);
    if after.outcome().is_some_and(|outcome| outcome.winner == Some(position.side_to_move())) {
        return vec![Idea::WinsNow];
    }
    let mut ideas = Vec::new();
    ideas.extend(attacking_ideas(position, line.turn));
    ideas.extend(defending_ideas(position, line.turn).filter(|_| !line.turn.is_take()));
    ideas.extend(proved_win(line.assessment).map(Idea::ForcesWin));
    ideas.extend(standing(position, line, rivals));
    ideas.extend(stone_won(position, line).filter(|&first| first > 1).map(Idea::WinsStone));
    if ideas.iter().all(|idea| idea.is_verdict()) {
        ideas.extend(quiet_ideas(position, line.turn).next());
    }
    if ideas.is_empty() {
        ideas.push(Idea::BestOf(position.turns().len() as u16));
    }
    ideas.sort();
    ideas
}

/// The one thing that a turn of a line does, where that shows at a glance.
pub fn step(position: &Position, turn: Turn) -> Option<Idea> {
    let line = Line { turn, assessment: Assessment::Estimate(0), continuation: Vec::new() };
    let is_plain = |idea: &Idea| match idea {
        Idea::BestOf(choices) => *choices == 1,
        Idea::StaysSafe => false,
        _ => true,
    };
    let placed = || {
        (turn.from.is_none() && !turn.is_take())
            .then(|| Idea::TakesCrossing(patterns::exits(position, turn.to)))
    };
    ideas(position, &line, &[]).into_iter().find(is_plain).or_else(placed)
}

/// Every kind of idea that is true of a turn, also those that a weightier one would hide.
pub(super) fn all_that_holds(position: &Position, line: &Line) -> Vec<Idea> {
    let (mut all, after) = (ideas(position, line, &[]), handed_over(position, line.turn));
    let threats = threats(&after);
    all.extend(quiet_ideas(position, line.turn));
    all.extend((course(position, line).lead_at_end() > 0).then_some(Idea::WinsStone(0)));
    all.extend(patterns::mill_opened(position, line.turn).map(|gap| Idea::OpensMill(gap.set())));
    all.extend((!threats.is_empty()).then_some(Idea::Threatens(threats)));
    all.extend((threats.len() > 1).then_some(Idea::DoubleThreat(threats)));
    all.extend((!can_fork(after)).then_some(Idea::PreventsDoubleThreat));
    all
}

/// The move, counted from 1, after which the line's first mover stays a stone up.
fn stone_won(position: &Position, line: &Line) -> Option<u16> {
    let turns = course(position, line).first_beyond(0)?;
    Some(moves_in(turns as u16))
}

fn course(position: &Position, line: &Line) -> Course {
    Course::new(position, position.side_to_move(), line, HORIZONS[0])
}

fn can_fork(position: Position) -> bool {
    position.turns().iter().any(|&fork| patterns::double_threat_made(&position, fork).is_some())
}

fn attacking_ideas(position: &Position, turn: Turn) -> impl Iterator<Item = Idea> {
    let (after, opponent) = (handed_over(position, turn), position.side_to_move().opponent());
    let closes = patterns::mill_closed(position, turn).map(Idea::ClosesMill);
    let threat = (patterns::running_mill_made(position, turn).map(Idea::RunningMill))
        .or_else(|| patterns::double_threat_made(position, turn).map(Idea::DoubleThreat))
        .or_else(|| single_threat(position, turn));
    let (stuck, were_stuck) =
        (patterns::trapped(&after, opponent), patterns::trapped(position, opponent));
    let traps = (stuck.len() > were_stuck.len()).then_some(Idea::Traps(stuck - were_stuck));
    let could_let_fly = position.turns().iter().any(|&other| lets_fly(position, other));
    let waits = (could_let_fly && !position.takes_a_stone(turn)).then_some(Idea::DelaysFlying);
    [closes, threat, traps, waits].into_iter().flatten()
}

fn single_threat(position: &Position, turn: Turn) -> Option<Idea> {
    let new = threats(&handed_over(position, turn)) - closings(position);
    let opened = patterns::mill_opened(position, turn).map(|gap| Idea::OpensMill(gap.set()));
    opened.or(new.first().map(|point| Idea::Threatens(point.set())))
}

fn defending_ideas(position: &Position, turn: Turn) -> impl Iterator<Item = Idea> {
    let blocks = patterns::mill_through(position, position.other(), turn.to)
        .filter(|_| threats(position).contains(turn.to))
        .map(Idea::BlocksMill);
    let without_capture = handed_over(position, if turn.is_take() { turn } else { turn.step() });
    let prevented = closings(&without_capture) - closings(&handed_over(position, turn));
    let breaks = (!prevented.is_empty()).then_some(Idea::BreaksThreat(prevented));
    let forestalls = blocks.or(breaks).is_none() && can_fork(position.passed());
    let forestalls = (forestalls && !can_fork(handed_over(position, turn)))
        .then_some(Idea::PreventsDoubleThreat);
    [blocks, breaks, forestalls].into_iter().flatten()
}

/// How the turn stands among all the others.
fn standing(position: &Position, line: &Line, rivals: &[Line]) -> Option<Idea> {
    if rivals.len() < 2 || rivals.len() != position.turns().len() {
        return None;
    }
    let others = || rivals.iter().filter(|r| r.turn != line.turn).map(|rival| rival.assessment);
    let next_best = others().map(Assessment::verdict).max()?;
    let proved = line.assessment.exact().is_some() && others().all(|other| other.exact().is_some());
    let lasts = |assessment: Assessment| assessment.exact().and_then(Value::distance);
    match (line.assessment.verdict(), next_best) {
        (Verdict::Win, Verdict::Draw | Verdict::Loss) if proved => Some(Idea::OnlyWin),
        (Verdict::Draw, Verdict::Loss) if proved => Some(Idea::OnlyTurn),
        (Verdict::Draw, Verdict::Loss) => Some(Idea::SeemsOnlyTurn),
        (Verdict::Loss, Verdict::Loss) if proved => {
            let longest = lasts(line.assessment)?;
            let outlasted = |other| lasts(other).is_some_and(|turns| turns <= longest);
            others().all(outlasted).then_some(Idea::ResistsLongest)
        }
        _ => None,
    }
}

pub(super) fn quiet_ideas(position: &Position, turn: Turn) -> impl Iterator<Item = Idea> {
    let (after, side) = (handed_over(position, turn), position.side_to_move());
    let exits = patterns::exits(&after, turn.to);
    let change = |side, from: &Position, to: &Position| {
        patterns::room(to, side)?.checked_sub(patterns::room(from, side)?).filter(|&n| n > 0)
    };
    let gained = change(side, position, &after).filter(|_| turn.from.is_some());
    let could_allow_mill = || {
        position.turns().iter().any(|&other| !closings(&handed_over(position, other)).is_empty())
    };
    let is_crossing = turn.from.is_none() && !turn.is_take() && exits >= CROSSING_EXITS;
    let ideas = [
        is_crossing.then_some(Idea::TakesCrossing(exits)),
        gained.map(Idea::GainsRoom),
        change(side.opponent(), &after, position).map(Idea::Cramps),
        (closings(&after).is_empty() && could_allow_mill()).then_some(Idea::StaysSafe),
    ];
    ideas.into_iter().flatten()
}

/// The moves that a proved win takes, where known.
fn proved_win(assessment: Assessment) -> Option<Option<u16>> {
    match assessment.exact()? {
        Value::Win(turns) => Some(turns.map(moves_in)),
        _ => None,
    }
}

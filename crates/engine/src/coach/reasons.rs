//! Finds the reasons for and against a turn in the position and the engine's lines.

use rules::{Outcome, Position, Reason, Turn, Value, Verdict};

use super::patterns::{self, closings, handed_over, threats};
use super::{Assessment, Fault, Idea, Line};

/// The most turns of a line that reasons draw on: further ones help nobody, and are less sure.
const HORIZON: usize = 12;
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
    let gain = Exchange::of(position, line);
    if let Some(first) = gain.first_taken.filter(|&first| first > 1 && gain.balance > 0) {
        ideas.push(Idea::WinsStone(first));
    }
    if ideas.iter().all(|idea| idea.is_verdict()) {
        ideas.extend(quiet_idea(position, line.turn));
    }
    if ideas.is_empty() {
        ideas.push(Idea::BestOf(position.turns().len() as u16));
    }
    ideas.sort();
    ideas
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
    let after = handed_over(position, turn);
    let new = threats(&after) - closings(position);
    let in_mills = position.board().stones_in_mills(position.own());
    let opened = turn.from.filter(|&from| (in_mills & new).contains(from));
    match opened {
        Some(from) if !patterns::can_reach(&after, from) => Some(Idea::OpensMill(from.set())),
        _ => new.first().map(|point| Idea::Threatens(point.set())),
    }
}

fn defending_ideas(position: &Position, turn: Turn) -> impl Iterator<Item = Idea> {
    let blocks = patterns::mill_through(position, position.other(), turn.to)
        .filter(|_| threats(position).contains(turn.to))
        .map(Idea::BlocksMill);
    let without_capture = handed_over(position, if turn.is_take() { turn } else { turn.step() });
    let prevented = closings(&without_capture) - closings(&handed_over(position, turn));
    let breaks = (!prevented.is_empty()).then_some(Idea::BreaksThreat(prevented));
    let can_fork = |position: Position| {
        position.turns().iter().any(|&fork| patterns::double_threat_made(&position, fork).is_some())
    };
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

fn quiet_idea(position: &Position, turn: Turn) -> Option<Idea> {
    let (after, side) = (handed_over(position, turn), position.side_to_move());
    let exits = patterns::exits(&after, turn.to);
    let change = |side, from: &Position, to: &Position| {
        patterns::room(to, side)?.checked_sub(patterns::room(from, side)?).filter(|&n| n > 0)
    };
    let gained = change(side, position, &after).filter(|_| turn.from.is_some());
    let could_allow_mill = || {
        position.turns().iter().any(|&other| !closings(&handed_over(position, other)).is_empty())
    };
    (turn.from.is_none() && !turn.is_take() && exits >= CROSSING_EXITS)
        .then_some(Idea::TakesCrossing(exits))
        .or(gained.map(Idea::GainsRoom))
        .or_else(|| change(side.opponent(), &after, position).map(Idea::Cramps))
        .or_else(|| (closings(&after).is_empty() && could_allow_mill()).then_some(Idea::StaysSafe))
}

/// What is wrong with the played turn, beside a better one. It is empty if nothing shows.
pub fn faults(position: &Position, played: &Line, better: &Line) -> Vec<Fault> {
    if played.turn == better.turn {
        return Vec::new();
    }
    let (lost, kept) = (Exchange::of(position, played), Exchange::of(position, better));
    let mut faults = Vec::new();
    if lets_fly(position, played.turn) && !lets_fly(position, better.turn) {
        faults.push(Fault::LetsFly);
    }
    let answer = punishment(position, played);
    let same_kind = |fault| Some(std::mem::discriminant(&fault?));
    if same_kind(answer) != same_kind(punishment(position, better)) {
        faults.extend(answer);
    }
    if lost.ends_blocked && !kept.ends_blocked {
        faults.push(Fault::GetsTrapped);
    }
    faults.extend(missed_chance(position, played.turn, better.turn));
    if faults.is_empty() && lost.balance < kept.balance.min(0) {
        faults.extend(lost.first_lost.map(Fault::LosesStone));
    }
    if let (true, Some(less), Some(more)) = (faults.is_empty(), lost.room, kept.room) {
        faults.extend((less + 1 < more).then_some(Fault::LosesRoom(less)));
    }
    faults.extend(proved_fault(played.assessment, better.assessment));
    faults.sort();
    faults
}

/// What the line's reply does to the mover.
fn punishment(position: &Position, line: &Line) -> Option<Fault> {
    let (after, reply) = (position.after(line.turn), *line.continuation.first()?);
    if after.side_to_move() == position.side_to_move() {
        return None;
    }
    (patterns::mill_closed(&after, reply).map(Fault::AllowsMill))
        .or_else(|| patterns::running_mill_made(&after, reply).map(Fault::AllowsRunningMill))
        .or_else(|| patterns::double_threat_made(&after, reply).map(Fault::AllowsDoubleThreat))
}

fn missed_chance(position: &Position, played: Turn, better: Turn) -> Option<Fault> {
    let mill = patterns::mill_closed(position, better)?;
    if (played.from, played.to) == (better.from, better.to) {
        return Some(Fault::WrongCapture(better.captured() - played.captured()));
    }
    (!patterns::closes(position, played)).then_some(Fault::MissesMill(mill))
}

fn proved_fault(played: Assessment, better: Assessment) -> Option<Fault> {
    match played.exact()? {
        Value::Loss(turns) if better.verdict() != Verdict::Loss => {
            Some(Fault::AllowsWin(turns.map(moves_in)))
        }
        Value::Draw if proved_win(better).is_some() => Some(Fault::MissesWin),
        _ => None,
    }
}

/// The moves that a proved win takes, where known.
fn proved_win(assessment: Assessment) -> Option<Option<u16>> {
    match assessment.exact()? {
        Value::Win(turns) => Some(turns.map(moves_in)),
        _ => None,
    }
}

fn lets_fly(position: &Position, turn: Turn) -> bool {
    let (after, opponent) = (position.after(turn), position.side_to_move().opponent());
    after.flies(opponent) && !position.flies(opponent) && after.hand(opponent) == 0
}

/// What a line comes to for the player who starts it.
#[derive(Default)]
struct Exchange {
    /// Stones taken less stones lost.
    balance: i32,
    /// The moves, counted from 1, that first take and first lose a stone.
    first_taken: Option<u16>,
    first_lost: Option<u16>,
    ends_blocked: bool,
    room: Option<u16>,
}

impl Exchange {
    fn of(position: &Position, line: &Line) -> Self {
        let (mut end, side, mut exchange) = (*position, position.side_to_move(), Self::default());
        for (turn, count) in line.turns().take(HORIZON).zip(1..) {
            if end.takes_a_stone(turn) {
                let (gain, first) = if end.side_to_move() == side {
                    (1, &mut exchange.first_taken)
                } else {
                    (-1, &mut exchange.first_lost)
                };
                first.get_or_insert(moves_in(count));
                exchange.balance +=
                    gain * (turn.captured().len() + end.taken_from_hand(turn)) as i32;
            }
            end = end.after(turn);
        }
        let is_blocked = end
            .outcome()
            .is_some_and(|outcome| outcome == Outcome::win(side.opponent(), Reason::Blocked));
        exchange.ends_blocked = is_blocked;
        exchange.room = patterns::room(&end, side);
        exchange
    }
}

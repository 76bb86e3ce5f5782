//! What sets a played turn apart from a better one. Nothing here is said of one if it is true of both.

use std::mem::discriminant;

use rules::{Position, Reason, Turn, Value, Verdict};
use serde::{Deserialize, Serialize};

use super::patterns::{self, handed_over};
use super::reasons::{self, moves_in};
use super::upshot::Course;
use super::{Assessment, Fault, Gain, HORIZONS, Idea, Line, Upshot};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Comparison {
    pub played: Line,
    pub better: Line,
    /// Of the played turn, the weightiest first. It is empty if nothing shows.
    pub faults: Vec<Fault>,
    /// The same for what speaks for the better turn.
    pub merits: Vec<Idea>,
    /// The first of the [`HORIZONS`] within which either line comes to something.
    pub horizon: usize,
}

impl Comparison {
    /// `rivals` are the lines of all legal turns, or empty if unknown.
    pub fn new(position: &Position, played: Line, better: Line, rivals: &[Line]) -> Self {
        let mut comparison =
            Self { played, better, faults: Vec::new(), merits: Vec::new(), horizon: 0 };
        let turns = comparison.played.turns().count().max(comparison.better.turns().count());
        for horizon in HORIZONS {
            comparison.horizon = horizon;
            if turns <= horizon + 1 || comparison.shows_something(position) {
                break;
            }
        }
        if comparison.played.turn != comparison.better.turn {
            comparison.faults = comparison.faults(position);
            comparison.merits = comparison.merits(position, rivals);
        }
        comparison
    }

    /// What the opponent gains by the played turn.
    pub fn damage(&self, position: &Position) -> Option<Upshot> {
        Upshot::of(
            position,
            position.side_to_move().opponent(),
            &self.played,
            &self.better,
            self.horizon,
        )
    }

    /// What the mover gains by the better one.
    pub fn point(&self, position: &Position) -> Option<Upshot> {
        Upshot::of(position, position.side_to_move(), &self.better, &self.played, self.horizon)
    }

    /// A lost draw has to show as damage. A lost win may show as what the better turn gains.
    pub fn shows_something(&self, position: &Position) -> bool {
        let could_gain = self.played.assessment.verdict() != Verdict::Loss
            || self.better.assessment.verdict() != Verdict::Draw;
        self.damage(position).is_some() || could_gain && self.point(position).is_some()
    }

    fn faults(&self, position: &Position) -> Vec<Fault> {
        let (played, better) = (self.played.turn, self.better.turn);
        let mut faults = Vec::from_iter(self.answer(position));
        if patterns::lets_fly(position, played) && !patterns::lets_fly(position, better) {
            faults.push(Fault::LetsFly);
        }
        faults.extend(missed_mill(position, played, better));
        let later = self.later_fault(position);
        faults.extend(later.filter(|&later| faults.is_empty() || later == Fault::GetsTrapped));
        faults.extend(proved_fault(self.played.assessment, self.better.assessment));
        faults.sort();
        faults
    }

    /// What the line's reply does, unless some reply does the same to the better turn.
    fn answer(&self, position: &Position) -> Option<Fault> {
        let fault = |after: &Position, reply: Turn| {
            (patterns::mill_closed(after, reply).map(Fault::AllowsMill))
                .or_else(|| patterns::running_mill_made(after, reply).map(Fault::AllowsRunningMill))
                .or_else(|| {
                    patterns::double_threat_made(after, reply).map(Fault::AllowsDoubleThreat)
                })
        };
        let (after, other) =
            (position.after(self.played.turn), handed_over(position, self.better.turn));
        let reply = self
            .played
            .continuation
            .first()
            .filter(|_| after.side_to_move() != position.side_to_move());
        let found = fault(&after, *reply?)?;
        let mut shared = other.turns().into_iter().filter_map(|reply| fault(&other, reply));
        shared.all(|shared| discriminant(&shared) != discriminant(&found)).then_some(found)
    }

    fn later_fault(&self, position: &Position) -> Option<Fault> {
        let opponent = position.side_to_move().opponent();
        let [lost, kept] = [&self.played, &self.better]
            .map(|it| Course::new(position, opponent, it, self.horizon));
        let loses_stone = match kept.lead_at_end() {
            ..=0 => lost.first_beyond(0).map(|turns| Fault::LosesStone(moves_in(turns as u16))),
            some => lost.first_beyond(some).map(|_| Fault::LosesMore),
        };
        let [damage, point] =
            [self.damage(position), self.point(position)].map(|it| Some(it?.gain));
        let binds_too = || {
            Upshot::of(position, position.side_to_move(), &self.played, &self.better, self.horizon)
                .is_some()
        };
        match (damage, point) {
            (Some(Gain::Game(Reason::Blocked)), _) => Some(Fault::GetsTrapped),
            _ if loses_stone.is_some() => loses_stone,
            (_, Some(Gain::Stones(_) | Gain::RunningMill(_))) => Some(Fault::MissesStone),
            (Some(Gain::Bind(bind)), _) => Some(Fault::GetsBound(bind)),
            (_, Some(Gain::Game(Reason::Blocked))) => Some(Fault::MissesBind),
            (_, Some(Gain::Bind(_))) if !binds_too() => Some(Fault::MissesBind),
            _ => None,
        }
    }

    fn merits(&self, position: &Position, rivals: &[Line]) -> Vec<Idea> {
        let shared = reasons::all_that_holds(position, &self.played);
        let is_own = |idea: &Idea| {
            !matches!(idea, Idea::BestOf(_))
                && shared.iter().all(|it| discriminant(it) != discriminant(idea))
        };
        let mut merits = reasons::ideas(position, &self.better, rivals);
        merits.retain(is_own);
        if merits.iter().all(|idea| idea.is_verdict()) {
            merits.extend(reasons::quiet_ideas(position, self.better.turn).find(is_own));
        }
        merits.sort();
        merits
    }
}

fn missed_mill(position: &Position, played: Turn, better: Turn) -> Option<Fault> {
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
        Value::Draw if matches!(better.exact(), Some(Value::Win(_))) => Some(Fault::MissesWin),
        _ => None,
    }
}

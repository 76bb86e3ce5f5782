//! One request to the coach, answered while its data arrives: with estimates first, and again
//! whenever more has become exact.

use std::collections::BTreeSet;

use rules::{Position, Value};

use super::answer::{Searched, analyse, limits};
use super::reviewer::Reviewer;
use super::{Effort, REVIEW_NODES, Reply, Request, handle};
use crate::data::DataFile;
use crate::{Engine, Knowledge, Level, Limits, Needs};

/// Few enough that the worker soon listens again, and so is not terminated with its downloads.
const INTERIM_NODES: u64 = 1_000_000;

pub struct Consultation {
    pub request: Request,
    /// The tables that a review uses, the most needed first.
    files: Vec<DataFile>,
    /// What the last answer was given with.
    known: Option<Known>,
    reviewer: Option<Reviewer>,
    /// An analysis whose last search is over, with the positions whose values its lines await.
    checking: Option<(Searched, Vec<Position>)>,
}

/// What follows a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advance {
    Working,
    /// It has said all that it can without more data.
    Waiting,
    /// What it has found needs further files, so its needs must be asked for again.
    Wanting,
    Done,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Known {
    /// How much is known, which grows with each file that is worth another answer.
    Partial(usize),
    Final,
}

impl Consultation {
    pub fn new(request: Request, knowledge: &mut Knowledge) -> Self {
        let files = match &request {
            Request::Review(game) => knowledge.wanted_in_order(game.positions(), Level::Max),
            _ => Vec::new(),
        };
        Self { request, files, known: None, reviewer: None, checking: None }
    }

    pub fn needs(&self, knowledge: &mut Knowledge) -> Needs {
        if let Some((_, awaited)) = &self.checking {
            // A line is not worth the megabytes of another ending.
            let files = awaited.iter().flat_map(|position| match position.own_hand() {
                0 => knowledge.wanted_of_pack(&[*position], Level::Max),
                _ => knowledge.wanted_for_value(position),
            });
            let helpful = Vec::from_iter(BTreeSet::from_iter(files));
            return Needs { helpful, ..Needs::default() };
        }
        match &self.request {
            Request::Hint(game) => knowledge.needs(&game.position(), Level::Max),
            Request::Analyse(position, effort) => {
                let mut needs = knowledge.needs(position, Level::Max);
                if *effort == Effort::Replies {
                    let replied = Vec::from_iter(results(*position).flat_map(results));
                    let mut more = knowledge.wanted_to_rate(position, &position.turns());
                    more.extend(knowledge.wanted_of_book(&replied));
                    more.retain(|file| !needs.helpful.contains(file));
                    needs.later.retain(|file| !more.contains(file));
                    needs.helpful.extend(more);
                    if needs.helpful.is_empty() {
                        needs.helpful = knowledge.wanted_of_pack(&replied, Level::Max);
                    }
                }
                needs
            }
            Request::Review(game) => {
                let mut helpful = knowledge.wanted_of_pack(game.positions(), Level::Max);
                helpful.extend(self.files.iter().filter(|file| !knowledge.has(file)).cloned());
                if helpful.is_empty() {
                    helpful = wanted_for_better_turns(game.positions(), knowledge);
                }
                Needs { helpful, ..Needs::default() }
            }
            Request::Compare(position, _) => Needs {
                helpful: Vec::from_iter(knowledge.lacking_net(position.rules())),
                ..Needs::default()
            },
            Request::SetEnding(ending, ..) | Request::Rule(ending, _) => {
                Needs { required: ending.wanted(knowledge), ..Needs::default() }
            }
        }
    }

    /// Whether its last step takes seconds.
    pub fn ends_in_long_search(&self, knowledge: &Knowledge) -> bool {
        self.checking.is_none()
            && matches!(&self.request, Request::Analyse(position, _) if !knowledge.knows_every_turn(position))
    }

    /// Takes one step. `has_all` tells that no more of its data will come.
    pub fn advance(
        &mut self,
        engine: &mut Engine,
        has_all: bool,
        reply: &mut dyn FnMut(Reply),
    ) -> Advance {
        if self.checking.is_some() {
            return if has_all { self.check(engine, reply) } else { Advance::Waiting };
        }
        if let (&Request::Analyse(position, effort @ Effort::Usual), true) =
            (&self.request, has_all)
        {
            self.checking =
                Some((analyse(position, effort, engine, limits(effort), reply), Vec::new()));
            return self.check(engine, reply);
        }
        // A review that is under way is only cut short for the last one.
        if has_all || self.reviewer.is_none() {
            let known = if has_all { Known::Final } else { self.known(&engine.knowledge) };
            if self.known.replace(known) != Some(known) {
                self.begin(engine, has_all, reply);
            }
        }
        let (Request::Review(game), Some(reviewer)) = (&self.request, &mut self.reviewer) else {
            return if has_all { Advance::Done } else { Advance::Waiting };
        };
        match reviewer.next(game, engine) {
            Some(turn) => reply(Reply::Reviewed(turn)),
            None => self.reviewer = None,
        }
        Advance::Working
    }

    /// It ends when it would await the same values again, as their files cannot be had.
    fn check(&mut self, engine: &mut Engine, reply: &mut dyn FnMut(Reply)) -> Advance {
        let Some((searched, wanted)) = &mut self.checking else { return Advance::Done };
        let before = std::mem::replace(wanted, searched.tell(engine, reply));
        if wanted.iter().all(|position| before.contains(position)) {
            Advance::Done
        } else {
            Advance::Wanting
        }
    }

    fn begin(&mut self, engine: &mut Engine, has_all: bool, reply: &mut dyn FnMut(Reply)) {
        match &self.request {
            Request::Review(game) => {
                self.reviewer = Some(Reviewer::new(game, engine, REVIEW_NODES));
            }
            &Request::Analyse(position, effort) if !has_all => {
                analyse(position, effort, engine, Limits::nodes(INTERIM_NODES), reply)
                    .tell(engine, reply);
            }
            request => handle(request.clone(), engine, reply),
        }
    }

    fn known(&self, knowledge: &Knowledge) -> Known {
        let count = |position: &Position| {
            let values =
                results(*position).chain([*position]).filter_map(|near| knowledge.probe(&near));
            values.count() + usize::from(knowledge.lacking_net(position.rules()).is_none())
        };
        Known::Partial(match &self.request {
            Request::Hint(game) => count(&game.position()),
            Request::Analyse(position, _) => count(position),
            Request::Review(game) => game.positions().iter().map(count).sum(),
            Request::Compare(..) | Request::SetEnding(..) | Request::Rule(..) => 0,
        })
    }
}

/// The positions one turn on.
fn results(from: Position) -> impl Iterator<Item = Position> {
    from.turns().into_iter().map(move |turn| from.after(turn))
}

/// A turn that gave away a draw is shown beside one that keeps it. A win is only ever known by such
/// a turn, so it needs nothing more.
fn wanted_for_better_turns(positions: &[Position], knowledge: &mut Knowledge) -> Vec<DataFile> {
    let mut files = Vec::new();
    for (before, after) in positions.iter().zip(&positions[1..]) {
        let is_drawn = |position: &Position| knowledge.probe(position) == Some(Value::Draw);
        let is_slip = is_drawn(before) && matches!(knowledge.probe(after), Some(Value::Win(_)));
        if is_slip && !results(*before).any(|result| is_drawn(&result)) {
            files.extend(results(*before).flat_map(|result| knowledge.wanted_for_value(&result)));
        }
    }
    files
}

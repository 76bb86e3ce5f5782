//! Answers the coach's requests with the engine and the data at hand. This runs in the worker.

use rules::{Game, Position, Turn, Verdict};

use super::lines::{Ceiling, all_lines, best_line, by_itself, compare, sorted_lines};
use super::reviewer::Reviewer;
use super::{
    Advice, Analysis, Assessment, Effort, Line, Replies, Reply, Request, ReviewedTurn, ending,
    limit, reasons, soundness,
};
use crate::{Engine, Limits};

const HINT_NODES: u64 = 1_000_000;
const ANALYSIS_NODES: u64 = 12_000_000;
/// For each position of a reviewed game.
pub const REVIEW_NODES: u64 = 50_000;
/// The best lines, which the page shows unasked, are worth a download to check.
const LINES_IN_SIGHT: usize = 3;

/// Answers a request at one go.
pub fn handle(request: Request, engine: &mut Engine, reply: &mut dyn FnMut(Reply)) {
    match request {
        Request::Hint(game) => hint(&game, engine, reply),
        Request::Compare(position, lines) => {
            reply(Reply::Compared(compare(position, lines, &[], engine, REVIEW_NODES)));
        }
        Request::SetEnding(ending, role, seed) => {
            if let Some(position) = ending.position(role, seed, &engine.knowledge) {
                reply(Reply::Ending(position));
            }
        }
        Request::Rule(_, game) => {
            if let Some(ruling) = ending::rule(&game, &engine.knowledge) {
                reply(Reply::Ruled(ruling));
            }
        }
        Request::Analyse(position, effort) => {
            analyse(position, effort, engine, limits(effort), reply).tell(engine, reply);
        }
        Request::Review(game) => {
            review(&game, engine, REVIEW_NODES, &mut |turn| reply(Reply::Reviewed(turn)));
        }
    }
}

fn hint(game: &Game, engine: &mut Engine, reply: &mut dyn FnMut(Reply)) {
    let position = game.position();
    let mut rivals = all_lines(position, engine, HINT_NODES / 2);
    if let Some(mut line) = best_line(game, engine, HINT_NODES) {
        if limit::may_forbid(game, &line) {
            // Exact values leave the limit out, so they promise nothing here.
            line.assessment = Assessment::Estimate(0);
            rivals.clear();
        }
        reply(Reply::Hint(Advice { ideas: reasons::ideas(&position, &line, &rivals), line }));
    }
}

pub(super) fn limits(effort: Effort) -> Limits {
    match effort {
        Effort::Endless => Limits::default(),
        Effort::Usual | Effort::Replies => Limits::nodes(ANALYSIS_NODES),
    }
}

/// What a search has found, before its lines are checked.
pub(super) struct Searched {
    position: Position,
    analysis: Analysis,
}

impl Searched {
    /// Replies with the lines as far as they are sound, and gives the positions whose values would
    /// check more.
    pub fn tell(&mut self, engine: &mut Engine, reply: &mut dyn FnMut(Reply)) -> Vec<Position> {
        let check = |line| soundness::checked(&self.position, line, engine);
        let (lines, lacking): (Vec<Line>, Vec<_>) =
            self.analysis.lines.iter_mut().map(check).unzip();
        tell(&self.position, Analysis { lines, ..self.analysis.clone() }, reply);
        lacking.into_iter().take(LINES_IN_SIGHT).flatten().collect()
    }
}

fn tell(position: &Position, mut analysis: Analysis, reply: &mut dyn FnMut(Reply)) {
    if let Some(best) = analysis.lines.first() {
        analysis.ideas = reasons::ideas(position, best, &analysis.lines);
        reply(Reply::Analysis(analysis));
    }
}

/// Replies at each depth.
pub(super) fn analyse(
    position: Position,
    effort: Effort,
    engine: &mut Engine,
    limits: Limits,
    reply: &mut dyn FnMut(Reply),
) -> Searched {
    let replies = if effort == Effort::Replies { replies(&position, engine) } else { Vec::new() };
    let ceiling = Ceiling::of(&position, &engine.knowledge);
    let found = |analysis: &crate::Analysis| Analysis {
        lines: sorted_lines(analysis, &ceiling),
        ideas: Vec::new(),
        depth: analysis.depth,
        replies: replies.clone(),
    };
    // The lines cannot be checked while the search has the engine.
    let has_values = engine.probe(&position).is_some()
        || !engine.knowledge.wanted_for_value(&position).is_empty();
    let last = engine.analyse(&by_itself(position), limits, &mut |depth| {
        let mut analysis = found(depth);
        for line in analysis.lines.iter_mut().filter(|_| has_values) {
            line.continuation.clear();
        }
        tell(&position, analysis, reply);
    });
    Searched { position, analysis: found(&last) }
}

fn replies(position: &Position, engine: &Engine) -> Vec<Replies> {
    let count = |to: Turn| {
        let (after, mut losing) = (position.after(to), 0);
        let all = Some(after.turns()).filter(|all| !all.is_empty())?;
        for &reply in &all {
            losing += u16::from(engine.probe(&after.after(reply))?.verdict() == Verdict::Win);
        }
        Some(Replies { to, all: all.len() as u16, losing })
    };
    position.turns().into_iter().filter_map(count).collect()
}

/// Reports the turns from the last to the first.
pub fn review(game: &Game, engine: &mut Engine, nodes: u64, report: &mut dyn FnMut(ReviewedTurn)) {
    let mut reviewer = Reviewer::new(game, engine, nodes);
    std::iter::from_fn(|| reviewer.next(game, engine)).for_each(report);
}

//! Answers the coach's requests with the engine and the data at hand. This runs in the worker.

use rules::{Game, Position, Turn, Verdict};

use super::lines::{Ceiling, all_lines, best_line, by_itself, sorted_lines};
use super::reviewer::Reviewer;
use super::{Advice, Analysis, Effort, Replies, Reply, Request, ReviewedTurn, reasons};
use crate::{Engine, Limits};

const HINT_NODES: u64 = 1_000_000;
const ANALYSIS_NODES: u64 = 12_000_000;
/// For each position of a reviewed game.
pub const REVIEW_NODES: u64 = 50_000;

/// Answers a request at one go.
pub fn handle(request: Request, engine: &mut Engine, reply: &mut dyn FnMut(Reply)) {
    match request {
        Request::Hint(game) => hint(&game, engine, reply),
        Request::Refute(position) => hint(&by_itself(position), engine, reply),
        Request::Analyse(position, effort) => {
            let limits = match effort {
                Effort::Endless => Limits::default(),
                Effort::Usual | Effort::Replies => Limits::nodes(ANALYSIS_NODES),
            };
            analyse(position, effort, engine, limits, reply);
        }
        Request::Review(game) => {
            review(&game, engine, REVIEW_NODES, &mut |turn| reply(Reply::Reviewed(turn)));
        }
    }
}

fn hint(game: &Game, engine: &mut Engine, reply: &mut dyn FnMut(Reply)) {
    let position = game.position();
    let rivals = all_lines(position, engine, HINT_NODES / 2);
    if let Some(line) = best_line(game, engine, HINT_NODES) {
        reply(Reply::Hint(Advice { ideas: reasons::ideas(&position, &line, &rivals), line }));
    }
}

pub(super) fn analyse(
    position: Position,
    effort: Effort,
    engine: &mut Engine,
    limits: Limits,
    reply: &mut dyn FnMut(Reply),
) {
    let replies = if effort == Effort::Replies { replies(&position, engine) } else { Vec::new() };
    let ceiling = Ceiling::of(&position, &engine.knowledge);
    let mut report = |analysis: &crate::Analysis| {
        let lines = sorted_lines(analysis, &ceiling);
        if let Some(best) = lines.first() {
            let ideas = reasons::ideas(&position, best, &lines);
            let replies = replies.clone();
            reply(Reply::Analysis(Analysis { lines, ideas, depth: analysis.depth, replies }));
        }
    };
    let last = engine.analyse(&by_itself(position), limits, &mut report);
    report(&last);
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

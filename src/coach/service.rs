//! Answers the coach's requests with the engine. This runs in the worker.

use super::{Advice, Analysis, Assessment, Grade, Line, Reply, Request, ReviewedTurn, reasons};
use crate::engine::{self, Engine, Limits, Score};
use crate::rules::{Game, MoveLimit, Position, Turn, Value};

const HINT_NODES: u64 = 1_000_000;
const ANALYSIS_NODES: u64 = 12_000_000;
/// For each position of a reviewed game.
pub const REVIEW_NODES: u64 = 50_000;
/// A turn that looks like an error is searched again with this many times the nodes.
const SECOND_LOOK: u64 = 3;

/// The positions whose tables are worth fetching before [`handle`].
pub fn positions(request: &Request) -> Vec<Position> {
    match request {
        Request::Hint(game) => vec![game.position()],
        Request::Analyse(position) => vec![*position],
        Request::Review(game) => game.positions().to_vec(),
        Request::Refute(_) => Vec::new(),
    }
}

pub fn handle(request: Request, engine: &mut Engine, reply: &mut dyn FnMut(Reply)) {
    match request {
        Request::Hint(game) => hint(&game, engine).into_iter().map(Reply::Hint).for_each(reply),
        Request::Refute(position) => {
            hint(&by_itself(position), engine).into_iter().map(Reply::Hint).for_each(reply);
        }
        Request::Analyse(position) => analyse(position, engine, reply),
        Request::Review(game) => {
            review(&game, engine, REVIEW_NODES, &mut |turn| reply(Reply::Reviewed(turn)));
        }
    }
}

fn hint(game: &Game, engine: &mut Engine) -> Option<Advice> {
    let position = game.position();
    let rivals = all_lines(position, engine, HINT_NODES / 2);
    let line = best_line(game, engine, HINT_NODES)?;
    Some(Advice { ideas: reasons::ideas(&position, &line, &rivals), line })
}

fn analyse(position: Position, engine: &mut Engine, reply: &mut dyn FnMut(Reply)) {
    let mut report = |analysis: &engine::Analysis| {
        let lines = sorted_lines(analysis);
        if let Some(best) = lines.first() {
            let ideas = reasons::ideas(&position, best, &lines);
            reply(Reply::Analysis(Analysis { lines, ideas }));
        }
    };
    let last = engine.analyse(&by_itself(position), Limits::nodes(ANALYSIS_NODES), &mut report);
    report(&last);
}

/// Goes from the last turn to the first, so that each search can use what the later ones found.
pub fn review(game: &Game, engine: &mut Engine, nodes: u64, report: &mut dyn FnMut(ReviewedTurn)) {
    let mut answer = best_line(&by_itself(game.position()), engine, nodes);
    for (ply, &turn) in game.turns().iter().enumerate().rev() {
        let position = game.positions()[ply];
        let is_last = ply + 1 == game.turns().len();
        let played = if is_last && game.outcome().is_some_and(|end| end.winner.is_none()) {
            Line { turn, assessment: Assessment::Exact(Value::Draw), continuation: Vec::new() }
        } else {
            line_before(&position, turn, answer.as_ref())
        };
        let (played, best) = compare(position, played, engine, nodes);
        answer = Some(best.clone());
        report(explain(position, ply as u16, played, best, engine, nodes));
    }
}

/// The line of a turn, given the best line of the position after it.
fn line_before(position: &Position, turn: Turn, answer: Option<&Line>) -> Line {
    let ending = || Assessment::Exact(position.after(turn).final_value().unwrap_or(Value::Draw));
    let assessment = answer.map_or_else(ending, |answer| answer.assessment).before_turn();
    Line { turn, assessment, continuation: answer.into_iter().flat_map(Line::turns).collect() }
}

/// The played line as it is finally judged, and the best line, which may be the same.
fn compare(position: Position, mut played: Line, engine: &mut Engine, nodes: u64) -> (Line, Line) {
    let game = by_itself(position);
    let mut best = best_line(&game, engine, nodes).unwrap_or_else(|| played.clone());
    if Grade::of(best.assessment, played.assessment).is_some() {
        let nodes = nodes * SECOND_LOOK;
        if played.assessment.exact().is_none() {
            let answer = best_line(&by_itself(position.after(played.turn)), engine, nodes);
            played = line_before(&position, played.turn, answer.as_ref());
        }
        best = best_line(&game, engine, nodes).unwrap_or(best);
    }
    if best.turn == played.turn && played.assessment.exact().is_none() {
        played = best.clone();
    }
    if best.turn == played.turn || best.assessment.preference() <= played.assessment.preference() {
        best = played.clone();
    }
    (played, best)
}

fn explain(
    position: Position,
    ply: u16,
    played: Line,
    best: Line,
    engine: &mut Engine,
    nodes: u64,
) -> ReviewedTurn {
    let (mut rivals, mut faults) = (Vec::new(), Vec::new());
    if Grade::of(best.assessment, played.assessment).is_some() {
        rivals = all_lines(position, engine, nodes);
        faults = reasons::faults(&position, &played, &best);
    }
    let ideas = reasons::ideas(&position, &best, &rivals);
    ReviewedTurn { ply, played, best: Advice { line: best, ideas }, faults }
}

/// A position without history, as exact values see it.
fn by_itself(position: Position) -> Game {
    Game::from_position(position, MoveLimit::Off)
}

fn best_line(game: &Game, engine: &mut Engine, nodes: u64) -> Option<Line> {
    engine.search(game, Limits::nodes(nodes), &mut |_| {}).lines.first().map(line)
}

fn all_lines(position: Position, engine: &mut Engine, nodes: u64) -> Vec<Line> {
    sorted_lines(&engine.analyse(&by_itself(position), Limits::nodes(nodes), &mut |_| {}))
}

fn sorted_lines(analysis: &engine::Analysis) -> Vec<Line> {
    let mut lines: Vec<Line> = analysis.lines.iter().map(line).collect();
    lines.sort_by_key(|line| std::cmp::Reverse(line.assessment.preference()));
    lines
}

fn line(line: &engine::Line) -> Line {
    let assessment = match line.score {
        Score::Estimate(hundredths) => Assessment::Estimate(expected_result(hundredths)),
        Score::WinWithin(turns) => Assessment::Exact(Value::Win(Some(turns))),
        Score::LossWithin(turns) => Assessment::Exact(Value::Loss(Some(turns))),
        Score::Exact(value) => Assessment::Exact(value),
    };
    Line { turn: line.turn, assessment, continuation: line.continuation.clone() }
}

/// The chance of a win less that of a loss, for a score in hundredths of a stone.
fn expected_result(hundredths: i16) -> i16 {
    /// The score at which a win is as likely as not, and how fast that changes.
    const EVEN_ODDS: f32 = 130.0;
    const SPREAD: f32 = 43.0;
    let chance = |score: f32| 1.0 / (1.0 + ((EVEN_ODDS - score) / SPREAD).exp());
    let score = f32::from(hundredths);
    ((chance(score) - chance(-score)) * f32::from(Assessment::CERTAIN)) as i16
}

//! The engine's lines as the coach gives them: never at odds with a value that is known.

use rules::{Game, MoveLimit, Position, Turn, Value, Verdict};

use super::{Assessment, Comparison, HORIZONS, Line};
use crate::{Engine, Knowledge, Limits, Score};

/// Each turn of a line that is played out gets so many hundredths of a reviewed turn's nodes.
const STEP_SHARE: u64 = 30;

/// A position without history, as exact values see it.
pub fn by_itself(position: Position) -> Game {
    Game::from_position(position, MoveLimit::Off)
}

pub fn best_line(game: &Game, engine: &mut Engine, nodes: u64) -> Option<Line> {
    let analysis = engine.search(game, Limits::nodes(nodes), &mut |_| {});
    let ceiling = Ceiling::of(&game.position(), &engine.knowledge);
    sorted_lines(&analysis, &ceiling).into_iter().next()
}

/// Plays two lines out, a stretch at a time, until they come to something.
pub fn compare(
    position: Position,
    mut lines: [Line; 2],
    rivals: &[Line],
    engine: &mut Engine,
    nodes: u64,
) -> Comparison {
    let nodes = nodes * STEP_SHARE / 100;
    let mut compare_within = |horizon| {
        lines.iter_mut().for_each(|line| play_out(position, line, horizon + 1, engine, nodes));
        let [played, better] = lines.clone();
        Comparison::new(&position, played, better, rivals)
    };
    let mut comparison = compare_within(HORIZONS[0]);
    for &horizon in &HORIZONS[1..] {
        if !comparison.shows_something(&position) {
            comparison = compare_within(horizon);
        }
    }
    comparison
}

/// Each further turn is searched by itself, as the end of a search's own line is little more than a
/// guess.
fn play_out(position: Position, line: &mut Line, turns: usize, engine: &mut Engine, nodes: u64) {
    let mut game = by_itself(position);
    let mut is_legal = line.turns().all(|turn| game.play(turn).is_ok());
    while is_legal && game.turns().len() < turns {
        let next = engine.most_direct(&game, Limits::nodes(nodes));
        is_legal = next.is_some_and(|turn| game.play(turn).is_ok());
    }
    line.continuation = game.turns().iter().skip(1).copied().collect();
}

pub fn all_lines(position: Position, engine: &mut Engine, nodes: u64) -> Vec<Line> {
    let analysis = engine.analyse(&by_itself(position), Limits::nodes(nodes), &mut |_| {});
    sorted_lines(&analysis, &Ceiling::of(&position, &engine.knowledge))
}

pub fn sorted_lines(analysis: &crate::Analysis, ceiling: &Ceiling) -> Vec<Line> {
    let mut lines: Vec<Line> = analysis.lines.iter().map(|l| ceiling.cap(line(l))).collect();
    lines.sort_by_cached_key(|line| std::cmp::Reverse(line.assessment.preference()));
    lines
}

/// The best that each turn of a position can be worth. The last positions of the book, and those
/// whose tables have only partly come, have a value although their turns have none.
pub struct Ceiling {
    is_lost: bool,
    cannot_win: Vec<Turn>,
    /// Otherwise a number of turns does not tell how many moves each side makes.
    alternates: bool,
}

impl Ceiling {
    pub fn of(position: &Position, knowledge: &Knowledge) -> Self {
        let verdict = knowledge.probe(position).map(Value::verdict);
        let cannot_win = |&turn: &_| {
            verdict == Some(Verdict::Draw) || knowledge.rules_out_loss(&position.after(turn))
        };
        Self {
            is_lost: verdict == Some(Verdict::Loss),
            alternates: position.alternates(),
            cannot_win: position.turns().into_iter().filter(cannot_win).collect(),
        }
    }

    pub fn cap(&self, line: Line) -> Line {
        let assessment = match line.assessment {
            Assessment::Estimate(_) if self.is_lost => Assessment::Exact(Value::Loss(None)),
            Assessment::Estimate(1..) if self.cannot_win.contains(&line.turn) => {
                Assessment::Estimate(0)
            }
            Assessment::Exact(value) if !self.alternates => {
                Assessment::Exact(value.verdict().into())
            }
            assessment => assessment,
        };
        Line { assessment, ..line }
    }
}

fn line(line: &crate::Line) -> Line {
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

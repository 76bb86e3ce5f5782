//! Judges a game from its last turn to its first, so that each search can use the later ones.
//!
//! The value of a position and the worth of its best line are kept apart. A position can have a
//! known value while none of its turns has, and a turn can be a known draw in a position that
//! might be won.

use rules::{Game, Outcome, Position, Reason, Turn, Value, Verdict};

use super::lines::{self, Ceiling, all_lines, best_line, by_itself};
use super::{
    Advice, Assessment, Comparison, Gain, Grade, Line, ReviewedTurn, Upshot, reasons, soundness,
    stones,
};
use crate::Engine;

/// A turn that looks like an error is searched again with this many times the nodes.
const SECOND_LOOK: u64 = 3;

pub struct Reviewer {
    nodes: u64,
    /// The turns that are left to judge.
    ply: usize,
    /// Of the position after them.
    later: Findings,
}

/// What is known of a position.
struct Findings {
    value: Option<Value>,
    /// `None` once the game is over.
    best: Option<Line>,
}

impl Reviewer {
    pub fn new(game: &Game, engine: &mut Engine, nodes: u64) -> Self {
        let ply = game.turns().len();
        Self { nodes, ply, later: Findings::of(game, ply, engine, nodes) }
    }

    /// Judges the last turn that is left. `game` is the one that it was made for.
    pub fn next(&mut self, game: &Game, engine: &mut Engine) -> Option<ReviewedTurn> {
        self.ply = self.ply.checked_sub(1)?;
        let (ply, position) = (self.ply, game.positions()[self.ply]);
        let turn = position.listed(game.turns()[ply]);
        let ceiling = Ceiling::of(&position, &engine.knowledge);
        let mut played = repetition(game, ply, engine)
            .unwrap_or_else(|| ceiling.cap(self.later.line_before(&position, turn)));
        let mut findings = Findings::of(game, ply, engine, self.nodes);
        if Grade::of(findings.worth(), played.assessment).is_some() {
            let nodes = self.nodes * SECOND_LOOK;
            if played.assessment.exact().is_none() {
                played = ceiling
                    .cap(Findings::of(game, ply + 1, engine, nodes).line_before(&position, turn));
            }
            findings = Findings::of(game, ply, engine, nodes);
        }
        let mut best = self.compare(position, &findings, &mut played, engine);
        self.later = Findings { best: Some(best.clone()), ..findings };
        if best.turn == played.turn && self.later.worth().exact().is_none() {
            // Its own value is no proof that no turn was better.
            best.assessment = self.later.worth();
        }
        Some(self.explain(position, played, best, engine))
    }

    /// The best line, which is the played one unless another is better.
    fn compare(
        &self,
        position: Position,
        findings: &Findings,
        played: &mut Line,
        engine: &mut Engine,
    ) -> Line {
        let mut best = findings.best.clone().unwrap_or_else(|| played.clone());
        let proved = played.assessment.exact().map(Value::verdict);
        if best.turn == played.turn && proved.is_none() {
            *played = best.clone();
        } else if best.turn == played.turn
            && Grade::of(findings.worth(), played.assessment).is_some()
        {
            // The search has not seen what the rest of the game has proved.
            let mut others = all_lines(position, engine, self.nodes * SECOND_LOOK).into_iter();
            best = others.find(|other| other.turn != played.turn).unwrap_or(best);
        }
        let gives_away = findings.value.zip(proved).is_some_and(|(had, has)| has < had.verdict());
        if gives_away && best.assessment.exact().is_none() {
            // Some turn keeps the value, and this is the likeliest.
            best.assessment = Assessment::Estimate(findings.worth().expected());
        }
        let is_better = best.assessment.preference() > played.assessment.preference();
        if is_better && best.turn != played.turn { best } else { played.clone() }
    }

    fn explain(
        &self,
        position: Position,
        played: Line,
        mut best: Line,
        engine: &mut Engine,
    ) -> ReviewedTurn {
        let (mut rivals, mut comparison) = (Vec::new(), None);
        if Grade::of(best.assessment, played.assessment).is_some() {
            rivals = all_lines(position, engine, self.nodes);
            let turns =
                [&played, &best].map(|line| Line { continuation: Vec::new(), ..line.clone() });
            comparison = Some(lines::compare(position, turns, &rivals, engine, self.nodes));
        } else if played.assessment.verdict() != Verdict::Draw {
            comparison = self.spilt_stone(position, &played, engine);
        }
        let ideas = reasons::ideas(&position, &best, &rivals);
        if best.turn != played.turn {
            (best, _) = soundness::checked(&position, &mut best, engine);
        }
        ReviewedTurn {
            ply: self.ply as u16,
            played,
            best: Advice { line: best, ideas },
            comparison,
        }
    }

    /// A turn that is worth as much as the played one, and is a stone better at once.
    fn spilt_stone(
        &self,
        position: Position,
        played: &Line,
        engine: &mut Engine,
    ) -> Option<Comparison> {
        let richer =
            Some(stones::richer_turns(&position, played.turn)).filter(|it| !it.is_empty())?;
        let other = all_lines(position, engine, self.nodes)
            .into_iter()
            .find(|it| richer.contains(&it.turn))?;
        let (had, has) = (played.assessment, other.assessment);
        let lasts = |assessment: Assessment| assessment.exact().and_then(Value::distance).is_some();
        // A stone may be given up, or left standing, to win sooner or to last longer.
        let was_meant = lasts(had) && lasts(has) && has.preference() <= had.preference();
        if was_meant || has.verdict() != had.verdict() || Grade::of(had, has).is_some() {
            return None;
        }
        let [played, other] = [played, &other]
            .map(|it| Line { assessment: it.assessment, ..stones::line(&position, it.turn) });
        let comparison = Comparison::new(&position, played, other, &[]);
        let is_stone = |it: Upshot| matches!(it.gain, Gain::Stones(_) | Gain::RunningMill(_));
        (comparison.damage(&position).or(comparison.point(&position)).is_some_and(is_stone))
            .then_some(comparison)
    }
}

/// The turn that drew the game by repetition is worth that draw, unless it has a known value.
fn repetition(game: &Game, ply: usize, engine: &Engine) -> Option<Line> {
    let has_repeated = game.outcome().is_some_and(|end| end.reason == Reason::Repetition);
    let is_last = ply + 1 == game.turns().len();
    (is_last && has_repeated && engine.probe(&game.position()).is_none()).then(|| Line {
        turn: game.turns()[ply],
        assessment: Assessment::Exact(Value::Draw),
        continuation: Vec::new(),
    })
}

impl Findings {
    fn of(game: &Game, ply: usize, engine: &mut Engine, nodes: u64) -> Self {
        let position = game.positions()[ply];
        if game.outcome_at(ply) == Some(Outcome::draw(Reason::ShortEnding)) {
            return Self { value: Some(Value::Draw), best: None };
        }
        let mut so_far = by_itself(position);
        // Ten turns are too few to leave out, as the move limit is.
        if position.is_short_ending() {
            so_far = game.clone();
            so_far.truncate(ply);
        }
        let best = best_line(&so_far, engine, nodes);
        // A turn that draws leaves open whether another wins.
        let proved = best.as_ref().and_then(|best| best.assessment.exact());
        let proved = proved
            .filter(|&value| value != Value::Draw || engine.knowledge.knows_every_turn(&position));
        let follows_loss = game.positions()[..ply]
            .last()
            .and_then(|earlier| engine.probe(earlier))
            .is_some_and(|value| value.verdict() == Verdict::Loss);
        let value = engine.probe(&position).or(proved).or(follows_loss.then_some(Value::Win(None)));
        Self { value, best }
    }

    fn worth(&self) -> Assessment {
        let best = self.best.as_ref().map_or(Assessment::Estimate(0), |best| best.assessment);
        match (self.value, best.exact()) {
            // The line bounds a distance that the book lacks.
            (Some(value), Some(line)) if value == line.verdict().into() => best,
            (Some(value), _) => Assessment::Exact(value),
            (None, Some(Value::Win(_))) => best,
            (None, _) => Assessment::Estimate(best.expected()),
        }
    }

    /// The line of the turn that leads here.
    fn line_before(&self, before: &Position, turn: Turn) -> Line {
        let continuation = self.best.iter().flat_map(Line::turns).collect();
        Line { turn, assessment: self.worth().across(before, &before.after(turn)), continuation }
    }
}

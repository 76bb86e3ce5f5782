//! The computer as an opponent: its turns at each level, and its answer to an offer of a draw.

use fastrand::Rng;
use rules::{Game, Position, Side, Turn, Value, Verdict};

use super::attention;
use super::style::Style;
use crate::opponent::strategy::Course;
use crate::search::candidate::{Candidate, keep_best_values, keep_highest};
use crate::search::query::{Observer, Query, Settings};
use crate::search::{Breadth, scrambled};
use crate::{Choice, Engine, Guarantee, Lapse, Level, Limits, Score, Solved, is_won_by_white};

/// In its first turns of a game, every level picks among the turns that are this close.
const OPENING_NOISE: i32 = 12;
const OPENING_TURNS: u8 = 2;
/// A turn near the last one comes to mind first, which is worth this part of the noise.
const NEAR_SHARE: i32 = 4;
/// For picking among turns that are all safe: a phone searches them in well under a second.
const REFUGE_NODES: u64 = 300_000;
const DRAW_OFFER_NODES: u64 = 200_000;
/// The estimates up to which it takes a draw, while it has stones to place and afterwards.
const TAKES_DRAW_PLACING: i16 = -60;
const TAKES_DRAW_MOVING: i16 = 15;

impl Engine {
    /// The computer's turn, unless the position has none. [`Level::limits`] is its usual budget.
    ///
    /// Unless the level is timed, the turn depends only on the game, the seed and the data at hand.
    pub fn choose(
        &mut self,
        game: &Game,
        (level, seed): (Level, u64),
        mut limits: Limits,
        observer: Observer,
    ) -> Option<Choice> {
        let level = level.in_position(&game.position());
        let salt = scrambled(game.position().key()) ^ game.turns().len() as u64;
        let mut random = Rng::with_seed(scrambled(seed) ^ salt);
        let proved = |turn, score| Some(Choice { turn, score, guarantee: Some(Guarantee::Holds) });
        let follows =
            self.knowledge.follows_policy(game.rules(), game.position().side_to_move(), level);
        let (mut allowed, mut guarantee) = (None, None);
        let contempt_side = Some(game.position().side_to_move());
        let style = Style::of(level).pressing(&game.position());
        let mut settings =
            Settings { contempt_side, trained: style.trained, ..Settings::of(game, level) };
        match follows.then(|| self.knowledge.strategy.course(game)) {
            Some(Ok(Course::Win(win))) => return proved(win.turn, Score::WinWithin(win.turns)),
            // Being proved not to lose says nothing more of their value.
            Some(Ok(Course::Any(turns))) => {
                let place = random.u32(..turns.len().max(1) as u32) as usize;
                return proved(*turns.get(place)?, Score::Estimate(0));
            }
            Some(Ok(Course::Best(turns))) => {
                allowed = Some(turns);
                guarantee = Some(Guarantee::Holds);
                limits = limits.and(Limits::nodes(REFUGE_NODES));
                // Neither earlier searches nor the tables that happen to be at hand may matter.
                settings.uses_tables = false;
                self.clear();
            }
            Some(Err(lapse)) => guarantee = Some(Guarantee::Off(lapse)),
            None => {}
        }
        let mut candidates = self.shortlist(game, (level, style), allowed.as_deref(), &mut random);
        if level == Level::Unbeatable && !follows {
            guarantee = Some(self.keep_proved(game, &mut candidates));
        }
        let is_settled =
            candidates.len() == 1 || candidates.first()?.value.and_then(Value::distance).is_some();
        let mut limits = if is_settled { limits.and(Limits::depth(2)) } else { limits };
        if !level.is_timed() {
            limits = limits.and(Limits::nodes(style.nodes as u64));
            self.clear();
        }
        let query = Query { game, candidates, breadth: Breadth::Best, limits, settings };
        let line = self.run(query, observer).lines.pop()?;
        Some(Choice { turn: line.turn, score: line.score, guarantee })
    }

    /// The turns that a level considers, in random order. `allowed` narrows the legal ones.
    fn shortlist(
        &self,
        game: &Game,
        (level, style): (Level, Style),
        allowed: Option<&[Turn]>,
        random: &mut Rng,
    ) -> Vec<Candidate> {
        let (position, focus) = (game.position(), attention::focus(game));
        // A policy does not ask for the pack, so what happens to be at hand of that must not matter.
        let knowing = if allowed.is_some() { Level::Eight } else { level };
        let exact = self.knowledge.exact(game.rules(), knowing);
        let mut candidates = Candidate::all(game, exact);
        candidates.retain(|candidate| allowed.is_none_or(|turns| turns.contains(&candidate.turn)));
        let placed = position.rules().stones() - position.own_hand();
        let noise = style.noise.max(if placed < OPENING_TURNS { OPENING_NOISE } else { 0 });
        // `Rng::shuffle` draws `usize`s, which would differ between the browser and the command line.
        for index in 0..candidates.len() {
            let is_near = focus.contains(candidates[index].turn.to);
            candidates[index].bonus =
                random.i32(0..=noise) + i32::from(is_near) * style.noise / NEAR_SHARE;
            candidates.swap(index, random.u32(0..=index as u32) as usize);
        }
        keep_best_values(&mut candidates, game, exact.value(&position));
        if style.oversight > 0
            && random.i32(0..1000) < attention::chance_to_overlook(game, style.oversight)
        {
            keep_highest(&mut candidates, |c| attention::appeal(&position, c.turn) + c.bonus);
        }
        candidates
    }

    /// Whether these turns of the best value are proved to hold. On a small board it leaves the
    /// one that is most testing.
    fn keep_proved(&self, game: &Game, candidates: &mut Vec<Candidate>) -> Guarantee {
        let rules = game.rules();
        if !Level::Unbeatable.is_proved_in(rules) {
            return Guarantee::Off(Lapse::OtherRules);
        }
        // There the proof is of White's win, and the pack only takes the chances that Black is given.
        if Solved::of(rules).is_some_and(Solved::has_winning_policy) {
            let lapse = if game.is_set_up() { Lapse::EditedPosition } else { Lapse::LostPosition };
            let is_offered = self.knowledge.offers(rules, Level::Unbeatable);
            return Guarantee::Off(if is_offered { lapse } else { Lapse::MissingData });
        }
        let value = self.knowledge.exact(rules, Level::Unbeatable).value(&game.position());
        let keeps = |value: &Value| {
            candidates.iter().all(|it| it.value.map(Value::verdict) == Some(value.verdict()))
        };
        let is_offered = self.knowledge.offers(rules, Level::Unbeatable);
        let Some(value) = value.filter(|value| is_offered && keeps(value)) else {
            return Guarantee::Off(Lapse::MissingData);
        };
        if Solved::of(rules).is_none() {
            keep_highest(candidates, |candidate| self.ways_to_go_wrong(game, candidate.turn));
            candidates.truncate(1);
        }
        match value.verdict() {
            Verdict::Loss => Guarantee::Off(Lapse::LostPosition),
            Verdict::Draw | Verdict::Win => Guarantee::Holds,
        }
    }

    /// The replies to a turn that give away the opponent's value.
    fn ways_to_go_wrong(&self, game: &Game, turn: Turn) -> usize {
        let after = game.position().after(turn);
        let verdict = |position: &Position| self.probe(position).map(Value::verdict);
        let held = verdict(&after).map(Verdict::reversed);
        let goes_wrong = |&&reply: &&Turn| verdict(&after.after(reply)) > held;
        let ends_game = game.draws_by_repetition(turn);
        if ends_game { 0 } else { after.turns().iter().filter(goes_wrong).count() }
    }

    /// Whether the computer, playing `side`, takes a draw. It judges as well as its level plays.
    pub fn accepts_draw(&mut self, game: &Game, level: Level, side: Side) -> bool {
        let (position, rules) = (game.position(), game.rules());
        // The policy that wins needs no pack, so the search may not know what it would give up.
        if is_won_by_white(rules)
            && self.knowledge.follows_policy(rules, side, level)
            && !self.knowledge.strategy.has_lapsed(game, side)
        {
            return false;
        }
        let style = Style { oversight: 0, noise: 0, ..Style::of(level) };
        let candidates = self.shortlist(game, (level, style), None, &mut Rng::with_seed(0));
        let limits = Limits::nodes(DRAW_OFFER_NODES.min(style.nodes as u64));
        let settings = Settings::of(game, level);
        self.clear();
        let query = Query { game, candidates, breadth: Breadth::Best, limits, settings };
        let Some(line) = self.run(query, &mut |_| ()).lines.pop() else { return false };
        let is_mover = side == position.side_to_move();
        let is_placing = position.hand(side) > 0;
        match if is_mover { line.score } else { line.score.before_turn() } {
            Score::Estimate(estimate) if is_placing => estimate <= TAKES_DRAW_PLACING,
            Score::Estimate(estimate) => estimate <= TAKES_DRAW_MOVING,
            // The empty board is a draw too, but there the opponent has everything still to prove.
            Score::Exact(Value::Draw) => {
                !is_placing && position.total(side) <= position.total(side.opponent())
            }
            score => score.verdict() == Some(Verdict::Loss),
        }
    }
}

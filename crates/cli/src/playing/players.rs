//! Those who can play in a match.

use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use engine::{Engine, Level};
use fastrand::Rng;
use rules::{Game, MoveLimit, Position, Rules, Turn};

use super::budget::Budget;
use super::contestant::{Contestant, Kind};
use super::external::{Dialect, External};
use crate::loading::load_all;
use crate::novice::novice_turn;
use crate::solving::Solution;
use crate::solving::sources::{Folder, engine_with};

enum Chooser<'a> {
    Solution(&'a Solution),
    Engine(Box<Engine>, Level),
    External(External),
    Novice,
    Random,
}

pub struct Player<'a> {
    chooser: Chooser<'a>,
    budget: Budget,
    random_share: f64,
    seed: u64,
    random: Rng,
}

/// A legal turn. Turns that were mixed in at random have no time.
pub struct Answer {
    pub turn: Turn,
    pub time: Option<Duration>,
}

impl<'a> Player<'a> {
    pub fn new(
        contestant: &Contestant,
        (rules, limit): (Rules, MoveLimit),
        solution: Option<&'a Solution>,
    ) -> Result<Self> {
        let external = |dialect, command: &str| {
            External::start(dialect, command, (rules, limit), &contestant.options)
                .map(Chooser::External)
        };
        let chooser = match &contestant.kind {
            Kind::Level(level) => {
                let pack = contestant.pack.as_deref().map(Folder::pack).transpose()?.map(Arc::new);
                let mut engine = Box::new(engine_with(pack.as_ref()));
                if contestant.has_data {
                    load_all(&mut engine, rules, *level, pack.as_deref().and_then(Folder::packs))?;
                }
                Chooser::Engine(engine, *level)
            }
            Kind::Solution => Chooser::Solution(solution.context("it needs --solution")?),
            Kind::Novice => Chooser::Novice,
            Kind::Random => Chooser::Random,
            Kind::Uci(command) => external(Dialect::Standard, command)?,
            Kind::Sanmill(path) => external(Dialect::Sanmill, path)?,
        };
        let &Contestant { budget, random_share, .. } = contestant;
        Ok(Self { chooser, budget, random_share, seed: 0, random: Rng::with_seed(0) })
    }

    pub fn new_game(&mut self, seed: u64) -> Result<()> {
        (self.seed, self.random) = (seed, Rng::with_seed(seed));
        match &mut self.chooser {
            Chooser::Engine(engine, _) => engine.clear(),
            Chooser::External(external) => external.new_game(seed)?,
            Chooser::Solution(_) | Chooser::Novice | Chooser::Random => {}
        }
        Ok(())
    }

    pub fn answer(&mut self, game: &Game) -> Result<Answer> {
        const NO_TURN: &str = "it found no turn";
        let position = game.position();
        if self.random.f64() < self.random_share {
            let turn = random_turn(&position, &mut self.random).context(NO_TURN)?;
            return Ok(Answer { turn, time: None });
        }
        let start = Instant::now();
        let turn = match &mut self.chooser {
            Chooser::Engine(engine, level) => {
                let limits = self.budget.limits(*level);
                engine.choose(game, (*level, self.seed), limits, &mut |_| ()).map(|c| c.turn)
            }
            Chooser::External(external) => Some(external.turn(game, self.budget)?),
            Chooser::Solution(solution) => self.random.choice(solution.perfect_turns(&position)?),
            Chooser::Novice => novice_turn(&position, &mut self.random),
            Chooser::Random => random_turn(&position, &mut self.random),
        };
        Ok(Answer { turn: turn.context(NO_TURN)?, time: Some(start.elapsed()) })
    }
}

pub fn random_turn(position: &Position, random: &mut Rng) -> Option<Turn> {
    random.choice(position.turns())
}

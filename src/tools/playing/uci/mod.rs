//! `morris uci`

mod command;
mod thinker;

use std::io::BufRead;

use anyhow::{Context, Result, bail};

use self::command::{Go, MOST_HASH_MEGABYTES, Setting, parse_game};
use self::thinker::{Thinker, say};
use super::supplies::{load_all, load_to_play};
use crate::engine::{DEFAULT_HASH_MEGABYTES, Engine, Level};
use crate::rules::{Game, MoveLimit, Position, Variant};

pub fn run() -> Result<()> {
    let mut session = Session::new();
    for line in std::io::stdin().lock().split(b'\n') {
        let line = String::from_utf8_lossy(&line?).into_owned();
        match line.split_whitespace().collect::<Vec<_>>()[..] {
            [] => {}
            ["quit", ..] => {
                session.stop();
                break;
            }
            [command, ref words @ ..] => session.obey(command, words).unwrap_or_else(complain),
        }
    }
    session.engine().map(|_| ())
}

fn complain(error: anyhow::Error) {
    say(&format!("info string error: {error:#}"));
}

fn warn(error: anyhow::Error) {
    say(&format!("info string warning: {error:#}; playing on without it"));
}

struct Session {
    /// Away while the thinker has it.
    engine: Option<Engine>,
    thinker: Option<Thinker>,
    variant: Variant,
    limit: MoveLimit,
    level: Level,
    seed: u64,
    /// `None` after a refused position: a turn for an earlier one would be wrong.
    game: Option<Game>,
}

impl Session {
    fn new() -> Self {
        Self {
            engine: None,
            thinker: None,
            variant: Variant::default(),
            limit: MoveLimit::default(),
            level: Level::Max,
            seed: 0,
            game: Some(Game::new(Variant::default())),
        }
    }

    fn obey(&mut self, command: &str, words: &[&str]) -> Result<()> {
        match command {
            "uci" => introduce(),
            "isready" => {
                self.get_ready()?;
                say("readyok");
            }
            "setoption" => self.set(Setting::parse(words)?)?,
            "ucinewgame" => {
                self.engine()?.clear();
                self.restart();
            }
            "position" => {
                self.game = None;
                self.game = Some(parse_game(words, self.variant, self.limit)?);
            }
            "go" => self.go(words).unwrap_or_else(|error| {
                complain(error);
                say("bestmove none");
            }),
            "stop" => self.stop(),
            "debug" | "ponderhit" | "register" => {}
            _ => bail!("unknown command {command:?}"),
        }
        Ok(())
    }

    fn set(&mut self, setting: Setting) -> Result<()> {
        match setting {
            Setting::Variant(variant) => {
                self.variant = variant;
                self.restart();
            }
            Setting::MoveLimit(limit) => {
                self.limit = limit;
                self.restart();
            }
            Setting::Level(level) => self.level = level,
            Setting::Seed(seed) => self.seed = seed,
            Setting::Hash(megabytes) => self.engine()?.set_hash_size(megabytes),
        }
        Ok(())
    }

    fn restart(&mut self) {
        self.game = Some(Game::from_position(Position::start(self.variant), self.limit));
    }

    fn go(&mut self, words: &[&str]) -> Result<()> {
        self.engine()?;
        let game = self.game.clone().context("the last position was refused")?;
        let go = Go::parse(words, game.position().side_to_move())?;
        let mut engine = self.engine.take().unwrap_or_default();
        load_to_play(&mut engine, &game, self.level).unwrap_or_else(warn);
        self.thinker = Some(Thinker::start(engine, game, (self.level, self.seed), go));
        Ok(())
    }

    /// Loads the data now, unless a search is running, which `isready` must not wait for.
    fn get_ready(&mut self) -> Result<()> {
        if self.thinker.as_ref().is_none_or(Thinker::has_answered) {
            let (variant, level) = (self.variant, self.level);
            load_all(self.engine()?, variant, level).unwrap_or_else(warn);
        }
        Ok(())
    }

    fn stop(&self) {
        self.thinker.iter().for_each(Thinker::stop);
    }

    /// Waits for any search to end.
    fn engine(&mut self) -> Result<&mut Engine> {
        if let Some(thinker) = self.thinker.take() {
            self.engine = Some(thinker.finish()?);
        }
        Ok(self.engine.get_or_insert_default())
    }
}

fn introduce() {
    let combo = |name: &str, default: &str, ids: &[&str]| {
        say(&format!("option name {name} type combo default {default} var {}", ids.join(" var ")));
    };
    say(concat!("id name Dokuz Tas ", env!("CARGO_PKG_VERSION")));
    say("id author the Dokuz Tas project");
    combo("Variant", Variant::default().id(), &Variant::ALL.map(Variant::id));
    combo("Level", Level::Max.id(), &Level::ALL.map(Level::id));
    combo("MoveLimit", MoveLimit::default().id(), &MoveLimit::ALL.map(MoveLimit::id));
    say(&format!("option name Seed type spin default 0 min 0 max {}", i32::MAX));
    say(&format!(
        "option name Hash type spin default {DEFAULT_HASH_MEGABYTES} min 1 max {MOST_HASH_MEGABYTES}"
    ));
    say("uciok");
}

//! `morris uci`

mod command;
mod input;
mod output;
mod report;
mod searcher;

use std::io::{self, BufRead, BufReader, Write};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use anyhow::{Context, Result, anyhow, bail};
use engine::{DEFAULT_HASH_MEGABYTES, Engine, Level};
use rules::{Game, MoveLimit, Position, Preset, Rules, Variant};

use self::command::{Go, MOST_HASH_MEGABYTES, MOST_LINES, Setting, parse_game};
use self::input::Request;
use self::output::Output;
use self::searcher::{Searcher, Signal, Task};
use crate::loading::{load_all, load_to_play, load_wanted};
use crate::solving::sources::{self, Folder};

const DEFAULT_ELO: u16 = 1350;

pub fn run(sources: &sources::Arguments) -> Result<()> {
    converse_with(sources.open()?, BufReader::new(io::stdin()), io::stdout())
}

/// Speaks UCI until `quit`, the end of the input, or a failure to write.
pub fn converse(input: impl BufRead + Send + 'static, output: impl Write) -> Result<()> {
    converse_with(None, input, output)
}

fn converse_with(
    folder: Option<Arc<Folder>>,
    input: impl BufRead + Send + 'static,
    output: impl Write,
) -> Result<()> {
    let ((requests, queue), (sender, lines)) = (mpsc::channel(), mpsc::channel());
    let listener = thread::spawn(move || input::listen(input, &requests));
    let session = thread::spawn(move || Session::new(folder, Output(sender)).serve(queue));
    output::write(lines, output)?;
    session.join().map_err(|_| anyhow!("the session failed"))??;
    Ok(listener.join().map_err(|_| anyhow!("reading the commands failed"))??)
}

struct Session {
    /// Away while the searcher has it.
    engine: Option<Engine>,
    folder: Option<Arc<Folder>>,
    searcher: Option<Searcher>,
    rules: Rules,
    limit: MoveLimit,
    level: Level,
    /// While this is on, `elo` takes the place of the level.
    limits_strength: bool,
    elo: u16,
    seed: u64,
    ponders: bool,
    lines: usize,
    output: Output,
    /// `None` after a refused position: a turn for an earlier one would be wrong.
    game: Option<Game>,
}

impl Session {
    fn new(folder: Option<Arc<Folder>>, output: Output) -> Self {
        Self {
            engine: Some(sources::engine_with(folder.as_ref())),
            folder,
            searcher: None,
            rules: Rules::default(),
            limit: MoveLimit::default(),
            level: Level::Max,
            limits_strength: false,
            elo: DEFAULT_ELO,
            seed: 0,
            ponders: false,
            lines: 1,
            output,
            game: Some(Game::new(Variant::default())),
        }
    }

    fn serve(mut self, queue: Receiver<Request>) -> Result<()> {
        fn borrowed(words: &[String]) -> Vec<&str> {
            words.iter().map(String::as_str).collect()
        }
        for request in queue {
            match request {
                Request::Go(words, signals, heard) => {
                    self.go(&borrowed(&words), signals, heard).unwrap_or_else(|error| {
                        self.output.complain(&error);
                        self.output.say("bestmove none");
                    });
                }
                Request::Other(command, words) => {
                    let obeyed = self.obey(&command, &borrowed(&words));
                    obeyed.unwrap_or_else(|error| self.output.complain(&error));
                }
            }
        }
        self.searcher.map_or(Ok(()), |searcher| searcher.finish().map(drop))
    }

    fn obey(&mut self, command: &str, words: &[&str]) -> Result<()> {
        match command {
            "uci" => introduce(&self.output),
            "isready" => {
                self.get_ready()?;
                self.output.say("readyok");
            }
            "setoption" => self.set(Setting::parse(words)?)?,
            "ucinewgame" => {
                self.engine()?.clear();
                self.restart();
            }
            "position" => {
                self.game = None;
                self.game = Some(parse_game(words, self.rules, self.limit)?);
            }
            "debug" | "register" => {}
            _ => bail!("unknown command {command:?}"),
        }
        Ok(())
    }

    fn set(&mut self, setting: Setting) -> Result<()> {
        match setting {
            Setting::Variant(rules) => {
                self.rules = rules;
                self.restart();
            }
            Setting::MoveLimit(limit) => {
                self.limit = limit;
                self.restart();
            }
            Setting::Level(level) => self.level = level,
            Setting::LimitStrength(is_on) => self.limits_strength = is_on,
            Setting::Elo(rating) => self.elo = rating,
            Setting::Seed(seed) => self.seed = seed,
            Setting::Ponder(ponders) => self.ponders = ponders,
            Setting::MultiPv(lines) => self.lines = lines,
            Setting::Hash(megabytes) => self.engine()?.set_hash_size(megabytes),
        }
        Ok(())
    }

    fn level(&self) -> Level {
        if self.limits_strength { Level::Rated(self.elo) } else { self.level }
    }

    fn restart(&mut self) {
        self.game = Some(Game::from_position(Position::start(self.rules), self.limit));
    }

    fn go(
        &mut self,
        words: &[&str],
        signals: Arc<Sender<Signal>>,
        heard: Receiver<Signal>,
    ) -> Result<()> {
        self.engine()?;
        let game = self.game.clone().context("the last position was refused")?;
        let (position, output) = (game.position(), self.output.clone());
        let go = Go::parse(words, &position)?;
        // A level that errs on purpose would miss the win that it is asked to find.
        let level = if go.mate.is_some() { Level::Max } else { self.level() };
        let mut engine = self.engine.take().unwrap_or_default();
        let (lines, every_turn) = (self.lines, || position.turns().to_vec());
        let turns = go.turns_to_search(&position).or_else(|| (lines > 1).then(every_turn));
        let loaded = match turns {
            Some(_) => load_wanted(&mut engine, &position, level),
            None => load_to_play(
                &mut engine,
                &game,
                level,
                self.folder.as_deref().and_then(Folder::packs),
            ),
        };
        loaded.unwrap_or_else(|error| output.warn(&error));
        let task = Task {
            game,
            go,
            turns,
            lines,
            level,
            seed: self.seed,
            names_reply: self.ponders,
            output,
        };
        self.searcher = Some(Searcher::start(engine, task, signals, heard));
        Ok(())
    }

    /// Loads the data now, unless a search is running, which `isready` must not wait for.
    fn get_ready(&mut self) -> Result<()> {
        if self.searcher.as_ref().is_none_or(Searcher::has_answered) {
            let (rules, level) = (self.rules, self.level());
            let folder = self.folder.clone();
            let packs = folder.as_deref().and_then(Folder::packs);
            load_all(self.engine()?, rules, level, packs)
                .unwrap_or_else(|error| self.output.warn(&error));
        }
        Ok(())
    }

    /// Waits for any search to end.
    fn engine(&mut self) -> Result<&mut Engine> {
        if let Some(searcher) = self.searcher.take() {
            self.engine = Some(searcher.finish()?);
        }
        Ok(self.engine.get_or_insert_default())
    }
}

fn introduce(output: &Output) {
    let say = |line: &str| output.say(line);
    let combo = |name: &str, default: &str, ids: &[&str]| {
        say(&format!("option name {name} type combo default {default} var {}", ids.join(" var ")));
    };
    say(concat!("id name Dokuz Tas ", env!("CARGO_PKG_VERSION")));
    say("id author the Dokuz Tas project");
    let presets = Preset::ALL.iter().map(|preset| preset.id());
    let ids: Vec<&str> = Variant::ALL.map(Variant::id).into_iter().chain(presets).collect();
    combo("Variant", Variant::default().id(), &ids);
    let levels = Level::ALL.map(String::from);
    combo("Level", &Level::Max.to_string(), &levels.each_ref().map(String::as_str));
    say("option name UCI_LimitStrength type check default false");
    let (least, most) = Level::RATED.into_inner();
    say(&format!("option name UCI_Elo type spin default {DEFAULT_ELO} min {least} max {most}"));
    combo("MoveLimit", MoveLimit::default().id(), &MoveLimit::ALL.map(MoveLimit::id));
    say(&format!("option name Seed type spin default 0 min 0 max {}", i32::MAX));
    say(&format!(
        "option name Hash type spin default {DEFAULT_HASH_MEGABYTES} min 1 max {MOST_HASH_MEGABYTES}"
    ));
    say(&format!("option name MultiPV type spin default 1 min 1 max {MOST_LINES}"));
    say("option name Ponder type check default false");
    say("uciok");
}

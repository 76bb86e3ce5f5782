//! The threads that search while commands go on being read.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};
use engine::{Analysis, Choice, Engine, Guarantee, Level, Limits, Line};
use rules::{Game, Turn, Verdict};

use super::command::Go;
use super::output::Output;
use super::report::info;

pub enum Signal {
    Stop,
    PonderHit,
    /// Another command needs the engine, or the input has ended.
    Needed,
    Searched,
}

/// What one `go` asks for.
pub struct Task {
    pub game: Game,
    pub go: Go,
    /// The turns to compare, where the choice is not left to the level.
    pub turns: Option<Vec<Turn>>,
    /// How many of the best to tell of.
    pub lines: usize,
    pub level: Level,
    pub seed: u64,
    /// Whether `bestmove` also names the reply to ponder on.
    pub names_reply: bool,
    pub output: Output,
}

/// A search under way. It owns the engine until it is finished.
pub struct Searcher {
    thread: JoinHandle<Option<Engine>>,
    signals: Arc<Sender<Signal>>,
    has_answered: Arc<AtomicBool>,
}

/// Sends [`Signal::Searched`] even if the search fails, so that nothing waits for it for ever.
struct SearchedGuard(Arc<Sender<Signal>>);

impl Drop for SearchedGuard {
    fn drop(&mut self) {
        _ = self.0.send(Signal::Searched);
    }
}

impl Searcher {
    pub fn start(
        mut engine: Engine,
        task: Task,
        signals: Arc<Sender<Signal>>,
        heard: Receiver<Signal>,
    ) -> Self {
        let has_answered = Arc::new(AtomicBool::new(false));
        let (guard, answered) = (SearchedGuard(signals.clone()), has_answered.clone());
        let thread = thread::spawn(move || {
            let stop = Arc::new(AtomicBool::new(false));
            let mut limits = Limits { stop: Some(stop.clone()), ..task.limits() };
            // The clock starts only when the opponent has played the expected turn.
            let deadline = limits.deadline.take_if(|_| task.go.ponders);
            let time = deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()));
            let (choice, last_line) = thread::scope(|scope| {
                let search = scope.spawn(|| {
                    let _guard = guard;
                    task.search(&mut engine, limits, &stop)
                });
                watch(&task.go, time, &heard, &stop);
                search.join().ok()
            })?;
            answered.store(true, Ordering::Relaxed);
            task.announce(choice, last_line);
            Some(engine)
        });
        Self { thread, signals, has_answered }
    }

    pub fn has_answered(&self) -> bool {
        self.has_answered.load(Ordering::Relaxed)
    }

    /// Lets a limited search run to its end, so that commands can be piped in all at once.
    pub fn finish(self) -> Result<Engine> {
        _ = self.signals.send(Signal::Needed);
        self.thread.join().ok().flatten().ok_or_else(|| anyhow!("the search failed"))
    }
}

/// Stops the search when that is due, and returns when its turn may be announced.
fn watch(go: &Go, time_after_hit: Option<Duration>, heard: &Receiver<Signal>, stop: &AtomicBool) {
    let (mut is_infinite, mut ponders, mut is_searching) = (go.is_infinite, go.ponders, true);
    let mut deadline: Option<Instant> = None;
    while is_searching || is_infinite || ponders {
        let left = deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()));
        match heard.recv_timeout(left.unwrap_or(Duration::MAX)) {
            Ok(Signal::Searched) => is_searching = false,
            Ok(Signal::PonderHit) if ponders => {
                ponders = false;
                deadline = time_after_hit.and_then(|time| Instant::now().checked_add(time));
            }
            Ok(Signal::PonderHit) => {}
            Ok(Signal::Needed) if !is_infinite && !ponders => {}
            Err(_) => {
                stop.store(true, Ordering::Relaxed);
                deadline = None;
            }
            Ok(Signal::Stop | Signal::Needed) => {
                stop.store(true, Ordering::Relaxed);
                (is_infinite, ponders) = (false, false);
            }
        }
    }
}

impl Task {
    fn limits(&self) -> Limits {
        let (go, level) = (&self.go, self.level);
        let is_unlimited = go.is_infinite && go.budget.is_empty() && level.number().is_none();
        if is_unlimited { Limits::default() } else { go.budget.limits(level) }
    }

    /// The turn, and the line of the last whole depth.
    fn search(
        &self,
        engine: &mut Engine,
        limits: Limits,
        stop: &AtomicBool,
    ) -> (Option<Choice>, Option<Line>) {
        let (game, start, mut last_line) = (&self.game, Instant::now(), None);
        let mut tell = |analysis: &Analysis| {
            info(game, analysis, self.lines, start).for_each(|line| self.output.say(line));
            last_line = analysis.lines.first().cloned();
            if last_line.as_ref().is_some_and(|line| self.is_wanted_win(line)) {
                stop.store(true, Ordering::Relaxed);
            }
        };
        let choice = match &self.turns {
            Some(turns) => {
                engine.best_of(game, (turns, self.lines > 1), self.level, limits, &mut tell)
            }
            None => engine.choose(game, (self.level, self.seed), limits, &mut tell),
        };
        (choice, last_line)
    }

    fn is_wanted_win(&self, line: &Line) -> bool {
        let turns =
            line.score.turns_to_end().filter(|_| line.score.verdict() == Some(Verdict::Win));
        turns.zip(self.go.mate).is_some_and(|(turns, moves)| u64::from(turns.div_ceil(2)) <= moves)
    }

    fn announce(&self, choice: Option<Choice>, last_line: Option<Line>) {
        let Some(Choice { turn, guarantee, .. }) = choice else {
            return self.output.say("bestmove none");
        };
        match guarantee {
            Some(Guarantee::Holds) => self.output.say("info string guarantee holds"),
            Some(Guarantee::Off(lapse)) => {
                self.output.say(format_args!("info string guarantee off: {lapse}"))
            }
            None => {}
        }
        let board = self.game.variant().board();
        let line = last_line.filter(|line| self.names_reply && line.turn == turn);
        let reply = line.and_then(|line| {
            Some(format!(" ponder {}", line.continuation.first()?.notation(board)))
        });
        self.output.say(format_args!(
            "bestmove {}{}",
            turn.notation(board),
            reply.unwrap_or_default()
        ));
    }
}

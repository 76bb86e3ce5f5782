//! The thread that searches while commands go on being read.

use std::io::Write;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{self, JoinHandle};
use std::time::Instant;

use anyhow::{Result, anyhow};

use super::command::Go;
use crate::engine::{Analysis, Choice, Engine, Guarantee, Level, Limits, Score};
use crate::rules::{Game, Verdict};

/// Stands for a proved win of unknown length.
const TABLE_WIN: i32 = 20_000;

pub fn say(line: &str) {
    // With nobody left to read it, the end of the input follows and ends the session.
    let _ = writeln!(std::io::stdout(), "{line}");
}

/// A search under way. It owns the engine until it is finished.
pub struct Thinker {
    thread: JoinHandle<Engine>,
    stop: Arc<AtomicBool>,
    is_infinite: bool,
}

impl Thinker {
    pub fn start(mut engine: Engine, game: Game, (level, seed): (Level, u64), go: Go) -> Self {
        let (start, stop) = (Instant::now(), Arc::new(AtomicBool::new(false)));
        let is_unlimited = go.is_infinite && go.budget.is_empty() && level.number().is_none();
        let limits = if is_unlimited { Limits::default() } else { go.budget.limits(level) };
        let (limits, stopped) = (Limits { stop: Some(stop.clone()), ..limits }, stop.clone());
        let thread = thread::spawn(move || {
            let mut tell = |analysis: &Analysis| say(&info(&game, analysis, start));
            let choice = engine.choose(&game, (level, seed), limits, &mut tell);
            while go.is_infinite && !stopped.load(Ordering::Relaxed) {
                thread::park();
            }
            announce(&game, choice);
            engine
        });
        Self { thread, stop, is_infinite: go.is_infinite }
    }

    pub fn has_answered(&self) -> bool {
        self.thread.is_finished()
    }

    pub fn stop(&self) {
        self.stop.store(true, Ordering::Relaxed);
        self.thread.thread().unpark();
    }

    /// Lets a limited search run to its end, so that commands can be piped in all at once.
    pub fn finish(self) -> Result<Engine> {
        if self.is_infinite {
            self.stop();
        }
        self.thread.join().map_err(|_| anyhow!("the search failed"))
    }
}

fn announce(game: &Game, choice: Option<Choice>) {
    match choice.and_then(|choice| choice.guarantee) {
        Some(Guarantee::Holds) => say("info string guarantee holds"),
        Some(Guarantee::Off(lapse)) => say(&format!("info string guarantee off: {lapse}")),
        None => {}
    }
    let turn = choice.map(|choice| choice.turn.notation(game.variant().board()));
    say(&format!("bestmove {}", turn.as_deref().unwrap_or("none")));
}

fn info(game: &Game, analysis: &Analysis, start: Instant) -> String {
    let (&Analysis { depth, nodes, .. }, time) = (analysis, start.elapsed());
    let speed = u128::from(nodes) * 1_000_000 / time.as_micros().max(1);
    let mut text =
        format!("info depth {depth} nodes {nodes} nps {speed} time {}", time.as_millis());
    if let Some(line) = analysis.lines.first() {
        let turns = std::iter::once(&line.turn).chain(&line.continuation);
        let turns: Vec<String> = turns.map(|turn| turn.notation(game.variant().board())).collect();
        text += &format!(" score {} pv {}", score(line.score), turns.join(" "));
    }
    text
}

/// UCI counts a win in one player's moves, not in the turns of both.
fn score(score: Score) -> String {
    let sign = match (score, score.verdict()) {
        (Score::Estimate(hundredths), _) => return format!("cp {hundredths}"),
        (_, Some(Verdict::Win)) => 1,
        (_, Some(Verdict::Loss)) => -1,
        _ => 0,
    };
    match score.turns_to_end() {
        Some(turns) => format!("mate {}", sign * i32::from(turns.div_ceil(2))),
        None => format!("cp {}", sign * TABLE_WIN),
    }
}

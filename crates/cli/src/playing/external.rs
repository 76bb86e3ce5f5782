//! Another engine, run as a child process and spoken to in UCI.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow, bail, ensure};
use record::sanmill;
use rules::{Game, IllegalTurn, MoveLimit, Rules, Turn};

use super::budget::Budget;

/// How long an answer may be overdue before the engine counts as hung.
const PATIENCE: Duration = Duration::from_secs(120);
/// Sanmill's defaults cap its depth and forgive illegal histories.
const SANMILL_FULL_STRENGTH: [(&str, &str); 5] = [
    ("SkillLevel", "30"),
    ("DeveloperMode", "false"),
    ("DrawOnHumanExperience", "false"),
    ("IDSEnabled", "true"),
    ("StrictFailurePolicy", "true"),
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Dialect {
    Standard,
    /// A capture is a token and a search of its own, and the clock is kept from outside.
    Sanmill,
}

pub struct External {
    dialect: Dialect,
    child: Child,
    input: ChildStdin,
    lines: Receiver<String>,
    /// Whether it has the option `Seed`, and the user has left it to the match.
    takes_seed: bool,
}

impl External {
    pub fn start(
        dialect: Dialect,
        command: &str,
        rules: (Rules, MoveLimit),
        options: &[(String, String)],
    ) -> Result<Self> {
        let (words, rule_options) = match dialect {
            Dialect::Standard => (command.split_whitespace().collect(), standard_options(rules)),
            Dialect::Sanmill => (vec![command, "mill", "uci"], sanmill_options(rules)?),
        };
        let mut engine = Self::spawn(dialect, &words)?;
        engine.send("uci")?;
        let introduction = engine.read_until("uciok", PATIENCE)?.context("it never said uciok")?;
        let has = |name: &str| {
            let start = format!("option name {name} type").to_lowercase();
            introduction.iter().any(|line| line.to_lowercase().starts_with(&start))
        };
        engine.takes_seed =
            has("Seed") && !options.iter().any(|(name, _)| name.eq_ignore_ascii_case("Seed"));
        let given = options.iter().map(|(name, value)| (name.as_str(), value.as_str()));
        let rule_options = rule_options.iter().map(|(name, value)| (*name, value.as_str()));
        for (name, value) in rule_options.chain(given) {
            ensure!(has(name), "it has no option {name}");
            engine.send(&format!("setoption name {name} value {value}"))?;
        }
        engine.synchronise()?;
        Ok(engine)
    }

    fn spawn(dialect: Dialect, words: &[&str]) -> Result<Self> {
        let (program, arguments) = words.split_first().context("its command is empty")?;
        let mut child = Command::new(program)
            .args(arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .with_context(|| format!("cannot start {program}"))?;
        let (input, output) = child.stdin.take().zip(child.stdout.take()).context("no pipes")?;
        let (sender, lines) = mpsc::channel();
        std::thread::spawn(move || {
            BufReader::new(output).lines().map_while(Result::ok).try_for_each(|l| sender.send(l))
        });
        Ok(Self { dialect, child, input, lines, takes_seed: false })
    }

    pub fn new_game(&mut self, seed: u64) -> Result<()> {
        if self.takes_seed {
            self.send(&format!("setoption name Seed value {}", seed & i32::MAX as u64))?;
        }
        self.send("ucinewgame")?;
        self.synchronise()
    }

    /// Its turn, checked by our rules.
    pub fn turn(&mut self, game: &Game, budget: Budget) -> Result<Turn> {
        let position = game.position();
        let mut command = self.position_command(game)?;
        let mut text = self.best_move(&command, budget)?;
        let owes_capture = |text: &str| {
            let turn = Turn::parse(position.rules(), text);
            turn.is_ok_and(|turn| position.check_turn(turn).is_err_and(IllegalTurn::lacks_capture))
        };
        command += if game.turns().is_empty() { " moves" } else { "" };
        while self.dialect == Dialect::Sanmill && owes_capture(&text) {
            let capture =
                self.best_move(&format!("{command} {}", text.replace('x', " x")), budget)?;
            ensure!(
                capture.starts_with('x'),
                "it follows {text:?} with {capture:?}, not a capture"
            );
            text += &capture;
        }
        position.parse_turn(&text).map_err(|error| anyhow!("its turn {text:?} {error}"))
    }

    fn position_command(&self, game: &Game) -> Result<String> {
        let is_from_start = !game.is_set_up();
        let is_sanmill = self.dialect == Dialect::Sanmill;
        ensure!(is_from_start || !is_sanmill, "Sanmill plays from the empty board only");
        let start = if is_from_start { "startpos".into() } else { format!("fen {}", game.start()) };
        let turns = game.turns().iter().map(|turn| turn.notation(game.variant().board()));
        let turns = turns.collect::<Vec<_>>().join(" ");
        Ok(match (turns.is_empty(), is_sanmill) {
            (true, _) => format!("position {start}"),
            (_, true) => format!("position {start} moves {}", turns.replace('x', " x")),
            (_, false) => format!("position {start} moves {turns}"),
        })
    }

    fn best_move(&mut self, position: &str, budget: Budget) -> Result<String> {
        self.send(position)?;
        let time = budget.time().unwrap_or_default();
        let mut lines = None;
        if self.dialect == Dialect::Sanmill {
            // It overruns its own clock several times over, but obeys `stop`.
            let endless = Budget { milliseconds: Some(PATIENCE.as_millis() as u64), ..budget };
            self.send(&format!("go{endless}"))?;
            lines = self.read_until("bestmove", budget.time().unwrap_or(PATIENCE))?;
            if lines.is_none() {
                self.send("stop")?;
            }
        } else {
            self.send(&format!("go{budget}"))?;
        }
        if lines.is_none() {
            lines = self.read_until("bestmove", time + PATIENCE)?;
        }
        if self.dialect == Dialect::Sanmill {
            // A `stop` that came too late leaves a stray `bestmove none`.
            self.synchronise()?;
        }
        let line = lines.and_then(|mut lines| lines.pop()).context("it gave no turn in time")?;
        let mut words = line.split_whitespace().skip_while(|&word| word != "bestmove");
        Ok(words.nth(1).unwrap_or_default().to_owned())
    }

    fn synchronise(&mut self) -> Result<()> {
        self.send("isready")?;
        self.read_until("readyok", PATIENCE)?.context("it never said readyok").map(|_| ())
    }

    fn send(&mut self, line: &str) -> Result<()> {
        self.input.write_all(format!("{line}\n").as_bytes()).map_err(|_| anyhow!("it has quit"))
    }

    /// The lines up to one that holds `word`, or `None` if the time runs out first.
    fn read_until(&self, word: &str, time: Duration) -> Result<Option<Vec<String>>> {
        let (deadline, mut lines) = (Instant::now() + time, Vec::new());
        loop {
            let left = deadline.saturating_duration_since(Instant::now());
            let line = match self.lines.recv_timeout(left) {
                Ok(line) => line,
                Err(RecvTimeoutError::Timeout) => return Ok(None),
                Err(RecvTimeoutError::Disconnected) => bail!("it has quit"),
            };
            let remark = line.strip_prefix("info string ");
            if let Some(remark) = remark {
                let is_refusal = remark.starts_with("error") || remark.starts_with("sanmill_error");
                ensure!(!is_refusal, "it says: {remark}");
            }
            let is_last = remark.is_none() && line.split_whitespace().any(|found| found == word);
            lines.push(line);
            if is_last {
                return Ok(Some(lines));
            }
            // An engine that never stops talking must run out of time too.
            if left.is_zero() {
                return Ok(None);
            }
        }
    }
}

impl Drop for External {
    fn drop(&mut self) {
        // Each of these fails only if the engine has already gone.
        let _ = self.send("quit");
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

fn standard_options((rules, limit): (Rules, MoveLimit)) -> Vec<(&'static str, String)> {
    let variant = (rules != Rules::default()).then(|| ("Variant", rules.to_string()));
    let limit = (limit != MoveLimit::default()).then(|| ("MoveLimit", limit.id().to_owned()));
    variant.into_iter().chain(limit).collect()
}

fn sanmill_options((rules, limit): (Rules, MoveLimit)) -> Result<Vec<(&'static str, String)>> {
    ensure!(limit == MoveLimit::default(), "Sanmill plays with the usual move limit only");
    let settings =
        sanmill::settings(rules).with_context(|| format!("Sanmill does not play {rules}"))?;
    let strength = SANMILL_FULL_STRENGTH.map(|(name, value)| (name, value.to_owned()));
    Ok(strength.into_iter().chain(settings).collect())
}

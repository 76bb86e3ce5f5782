//! A player as the command line describes it: `max,movetime=100` or `sanmill:PATH,movetime=100`.

use std::fmt;
use std::path::PathBuf;
use std::str::FromStr;

use anyhow::{Context, Result, anyhow, bail, ensure};
use engine::Level;

use super::budget::Budget;

pub const HELP: &str = "\
A player is 1 to 8, a rating from r300 to r2400, max, unbeatable, novice, random, solution,
uci:COMMAND or sanmill:PATH.
Settings follow, each after a comma:
  movetime=MS, nodes=N, depth=N   the budget for a turn
  random=SHARE                    play this share of turns at random, such as 0.05
  data=false                      one of our levels without its tables and trained evaluator
  pack=DIR                        max or unbeatable with the pack that `morris pack` wrote
  name=TEXT                       the name in results and records
  option.NAME=VALUE               a UCI option of an outside engine";

#[derive(Clone, Debug, PartialEq)]
pub enum Kind {
    Level(Level),
    /// Perfect play from the full solution.
    Solution,
    Novice,
    Random,
    /// A program and its arguments, between spaces.
    Uci(String),
    Sanmill(String),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Contestant {
    pub name: String,
    pub kind: Kind,
    pub budget: Budget,
    pub random_share: f64,
    pub has_data: bool,
    pub pack: Option<PathBuf>,
    pub options: Vec<(String, String)>,
}

impl FromStr for Contestant {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        let mut parts = text.split(',');
        let head = parts.next().unwrap_or_default();
        let (kind, name) = match head.split_once(':') {
            Some(("uci", command)) => (Kind::Uci(command.to_owned()), text.to_owned()),
            Some(("sanmill", path)) => {
                (Kind::Sanmill(path.to_owned()), text.replacen(head, "sanmill", 1))
            }
            _ if head == "solution" => (Kind::Solution, text.to_owned()),
            _ if head == "novice" => (Kind::Novice, text.to_owned()),
            _ if head == "random" => (Kind::Random, text.to_owned()),
            _ => {
                let level = Level::from_id(head);
                let level = level.with_context(|| format!("unknown player {head:?}\n{HELP}"))?;
                (Kind::Level(level), text.to_owned())
            }
        };
        let mut contestant = Self {
            name,
            kind,
            budget: Budget::default(),
            random_share: 0.0,
            has_data: true,
            pack: None,
            options: Vec::new(),
        };
        parts.try_for_each(|setting| contestant.set(setting))?;
        let needs_budget = matches!(contestant.kind, Kind::Sanmill(_));
        ensure!(
            !needs_budget || !contestant.budget.is_empty(),
            "Sanmill needs a budget: movetime=100"
        );
        Ok(contestant)
    }
}

impl Contestant {
    fn set(&mut self, setting: &str) -> Result<()> {
        fn read<T: FromStr>(key: &str, value: &str) -> Result<T> {
            value.parse().map_err(|_| anyhow!("{key} cannot be {value:?}"))
        }
        let (key, value) =
            setting.split_once('=').with_context(|| format!("{setting:?} is not key=value"))?;
        match (key, key.strip_prefix("option.")) {
            ("movetime", _) => self.budget.milliseconds = Some(read::<u32>(key, value)?.into()),
            ("nodes", _) => self.budget.nodes = Some(read(key, value)?),
            ("depth", _) => self.budget.depth = Some(read(key, value)?),
            ("data", _) => self.has_data = read(key, value)?,
            ("pack", _) => {
                let takes_one = matches!(self.kind, Kind::Level(level) if level >= Level::Max);
                ensure!(takes_one, "only max and unbeatable take a pack");
                self.pack = Some(value.into());
            }
            ("name", _) => self.name = value.to_owned(),
            ("random", _) => {
                self.random_share = read(key, value)?;
                ensure!((0.0..=1.0).contains(&self.random_share), "random is from 0 to 1");
            }
            (_, Some(option)) => {
                let is_outside = matches!(self.kind, Kind::Uci(_) | Kind::Sanmill(_));
                ensure!(is_outside, "only uci: and sanmill: players take {key}");
                self.options.push((option.to_owned(), value.to_owned()));
            }
            _ => bail!("unknown setting {key:?}\n{HELP}"),
        }
        Ok(())
    }
}

impl fmt::Display for Contestant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name)
    }
}

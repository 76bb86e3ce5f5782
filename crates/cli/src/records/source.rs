//! The one game of a file that a command works on.

use std::fs::File;
use std::io::{self, Read};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use record::{Encoding, MAX_RECORD_BYTES, Reading, Record, RecordError};
use rules::{Outcome, Rules, Side};

use crate::progress::note;

/// The most games, or skipped lines, that are listed on standard error.
const MOST_LISTED: usize = 50;

#[derive(clap::Args)]
pub struct Source {
    /// The rules, in place of those that the tags or the turns suggest
    #[arg(long)]
    variant: Option<Rules>,
    /// Which game of a file that holds several, counted from 1
    #[arg(long)]
    game: Option<NonZeroUsize>,
    /// The file's encoding, such as windows-1251 or gbk, if it is not UTF-8 and has no byte order mark
    #[arg(long, value_name = "LABEL", value_parser = parse_encoding)]
    encoding: Option<&'static Encoding>,
    /// PGN, a list of moves, or a PlayOK or GoldToken record; - is standard input
    file: PathBuf,
}

impl Source {
    pub fn record(&self) -> Result<Record> {
        Ok(self.reading()?.record?)
    }

    /// Reads the game, and says on standard error what was skipped or guessed.
    pub fn reading(&self) -> Result<Reading> {
        let path = &self.file;
        let bytes = read_file(path).with_context(|| format!("cannot read {}", path.display()))?;
        let decoded = record::decode(&bytes, self.encoding);
        let games = match decoded.games(self.variant) {
            Err(error @ RecordError::NotText) => {
                bail!("{error}, or name its encoding with --encoding")
            }
            // A file that is cut at the limit may end within a character.
            Err(error @ RecordError::TooLarge) => bail!(error),
            games => games,
        };
        if decoded.had_errors {
            note(format_args!(
                "some bytes are not {}, and are read as U+FFFD; name the file's encoding with \
                 --encoding, such as --encoding windows-1251",
                decoded.encoding.name()
            ));
        }
        let games = games?;
        let reading = choose(&games, self.game)?;
        for prose in reading.prose.iter().take(MOST_LISTED) {
            note(format_args!("line {} is not read as moves: {:.60}", prose.line, prose.text));
        }
        match &reading.record {
            Ok(Record { game, guessed_variant: true, .. }) => {
                note(format_args!(
                    "read as {}, the first variant in which every turn is legal",
                    game.rules()
                ));
            }
            Err(refusal) if refusal.is_of_the_rules() => {
                bail!("{refusal}; --variant reads the game under rules of your choice")
            }
            Err(refusal) => {
                if let Some((fault, rules)) = refusal.turn_fault().zip(reading.rules) {
                    note(format_args!("read as {rules}, the record stops on line {}", fault.line));
                }
            }
            _ => {}
        }
        if let Some(score) = reading.unexplained_result() {
            note(format_args!("the record gives {}, but the board shows no end", score.id()));
        }
        Ok(reading.clone())
    }
}

fn parse_encoding(label: &str) -> Result<&'static Encoding, &'static str> {
    Encoding::for_label_no_replacement(label.as_bytes())
        .ok_or("unknown encoding; labels are such as utf-8, utf-16le, windows-1254 and gbk")
}

/// Reads one byte past the limit at most, so that an endless input is refused too.
fn read_file(path: &Path) -> io::Result<Vec<u8>> {
    let source: Box<dyn Read> =
        if path == Path::new("-") { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    source.take(MAX_RECORD_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn choose(games: &[Reading], wanted: Option<NonZeroUsize>) -> Result<&Reading> {
    let count = games.len();
    match (wanted, games) {
        (None, [only]) => Ok(only),
        (Some(number), _) => games
            .get(number.get() - 1)
            .with_context(|| format!("there is no game {number}: the file holds {count}")),
        (None, _) => {
            for (game, number) in games.iter().take(MOST_LISTED).zip(1..) {
                note(format_args!("{number:>3}  {}", summary(game)));
            }
            bail!("the file holds {count} games; choose one with --game 1 to --game {count}")
        }
    }
}

fn summary(reading: &Reading) -> String {
    let [white, black] = Side::BOTH.map(|side| reading.tags.player(side).unwrap_or("?"));
    let state = match &reading.record {
        Ok(record) => {
            let (game, result) = (&record.game, Outcome::describe(record.game.outcome()));
            format!("{}, {} turns, {result}", game.rules(), game.turns().len())
        }
        Err(error) => error.to_string(),
    };
    format!("{white:.30} - {black:.30}: {state}")
}

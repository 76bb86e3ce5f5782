//! `morris replay`

use std::fs::File;
use std::io::{self, Read, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

use crate::record::{self, Entry, MAX_RECORD_BYTES, RecordError};
use crate::rules::{Outcome, Side, Variant};

/// The most games, or skipped lines, that are listed on standard error.
const MOST_LISTED: usize = 50;

#[derive(clap::Args)]
pub struct Arguments {
    /// The variant, in place of the one that the tags or the turns suggest
    #[arg(long)]
    variant: Option<Variant>,
    /// Which game of a file that holds several, counted from 1
    #[arg(long)]
    game: Option<NonZeroUsize>,
    /// PGN, a list of moves, or a PlayOK or GoldToken record; - is standard input
    file: PathBuf,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let path = &arguments.file;
    let bytes = read_file(path).with_context(|| format!("cannot read {}", path.display()))?;
    let entries = record::read_bytes(&bytes, arguments.variant)?;
    let entry = choose(&entries, arguments.game)?;
    for prose in entry.prose.iter().take(MOST_LISTED) {
        eprintln!("line {} holds no moves: {:.60}", prose.line, prose.text);
    }
    if let Err(RecordError::Turn(fault)) = &entry.record {
        eprintln!("read as {}, the record stops on line {}", fault.variant, fault.line);
    }
    let record = entry.record.as_ref().map_err(Clone::clone)?;
    let game = &record.game;
    if record.guessed_variant {
        eprintln!("read as {}, the first variant in which every turn is legal", game.variant());
    }
    Ok(writeln!(io::stdout(), "{}\n{}", game.position(), Outcome::describe(game.outcome()))?)
}

/// Reads one byte past the limit at most, so that an endless input is refused too.
fn read_file(path: &Path) -> io::Result<Vec<u8>> {
    let source: Box<dyn Read> =
        if path == Path::new("-") { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    source.take(MAX_RECORD_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn choose(entries: &[Entry], wanted: Option<NonZeroUsize>) -> Result<&Entry> {
    let count = entries.len();
    match (wanted, entries) {
        (None, [only]) => Ok(only),
        (Some(number), _) => entries
            .get(number.get() - 1)
            .with_context(|| format!("there is no game {number}: the file holds {count}")),
        (None, _) => {
            for (entry, number) in entries.iter().take(MOST_LISTED).zip(1..) {
                eprintln!("{number:>3}  {}", summary(entry));
            }
            bail!("the file holds {count} games; choose one with --game 1 to --game {count}")
        }
    }
}

fn summary(entry: &Entry) -> String {
    let [white, black] = Side::BOTH.map(|side| entry.tags.player(side).unwrap_or("?"));
    let state = match &entry.record {
        Ok(record) => {
            let (game, result) = (&record.game, Outcome::describe(record.game.outcome()));
            format!("{}, {} turns, {result}", game.variant(), game.turns().len())
        }
        Err(error) => error.to_string(),
    };
    format!("{white:.30} - {black:.30}: {state}")
}

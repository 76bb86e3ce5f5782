//! `morris probe`

use std::io::{BufRead, Write};

use anyhow::{Context, Result};
use engine::tables::Tables;
use rules::{Position, Value, Variant};

use super::sources::{self, Folder};
use crate::shipped;

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(long, default_value = "nine")]
    variant: Variant,
    /// Print the position too, and after its value the turns that keep that
    #[arg(long)]
    turns: bool,
    #[command(flatten)]
    sources: sources::Arguments,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let folder = arguments.sources.open()?;
    let (mut tables, mut out) = (Tables::default(), std::io::stdout().lock());
    for (line, number) in std::io::stdin().lock().split(b'\n').zip(1_u64..) {
        let text = record::decode(&line?, None).text;
        let text = text.trim();
        if text.is_empty() {
            continue;
        }
        let position =
            Position::parse(arguments.variant, text).with_context(|| format!("line {number}"))?;
        let value = value_of(&position, folder.as_deref(), &mut tables)?;
        let written = value.map_or("unknown".to_owned(), |value| value.to_string());
        if !arguments.turns {
            writeln!(out, "{written}")?;
            continue;
        }
        let mut holding = Vec::new();
        for turn in position.turns() {
            let after = position.after(turn);
            let kept = value_of(&after, folder.as_deref(), &mut tables)?
                .map(|it| it.across(&position, &after));
            if kept.zip(value).is_some_and(|(kept, value)| kept.verdict() == value.verdict()) {
                holding.push(turn.notation(position.board()));
            }
        }
        writeln!(out, "{position}\t{written}\t{}", holding.join(" "))?;
    }
    Ok(())
}

fn value_of(
    position: &Position,
    folder: Option<&Folder>,
    tables: &mut Tables,
) -> Result<Option<Value>> {
    let beyond = folder.map_or(Ok(None), |folder| folder.value(position))?;
    // The tables may add a distance.
    let is_whole = beyond.is_some_and(|it| it == Value::Draw || it.distance().is_some());
    if !is_whole && tables.probe(position).is_none() {
        shipped::supply_wanted(tables, position)?;
    }
    Ok(tables.probe(position).or(beyond))
}

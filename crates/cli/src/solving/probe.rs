//! `morris probe`

use std::io::{BufRead, Write};

use anyhow::{Context, Result};
use engine::tables::Tables;
use rules::{Position, Value, Variant};

use super::sources;
use crate::shipped;

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(long, default_value = "nine")]
    variant: Variant,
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
        let beyond = folder.as_ref().map_or(Ok(None), |folder| folder.value(&position))?;
        // The tables may add a distance.
        let is_whole = beyond.is_some_and(|it| it == Value::Draw || it.distance().is_some());
        if !is_whole && tables.probe(&position).is_none() {
            shipped::supply_wanted(&mut tables, &position)?;
        }
        match tables.probe(&position).or(beyond) {
            Some(value) => writeln!(out, "{value}")?,
            None => writeln!(out, "unknown")?,
        }
    }
    Ok(())
}

//! `morris bench-pack`

use std::io::Write;
use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Context, Result};
use engine::Level;
use engine::pack::PackFile;
use rules::Variant;

use crate::loading::supply;
use crate::solving::sources::PackFolders;

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(long, default_value = "nine")]
    variant: Variant,
    /// The folder that `morris pack` wrote
    #[arg(long, default_value = "solved/pack")]
    pack: PathBuf,
    /// The block whose decoding is timed
    #[arg(long, default_value_t = 0)]
    block: u32,
}

pub fn run(&Arguments { variant, ref pack, block }: &Arguments) -> Result<()> {
    let (folders, game) = (PackFolders::find(pack)?, super::solved(variant)?);
    let mut knowledge = folders.open()?;
    supply(&mut knowledge, &PackFile::block(game, block).file(), Some(&folders))?;
    let (packs, net) =
        knowledge.pack(variant.into(), Level::Max).context("the pack is not open")?;
    let start = Instant::now();
    let [slots, losses] = packs.bench(variant, net);
    let speed = slots as f64 / start.elapsed().as_secs_f64();
    Ok(writeln!(std::io::stdout(), "slots {slots}\nlosses {losses}\nslots/second {speed:.0}")?)
}

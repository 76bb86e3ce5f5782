//! `morris bench`

use std::io::Write;

use anyhow::Result;
use engine::{Engine, Level};
use rules::Variant;

use crate::loading::load_all;

#[derive(clap::Args)]
pub struct Arguments {
    /// The nodes for each of the eight positions
    #[arg(long, default_value_t = 2_000_000)]
    nodes: u64,
    /// Use the trained evaluator in place of the hand-written one
    #[arg(long)]
    trained: bool,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let mut engine = Engine::new();
    if arguments.trained {
        load_all(&mut engine, Variant::Nine.into(), Level::Seven, None)?;
    }
    let speed = engine.bench(arguments.nodes, arguments.trained);
    let mut output = std::io::stdout();
    writeln!(output, "nodes {}", speed.nodes)?;
    writeln!(output, "seconds {:.3}", speed.seconds)?;
    writeln!(output, "nodes/second {:.0}", speed.nodes_per_second())?;
    Ok(writeln!(output, "signature {}", speed.signature)?)
}

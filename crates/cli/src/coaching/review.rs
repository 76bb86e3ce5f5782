//! `morris review`

use std::io::{self, Write};

use anyhow::Result;
use engine::coach::{self, Grade, REVIEW_NODES, ReviewedTurn};
use engine::{Engine, Level};
use rules::{Board, Game};

use crate::loading::load_wanted;
use crate::records::Source;
use crate::solving::sources;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    source: Source,
    #[command(flatten)]
    sources: sources::Arguments,
}

pub fn run(Arguments { source, sources }: &Arguments) -> Result<()> {
    let game = source.record()?.game;
    let mut engine = supplied(sources::engine_with(sources.open()?.as_ref()), &game)?;
    let mut output = io::stdout().lock();
    for turn in review(&game, &mut engine, REVIEW_NODES) {
        writeln!(output, "{}", row(&turn, game.variant().board()))?;
    }
    Ok(())
}

/// With the data that the page fetches for a review.
pub(super) fn supplied(mut engine: Engine, game: &Game) -> Result<Engine> {
    for position in game.positions() {
        load_wanted(&mut engine, position, Level::Max)?;
    }
    Ok(engine)
}

/// In the order of the game.
pub(super) fn review(game: &Game, engine: &mut Engine, nodes: u64) -> Vec<ReviewedTurn> {
    let mut turns = Vec::new();
    coach::review(game, engine, nodes, &mut |turn| turns.push(turn));
    turns.reverse();
    turns
}

fn row(turn: &ReviewedTurn, board: &Board) -> String {
    let grade = match turn.grade() {
        None => "-",
        Some(Grade::Inaccuracy) => "inaccuracy",
        Some(Grade::Mistake) => "mistake",
        Some(Grade::Blunder) => "blunder",
    };
    let [played, best] = [&turn.played, &turn.best.line].map(|line| line.turn.notation(board));
    format!("{played}\t{grade}\t{best}\t{}", if turn.is_exact() { "exact" } else { "estimate" })
}

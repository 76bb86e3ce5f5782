//! `morris prove`

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use engine::policy::Policy;
use engine::{Level, Strategy};
use record::Tags;
use rules::{Game, MoveLimit, Position, Side, Variant};

use super::certificate::Identified;
use super::from_tables::FromTables;
use super::refuge;
use super::walk::{Finding, Player, Seen, Walk};
use crate::progress;

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(long, default_value = "nine")]
    variant: Variant,
    /// Walk the policy that `morris policy --out` wrote to this folder, not the shipped one
    #[arg(long)]
    policy: Option<PathBuf>,
}

impl Player for Policy {
    fn results(&self, positions: &[Position], _: &Seen, results: &mut Vec<Position>) -> Result<()> {
        // What stays in the refuge or enters it is safe by the check of the refuge.
        for position in positions.iter().filter(|position| !self.refuge().shelters(position)) {
            let choices = self.choices(position).filter(|choices| !choices.is_empty());
            let choices = choices.with_context(|| format!("no turn is chosen in {position}"))?;
            let chosen = choices.into_iter().map(|turn| position.after(turn));
            results.extend(chosen.filter(|result| !self.refuge().holds(result)));
        }
        Ok(())
    }
}

pub fn run(Arguments { variant, policy }: &Arguments) -> Result<()> {
    let (variant, mut out) = (*variant, std::io::stdout());
    let is_offered = Level::Unbeatable.is_offered_in(variant);
    ensure!(is_offered || policy.is_some(), "{variant} has no level unbeatable");
    let mut certificate = format!("variant: {variant}\n");
    if policy.is_some() || Strategy::plays(variant) {
        let identified = Identified::read(variant, policy.as_deref())?;
        let values = refuge::check(identified.policy.refuge(), variant, &progress::bar(0))?;
        certificate +=
            &format!("{identified}refuge values that follow from their successors: {values}\n");
        certificate += &walk(variant, &identified.policy)?;
    } else {
        let player = FromTables::read(variant)?;
        let values = player.check_values(variant, &progress::bar(0))?;
        certificate += &format!("table values that follow from their successors: {values}\n");
        certificate += &walk(variant, &player)?;
    }
    Ok(writeln!(out, "{certificate}lost: none")?)
}

/// A line for each colour. If a game is lost, it is printed as a record and the proof fails.
fn walk(variant: Variant, player: &impl Player) -> Result<String> {
    let (mut walk, mut lines) = (Walk::new(variant, player)?, String::new());
    for (side, verb) in Side::BOTH.into_iter().zip(["meets", "adds"]) {
        match walk.side(side, &progress::bar(0))? {
            Finding::NeverLoses(visited) => lines += &format!("{side} {verb} {visited}\n"),
            Finding::Loses(turns) => {
                let mut game = Game::from_position(Position::start(variant), MoveLimit::Off);
                turns.into_iter().try_for_each(|turn| game.play(turn))?;
                let tags = Tags::default().with(&side.to_string(), "unbeatable");
                write!(std::io::stdout(), "{}", record::write(&game, &tags, game.outcome()))?;
                bail!("not proved: it loses this game as {side}");
            }
        }
    }
    Ok(lines)
}

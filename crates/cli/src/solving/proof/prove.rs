//! `morris prove`

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use engine::pack::coverage;
use engine::policy::Policy;
use engine::{Level, Solved, is_won_by_white};
use record::Tags;
use rules::{Game, MoveLimit, Position, Side, Value, Variant};

use super::certificate::{Identified, hash_of_tables};
use super::from_tables::FromTables;
use super::stored::Source;
use super::walk::{Finding, Player, Seen, Walk};
use super::{from_pack, refuge, win_walk};
use crate::progress;
use crate::solving::pack::Digest;
use crate::solving::sources::{Folder, PackFolders};

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(long, default_value = "nine")]
    variant: Variant,
    /// Walk the policy that `morris policy --out` wrote to this folder, not the shipped one
    #[arg(long)]
    policy: Option<PathBuf>,
    /// The folder that `morris pack` wrote, for a game in which `unbeatable` plays from that
    #[arg(long, default_value = "solved/pack")]
    pack: PathBuf,
    /// Check only the pack's positions with empty hands and at most this many stones a side
    #[arg(long, value_parser = clap::value_parser!(u8).range(3..=9))]
    max_stones: Option<u8>,
}

impl Player for Policy {
    fn results(
        &self,
        positions: &[Position],
        _: Option<&Seen>,
        results: &mut Vec<Position>,
    ) -> Result<()> {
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

pub fn run(arguments: &Arguments) -> Result<()> {
    let Arguments { variant, ref policy, .. } = *arguments;
    let has_proof = Level::Unbeatable.is_proved_in(variant);
    ensure!(has_proof || policy.is_some(), "{variant} has no level unbeatable");
    let findings = match (policy, Solved::of(variant)) {
        (Some(folder), _) => of_policy(variant, Some(folder))?,
        (None, Some(game)) if game.ships_policy => of_policy(variant, None)?,
        (None, Some(game)) => of_pack(game, arguments)?,
        (None, None) => of_tables(variant)?,
    };
    Ok(writeln!(std::io::stdout(), "variant: {variant}\n{findings}lost: none")?)
}

fn of_policy(variant: Variant, folder: Option<&Path>) -> Result<String> {
    let identified = Identified::read(variant, folder)?;
    let (policy, bar) = (&identified.policy, progress::bar(0));
    if is_won_by_white(variant) {
        ensure!(policy.refuge().stones() == 0, "a refuge keeps from losing, but does not win");
        return Ok(format!("{identified}{}", win_walk::walk(variant, policy, &bar)?));
    }
    let values = refuge::check(policy.refuge(), variant, &bar)?;
    let walked = walk(variant, policy)?;
    Ok(format!("{identified}refuge values that follow from their successors: {values}\n{walked}"))
}

fn of_tables(variant: Variant) -> Result<String> {
    let player = FromTables::read(variant)?;
    let values = player.check_values(variant, &progress::bar(0))?;
    let walked = walk(variant, &player)?;
    Ok(format!("table values that follow from their successors: {values}\n{walked}"))
}

fn of_pack(game: Solved, Arguments { pack, max_stones, .. }: &Arguments) -> Result<String> {
    let (variant, folders) = (game.variant, PackFolders::find(pack)?);
    // That checks that this build decodes the pack as its maker did.
    folders.open()?;
    let folder = folders.of(game)?;
    let pack = Digest::of(game, folder)?.hash;
    if game.has_winning_policy() {
        return Ok(format!("pack: {pack}\n{}", of_policy(variant, Some(folder))?));
    }
    let (subspaces, scope): (Vec<_>, _) = match *max_stones {
        Some(most) => (
            coverage::endings(variant, most).collect(),
            format!("only the endings with up to {most} stones a side"),
        ),
        None => {
            let value = Folder::pack(folder)?.value(&Position::start(variant))?;
            ensure!(value == Some(Value::Draw), "not proved: the empty board is no draw");
            (coverage::whole(variant).collect(), "empty board: draw".to_owned())
        }
    };
    let values = from_pack::check(&Source::open(game, folder)?, &subspaces, &progress::bar(0))?;
    let tables = hash_of_tables(variant)?;
    Ok(format!(
        "pack: {pack}\ntables: {tables}\nvalues that are safe by their successors: {values}\n{scope}\n"
    ))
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

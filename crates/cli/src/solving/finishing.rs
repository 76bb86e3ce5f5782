//! `morris bench-finishing`

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result};
use engine::{Engine, Level};
use fastrand::Rng;
use rayon::prelude::*;
use rules::{FEWEST_STONES, Game, MoveLimit, Position, Value, Variant};

use super::endings::turns_to_win;
use super::{Solution, random_ending};

/// The stones that the winner has more.
const LEAD: u32 = 2;
/// The games from which the positions come are between ratings up to this.
const STRONGEST: u16 = 1400;

#[derive(clap::Args)]
pub struct Arguments {
    /// The levels that play the wins out
    #[arg(required = true)]
    levels: Vec<Level>,
    /// The solution that defends
    #[arg(long, default_value = "solved/nine")]
    solution: PathBuf,
    #[arg(long, default_value_t = 500)]
    wins: usize,
    /// Take only wins that need at least this many turns
    #[arg(long, default_value_t = 1)]
    shortest: u16,
    /// Scatter the stones at random, and do not take the positions from games
    #[arg(long)]
    scattered: bool,
}

pub fn run(Arguments { levels, solution, wins, shortest, scattered }: &Arguments) -> Result<()> {
    let solution = Solution::open(solution)?;
    let variant = solution.scope().variant;
    let first_win = |seed| {
        let positions = if *scattered { scatter(variant, seed) } else { play(variant, seed)? };
        for position in positions.into_iter().filter(has_lead) {
            match solution.value(&position)? {
                Value::Win(Some(turns)) if turns >= *shortest => {
                    return Ok(Some((position, turns)));
                }
                _ => {}
            }
        }
        Ok(None)
    };
    let found = (0..).filter_map(|seed| first_win(seed).transpose());
    let starts: Vec<(Position, u16)> = found.take(*wins).collect::<Result<_>>()?;
    let mut out = std::io::stdout();
    writeln!(out, "level\twins\tfinished\tmedian turns\tmedian times the shortest")?;
    for &level in levels {
        let play = |engine: &mut Engine, &(start, _): &(Position, u16)| {
            turns_to_win(engine, level, &solution, Game::from_position(start, MoveLimit::Fifty))
        };
        let played: Vec<_> =
            starts.par_iter().map_init(Engine::new, play).collect::<Result<_>>()?;
        // A win that was not finished counts as endless.
        let turns =
            Vec::from_iter(played.iter().map(|it| it.map_or(f64::INFINITY, |it| it as f64)));
        let ratios = turns.iter().zip(&starts).map(|(turns, &(_, least))| turns / f64::from(least));
        let (ratio, finished) = (median(ratios.collect()), played.iter().flatten().count());
        writeln!(out, "{level}\t{}\t{finished}\t{}\t{ratio:.2}", starts.len(), median(turns))?;
    }
    Ok(())
}

fn median(mut numbers: Vec<f64>) -> f64 {
    numbers.sort_by(f64::total_cmp);
    numbers.get(numbers.len() / 2).copied().unwrap_or(f64::NAN)
}

fn has_lead(position: &Position) -> bool {
    position.own_hand() + position.other_hand() == 0
        && position.own_total() == position.other_total() + LEAD
}

fn scatter(variant: Variant, seed: u64) -> Vec<Position> {
    let mut random = Rng::with_seed(seed);
    let most = random.u32(FEWEST_STONES + LEAD..=variant.rules().stones.into());
    Vec::from_iter(random_ending(
        variant,
        [most, most - LEAD].map(|it| it as usize..=it as usize),
        &mut random,
    ))
}

/// The positions of a seeded game.
fn play(variant: Variant, seed: u64) -> Result<Vec<Position>> {
    let mut random = Rng::with_seed(seed);
    let levels = [(); 2].map(|()| Level::Rated(random.u16(*Level::RATED.start()..=STRONGEST)));
    let (mut game, mut engine) = (Game::new(variant), Engine::new());
    while game.outcome().is_none() {
        let level = levels[game.position().side_to_move() as usize];
        let choice = engine.choose(&game, (level, seed), level.limits(), &mut |_| ());
        game.play(choice.context("the engine found no turn")?.turn)?;
    }
    Ok(game.positions().to_vec())
}

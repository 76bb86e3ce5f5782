//! `morris bench-pack`

use std::io::Write;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Instant;

use anyhow::{Context, Result};
use engine::pack::coverage::VARIANT;
use engine::pack::format::block_file;
use engine::tables::plan::ENDING_STONES;
use engine::{Engine, Level, Limits};
use fastrand::Rng;
use rayon::prelude::*;
use rules::{Game, MoveLimit, Position, Turn};

use crate::loading::load_all;
use crate::progress;
use crate::solving::Solution;
use crate::solving::sources::{self, Folder};

/// The games that the won positions are taken from are between two of these.
const LEVELS: [Level; 3] = [Level::Three, Level::Four, Level::Five];

#[derive(clap::Args)]
pub struct Arguments {
    /// The folder that `morris pack` wrote
    #[arg(long, default_value = "solved/pack")]
    pack: PathBuf,
    /// The block whose decoding is timed
    #[arg(long, default_value_t = 0)]
    block: u32,
    /// Also play won middle games out against this solution's longest defence
    #[arg(long)]
    solution: Option<PathBuf>,
    /// How many of those
    #[arg(long, default_value_t = 1000)]
    wins: u64,
    /// The budget for each turn in them
    #[arg(long, default_value_t = 100_000)]
    nodes: u64,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let (mut knowledge, mut out) = (sources::open_pack(&arguments.pack)?, std::io::stdout());
    sources::supply(&mut knowledge, &arguments.pack, &block_file(arguments.block))?;
    let ((pack, net), start) = (knowledge.pack().context("the pack is not open")?, Instant::now());
    let [slots, losses] = pack.bench(net);
    let speed = slots as f64 / start.elapsed().as_secs_f64();
    writeln!(out, "slots {slots}\nlosses {losses}\nslots/second {speed:.0}")?;
    let Some(solution) = arguments.solution.as_deref().map(Solution::open).transpose()? else {
        return Ok(());
    };
    let (bar, threads) = (progress::bar(arguments.wins), rayon::current_num_threads());
    let share = |thread: usize| {
        let mut engine = sources::engine_with(Some(&Arc::new(Folder::pack(&arguments.pack)?)));
        load_all(&mut engine, VARIANT.into(), Level::Max)?;
        let seeds = (thread as u64..arguments.wins).step_by(threads).inspect(|_| bar.inc(1));
        seeds.map(|seed| convert(&mut engine, &solution, seed, arguments.nodes)).collect()
    };
    let shares = (0..threads).into_par_iter().map(share).collect::<Result<Vec<Vec<_>>>>()?;
    let total = |count: fn(&Conversion) -> u32| shares.iter().flatten().map(count).sum::<u32>();
    writeln!(
        out,
        "winnable within the limit {} of {}",
        total(|it| it.is_winnable.into()),
        arguments.wins
    )?;
    writeln!(out, "won of those {}", total(|it| (it.is_winnable && it.is_won).into()))?;
    Ok(writeln!(out, "value-losing turns {} of {}", total(|it| it.slips), total(|it| it.turns))?)
}

struct Conversion {
    /// Whether the quickest win against the longest defence stays within the move limit.
    is_winnable: bool,
    is_won: bool,
    turns: u32,
    slips: u32,
}

fn convert(engine: &mut Engine, solution: &Solution, seed: u64, nodes: u64) -> Result<Conversion> {
    let start = won_middle_game(engine, solution, &mut Rng::with_seed(seed))?;
    let is_winnable = is_won(start, solution, |game| perfect_turn(solution, game))?;
    let (mut turns, mut slips) = (0, 0);
    engine.clear();
    let is_won = is_won(start, solution, |game| {
        let choice = engine.choose(game, (Level::Max, seed), Limits::nodes(nodes), &mut |_| ());
        let (turn, position) = (choice.context("it found no turn")?.turn, game.position());
        turns += 1;
        slips += u32::from(
            solution.verdict(&position.after(turn))?.reversed() < solution.verdict(&position)?,
        );
        Ok(turn)
    })?;
    Ok(Conversion { is_winnable, is_won, turns, slips })
}

/// Any won position with empty hands beyond the tables, from the first game that has one.
fn won_middle_game(engine: &mut Engine, solution: &Solution, random: &mut Rng) -> Result<Position> {
    loop {
        let (mut game, mut won, seed) = (Game::new(VARIANT), Vec::new(), random.u64(..));
        let levels = [(); 2].map(|()| LEVELS[random.usize(..LEVELS.len())]);
        while game.outcome().is_none()
            && let position = game.position()
            && position.own_total().max(position.other_total()) > ENDING_STONES.into()
        {
            if position.own_hand() == 0 && solution.is_win(&position)? {
                won.push(position);
            }
            let level = levels[position.side_to_move() as usize];
            let choice = engine.choose(&game, (level, seed), level.limits(), &mut |_| ());
            game.play(choice.context("it found no turn")?.turn)?;
        }
        if let Some(position) = random.choice(won) {
            return Ok(position);
        }
    }
}

fn is_won(
    start: Position,
    solution: &Solution,
    mut attack: impl FnMut(&Game) -> Result<Turn>,
) -> Result<bool> {
    let mut game = Game::from_position(start, MoveLimit::Fifty);
    while game.outcome().is_none() {
        let attacks = game.position().side_to_move() == start.side_to_move();
        game.play(if attacks { attack(&game)? } else { perfect_turn(solution, &game)? })?;
    }
    Ok(game.outcome().is_some_and(|outcome| outcome.winner == Some(start.side_to_move())))
}

fn perfect_turn(solution: &Solution, game: &Game) -> Result<Turn> {
    let turns = solution.turn_values(&game.position())?.into_iter();
    Ok(turns.max_by_key(|(_, value)| value.preference()).context("no turn is legal")?.0)
}

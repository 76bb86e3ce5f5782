//! `morris measure-review`

use std::collections::HashMap;
use std::io::Write;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use engine::coach::{Assessment, Grade, REVIEW_NODES, ReviewedTurn};
use engine::{Engine, Level};
use rayon::prelude::*;
use rules::{Game, Position, Value, Variant, Verdict};

use super::explanations::Explanations;
use super::review::{review, supplied};
use crate::loading::load_to_play;
use crate::progress;
use crate::solving::Solution;

/// Each side of a game is one of these, so that the games have errors of every size.
const LEVELS: [Level; 6] =
    [Level::One, Level::Two, Level::Three, Level::Four, Level::Five, Level::Six];
const LONGEST_GAME: usize = 80;

#[derive(clap::Args)]
pub struct Arguments {
    /// The folder that `morris solve` wrote
    #[arg(long, default_value = "solved/nine")]
    solution: PathBuf,
    #[arg(long, default_value_t = 200, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// The budget for each position, in place of the page's
    #[arg(long, default_value_t = REVIEW_NODES)]
    nodes: u64,
    /// Give the review the values that the page gets from the pack: those of the game's positions and
    /// their turns, without distances
    #[arg(long)]
    as_with_pack: bool,
    /// Also write each turn's true and expected results to this file
    #[arg(long)]
    turns: Option<PathBuf>,
}

/// A reviewed turn, with the true results for its maker before and after it.
struct Judged {
    position: Position,
    review: ReviewedTurn,
    before: Verdict,
    after: Verdict,
}

impl Judged {
    fn lost_value(&self) -> bool {
        self.after < self.before
    }

    fn claims_falsely(&self) -> bool {
        let is_false =
            |claim: Assessment, truth| claim.exact().is_some_and(|v| v.verdict() != truth);
        is_false(self.review.played.assessment, self.after)
            || self.review.best.line.assessment.verdict() > self.before
                && self.review.best.line.assessment.exact().is_some()
    }
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let solution = Solution::open(&arguments.solution)?;
    let mut random = fastrand::Rng::with_seed(arguments.seed);
    let seeds: Vec<u64> = (0..arguments.games).map(|_| random.u64(..)).collect();
    let bar = progress::bar(arguments.games.into());
    let measure = |&seed: &u64| judge_game(&solution, seed, arguments).inspect(|_| bar.inc(1));
    let games = seeds.par_iter().map(measure).collect::<Result<Vec<_>>>()?;
    bar.finish_and_clear();
    let time = games.iter().map(|(_, time)| *time).sum();
    let turns: Vec<Judged> = games.into_iter().flat_map(|(turns, _)| turns).collect();
    if let Some(path) = &arguments.turns {
        let rows: String = turns.iter().map(row).collect();
        std::fs::write(path, format!("ply\tbefore\tafter\tbest\tplayed\n{rows}"))
            .with_context(|| format!("cannot write {}", path.display()))?;
    }
    let mut explanations = Explanations::default();
    for turn in turns.iter().filter(|turn| turn.lost_value()) {
        explanations.add(&solution, &turn.position, &turn.review)?;
    }
    report(arguments.games, &turns, &explanations, time)
}

fn judge_game(
    solution: &Solution,
    seed: u64,
    arguments: &Arguments,
) -> Result<(Vec<Judged>, Duration)> {
    let game = play(solution.scope().variant, seed)?;
    let mut engine = supplied(Engine::new(), &game)?;
    if arguments.as_with_pack {
        let results = |&from: &Position| from.turns().into_iter().map(move |turn| from.after(turn));
        let near = game.positions().iter().flat_map(results).chain([game.start()]);
        let values: HashMap<Position, Value> =
            near.map(|it| Ok((it, solution.verdict(&it)?.into()))).collect::<Result<_>>()?;
        engine.knowledge.consult(Some(Box::new(move |position| values.get(position).copied())));
    }
    let start = Instant::now();
    let reviews = review(&game, &mut engine, arguments.nodes);
    let time = start.elapsed();
    let judge = |review: ReviewedTurn| {
        let position = game.positions()[usize::from(review.ply)];
        let after = solution.verdict(&position.after(review.played.turn))?.reversed();
        Ok(Judged { position, review, before: solution.verdict(&position)?, after })
    };
    Ok((reviews.into_iter().map(judge).collect::<Result<_>>()?, time))
}

/// A game is cut short of a draw by rule, of which the solution knows nothing.
fn play(variant: Variant, seed: u64) -> Result<Game> {
    let mut random = fastrand::Rng::with_seed(seed);
    let levels = [(); 2].map(|()| LEVELS[random.u32(..LEVELS.len() as u32) as usize]);
    let (mut game, mut engine) = (Game::new(variant), Engine::new());
    while game.outcome().is_none() && game.turns().len() < LONGEST_GAME {
        let level = levels[game.turns().len() % 2];
        load_to_play(&mut engine, &game, level, None)?;
        let choice = engine.choose(&game, (level, seed), level.limits(), &mut |_| ());
        game.play(choice.context("the engine found no turn")?.turn)?;
    }
    if game.outcome() != game.position().outcome() {
        game.undo();
    }
    Ok(game)
}

fn row(Judged { review, before, after, .. }: &Judged) -> String {
    let [best, played] = [&review.best.line, &review.played].map(|line| line.assessment.expected());
    format!("{}\t{before:?}\t{after:?}\t{best}\t{played}\n", review.ply)
}

fn report(games: u32, turns: &[Judged], explanations: &Explanations, time: Duration) -> Result<()> {
    let share = |among: &dyn Fn(&Judged) -> bool, holds: fn(&Judged) -> bool| {
        let all = turns.iter().filter(|turn| among(turn));
        let (total, count) = (all.clone().count(), all.filter(|turn| holds(turn)).count());
        format!("{count} of {total} ({:.1}%)", 100.0 * count as f64 / total.max(1) as f64)
    };
    let mut output = std::io::stdout();
    writeln!(output, "games: {games}, with {} turns", turns.len())?;
    let flagged = share(&Judged::lost_value, |turn| turn.review.grade().is_some());
    writeln!(output, "turns that lost the value and are flagged: {flagged}")?;
    for grade in Grade::ALL.into_iter().rev() {
        let right = share(&|turn| turn.review.grade() == Some(grade), Judged::lost_value);
        writeln!(output, "turns graded {grade:?} that lost the value: {right}")?;
    }
    let false_claims = turns.iter().filter(|turn| turn.claims_falsely()).count();
    writeln!(output, "values called exact that are wrong: {false_claims}")?;
    writeln!(output, "{explanations}")?;
    let is_remark =
        |turn: &Judged| turn.review.grade().is_none() && turn.review.comparison.is_some();
    let kept = share(&is_remark, |turn| !turn.lost_value());
    writeln!(output, "remarks on a stone, of turns that did keep the value: {kept}")?;
    let seconds = 60.0 * time.as_secs_f64() / turns.len().max(1) as f64;
    Ok(writeln!(output, "seconds for 60 turns: {seconds:.2}")?)
}

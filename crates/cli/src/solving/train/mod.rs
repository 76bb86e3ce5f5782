//! `morris train`

mod games;
pub mod model;
pub mod sample;

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use engine::Engine;
use engine::data::DataFile;
use engine::evaluator::features::Lines;
use engine::evaluator::{EVEN_ODDS, Net, Trained};
use fastrand::Rng;
use rules::{Rules, Switch, Symmetries, Symmetry, Variant};

use self::model::Model;
use self::sample::{Chances, Sample, in_units};
use super::Solution;
use crate::{progress, shipped};

const BATCH: usize = 2048;
/// The positions of one round. The next round's games are played while the net learns these.
const ROUND: usize = 128 * BATCH;
/// Each round is learnt this often, under different symmetries.
const PASSES: usize = 4;
const FASTEST_RATE: f32 = 0.002;
/// It fades to nothing by the middle of the training.
const FIRST_LEAK: f32 = 0.1;

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(long, default_value = "nine")]
    variant: Rules,
    /// The solution to learn from [default: solved/nine for nine, and self-play for the others]
    #[arg(long)]
    solution: Option<PathBuf>,
    /// Rounds of 262,144 positions [default: 600 from a solution, 150 by self-play]
    #[arg(long, value_parser = clap::value_parser!(u32).range(1..))]
    rounds: Option<u32>,
    /// Start from the shipped net of these rules, not from nothing
    #[arg(long)]
    from: Option<Rules>,
    /// In self-play, search this many positions for each turn, and not one turn deep
    #[arg(long, conflicts_with = "solution")]
    nodes: Option<u64>,
    /// The highest rate of learning
    #[arg(long, default_value_t = FASTEST_RATE)]
    rate: f32,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    #[arg(long, default_value = "static/data")]
    out: PathBuf,
}

struct Teacher {
    rules: Rules,
    solution: Option<Solution>,
    nodes: Option<u64>,
    rng: Rng,
}

impl Teacher {
    /// Shuffled positions, either all held out or all for training.
    fn round(&mut self, net: Net, size: usize, held_out: bool) -> Result<Vec<Sample>> {
        let (mut samples, mut game) = (Vec::with_capacity(size), Vec::new());
        let (rules, rng, mut engine) = (self.rules, &mut self.rng, Engine::new());
        engine.knowledge.put_net(rules, net);
        while samples.len() < size {
            let net = engine.knowledge.net(rules).context("the net is lost")?;
            match (&self.solution, self.nodes) {
                (Some(solution), _) => games::solved(net, solution, rng, &mut game)?,
                (None, None) => games::self_played(net, rules, rng, &mut game),
                (None, Some(nodes)) => games::searched(&mut engine, (rules, nodes), rng, &mut game),
            }
            samples.extend(game.drain(..).filter(|sample| sample.is_held_out() == held_out));
        }
        samples.truncate(size);
        self.rng.shuffle(&mut samples);
        Ok(samples)
    }
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let (rules, variant) = (arguments.variant, arguments.variant.variant());
    let file = net_file(rules)?;
    let usual = (rules == Variant::Nine.into() && arguments.nodes.is_none())
        .then(|| super::default_folder(variant));
    let solution = arguments.solution.clone().or(usual).map(|p| Solution::open(&p)).transpose()?;
    if let Some(scope) = solution.as_ref().map(Solution::scope) {
        ensure!(rules == scope.variant.into() && scope.is_whole(), "the solution is of {scope}");
    }
    let rounds = arguments.rounds.unwrap_or(if solution.is_some() { 600 } else { 150 });
    let mut rng = Rng::with_seed(arguments.seed);
    let mut teacher = Teacher { rules, solution, nodes: arguments.nodes, rng: rng.fork() };
    let mut model =
        Model::untrained(&mut rng, rules.has(Switch::Marked) || rules.has(Switch::MillsOnce));
    if let Some(from) = arguments.from {
        model.adopt(&shipped_weights(from)?);
    }
    let first_leak = if arguments.from.is_some() { 0.0 } else { FIRST_LEAK };
    let mut samples = teacher.round(model.network(variant), ROUND, false)?;
    for round in progress::bar(rounds.into()).with_message("training").wrap_iter(0..rounds) {
        let (net, rate) =
            (model.network(variant), rate(round, rounds) * arguments.rate / FASTEST_RATE);
        model.leak = first_leak * (1.0 - 2.0 * round as f32 / rounds as f32).max(0.0);
        let learn = || learn(&mut model, &samples, rate, &mut rng);
        samples = rayon::join(|| teacher.round(net, ROUND, false), learn).0?;
    }
    let bytes = shipped::write(&arguments.out, &file, &Net::contents(&model.rounded()))?;
    let net = model.network(variant);
    writeln!(std::io::stdout(), "{file}: {bytes} bytes")?;
    let held_out = (256 * rounds as usize).min(ROUND / 8);
    // A search plays 64 positions for each that is held out.
    let held_out = if arguments.nodes.is_some() { held_out.min(ROUND / 128) } else { held_out };
    report(
        &net,
        &teacher.round(model.network(variant), held_out, true)?,
        teacher.solution.is_some(),
    )
}

pub fn shipped_weights(rules: Rules) -> Result<Vec<i16>> {
    let file = net_file(rules)?;
    Ok(Net::weights(file.unseal(&shipped::read(&file)?)?)?)
}

fn net_file(rules: Rules) -> Result<DataFile> {
    let nearest =
        Trained::nearest(rules).with_context(|| format!("{rules} has tables, not a net"))?;
    ensure!(nearest.0 == rules, "{rules} has no net of its own, and uses that of {}", nearest.0);
    Ok(nearest.file())
}

/// It rises over the first rounds, and then falls in a straight line.
pub fn rate(round: u32, rounds: u32) -> f32 {
    let (done, all) = (round as f32, rounds as f32);
    FASTEST_RATE * ((done + 1.0) / 4.0).min(1.0) * (1.0 - done / all)
}

fn learn(model: &mut Model, samples: &[Sample], rate: f32, rng: &mut Rng) {
    let variant = samples[0].position.variant();
    let (lines, symmetries) = (Lines::of(variant), Symmetries::of(variant));
    for batch in (0..PASSES).flat_map(|_| samples.chunks(BATCH)) {
        for sample in batch {
            let image = symmetries.position(Symmetry::new(rng.u8(..).into()), &sample.position);
            let pass = model.judge(lines, &image);
            model.backward(&pass, sample.slope(pass.output));
        }
        model.step(rate);
    }
}

fn report(net: &Net, held_out: &[Sample], is_exact: bool) -> Result<()> {
    for (phase, is_placing) in [("placing", true), ("moving", false)] {
        let (mut count, mut right, mut squares) = (0_u32, 0_u32, 0.0);
        for sample in held_out.iter().filter(|s| (s.position.own_hand() > 0) == is_placing) {
            let (output, lead) = (in_units(net.output(&sample.position)), sample.chances.lead());
            let verdict = if output.abs() > EVEN_ODDS as f32 { output.signum() } else { 0.0 };
            (count, right) = (count + 1, right + u32::from(verdict == lead));
            squares += f64::from(Chances::of_output(output).lead() - lead).powi(2);
        }
        let mean = |sum: f64| sum / f64::from(count.max(1));
        let right = format!(", {:.1}% right", 100.0 * mean(right.into()));
        let right = if is_exact { &right } else { "" };
        let error = mean(squares);
        writeln!(std::io::stdout(), "{phase}: {count} held out, squared error {error:.4}{right}")?;
    }
    Ok(())
}

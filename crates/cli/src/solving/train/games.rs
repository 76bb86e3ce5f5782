//! The games that the net learns from. It plays them itself, with some noise.

use anyhow::Result;
use engine::evaluator::Net;
use engine::{Engine, Limits, Score};
use fastrand::Rng;
use rules::{FEWEST_STONES, Game, MoveLimit, Position, Rules, Setup, Value, Verdict};

use super::sample::{Chances, Sample, in_units};
use crate::solving::{Solution, random_ending};

/// The output that stands for a finished game.
const DECIDED: f32 = 100.0;

struct Child {
    position: Position,
    /// The net's output, for the player who has just moved.
    merit: f32,
}

fn children(net: &Net, position: &Position, found: &mut Vec<Child>) {
    found.clear();
    position.for_each_turn(|turn| {
        let after = position.after(turn);
        let for_mover = match after.final_value() {
            Some(Value::Draw) => 0.0,
            Some(_) => -DECIDED,
            None => in_units(net.output(&after)),
        };
        let moves_again = after.side_to_move() == position.side_to_move();
        found.push(Child {
            position: after,
            merit: if moves_again { for_mover } else { -for_mover },
        });
    });
}

/// The place of the highest score.
fn best(scores: impl Iterator<Item = f32>) -> usize {
    scores.enumerate().max_by(|a, b| a.1.total_cmp(&b.1)).map_or(0, |(place, _)| place)
}

/// The empty board, or now and then a random ending, since few games that are cut short get there.
fn first_position(rules: Rules, rng: &mut Rng) -> Position {
    let most = rules.stones().min(rules.variant().rules().stones);
    let sizes = [(); 2].map(|()| FEWEST_STONES as usize..=most.into());
    let ending = (rng.u32(..100) < 15).then(|| random_ending(rules.variant(), sizes, rng));
    let ending =
        ending.flatten().and_then(|ending| Setup { rules, ..ending.setup() }.position().ok());
    ending.filter(|ending| ending.outcome().is_none()).unwrap_or_else(|| start(rules, rng))
}

/// A net for more stones than its variant has serves every number in between.
fn start(rules: Rules, rng: &mut Rng) -> Position {
    let (usual, mut setup) = (rules.variant().rules().stones, Position::start(rules).setup());
    if rules.stones() > usual {
        let stones = rng.u8(usual + 1..=rules.stones());
        (setup.hands.white, setup.hands.black) = (stones, stones);
    }
    setup.position().unwrap_or(Position::start(rules))
}

/// The turns that have been played, as far as the stones tell.
fn placements(position: &Position) -> u8 {
    let placed = 2 * position.rules().stones() - position.own_hand() - position.other_hand();
    let on_board = (position.own() | position.other()).len() as u8;
    if on_board < 4 { on_board } else { placed }
}

/// Decided and drawn-out games are cut short, since their positions teach little.
fn stops(position: &Position, merit: f32, rng: &mut Rng) -> bool {
    let chance = match (merit.abs() > 8.0, position.own_hand() > 0) {
        (true, _) => 0.08,
        (false, true) => 0.0,
        (false, false) => 0.03,
    };
    position.final_value().is_some() || rng.f32() < chance
}

/// One game, with every position that a turn of it could have led to, labelled by the solution.
/// Those are what a search meets.
pub fn solved(net: &Net, solution: &Solution, rng: &mut Rng, out: &mut Vec<Sample>) -> Result<()> {
    let mut position = first_position(solution.scope().variant.into(), rng);
    let (noise, carelessness) = (0.3 + 3.0 * rng.f32(), 0.2 * rng.f32());
    let (mut options, mut verdicts) = (Vec::new(), Vec::new());
    loop {
        let turn = placements(&position);
        children(net, &position, &mut options);
        verdicts.clear();
        for child in &options {
            verdicts.push(solution.verdict(&child.position)?);
        }
        for (&Child { position, .. }, &verdict) in options.iter().zip(&verdicts) {
            // The first turns have few positions, and a distance takes long to look up.
            if position.final_value().is_none() && rng.u8(..8) < turn {
                let measures = verdict != Verdict::Draw && rng.u32(..4) == 0;
                let value = if measures { solution.value(&position)? } else { verdict.into() };
                out.push(Sample::exact(position, value));
            }
        }
        let care = if rng.f32() < carelessness { 0.0 } else { 2.0 * DECIDED };
        let noise = if turn < 4 || rng.f32() < 0.03 { 30.0 } else { noise };
        let scores = options.iter().zip(&verdicts).map(|(child, &verdict)| {
            child.merit + noise * rng.f32() - care * f32::from(verdict as u8)
        });
        let chosen = &options[best(scores)];
        position = chosen.position;
        if stops(&position, chosen.merit, rng) {
            break;
        }
    }
    Ok(())
}

/// A position of a game, with the output of its best turn, and whether that turn was played.
type Step = (Position, f32, bool);

/// One game, played one turn deep.
pub fn self_played(net: &Net, rules: Rules, rng: &mut Rng, out: &mut Vec<Sample>) {
    let (mut position, mut options, mut line) =
        (first_position(rules, rng), Vec::new(), Vec::new());
    let (noise, whim) = (0.5 * rng.f32(), 0.2 * rng.f32());
    loop {
        children(net, &position, &mut options);
        let top = best(options.iter().map(|child| child.merit));
        let noise = if placements(&position) < 4 || rng.f32() < whim { 20.0 } else { noise };
        let chosen = &options[best(options.iter().map(|child| child.merit + noise * rng.f32()))];
        line.push((position, options[top].merit, options[top].merit - chosen.merit < 0.1));
        position = chosen.position;
        if stops(&position, chosen.merit, rng) {
            break;
        }
    }
    label(line, out);
}

/// One game, played by short searches. They see threats that play one turn deep walks into.
pub fn searched(
    engine: &mut Engine,
    (rules, nodes): (Rules, u64),
    rng: &mut Rng,
    out: &mut Vec<Sample>,
) {
    let mut game = Game::from_position(first_position(rules, rng), MoveLimit::default());
    let (whim, mut line) = (0.25 * rng.f32(), Vec::new());
    while game.outcome().is_none()
        && let Some(best) = engine.search(&game, Limits::nodes(nodes), &mut |_| ()).lines.pop()
    {
        let position = game.position();
        let merit = match (best.score, best.score.verdict()) {
            (Score::Estimate(hundredths), _) => Net::in_units(hundredths),
            (_, Some(Verdict::Win)) => DECIDED,
            (_, Some(Verdict::Loss)) => -DECIDED,
            _ => 0.0,
        };
        let tries = placements(&position) < 4 || rng.f32() < whim;
        let turn = tries.then(|| rng.choice(position.turns())).flatten().unwrap_or(best.turn);
        line.push((position, merit, turn == best.turn));
        // A search costs too much to spend many on a game that is decided.
        let is_over = merit.abs() > 8.0 && rng.f32() < 0.15;
        if game.play(turn).is_err() || is_over || stops(&game.position(), merit, rng) {
            break;
        }
    }
    label(line, out);
}

/// Labels each position by how the rest of its game was seen: TD(λ).
fn label(line: Vec<Step>, out: &mut Vec<Sample>) {
    const LAMBDA: f32 = 0.7;
    /// Each turn of delay takes a result this far towards a draw.
    const DELAY: f32 = 0.004;
    let mut later: Option<Sample> = None;
    for (position, merit, was_best) in line.into_iter().rev() {
        let seen = Chances::of_output(merit);
        // What follows a turn that was only tried says nothing about the position before it.
        let chances = later.filter(|_| was_best).map_or(seen, |later| {
            let moves_again = later.position.side_to_move() == position.side_to_move();
            seen.towards(if moves_again { later.chances } else { later.chances.reversed() }, LAMBDA)
        });
        let sample =
            Sample { position, chances: chances.towards(Chances::default(), DELAY), aim: None };
        out.push(sample);
        later = Some(sample);
    }
}

//! Looking a few turns ahead by counting stones alone. It needs no data and no worker, and finds
//! what anyone can see on the board.

use rules::{Position, Turn, Verdict};

use super::{Assessment, Line};

/// After a turn: enough for two threats, a block and the mill.
const DEPTH: i32 = 2;
/// The captures that may follow in a row.
const EXCHANGE: i32 = 3;
/// More than any lead in stones.
const GAME: i32 = 100;

/// The stones that the mover has gained on the opponent once a turn's consequences are played out.
pub fn gain(position: &Position, turn: Turn) -> i32 {
    after_turn(position, turn, DEPTH, [-2 * GAME, 2 * GAME]).0 - lead(position)
}

/// Those consequences. The line's assessment says nothing.
pub fn line(position: &Position, turn: Turn) -> Line {
    let (_, continuation) = after_turn(position, turn, DEPTH, [-2 * GAME, 2 * GAME]);
    Line { turn, assessment: Assessment::Estimate(0), continuation }
}

/// The turns that gain most, if they gain more than this one.
pub fn richer_turns(position: &Position, turn: Turn) -> Vec<Turn> {
    let (mut least, mut richer) = (gain(position, turn) + lead(position) + 1, Vec::new());
    for other in position.turns() {
        let (reached, _) = after_turn(position, other, DEPTH, [least - 1, 2 * GAME]);
        if reached > least {
            (least, richer) = (reached, Vec::new());
        }
        if reached == least {
            richer.push(other);
        }
    }
    richer
}

fn lead(position: &Position) -> i32 {
    position.own_total() as i32 - position.other_total() as i32
}

/// The lead of the turn's maker, and the turns that follow.
fn after_turn(position: &Position, turn: Turn, depth: i32, window: [i32; 2]) -> (i32, Vec<Turn>) {
    let after = position.after(turn);
    if after.side_to_move() == position.side_to_move() {
        return best(&after, depth, window);
    }
    let (lead, turns) = best(&after, depth, [-window[1], -window[0]]);
    (-lead, turns)
}

fn best(position: &Position, depth: i32, [alpha, beta]: [i32; 2]) -> (i32, Vec<Turn>) {
    if let Some(value) = position.final_value() {
        let lead = match value.verdict() {
            Verdict::Win => GAME + depth,
            Verdict::Draw => lead(position),
            Verdict::Loss => -GAME - depth,
        };
        return (lead, Vec::new());
    }
    let mut best = (if depth > 0 { -2 * GAME } else { lead(position) }, Vec::new());
    if best.0 >= beta || depth <= -EXCHANGE {
        return best;
    }
    let mut turns = position.turns();
    if depth > 0 {
        // Of equal turns the first is kept, and a block is the one that a person would try.
        let threats = position.threats(position.side_to_move().opponent());
        turns.sort_by_key(|&turn| (!position.takes_a_stone(turn), !threats.contains(turn.to)));
    } else {
        turns.retain(|&mut turn| position.takes_a_stone(turn));
    }
    for turn in turns {
        let (lead, mut line) = after_turn(position, turn, depth - 1, [alpha.max(best.0), beta]);
        if lead > best.0 {
            line.insert(0, turn);
            best = (lead, line);
        }
        if best.0 >= beta {
            break;
        }
    }
    best
}

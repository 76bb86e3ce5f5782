//! A plain, fallible player. It is not the engine, so tuning that leaves the puzzles as they are.

use fastrand::Rng;

use super::Exact;
use crate::rules::{Game, Position, Turn};

const STONE: i32 = 20;
const WIN: i32 = 1000;
const LONGEST_GAME: usize = 140;

/// A game between two players of random skill.
pub fn game(exact: Exact, seed: u64) -> Game {
    let mut random = Rng::with_seed(seed);
    let players = [(); 2].map(|()| Amateur { depth: random.u32(1..=3), care: random.u32(30..100) });
    let mut game = Game::new(exact.solution.scope().variant);
    while game.outcome().is_none() && game.turns().len() < LONGEST_GAME {
        let player = &players[game.turns().len() % 2];
        let turn = player.choose(&game.position(), exact, &mut random);
        if turn.is_none_or(|turn| game.play(turn).is_err()) {
            break;
        }
    }
    game
}

struct Amateur {
    depth: u32,
    /// How often, in a hundred turns, it senses which turns keep the exact value.
    care: u32,
}

impl Amateur {
    fn choose(&self, position: &Position, exact: Exact, random: &mut Rng) -> Option<Turn> {
        let mut turns = position.turns();
        if random.u32(..100) < self.care {
            let kept = exact.verdict(position).reversed();
            turns.retain(|turn| exact.verdict(&position.after(*turn)) == kept);
        }
        let worth = |turn| -search(&position.after(turn), self.depth - 1, [-WIN, WIN], balance);
        turns.into_iter().max_by_key(|&turn| worth(turn) + random.i32(0..4))
    }
}

/// The least depth, up to `deepest`, at which counting stones shows a turn to beat all others.
pub fn depth_to_see(position: &Position, turn: Turn, deepest: u32) -> Option<u32> {
    (1..=deepest).find(|depth| {
        let worth = -search(&position.after(turn), depth - 1, [-WIN, WIN], stones);
        let is_worse = |other: &Turn| {
            -search(&position.after(*other), depth - 1, [-worth, 1 - worth], stones) < worth
        };
        position.turns().iter().filter(|&&other| other != turn).all(is_worse)
    })
}

fn search(position: &Position, depth: u32, window: [i32; 2], rate: fn(&Position) -> i32) -> i32 {
    let [mut alpha, beta] = window;
    if let Some(outcome) = position.outcome() {
        return if outcome.winner.is_some() { -WIN } else { 0 };
    } else if depth == 0 {
        return rate(position);
    }
    let mut turns = position.turns();
    let urgent = position.board().mill_gaps(position.other());
    turns.sort_unstable_by_key(|turn| (turn.capture.is_none(), !urgent.contains(turn.to)));
    for turn in turns {
        alpha = alpha.max(-search(&position.after(turn), depth - 1, [-beta, -alpha], rate));
        if alpha >= beta {
            break;
        }
    }
    alpha
}

fn stones(position: &Position) -> i32 {
    STONE * (position.own_total() as i32 - position.other_total() as i32)
}

fn balance(position: &Position) -> i32 {
    let exits = |stone| (position.board().neighbours(stone) & position.empty()).len() as i32;
    let [own, other] = [position.own(), position.other()].map(|set| set.iter().map(exits));
    stones(position) + own.sum::<i32>() - other.sum::<i32>()
}

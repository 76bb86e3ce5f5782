//! A plain, fallible player. It is not the engine, so tuning that leaves the puzzles as they are.

use fastrand::Rng;
use rules::{Game, MoveLimit, Phase, Position, Reason, Side, Turn};

use super::Exact;

const STONE: i32 = 20;
const WIN: i32 = 1000;
const LONGEST_GAME: usize = 80;
const ENDINGS: u32 = 6;
const LONGEST_ENDING: usize = 16;
/// An ending starts this many turns before a side is blocked, or with this many stones in all.
const BEFORE_A_BLOCK: usize = 8;
const FEW_STONES: u32 = 7;
/// A save that takes more nodes than this to see is beyond people too.
const PATIENCE: u32 = 60_000;

/// The positions of one game, and of other ways in which its players could have ended it.
/// Short wins with a single solution are rare, and lie in endings.
pub fn positions(exact: Exact, seed: u64) -> Vec<Position> {
    let mut random = Rng::with_seed(seed);
    let game =
        play(Position::start(exact.solution.scope().variant), LONGEST_GAME, exact, &mut random);
    let mut positions = game.positions().to_vec();
    let ending = if game.outcome().is_some_and(|outcome| outcome.reason == Reason::Blocked) {
        positions.iter().rev().nth(BEFORE_A_BLOCK)
    } else {
        positions
            .iter()
            .find(|position| position.own_total() + position.other_total() <= FEW_STONES)
    };
    if let Some(&start) = ending {
        for _ in 0..ENDINGS {
            positions.extend(&play(start, LONGEST_ENDING, exact, &mut random).positions()[1..]);
        }
    }
    positions
}

/// A game between two players of random skill.
fn play(start: Position, most_turns: usize, exact: Exact, random: &mut Rng) -> Game {
    let players = [(); 2].map(|()| Amateur { depth: random.u32(1..=3), care: random.u32(20..90) });
    let mut game = Game::from_position(start, MoveLimit::Off);
    while game.outcome().is_none() && game.turns().len() < most_turns {
        let player = &players[game.turns().len() % 2];
        let turn = player.choose(&game.position(), exact, random);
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
        // Placements and flights are so many that it looks less far ahead.
        let slides = Side::BOTH.map(|side| position.phase(side)) == [Phase::Moving; 2];
        let depth = if slides { self.depth } else { self.depth.min(2) };
        let mut search = Search { rate: balance, nodes_left: u32::MAX };
        let mut worth = |turn| search.turn(position, turn, depth, [-WIN, WIN]).unwrap_or(0);
        turns.into_iter().max_by_key(|&turn| worth(turn) + random.i32(0..4))
    }
}

/// The least depth, up to `deepest`, at which counting stones shows a turn to beat all others.
pub fn depth_to_see(position: &Position, turn: Turn, deepest: u32) -> Option<u32> {
    let mut search = Search { rate: stones, nodes_left: PATIENCE };
    'depths: for depth in 1..=deepest {
        let worth = search.turn(position, turn, depth, [-WIN, WIN])?;
        for other in position.turns().into_iter().filter(|&other| other != turn) {
            if search.turn(position, other, depth, [worth - 1, worth])? >= worth {
                continue 'depths;
            }
        }
        return Some(depth);
    }
    None
}

/// Plain alpha-beta, which gives up when its nodes run out.
struct Search {
    rate: fn(&Position) -> i32,
    nodes_left: u32,
}

impl Search {
    fn turn(&mut self, from: &Position, turn: Turn, depth: u32, window: [i32; 2]) -> Option<i32> {
        self.nodes_left = self.nodes_left.checked_sub(1)?;
        let (position, [mut alpha, beta]) = (from.after(turn), [-window[1], -window[0]]);
        if let Some(outcome) = position.outcome() {
            return Some(if outcome.winner.is_some() { WIN } else { 0 });
        } else if depth == 1 {
            return Some(-(self.rate)(&position));
        }
        let mut replies = position.turns();
        let urgent = position.board().mill_gaps(position.other());
        replies.sort_by_key(|reply| (!reply.has_capture(), !urgent.contains(reply.to)));
        for reply in replies {
            alpha = alpha.max(self.turn(&position, reply, depth - 1, [alpha, beta])?);
            if alpha >= beta {
                break;
            }
        }
        Some(-alpha)
    }
}

fn stones(position: &Position) -> i32 {
    STONE * (position.own_total() as i32 - position.other_total() as i32)
}

fn balance(position: &Position) -> i32 {
    let exits = |stone| (position.board().neighbours(stone) & position.empty()).len() as i32;
    let [own, other] = [position.own(), position.other()].map(|set| set.iter().map(exits));
    stones(position) + own.sum::<i32>() - other.sum::<i32>()
}

//! `morris bench-records`: the cost of reading, at sizes that show whether it is linear.

use std::hint::black_box;
use std::io::Write;
use std::time::{Duration, Instant};

use anyhow::Result;
use record::{MAX_RECORD_BYTES, Tags};
use rules::{Game, MAX_GAME_TURNS, Variant};

const RUNS: usize = 5;
/// Texts that would be slow for a reader that looks back, or far ahead.
const REPEATED: [(&str, &str); 8] = [
    ("games", "1. d6 f4 2. d2 b4 *\n"),
    ("faulty games", "1. d6 d6 *\n"),
    ("tags", "[Event \"x\"]"),
    ("comments", "{x}(d6)"),
    ("titles", "Game 1\n"),
    ("semicolons", "d6;"),
    ("notes", ";or d6"),
    ("settings", "MayFly = true\n1. d6 *\n"),
];

pub fn run() -> Result<()> {
    let mut out = std::io::stdout();
    writeln!(out, "{:<16}{:>10}{:>10}{:>10}", "record", "bytes", "ms", "ns/byte")?;
    let mut report = |name: &str, text: &str| {
        let seconds = fastest_read(text).as_secs_f64();
        let (bytes, ms) = (text.len(), seconds * 1e3);
        writeln!(out, "{name:<16}{bytes:>10}{ms:>10.2}{:>10.0}", seconds * 1e9 / bytes as f64)
    };
    for turns in [200, 2_000, MAX_GAME_TURNS] {
        report(
            &format!("{turns} turns"),
            &record::write(&long_game(turns)?, &Tags::default(), None),
        )?;
    }
    for (name, unit) in REPEATED {
        for bytes in [MAX_RECORD_BYTES / 16, MAX_RECORD_BYTES] {
            report(name, &unit.repeat(bytes / unit.len()))?;
        }
    }
    Ok(())
}

fn fastest_read(text: &str) -> Duration {
    let time = |_| {
        let start = Instant::now();
        drop(black_box(record::games(black_box(text), None)));
        start.elapsed()
    };
    (0..RUNS).map(time).min().unwrap_or_default()
}

/// A game in which nobody captures or blocks.
fn long_game(length: usize) -> Result<Game> {
    let (mut game, mut random) = (Game::new(Variant::Nine), fastrand::Rng::with_seed(1));
    while game.turns().len() < length {
        let position = game.position();
        let mut turns = position.turns();
        turns.retain(|turn| !turn.has_capture() && position.after(*turn).outcome().is_none());
        match random.choice(turns.as_slice()) {
            Some(&turn) => game.play_on(turn)?,
            None => game.truncate(game.turns().len().saturating_sub(2)),
        }
    }
    Ok(game)
}

//! What a search tells.

use std::time::Instant;

use engine::{Analysis, Score};
use rules::{Game, Verdict};

/// Stands for a proved win of unknown length.
const TABLE_WIN: i32 = 20_000;

/// One text for each of the best `lines`. They are numbered if more than one is asked for.
pub fn info(
    game: &Game,
    analysis: &Analysis,
    lines: usize,
    start: Instant,
) -> impl Iterator<Item = String> {
    let (&Analysis { depth, nodes, .. }, time) = (analysis, start.elapsed());
    let speed = u128::from(nodes) * 1_000_000 / time.as_micros().max(1);
    analysis.lines.iter().zip(1..=lines).map(move |(line, rank)| {
        let turns = std::iter::once(&line.turn).chain(&line.continuation);
        let turns: Vec<String> = turns.map(|turn| turn.notation(game.variant().board())).collect();
        let rank = if lines > 1 { format!(" multipv {rank}") } else { String::new() };
        let (time, score, turns) = (time.as_millis(), score(line.score), turns.join(" "));
        format!("info depth {depth}{rank} nodes {nodes} nps {speed} time {time} score {score} pv {turns}")
    })
}

/// UCI counts a win in one player's moves, not in the turns of both.
fn score(score: Score) -> String {
    let sign = match (score, score.verdict()) {
        (Score::Estimate(hundredths), _) => return format!("cp {hundredths}"),
        (_, Some(Verdict::Win)) => 1,
        (_, Some(Verdict::Loss)) => -1,
        _ => 0,
    };
    match score.turns_to_end() {
        Some(turns) => format!("mate {}", sign * i32::from(turns.div_ceil(2))),
        None => format!("cp {}", sign * TABLE_WIN),
    }
}

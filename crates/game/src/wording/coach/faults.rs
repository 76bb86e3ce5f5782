//! What is wrong with a turn. The first load has none of these texts.

use engine::coach::{Assessment, Fault, Line, ReviewedTurn, reasons};
use rules::{Board, PointSet, Position, Turn, Verdict};
use texts::{Locale, Text, msg, plural};

use super::reasons::{Clause, about, praise};

/// "d6 lets the opponent close a mill (a7, d7, g7)."
pub fn blame(turn: Turn, faults: &[Fault], board: &Board, language: Locale) -> Option<String> {
    let first = faults.first()?;
    let verdict = faults[1..].iter().find(|fault| fault.is_verdict());
    let clauses = [Some(fault_clause(*first)), verdict.map(|&fault| fault_clause(fault))];
    Some(about(turn, clauses, board, language))
}

/// What is wrong with a graded turn of `position`. Where no fault shows on the board, it tells what
/// the turn does to the game, and what the opponent does next.
pub fn criticism(position: &Position, turn: &ReviewedTurn, language: Locale) -> String {
    let (board, played) = (position.board(), &turn.played);
    let blame = blame(played.turn, &turn.faults, board, language).unwrap_or_else(|| {
        decline(turn.best.line.assessment, played.assessment)
            .with(language, &[&played.turn.notation(board)])
    });
    let is_shown = turn.faults.iter().any(|fault| !fault.is_verdict());
    let is_answered = position.after(played.turn).side_to_move() != position.side_to_move();
    let Some((&answer, rest)) =
        played.continuation.split_first().filter(|_| !is_shown && is_answered)
    else {
        return blame;
    };
    let assessment = Assessment::Estimate(-played.assessment.expected());
    let line = Line { turn: answer, assessment, continuation: rest.to_vec() };
    let ideas = reasons::ideas(&position.after(played.turn), &line, &[]);
    msg!("{0} In reply, {1}").with(language, &[&blame, &praise(answer, &ideas, board, language)])
}

fn decline(best: Assessment, played: Assessment) -> Text {
    match (best.verdict(), played.verdict()) {
        (Verdict::Win, Verdict::Win) => {
            msg!("{0} makes the win less sure.")
        }
        (Verdict::Win, Verdict::Draw) => {
            msg!("{0} probably lets the win slip.")
        }
        (Verdict::Win | Verdict::Draw, Verdict::Loss) => {
            msg!("{0} probably loses a game that could be held.")
        }
        (Verdict::Draw, _) if played.expected() + best.expected() > 0 => {
            msg!("{0} gives up winning chances.")
        }
        _ => msg!("{0} makes the game harder to hold."),
    }
}

fn fault_clause(fault: Fault) -> Clause {
    let (number, points) = match fault {
        Fault::AllowsMill(points)
        | Fault::AllowsRunningMill(points)
        | Fault::AllowsDoubleThreat(points)
        | Fault::MissesMill(points) => (0, points),
        Fault::LosesStone(number) | Fault::LosesRoom(number) | Fault::AllowsWin(Some(number)) => {
            (number, PointSet::EMPTY)
        }
        _ => (0, PointSet::EMPTY),
    };
    Clause { text: fault_text(fault), number, points }
}

fn fault_text(fault: Fault) -> Text {
    match fault {
        Fault::LetsFly => {
            msg!("of a turn", "{0} lets the opponent fly too early")
        }
        Fault::AllowsMill(_) => {
            msg!("of a turn", "{0} lets the opponent close a mill")
        }
        Fault::AllowsRunningMill(_) => {
            msg!("of a turn", "{0} lets the opponent set up a running mill")
        }
        Fault::AllowsDoubleThreat(_) => {
            msg!("of a turn", "{0} lets the opponent make a double threat")
        }
        Fault::GetsTrapped => {
            msg!("of a turn", "{0} lets every stone be trapped")
        }
        Fault::MissesMill(_) => msg!("of a turn", "{0} misses a mill"),
        Fault::WrongCapture(_) => msg!("of a turn", "{0} takes the wrong stone"),
        Fault::LosesStone(1) => msg!("of a turn", "{0} loses a stone at once"),
        Fault::LosesStone(_) => {
            plural!(
                "of a turn",
                "{0} risks losing a stone in {1} move",
                "{0} risks losing a stone in {1} moves"
            )
        }
        Fault::LosesRoom(_) => {
            msg!("of a turn", "{0} leaves its stones short of room")
        }
        Fault::AllowsWin(Some(1)) => msg!("of a turn", "{0} loses at once"),
        Fault::AllowsWin(Some(_)) => {
            plural!("of a turn", "{0} loses within {1} move", "{0} loses within {1} moves")
        }
        Fault::AllowsWin(None) => {
            msg!("of a turn", "{0} loses against best play")
        }
        Fault::MissesWin => msg!("of a turn", "{0} lets the win slip"),
    }
}

//! What is wrong with a turn. The first load has none of these texts.

use engine::coach::{Assessment, Bind, Comparison, Fault};
use rules::{Board, PointSet, Verdict};
use texts::{Locale, Text, msg, plural};

use super::reasons::{Clause, about, praise};

/// "d6 lets the opponent close a mill (a7, d7, g7)." Where no fault shows on the board, it tells
/// what the turn does to the game.
pub fn criticism(comparison: &Comparison, board: &Board, language: Locale) -> String {
    let Comparison { played, better, faults, .. } = comparison;
    let Some((&first, others)) = faults.split_first() else {
        return decline(better.assessment, played.assessment)
            .with(language, &[&played.turn.notation(board)]);
    };
    let verdict = others.iter().copied().find(|fault| fault.is_verdict());
    about(played.turn, [Some(first), verdict].map(|fault| fault.map(fault_clause)), board, language)
}

/// What the better turn does that the played one does not.
pub fn recommendation(comparison: &Comparison, board: &Board, language: Locale) -> String {
    let turn = comparison.better.turn;
    match &comparison.merits[..] {
        [] => msg!("{0} avoids that.").with(language, &[&turn.notation(board)]),
        merits => praise(turn, merits, board, language),
    }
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
        Fault::LosesStone(number) | Fault::AllowsWin(Some(number)) => (number, PointSet::EMPTY),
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
        Fault::LosesMore => msg!("of a turn", "{0} loses one stone more"),
        Fault::MissesStone => msg!("of a turn", "{0} misses the chance to win a stone"),
        Fault::MissesBind => msg!("of a turn", "{0} misses the chance to tie the opponent down"),
        Fault::GetsBound(Bind::MillComes) => {
            msg!("of a turn", "{0} leads to a mill that cannot be stopped")
        }
        Fault::GetsBound(Bind::FreeMill(_)) => {
            msg!("of a turn", "{0} gives the opponent a mill to open and close")
        }
        Fault::GetsBound(Bind::ShutIn(_)) => msg!("of a turn", "{0} lets its stones be shut in"),
        Fault::GetsBound(Bind::Tied(_)) => msg!("of a turn", "{0} ties its stones to guarding"),
        Fault::GetsBound(Bind::Cramped(..)) => {
            msg!("of a turn", "{0} leaves its stones less room")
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

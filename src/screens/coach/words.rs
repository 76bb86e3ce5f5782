//! Values, grades and puzzles in words.

use engine::coach::reasons::moves_in;
use engine::coach::{Assessment, Difficulty, Grade, LimitRisk, Puzzle};
use game::wording::names;
use rules::{Phase, Side, Value, Verdict};
use texts::{Locale, Text, msg, plural};

/// An estimate beyond this favours one side.
const SLIGHT_EDGE: i16 = 150;

/// Of a turn whose value leaves that out.
pub const REPEATS: Text = msg!("In this game it draws by repetition.");

/// "White wins within 5 moves", for the worth of a turn by `mover`.
pub fn standing(assessment: Assessment, mover: Side, language: Locale) -> String {
    let leader = if assessment.expected() > 0 { mover } else { mover.opponent() };
    let moves = assessment.exact().and_then(Value::distance).map(moves_in);
    match (assessment, moves) {
        (Assessment::Exact(Value::Draw), _) => {
            msg!("A draw with best play")
        }
        (Assessment::Exact(_), Some(1)) => msg!("{0} wins in one move"),
        (Assessment::Exact(_), Some(_)) => {
            plural!("{0} wins within {1} move", "{0} wins within {1} moves")
        }
        (Assessment::Exact(_), None) => {
            msg!("{0} wins with best play")
        }
        _ if assessment.verdict() != Verdict::Draw => {
            msg!("{0} is probably winning")
        }
        _ if assessment.expected().abs() > SLIGHT_EDGE => {
            msg!("{0} seems to stand better")
        }
        _ => msg!("It looks even"),
    }
    .with(language, &[&names::side(leader).get(language), &moves.unwrap_or(0)])
}

/// "Wins within 5" or "Likely draws", for the maker of a turn.
pub fn worth(assessment: Assessment, language: Locale) -> String {
    let moves = assessment.exact().and_then(Value::distance).map_or(0, moves_in);
    match (assessment.exact(), assessment.verdict()) {
        (Some(Value::Win(Some(_))), _) => plural!("Wins within {0}", "Wins within {0}"),
        (Some(Value::Loss(Some(_))), _) => plural!("Loses within {0}", "Loses within {0}"),
        (Some(_), Verdict::Win) => msg!("Wins"),
        (Some(_), Verdict::Draw) => msg!("Draws"),
        (Some(_), Verdict::Loss) => msg!("Loses"),
        (None, Verdict::Win) => msg!("Likely wins"),
        (None, Verdict::Draw) => msg!("Likely draws"),
        (None, Verdict::Loss) => msg!("Likely loses"),
    }
    .with(language, &[&moves])
}

pub fn percent(percent: u16, language: Locale) -> String {
    // Translators: a percentage.
    msg!("{0}%").with(language, &[&percent])
}

pub fn certainty(is_exact: bool) -> Text {
    if is_exact { msg!("Exact") } else { msg!("Estimate") }
}

pub fn limit_risk(risk: LimitRisk) -> Text {
    match risk {
        LimitRisk::Draws => {
            msg!("That is the theory: in this game, the move limit draws this line first.")
        }
        LimitRisk::MayDraw => {
            msg!("That is the theory: in this game, the move limit may draw it first.")
        }
    }
}

pub fn grade(grade: Grade) -> Text {
    match grade {
        Grade::Inaccuracy => msg!("Inaccuracy"),
        Grade::Mistake => msg!("Mistake"),
        Grade::Blunder => msg!("Blunder"),
    }
}

pub fn difficulty(difficulty: Difficulty) -> Text {
    match difficulty {
        Difficulty::Easy => msg!("Easy"),
        Difficulty::Medium => msg!("Medium"),
        Difficulty::Hard => msg!("Hard"),
    }
}

pub fn phase(phase: Option<Phase>) -> Text {
    match phase {
        None => msg!("All"),
        Some(Phase::Placing) => msg!("Placing"),
        Some(Phase::Moving) => msg!("Moving"),
        Some(Phase::Flying) => msg!("Flying"),
    }
}

pub fn task(puzzle: &Puzzle, language: Locale) -> String {
    let side = names::side(puzzle.position.side_to_move()).get(language);
    let moves = puzzle.value.distance().map_or(0, moves_in);
    let task = if puzzle.is_save() {
        msg!("{0} to play and save the game")
    } else {
        plural!("{0} to play and win in {1} move", "{0} to play and win in {1} moves")
    }
    .with(language, &[&side, &moves]);
    // The board shows all the other rules.
    match puzzle.position.variant().rules().flying {
        true => task,
        false => msg!("{0} (no flying)").with(language, &[&task]),
    }
}

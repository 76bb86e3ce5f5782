//! Why a record is refused.

use game::wording::{house, names};
use record::{Cause, Enclosure, MAX_VARIATION_DEPTH, RecordError, TurnFault};
use texts::{Locale, msg};
use yew::prelude::*;

/// What is wrong with a text or with one of its games, in whole sentences.
pub fn error(language: Locale, error: &RecordError) -> String {
    match error {
        RecordError::UnknownRules { line, name, value } => msg!("On line {0}, {1} “{2}” names rules that are not played here.")
        .with(language, &[line, name, value]),
        RecordError::PossibleTurn { line, text } => msg!("On line {0}, “{1}” may be a turn or a remark. Write a turn by itself, and put a remark in curly brackets.")
        .with(language, &[line, text]),
        RecordError::BadSwitch { line, error } => {
            // Translators: {1} is a whole sentence.
            msg!("Line {0}: {1}").with(language, &[line, &house::error(language, error)])
        }
        RecordError::FitsOtherRules { fault, rules } => {
            // Translators: a sentence, the name of a game, and the sentences that say how its rules differ.
            msg!("{0} Every turn is legal in {1}: {2}").with(
                language,
                &[&turn_fault(language, fault), &house::name(language, *rules), &house::differences(language, *rules).trim_start()],
            )
        }

        RecordError::TooLarge => {
            msg!("The record is larger than the limit of 1 MB.").with(language, &[])
        }
        RecordError::NotText => {
            msg!("This is not a text file. Save the record as plain text or PGN.")
                .with(language, &[])
        }
        RecordError::NoGame => {
            msg!("No game was found. A record looks like this: 1. d6 f4 2. d2 b4")
                .with(language, &[])
        }
        RecordError::Unclosed { what, line } => match what {
            Enclosure::Tag => msg!("The tag that opens on line {0} is never closed."),
            Enclosure::Comment => msg!("The comment that opens on line {0} is never closed."),
            Enclosure::Variation => msg!("The variation that opens on line {0} is never closed."),
        }
        .with(language, &[line]),
        RecordError::TooDeep { line } => {
            msg!("On line {0}, variations lie deeper than the limit of {1}.")
                .with(language, &[line, &MAX_VARIATION_DEPTH])
        }
        RecordError::Start { error, .. } => msg!("The starting position is wrong. {0}")
            .with(language, &[&names::position_error(language, *error)]),
        RecordError::StartsMidTurn => {
            msg!("The starting position is in the middle of a turn, with a capture still owed.")
                .with(language, &[])
        }
        RecordError::Turn(fault) => turn_fault(language, fault),
    }
}

/// The first few faults of a game's variations, which do not refuse it.
pub fn variations(language: Locale, faults: &[TurnFault]) -> Html {
    const SHOWN: usize = 3;
    html! {
        if !faults.is_empty() {
            <div class="notice warn stack">
                <p>{ msg!("Variations with a fault: {0}. Each is kept up to its fault, and the rest as a comment.").with(language, &[&faults.len()]) }</p>
                for fault in faults.iter().take(SHOWN) { <p>{ turn_fault(language, fault) }</p> }
            </div>
        }
    }
}

fn turn_fault(language: Locale, fault: &TurnFault) -> String {
    let cause = match fault.cause {
        Cause::Turn(error) => names::turn_error(language, error),
        Cause::Misnumbered(number) => {
            msg!("It is numbered {0}, so a turn before it is missing or written twice.")
                .with(language, &[&number])
        }
        Cause::SecondCapture => msg!("One turn captures one stone at most.").with(language, &[]),
    };

    let side = names::side(fault.side).get(language);
    // Translators: a colour, the move's number, the turn as written, its line, and a sentence.
    msg!("{0}'s move {1}, {2}, on line {3} cannot be played. {4}")
        .with(language, &[&side, &fault.number, &fault.text, &fault.line, &cause])
}

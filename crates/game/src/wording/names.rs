//! The words for what the rules module names: sides, games, endings and refusals.

use rules::{
    IllegalTurn, ImpossiblePosition, MAX_GAME_TURNS, MalformedPosition, MalformedTurn, Outcome,
    PositionError, Reason, Side, TurnError, Variant,
};
use texts::{Locale, Text, msg, plural};

use crate::TimeControl;

pub fn side(side: Side) -> Text {
    match side {
        // Translators: the colours also fill gaps, as in "{0} wins". There they stand unchanged.
        Side::White => msg!("White"),
        Side::Black => msg!("Black"),
    }
}

/// The name of the game, which variants that differ by a switch share.
pub fn game(variant: Variant) -> Text {
    match variant {
        Variant::Nine | Variant::NineNoFlying => msg!("Nine Men's Morris"),
        Variant::Twelve | Variant::TwelveNoFlying => msg!("Twelve Men's Morris"),
        Variant::Lasker => msg!("Lasker Morris"),
        Variant::Six => msg!("Six Men's Morris"),
        Variant::Three | Variant::ThreeDiagonals => msg!("Three Men's Morris"),
    }
}

/// The name of the game with its switch: "Nine Men's Morris, no flying".
pub fn variant(language: Locale, variant: Variant) -> String {
    let name = match variant {
        Variant::NineNoFlying => msg!("Nine Men's Morris, no flying"),
        Variant::TwelveNoFlying => msg!("Twelve Men's Morris, no flying"),
        Variant::ThreeDiagonals => msg!("Three Men's Morris with diagonals"),
        _ => game(variant),
    };
    name.get(language).to_owned()
}

/// The length of a game. A move is a turn of each side, as in its move numbers.
pub fn length(language: Locale, turns: usize) -> String {
    plural!("{0} move", "{0} moves").with(language, &[&turns.div_ceil(2)])
}

/// "White wins" or "Draw".
pub fn result(language: Locale, outcome: Outcome) -> String {
    winner(language, outcome.winner)
}

/// As [`result`]. `None` is a draw.
pub fn winner(language: Locale, winner: Option<Side>) -> String {
    match winner {
        Some(winner) => msg!("{0} wins").with(language, &[&side(winner).get(language)]),
        None => msg!("Draw").get(language).to_owned(),
    }
}

/// Why the game ended, as a sentence.
pub fn reason(language: Locale, outcome: Outcome) -> String {
    let winner = outcome.winner.unwrap_or(Side::White);
    let [winner, loser] = [winner, winner.opponent()].map(|who| side(who).get(language));
    match outcome.reason {
        Reason::Mill => msg!("{0} made the first mill."),
        Reason::ShortEnding => {
            msg!("Ten turns passed without a capture, with a player on three stones.")
        }
        Reason::Blocked if outcome.winner.is_none() => msg!("The player to move is blocked."),
        Reason::TwoStones => msg!("{1} has only two stones left."),
        Reason::FullBoard => msg!("The board is full."),
        Reason::Blocked => {
            msg!("{1} is blocked and cannot move.")
        }
        Reason::Repetition => {
            msg!("The same position arose three times.")
        }
        Reason::FiftyMoves => msg!("50 moves each passed with no placement or capture."),
        Reason::TwentyMoves => msg!("20 moves each passed with no placement or capture."),
        Reason::Agreement => msg!("Both sides agreed to it."),
        Reason::Resignation => msg!("{1} resigned."),
        Reason::Time => msg!("{1} ran out of time."),
    }
    .with(language, &[&winner, &loser])
}

/// Why a click or a turn is refused, as a sentence that stands alone.
pub fn refusal(language: Locale, cause: IllegalTurn) -> String {
    match cause {
        IllegalTurn::GameOver => msg!("The game is over."),
        IllegalTurn::GameTooLong => {
            msg!("A game can have {0} turns at most.")
        }
        IllegalTurn::OffBoard => msg!("That point is not on the board."),
        IllegalTurn::HandEmpty => msg!("No stones are left in hand: choose a stone to move."),
        IllegalTurn::MustPlace => {
            msg!("Stones in hand must be placed first.")
        }
        IllegalTurn::NoStone => msg!("There is no stone on that point."),
        IllegalTurn::OpponentsStone => msg!("That is the opponent's stone."),
        IllegalTurn::StoneBlocked => msg!("That stone is blocked: no point next to it is empty."),
        IllegalTurn::Occupied => msg!("That point is taken."),
        IllegalTurn::NotAdjacent => msg!("A stone slides along a line, to the next point only."),
        IllegalTurn::CaptureMissing => msg!("It closes a mill, but names no stone to capture."),
        IllegalTurn::CaptureWithoutMill => {
            msg!("Only closing a mill captures a stone.")
        }
        IllegalTurn::CaptureNotInVariant => {
            msg!("Nothing is captured in this game.")
        }
        IllegalTurn::CaptureNotOpponent => {
            msg!("Only the opponent's stones can be captured.")
        }
        IllegalTurn::CaptureProtected => msg!("That stone is in a mill. Take one that is not."),
        IllegalTurn::ClosedPoint
        | IllegalTurn::Return
        | IllegalTurn::SpentMill
        | IllegalTurn::TakesFromHand
        | IllegalTurn::SafeMill
        | IllegalTurn::CaptureOwed
        | IllegalTurn::CaptureUnearned
        | IllegalTurn::MustTake(_) => {
            return cause
                .switch()
                .map(|it| super::house::sentence(language, it))
                .unwrap_or_default();
        }
    }
    .with(language, &[&MAX_GAME_TURNS])
}

/// Why a written turn is refused, as a sentence that stands alone.
pub fn turn_error(language: Locale, error: TurnError) -> String {
    match error {
        TurnError::Illegal(cause) => refusal(language, cause),
        TurnError::Malformed(MalformedTurn::UnknownPoint) => {
            refusal(language, IllegalTurn::OffBoard)
        }
        TurnError::Malformed(MalformedTurn::Shape) => {
            msg!("A turn is written like d6, d6xa1, d6-d5 or d6-d5xa1.").with(language, &[])
        }
    }
}

pub fn position_error(language: Locale, error: PositionError) -> String {
    match error {
        PositionError::Malformed(cause) => malformed_position(language, cause),
        PositionError::Impossible(cause) => impossible_position(language, cause),
    }
}

pub fn impossible_position(language: Locale, cause: ImpossiblePosition) -> String {
    let name = |who| side(who).get(language);
    match cause {
        ImpossiblePosition::DoesNotFit => {
            msg!("The stones do not fit the board.").with(language, &[])
        }
        ImpossiblePosition::TooManyStones { side, count, most } => plural!(
            "{0} has {1} stone, board and hand together, but this game gives {2}.",
            "{0} has {1} stones, board and hand together, but this game gives {2}."
        )
        .with(language, &[&name(side), &count, &most]),
        ImpossiblePosition::TooFewStones { side, count } => {
            msg!("{0} has too few stones ({1}), so the game would have ended a turn earlier.")
                .with(language, &[&name(side), &count])
        }
        ImpossiblePosition::MillAlreadyWon(side) => {
            msg!("{0} is to move and has a mill, so the game would have ended a turn earlier.")
                .with(language, &[&name(side)])
        }
    }
}

fn malformed_position(language: Locale, cause: MalformedPosition) -> String {
    match cause {
        MalformedPosition::Parts => {
            msg!("A position has four parts: the ranks, w or b, White's hand and Black's hand.")
                .with(language, &[])
        }
        MalformedPosition::RankCount { found, expected } => {
            msg!("The board has {1} ranks, but the position has {0}.")
                .with(language, &[&found, &expected])
        }
        MalformedPosition::RankLength { rank, found, expected } => {
            msg!("Rank {0} has {2} points on the board, but {1} in the position.")
                .with(language, &[&rank, &found, &expected])
        }
        MalformedPosition::Stone(found) => msg!("A point is written W, B or as a dot, not “{0}”.")
            .with(language, &[&found.to_string()]),
        MalformedPosition::SideToMove => {
            msg!("The player to move must be w or b.").with(language, &[])
        }
        MalformedPosition::Hand(who) => msg!("{0}'s hand is not a number of stones.")
            .with(language, &[&side(who).get(language)]),
    }
}

/// "5 min + 3 s".
pub fn time_control(language: Locale, control: TimeControl) -> String {
    msg!("{0} min + {1} s").with(language, &[&(control.seconds / 60), &control.increment])
}

//! Playing a written game through the rules, and finding the variant that it belongs to.

use super::draft::{Draft, Step};
use super::{Cause, Record, RecordError, TurnFault, fen, numbering, tags};
use crate::rules::{Game, MalformedTurn, Position, PositionError, Side, Variant};

/// The most characters of a faulty turn that a message repeats.
const EXCERPT_LENGTH: usize = 24;

/// How far a reading got before it failed. Later cases are further.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Progress {
    WrongBoard,
    RightBoard,
    Turns(usize),
}

type Failure = (Progress, RecordError);

pub fn record(draft: &Draft, chosen: Option<Variant>) -> Result<Record, RecordError> {
    let named = chosen.map_or_else(|| draft.tags.variants(), |variant| vec![variant]);
    let candidates = if named.is_empty() { &Variant::ALL[..] } else { &named };
    let mut furthest: Option<Failure> = None;
    for variant in candidates {
        match play(draft, *variant) {
            Ok(game) => {
                return Ok(Record {
                    guessed_variant: named.first() != Some(variant),
                    comments: draft.comments.clone(),
                    ending: draft.tags.ending(draft.score).filter(|_| game.outcome().is_none()),
                    game,
                });
            }
            Err(failure) if furthest.as_ref().is_some_and(|known| known.0 >= failure.0) => {}
            Err(failure) => furthest = Some(failure),
        }
    }
    Err(furthest.map_or(RecordError::NoGame, |(_, error)| error))
}

fn play(draft: &Draft, variant: Variant) -> Result<Game, Failure> {
    let mut game = Game::from_position(start(draft, variant)?, draft.tags.move_limit());
    let misfit = numbering::first_misfit(&draft.numbers, &game.start());
    for (ply, step) in draft.steps.iter().enumerate() {
        let played = match misfit {
            Some(number) if number.ply == ply => Err(Cause::Misnumbered(number.value)),
            _ => play_step(&mut game, step),
        };
        played.map_err(|cause| (Progress::Turns(ply), fault(draft, &game, step, cause)))?;
    }
    Ok(game)
}

fn start(draft: &Draft, variant: Variant) -> Result<Position, Failure> {
    let Some(text) = draft.tags.get(tags::FEN).filter(|text| !text.is_empty()) else {
        return Ok(Position::start(variant));
    };
    fen::parse(variant, text).map_err(|error| match error {
        RecordError::Start { error: PositionError::Malformed(_), .. } => {
            (Progress::WrongBoard, error)
        }
        _ => (Progress::RightBoard, error),
    })
}

fn play_step(game: &mut Game, step: &Step) -> Result<(), Cause> {
    let turn = step.turn?.on(game.variant().board());
    let turn = turn.ok_or(Cause::Turn(MalformedTurn::UnknownPoint.into()))?;
    game.play_on(turn).map_err(|illegal| Cause::Turn(illegal.into()))
}

fn fault(draft: &Draft, game: &Game, step: &Step, cause: Cause) -> RecordError {
    let first_number = draft.numbers.first().filter(|number| game.is_set_up() && number.ply == 0);
    let half_moves = game.turns().len() + usize::from(game.start().side_to_move() == Side::Black);
    RecordError::Turn(TurnFault {
        variant: game.variant(),
        side: game.position().side_to_move(),
        number: first_number.map_or(1, |number| number.value) + half_moves as u32 / 2,
        line: step.line,
        text: excerpt(&step.text.join(" ")),
        cause,
    })
}

fn excerpt(text: &str) -> String {
    let mut text = tags::one_line(text);
    if let Some((end, _)) = text.char_indices().nth(EXCERPT_LENGTH) {
        text.replace_range(end.., "…");
    }
    text
}

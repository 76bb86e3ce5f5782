//! Playing a written game through the rules, and finding the rules that it belongs to.

use std::borrow::Cow;

use rules::{Game, MoveLimit, Position, PositionError, Preset, Rules, Switch, Variant};

use super::draft::Draft;
use super::ruleset::{self, Ruleset};
use super::step::Step;
use super::token::Score;
use super::{
    Cause, Reading, Record, RecordError, TurnFault, fen, numbering, rings, tags, variations,
};

/// How far a reading got before it failed. Later cases are further.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Progress {
    WrongBoard,
    RightBoard,
    Turns(usize),
}

struct Failure {
    progress: Progress,
    refusal: RecordError,
    rules: Rules,
    /// The game up to the fault.
    game: Option<Box<Game>>,
}

pub fn reading(mut draft: Draft, chosen: Option<Rules>) -> Reading {
    if let Some(score) = draft.score.filter(|&score| score != Score::Unfinished) {
        draft.tags = draft.tags.with(tags::RESULT, score.id());
    }
    let (played, named) = match ruleset::named(&draft.statements, &draft.prose, chosen) {
        Ok(named) => {
            let notation = rings::notation(&draft, &named.candidates);
            draft.notation = notation;
            draft.steps.iter_mut().for_each(|step| step.read_in(notation));
            (best_fit(&draft, &named).map_err(Ok), named.candidates.first().copied())
        }
        Err(refusal) => (Err(Err(refusal)), None),
    };
    let rules = match &played {
        Ok(game) => Some(game.rules()),
        Err(failure) => failure.as_ref().ok().map(|failure| failure.rules),
    };
    if let Some(Cow::Owned(parted)) = rules.map(|rules| with_takes(&draft, rules)) {
        draft = parted;
    }
    let record = |game: Game, ending| Record {
        guessed_variant: named != Some(game.rules()),
        comments: draft.comments.iter().filter(|c| c.ply <= game.turns().len()).cloned().collect(),
        ending: Option::filter(ending, |_| game.outcome().is_none()),
        game,
    };
    let (record, before_fault) = match played {
        Ok(game) => (Ok(record(game, draft.tags.ending())), None),
        Err(Ok(Failure { refusal, game, .. })) => {
            let game = game.filter(|game| game.is_set_up() || !game.turns().is_empty());
            (Err(refusal), game.map(|game| record(*game, None)))
        }
        Err(Err(refusal)) => (Err(refusal), None),
    };
    let legal = record.as_ref().ok().or(before_fault.as_ref());
    let (study, variation_faults) = legal.map(|legal| variations::study(&draft, legal)).unzip();
    let variation_faults = variation_faults.unwrap_or_default();
    let Draft { tags, prose, .. } = draft;
    Reading { tags, prose, record, rules, before_fault, study, variation_faults }
}

/// The game under the first rules that it fits, or else its fault under those that get furthest.
fn best_fit(draft: &Draft, named: &Ruleset) -> Result<Game, Failure> {
    let variants = Variant::ALL.map(Rules::from);
    let candidates = if named.candidates.is_empty() { &variants[..] } else { &named.candidates };
    let mut best = play(draft, candidates[0], named.limit);
    for &rules in &candidates[1..] {
        let Err(furthest) = &best else { break };
        match play(draft, rules, named.limit) {
            Err(failure) if furthest.progress >= failure.progress => {}
            better => best = better,
        }
    }
    best.map_err(|mut failure| {
        if let Some(fault) = failure.refusal.turn_fault().filter(|_| named.candidates.is_empty())
            && let Some(rules) = relatives().find(|&rules| play(draft, rules, named.limit).is_ok())
        {
            failure.refusal = RecordError::FitsOtherRules { fault: fault.clone(), rules };
        }
        failure
    })
}

/// Each variant with one switch, and then the presets.
fn relatives() -> impl Iterator<Item = Rules> {
    let switched = Variant::ALL.into_iter().flat_map(|variant| {
        Switch::ALL.iter().map(move |&switch| Rules::from(variant).toggled(switch, true))
    });
    switched.filter(|rules| !rules.is_plain()).chain(Preset::ALL.iter().map(|it| it.rules()))
}

/// The draft with each capture on a full board as a turn of its own.
fn with_takes<'d, 'a>(draft: &'d Draft<'a>, rules: Rules) -> Cow<'d, Draft<'a>> {
    let filling = || {
        let mut position = start(draft, rules).ok()?;
        for (ply, step) in draft.steps.iter().enumerate() {
            let bare = position.play(step.without_captures(rules).ok()?);
            if bare.is_ok_and(|after| after.must_take()) {
                return Some(ply);
            }
            position = position.play(step.under(rules).ok()?).ok()?;
        }
        None
    };
    let mut draft = Cow::Borrowed(draft);
    if let Some(ply) = rules.has_takes().then(filling).flatten() {
        draft.to_mut().part_captures(ply);
    }
    draft
}

fn play(draft: &Draft, rules: Rules, limit: MoveLimit) -> Result<Game, Failure> {
    let draft = &*with_takes(draft, rules);
    let mut game = Game::taken_up(start(draft, rules)?, limit, draft.counters());
    let mut misfit = numbering::first_misfit(&draft.numbers, draft.steps.len(), &game.start());
    let doubt = draft.open_doubt();
    let stop = |game: Game, refusal| {
        let progress = Progress::Turns(game.turns().len());
        Err(Failure { progress, refusal, rules, game: Some(Box::new(game)) })
    };
    for (ply, step) in draft.steps.iter().enumerate().take(doubt.map_or(usize::MAX, |d| d.ply)) {
        let (before, turn) = (game.position(), step.under(rules));
        let played = match misfit {
            Some(number) if number.ply == ply => Err(Cause::Misnumbered(number.value)),
            _ => turn.and_then(|turn| game.play_on(turn).map_err(|it| Cause::Turn(it.into()))),
        };
        if let Err(cause) = played {
            let fault = fault(&game, step, cause);
            return stop(game, RecordError::Turn(fault));
        }
        // Programs number the moves in different ways once the sides have not taken turns.
        let after = game.position();
        if after.side_to_move() == before.side_to_move() || after.must_take() {
            misfit = None;
        }
    }
    match (doubt, &draft.cut_short) {
        (Some(doubt), _) => stop(
            game,
            RecordError::PossibleTurn { line: doubt.line, text: tags::excerpt(doubt.text) },
        ),
        (None, Some(error)) => stop(game, error.clone()),
        (None, None) => Ok(game),
    }
}

fn start(draft: &Draft, rules: Rules) -> Result<Position, Failure> {
    let Some(text) = draft.tags.get(tags::FEN).filter(|text| !text.is_empty()) else {
        return Ok(Position::start(rules));
    };
    fen::read_position(rules, text).map_err(|error| {
        let progress = match error {
            RecordError::Start { error: PositionError::Malformed(_), .. } => Progress::WrongBoard,
            _ => Progress::RightBoard,
        };
        Failure { progress, refusal: error, rules, game: None }
    })
}

fn fault(game: &Game, step: &Step, cause: Cause) -> TurnFault {
    TurnFault {
        variant: game.variant(),
        side: game.position().side_to_move(),
        number: game.move_number(game.turns().len()).into(),
        line: step.line,
        text: tags::excerpt(&step.text()),
        cause,
    }
}

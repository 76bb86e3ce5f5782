//! What can be done with a finished review: practising its errors, and keeping it in the game.

use engine::coach::{Grade, ReviewedTurn};
use game::study::{Correction, Edit};
use game::{mistakes, wording};
use record::Glyph;
use rules::Game;
use texts::{Locale, msg};
use yew::prelude::*;

use crate::browser::time::now;
use crate::screens::analysis::errors;
use crate::screens::coach::{parts, words};
use crate::screens::game_record::{GameRecord, for_a_record};
use crate::screens::{ScreenProps, practice};
use crate::widgets::icon::Icon;
use crate::widgets::report::Report;

/// Of a better line.
const KEPT_TURNS: usize = 6;

#[derive(PartialEq, Properties)]
pub struct FollowUpProps {
    pub screen: ScreenProps,
    /// The graded turns.
    pub errors: Vec<ReviewedTurn>,
}

#[component]
pub fn FollowUp(FollowUpProps { screen, errors }: &FollowUpProps) -> Html {
    let (saved, language, report) = (&screen.game, screen.language(), use_state(|| None));
    let own_side =
        *use_memo((), |()| GameRecord::of(screen).saved.seats.side_of(screen.person().id));
    let cards = mistakes::of_review(&saved.game, &Vec::from_iter(errors), own_side);
    let has_cards = !cards.is_empty();
    let learn = screen.callback(move |screen| practice::open(screen, &cards));
    let (errors, show) = (errors.clone(), report.setter());
    let save = screen.callback(move |screen| show.set(Some(save(screen, &errors))));
    html! {
        <>
            if has_cards { { parts::button("", Icon::LEARN, msg!("Learn from my mistakes").get(language), learn) } }
            { parts::button("", Icon::PENCIL, msg!("Save the review into the game").get(language), save) }
            { Report::view(report.as_ref()) }
        </>
    }
}

fn save(screen: &ScreenProps, errors: &[ReviewedTurn]) -> Report {
    let (game, language) = (&screen.game.game, screen.language());
    let mut study = GameRecord::of(screen).study(screen.studies(), game.turns().len(), language);
    let corrections = errors.iter().filter_map(|error| correction(game, error, language));
    study.edit(Edit::Correct(corrections.collect()), now());
    screen.note_stored();
    match study.warning {
        Some(warning) => Report::Bad(errors::of_change(warning, language)),
        None if study.is_unsaved() => Report::Bad(errors::UNSAVED.get(language).into()),
        None => Report::Good(
            msg!("Saved. Analyse shows the marks, the comments and the better lines.")
                .get(language)
                .into(),
        ),
    }
}

fn correction(game: &Game, error: &ReviewedTurn, language: Locale) -> Option<Correction> {
    let (ply, best, comparison) = (usize::from(error.ply), &error.best, error.comparison.as_ref()?);
    let position = game.positions()[ply];
    let said = |sentence: String, assessment| {
        let standing = words::standing(assessment, position.side_to_move(), language);
        for_a_record(&format!("{sentence} ({standing})"))
    };
    let praise = wording::coach::recommendation(comparison, position.board(), language);
    Some(Correction {
        ply,
        glyph: match error.grade()? {
            Grade::Inaccuracy => Glyph::DUBIOUS,
            Grade::Mistake => Glyph::MISTAKE,
            Grade::Blunder => Glyph::BLUNDER,
        },
        criticism: said(
            wording::coach::criticism(comparison, position.board(), language),
            error.played.assessment,
        ),
        better: best.line.turns().take(KEPT_TURNS).collect(),
        praise: said(praise, best.line.assessment),
    })
}

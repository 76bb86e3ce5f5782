//! What can be done with a finished review: practising its errors, and keeping it in the game.

use engine::coach::{Grade, ReviewedTurn};
use game::play::history::Listing;
use game::study::{Correction, Edit, cards};
use game::wording;
use record::Glyph;
use rules::Game;
use texts::{Locale, msg};
use yew::prelude::*;

use super::parts;
use crate::extras::messages::Inner;
use crate::extras::today::now;
use crate::extras::transcript::{Transcript, for_a_record};
use crate::extras::{ScreenProps, troubles};
use crate::kit::icon::Icon;
use crate::kit::report::Report;

/// Of a better line.
const KEPT_TURNS: usize = 6;

#[derive(PartialEq, Properties)]
pub struct SequelProps {
    pub screen: ScreenProps,
    /// The graded turns.
    pub errors: Vec<ReviewedTurn>,
}

#[component]
pub fn Sequel(SequelProps { screen, errors }: &SequelProps) -> Html {
    let (saved, language, report) =
        (&screen.request.current, screen.language(), use_state(|| None));
    let own_side = *use_memo((), |()| {
        let listed =
            Listing::read(&screen.store()).games.into_iter().find(|it| it.summary.id == saved.id);
        listed.and_then(|listed| listed.own_side())
    });
    let cards = cards::of_review(&saved.game, &Vec::from_iter(errors), own_side);
    let has_cards = !cards.is_empty();
    let learn = screen.callback(move |screen| screen.open_inner(Inner::Practice(cards.clone())));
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
    let (game, language) = (&screen.request.current.game, screen.language());
    let mut notebook = Transcript::of(screen).notebook(game.turns().len(), language);
    let corrections = errors.iter().filter_map(|error| correction(game, error, language));
    notebook.edit(Edit::Correct(corrections.collect()), now());
    match notebook.trouble {
        Some(trouble) => Report::Bad(troubles::of_change(trouble, language)),
        None if notebook.is_unsaved() => Report::Bad(troubles::UNSAVED.get(language).into()),
        None => Report::Good(
            msg!("Saved. Analyse shows the marks, the comments and the better lines.")
                .get(language)
                .into(),
        ),
    }
}

fn correction(game: &Game, error: &ReviewedTurn, language: Locale) -> Option<Correction> {
    let (ply, best) = (usize::from(error.ply), &error.best);
    let position = game.positions()[ply];
    let said = |sentence: String, assessment| {
        let standing = super::words::standing(assessment, position.side_to_move(), language);
        for_a_record(&format!("{sentence} ({standing})"))
    };
    let praise = wording::coach::praise(best.line.turn, &best.ideas, position.board(), language);
    Some(Correction {
        ply,
        glyph: match error.grade()? {
            Grade::Inaccuracy => Glyph::DUBIOUS,
            Grade::Mistake => Glyph::MISTAKE,
            Grade::Blunder => Glyph::BLUNDER,
        },
        criticism: said(
            wording::coach::criticism(&position, error, language),
            error.played.assessment,
        ),
        better: best.line.turns().take(KEPT_TURNS).collect(),
        praise: said(praise, best.line.assessment),
    })
}

//! What can be done with a record that has been read: opening one game, or keeping them all.

use std::rc::Rc;

use game::study::Studies;
use game::study::packing::{self, Limit};
use game::{GameId, GameTags, SavedGame, StatedResult, history, link};
use record::{Reading, Record, Study};
use rules::BySide;
use texts::{Locale, msg};
use yew::prelude::*;

use super::preview;
use crate::app::message::Exit;
use crate::browser::time::now;
use crate::route::{Layer, Screen, Subject};
use crate::screens::ScreenProps;
use crate::screens::analysis::errors;
use crate::screens::history::file;
use crate::widgets::icon::Icon;
use crate::widgets::report::Report;

/// The games of one reading of a text, which are not compared again at each render.
#[derive(Clone)]
pub struct Games(pub Rc<[Reading]>);

impl PartialEq for Games {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

#[derive(PartialEq, Properties)]
pub struct ActionProps {
    pub screen: ScreenProps,
    pub games: Games,
    #[prop_or_default]
    pub chosen: usize,
}

/// A record as the history keeps a game.
fn as_game(reading: &Reading, record: &Record) -> SavedGame {
    SavedGame {
        names: BySide::from_fn(|side| preview::shortened(reading.tags.player(side).unwrap_or(""))),
        ending: record.ending,
        tags: GameTags::of_record(&reading.tags),
        stated_result: reading
            .unexplained_result()
            .and_then(|it| StatedResult::from_score(it.id())),
        ..SavedGame::new(record.game.clone(), Default::default())
    }
}

/// Its study, if that holds more than the history keeps of a game.
fn surplus(reading: &Reading) -> Option<&Study> {
    // A game keeps only the beginning of a long name or tag.
    let has_long_name = reading.tags.all().any(|(_, value)| preview::shortened(value) != value);
    reading.study.as_ref().filter(|study| has_long_name || study.is_more_than_a_game())
}

struct Prepared {
    saved: SavedGame,

    /// The study that only this tab has, since storage had no room for it.
    unsaved: Option<GameId>,
    /// Why the surplus was left out.
    refusal: Option<Limit>,
}

/// Stores the surplus as a study, and gives the game the identity by which Analysis finds that.
fn prepare(reading: &Reading, record: &Record, studies: &Studies) -> Prepared {
    let mut saved = as_game(reading, record);
    let (mut unsaved, mut refusal) = (None, None);
    if let Some(study) = surplus(reading) {
        match studies.add(study, true, now()) {
            Ok(place) => {
                saved.id = packing::identity_of(study);
                unsaved = studies.is_unsaved(place).then_some(place);
            }
            Err(limit) => refusal = Some(limit),
        }
    }
    Prepared { saved, unsaved, refusal }
}

#[component]
pub fn OpenOne(ActionProps { screen, games, chosen }: &ActionProps) -> Html {
    let (language, chosen) = (screen.language(), *chosen);
    let packed =
        use_memo((games.clone(), chosen), |_| games.0[chosen].study.as_ref().map(packing::pack));
    let reading = &games.0[chosen];
    let Some(record) = preview::legal_part(reading) else { return Html::default() };
    let label =
        if reading.record.is_ok() { msg!("Open the game") } else { msg!("Open up to there") };
    let (games, saved) = (games.clone(), as_game(reading, record));
    let open = screen.callback(move |screen| {
        let reading = &games.0[chosen];
        match preview::legal_part(reading).map(|it| prepare(reading, it, &screen.studies())) {
            // The board would not show that the notes are unsaved. Analysis does, and offers a copy.
            Some(Prepared { unsaved: Some(id), .. }) => {
                screen.open(Layer::of(Screen::Analysis, Subject::StoredStudy(id.0)))
            }
            // As a link, it is found again when it is imported a second time.
            Some(it) => screen.exit(Exit::Link(link::game(&it.saved))),
            None => {}
        }
    });
    let (ply, draft) = (saved.game.turns().len(), packed.clone());
    let analyse = screen.callback(move |screen| match &*draft {
        Some(Ok(packed)) => screen.open(Layer {
            ply: Some(ply),
            ..Layer::of(Screen::Analysis, Subject::PackedStudy(packed.clone()))
        }),
        _ => screen.open(Layer::of_game(Screen::Analysis, &saved, ply)),
    });
    html! {
        <div class="import-actions">
            if let Some(Err(limit)) = *packed {
                <p class="notice warn">{ without_notes(limit, language) }</p>
            }
            <div class="pair">
                <button type="button" class="button primary" onclick={open}>{ label.get(language) }</button>
                <button type="button" class="button" onclick={analyse}>
                    { Icon::SEARCH.view() }{ msg!("Analyse").get(language) }
                </button>
            </div>
            <p class="muted">{ msg!("Your current game stays in the history.").get(language) }</p>
        </div>
    }
}

#[component]
pub fn KeepAll(ActionProps { screen, games, .. }: &ActionProps) -> Html {
    let (language, report) = (screen.language(), use_state(|| None::<(Games, Report)>));
    let (all, show) = (games.clone(), report.setter());
    let onclick =
        screen.callback(move |screen| show.set(Some((all.clone(), keep_all(&all.0, screen)))));
    let report = report.as_ref().filter(|(of, _)| of == games).map(|(_, report)| report);
    html! {
        <>
            <button type="button" class="button" {onclick}>
                { Icon::HISTORY.view() }{ msg!("Add them all to the history").get(language) }
            </button>
            { Report::view(report) }
        </>
    }
}

fn keep_all(readings: &[Reading], screen: &ScreenProps) -> Report {
    let (language, studies) = (screen.language(), screen.studies());
    let sound =
        readings.iter().filter_map(|it| Some(prepare(it, it.record.as_ref().ok()?, &studies)));
    let prepared = Vec::from_iter(sound);
    let unsaved_studies = prepared.iter().filter_map(|it| it.unsaved).count();
    let refusal = prepared.iter().find_map(|it| it.refusal);
    let games = prepared.into_iter().map(|it| it.saved).collect();
    let mut restored = history::import(screen.store(), games, now());
    restored.unsaved_others = unsaved_studies;

    screen.note_stored();
    let report = file::report(msg!("Games added: {0}."), &restored, language);
    let too_large = refusal.map(|limit| without_notes(limit, language));
    skipped(readings, language).into_iter().chain(too_large).fold(report, |report, fault| {
        let (Report::Good(said) | Report::Bad(said)) = report;
        Report::Bad(said + " " + &fault)
    })
}

fn skipped(readings: &[Reading], language: Locale) -> Option<String> {
    let mut faulty = (1_usize..).zip(readings).filter(|(_, it)| it.record.is_err());
    let (first, _) = faulty.next()?;
    let skipped = msg!("Skipped for a fault: {0} (the first is game {1}).");
    Some(skipped.with(language, &[&(1 + faulty.count()), &first]))
}

fn without_notes(limit: Limit, language: Locale) -> String {
    let loss = msg!("This game opens without its comments and variations.");
    errors::refusal(limit, language) + " " + loss.get(language)
}

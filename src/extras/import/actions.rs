//! What can be done with a record that has been read: opening one game, or keeping them all.

use std::rc::Rc;

use game::play::{GameId, Notes, SavedGame, StatedResult, history, link};
use game::study::packing::{self, Limit};
use record::{Reading, Record, Study};
use rules::{BySide, Side};
use texts::{Locale, msg};
use yew::prelude::*;

use super::preview;
use crate::extras::history::file;
use crate::extras::messages::Inner;
use crate::extras::today::now;
use crate::extras::{ScreenProps, shelf, troubles};
use crate::kit::bridge::Screen;
use crate::kit::icon::Icon;
use crate::kit::report::Report;
use crate::kit::storage::{self, BrowserStore};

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
fn as_game(reading: &Reading, record: &Record) -> (SavedGame, Notes) {
    let saved = SavedGame {
        names: BySide::from_fn(|side| preview::shortened(reading.tags.player(side).unwrap_or(""))),
        ending: record.ending,
        ..SavedGame::new(record.game.clone(), BySide::default())
    };
    let result = reading.unexplained_result().and_then(|it| StatedResult::from_score(it.id()));
    (saved, Notes::of_record(|name| reading.tags.known(name), result))
}

/// Its study, if that holds more than the history keeps of a game.
fn surplus(reading: &Reading) -> Option<&Study> {
    let mut names = Side::BOTH.into_iter().filter_map(|side| reading.tags.player(side));
    let has_long_name = names.any(|name| preview::shortened(name) != name);
    reading.study.as_ref().filter(|study| has_long_name || study.is_more_than_a_game())
}

struct Shelved {
    saved: SavedGame,
    notes: Notes,
    /// The study that only this tab has, since storage had no room for it.
    unsaved: Option<GameId>,
    /// Why the surplus was left out.
    refusal: Option<Limit>,
}

/// Puts the surplus on the shelf, and gives the game the identity by which Analysis finds it there.
fn shelve(reading: &Reading, record: &Record) -> Shelved {
    let ((mut saved, notes), shelf) = (as_game(reading, record), shelf::open());
    let (mut unsaved, mut refusal) = (None, None);
    if let Some(study) = surplus(reading) {
        match shelf.add(study, true, now()) {
            Ok(place) => {
                saved.id = packing::identity_of(study);
                unsaved = shelf.is_unsaved(place).then_some(place);
            }
            Err(limit) => refusal = Some(limit),
        }
    }
    Shelved { saved, notes, unsaved, refusal }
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
    let (games, saved) = (games.clone(), as_game(reading, record).0);
    let open = screen.callback(move |screen| {
        let reading = &games.0[chosen];
        match preview::legal_part(reading).map(|it| shelve(reading, it)) {
            // The board would not show that the notes are unsaved. Analysis does, and offers a copy.
            Some(Shelved { unsaved: Some(id), .. }) => screen.open_inner(Inner::Study(id)),
            // As a link, it is found again when it is imported a second time.
            Some(it) => screen.follow(link::game_with_notes(&it.saved, &it.notes)),
            None => {}
        }
    });
    let (ply, draft) = (saved.game.turns().len(), packed.clone());
    let analyse = screen.callback(move |screen| match &*draft {
        Some(Ok(packed)) => screen.open_inner(Inner::Draft(packed.clone(), ply)),
        _ => screen.open(Screen::Analysis, saved.clone(), ply),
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
    let onclick = move |_| show.set(Some((all.clone(), keep_all(&all.0, language))));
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

fn keep_all(readings: &[Reading], language: Locale) -> Report {
    let sound = readings.iter().filter_map(|it| Some(shelve(it, it.record.as_ref().ok()?)));
    let shelved = Vec::from_iter(sound);
    let unsaved_studies = shelved.iter().filter_map(|it| it.unsaved).count();
    let refusal = shelved.iter().find_map(|it| it.refusal);
    let games = shelved.into_iter().map(|it| (it.saved, it.notes)).collect();
    let mut restored = history::import(&BrowserStore::open(), games, packing::identity, now());
    restored.unsaved = restored.unsaved.max(unsaved_studies);
    storage::ask_to_persist();
    storage::announce_change();
    let report = file::describe(msg!("Games added: {0}."), &restored, 0, language);
    let too_large = refusal.map(|limit| without_notes(limit, language));
    skipped(readings, language).into_iter().chain(too_large).fold(report, |report, trouble| {
        let (Report::Good(said) | Report::Bad(said)) = report;
        Report::Bad(said + " " + &trouble)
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
    troubles::refusal(limit, language) + " " + loss.get(language)
}

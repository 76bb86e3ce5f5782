//! Saving the history as a file, and restoring one.

use game::history::Restored;
use game::history::file::{self, Counterpart, HistoryFile, LiveKeys};
use game::people::PersonId;
use game::wording::{self, players};
use texts::{Locale, Text, msg};
use yew::prelude::*;

use crate::app::random;
use crate::browser::{files, focus};
use crate::screens::{ScreenProps, people, use_screen_model};
use crate::widgets::controls::{button, select};
use crate::widgets::report::Report;

/// It reports only a failure, since the browser shows the download.
pub fn export(screen: &ScreenProps, keys: LiveKeys) -> Option<Report> {
    let language = screen.language();
    let name = files::file_name(msg!("-history.txt").get(language));
    let text = file::export(screen.store(), &screen.studies(), keys, random() as u32);
    screen.note_stored();
    let sent = files::blob(&text, "text/plain").and_then(|file| files::download(&name, &file));
    sent.err()
        .map(|_| Report::Bad(msg!("The browser could not make the file.").get(language).into()))
}

/// `added` says how many games were new.
pub fn report(added: Text, restored: &Restored, language: Locale) -> Report {
    let words = wording::history::restored(language, added, restored);
    if restored.is_whole() { Report::Good(words) } else { Report::Bad(words) }
}

#[derive(PartialEq, Properties)]
pub struct RestoreProps {
    pub screen: ScreenProps,
    pub text: AttrValue,
    pub on_done: Callback<Report>,
}

enum Message {
    /// The person at this place in the file is that one here, or else new.
    Match(usize, Option<PersonId>),
    Restore,
}

struct State {
    file: HistoryFile,
    counterparts: Vec<Counterpart>,
}

/// Restores a file as soon as it is drawn, unless it has to ask who its people are.
#[component]
pub fn Restore(RestoreProps { screen, text, on_done }: &RestoreProps) -> Html {
    let (language, root, on_done) = (screen.language(), use_node_ref(), on_done.clone());
    let is_done = use_mut_ref(|| false);
    let read = |_: &_| {
        let file = HistoryFile::read(text).ok()?;
        Some(State { counterparts: file.counterparts(screen.store()), file })
    };
    let (state, send) =
        use_screen_model(screen, read, move |state, message, screen, _| match (state, message) {
            (Some(state), Message::Match(index, here)) => state.match_up(index, here),
            (None, Message::Match(..)) => {}
            // A second time would add its new people again.
            (_, Message::Restore) if is_done.replace(true) => {}
            (state, Message::Restore) => on_done.emit(restore(state.as_ref(), screen)),
        });
    let state = state.borrow();
    let counterparts = state.iter().flat_map(|state| state.counterparts.iter().enumerate());
    let doubtful = Vec::from_iter(counterparts.clone().filter(|(_, it)| it.is_doubtful));
    use_effect_with((doubtful.is_empty(), root.clone()), {
        let send = send.clone();
        move |(is_clear, root)| match is_clear {
            true => send.emit(Message::Restore),
            false => focus::within(root, "select"),
        }
    });
    let mut free = people::in_order(&screen.people, language);
    free.retain(|(id, _)| {
        counterparts.clone().all(|(_, it)| it.is_doubtful || it.here != Some(*id))
    });
    let question = |&(index, Counterpart { person, here, .. }): &(usize, &Counterpart)| {
        let new = (None, msg!("A new player").get(language).to_owned());
        let options = free.iter().map(|(id, name)| (Some(*id), name.clone())).chain([new]);
        let (ids, names): (Vec<_>, Vec<_>) = options.unzip();
        let chosen = ids.iter().position(|id| id == here);
        let name = players::name_or_none(language, person);
        let label = msg!("Who is “{0}” of the file on this device?").with(language, &[&name]);
        select(
            label,
            names,
            chosen,
            send.reform(move |option: usize| Message::Match(index, ids[option])),
        )
    };
    html! {
        if !doubtful.is_empty() {
            <div class="card stack restore-question" ref={root}>
                { for doubtful.iter().map(question) }
                { button("button primary", None, msg!("Restore these players").get(language), send.reform(|_| Message::Restore)) }
            </div>
        }
    }
}

impl State {
    /// Two people of a file never become one.
    fn match_up(&mut self, index: usize, here: Option<PersonId>) {
        for (place, counterpart) in self.counterparts.iter_mut().enumerate() {
            if place == index {
                counterpart.here = here;
            } else if counterpart.here == here {
                counterpart.here = None;
            }
        }
    }
}

fn restore(state: Option<&State>, screen: &ScreenProps) -> Report {
    let language = screen.language();
    let Some(State { file, counterparts }) = state else {
        return Report::Bad(msg!("The file could not be read.").get(language).into());
    };
    let restored = file.restore(screen.store(), &screen.studies(), counterparts);
    screen.note_stored();
    report(msg!("Games restored: {0}."), &restored, language)
}

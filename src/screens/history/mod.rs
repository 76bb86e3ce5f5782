//! Earlier games and studies: results by level, lists to reopen and delete from, and one file of all.

pub mod file;
mod find;
mod game_row;
mod list;
mod results;
mod row;
mod study_row;

use game::history::filter::Filter;
use game::history::{self, History, Summary, losses};
use game::people::{Person, PersonalStore};
use game::study::StudySummary;
use game::{GameId, mistakes};
use texts::msg;
use web_sys::{File, HtmlElement};
use yew::prelude::*;

use self::game_row::GameRow;
use self::list::List;
use super::{Frame, ScreenProps, use_screen_model, use_stored};
use crate::browser::{files, focus, storage};
use crate::route::Screen;
use crate::widgets::hooks::{send_later, use_today};
use crate::widgets::icon::Icon;
use crate::widgets::report::Report;

/// The rows that show at first.
const GAMES: usize = 8;
const STUDIES: usize = 3;
const UPLOAD: Icon = Icon("M12 15V4M8 8l4-4 4 4M5 20h14");

enum Message {
    MoreGames,
    MoreStudies,
    /// With its place in the list.
    DeleteGame(GameId, usize),
    DeleteStudy(GameId, usize),
    Find(find::Change),
    Export,
    Restore(Option<File>),
    Restored(Report),
    Persistent(bool),
}

/// All that storage holds.
struct Stored {
    games: History,
    /// Each with whether only this tab has it.
    studies: Vec<(StudySummary, bool)>,
    /// Of games and studies.
    unreadable: usize,
    has_people: bool,
}

impl Stored {
    fn read(screen: &ScreenProps) -> Self {
        let (mut games, people) = (History::read(screen.store()), Person::all(screen.store()));
        // A game from before its player had a name gets it now.
        for game in &mut games.games {
            let player = people.iter().find(|person| person.id == game.person);
            if let Some((side, player)) = game.own_side().filter(|_| !game.is_live).zip(player)
                && game.names[side].is_empty()
            {
                game.names[side].clone_from(&player.name);
            }
        }
        let all = screen.studies();
        let (studies, unreadable) = all.summaries();
        let mark = |study: StudySummary| {
            let is_unsaved = all.is_unsaved(study.id);
            (study, is_unsaved)
        };
        Self {
            studies: studies.into_iter().map(mark).collect(),
            unreadable: unreadable + games.unreadable,
            has_people: history::file::has_people(screen.store()),
            games,
        }
    }

    fn is_empty(&self) -> bool {
        self.games.games.is_empty() && self.studies.is_empty()
    }
}

struct State {
    filter: Filter,
    games: List,
    studies: List,
    /// The browser has not promised to keep it.
    may_be_deleted: bool,
    report: Option<Report>,
    picker: NodeRef,
    /// It takes the focus from the last row of a list.
    file_row: NodeRef,
}

#[component]
pub fn HistoryScreen(screen: &ScreenProps) -> Html {
    let stored = use_stored(screen, (), |_| Stored::read(screen));
    let (state, send) = use_screen_model(screen, State::new, State::update);
    // The rows are fewer once storage has been read again, and more once more are shown.
    let shown = (state.borrow().games.shown, state.borrow().studies.shown);
    use_effect_with((screen.revision, shown), {
        let state = state.clone();
        move |_| state.borrow_mut().move_focus()
    });
    state.borrow().view(&stored, screen, &send)
}

#[component]
fn Mistakes(screen: &ScreenProps) -> Html {
    let (language, today) = (screen.language(), use_today());
    let due = use_stored(screen, today, |store| {
        mistakes::due(&PersonalStore::new(store, screen.person.id), today).0.len()
    });
    html! {
        <button type="button" class="button" data-screen={Screen::Mistakes.name()} onclick={screen.callback(|screen| screen.open(Screen::Mistakes))}>
            { Icon::LEARN.view() }
            if *due == 0 { { msg!("My mistakes").get(language) } }
            else { { msg!("My mistakes ({0} to practise)").with(language, &[&*due]) } }
        </button>
    }
}

impl State {
    fn new(send: &Callback<Message>) -> Self {
        send_later(send, async { Message::Persistent(storage::is_persistent().await) });
        Self {
            filter: Filter::default(),
            games: List::new(GAMES),
            studies: List::new(STUDIES),
            may_be_deleted: false,
            report: None,
            picker: NodeRef::default(),
            file_row: NodeRef::default(),
        }
    }

    fn update(&mut self, message: Message, screen: &ScreenProps, send: &Callback<Message>) {
        let language = screen.language();
        self.report = None;
        match message {
            Message::Persistent(is_granted) => self.may_be_deleted = !is_granted,
            Message::MoreGames => self.games.show_more(),
            Message::MoreStudies => self.studies.show_more(),
            Message::DeleteGame(id, place) => {
                screen.studies().forget_game(id);
                losses::forget(screen.store(), id);
                history::delete(screen.store(), id);
                screen.note_stored();
                self.games.focus = Some(place);
                self.report = Some(Report::Good(msg!("Game deleted.").get(language).into()));
            }
            Message::DeleteStudy(id, place) => {
                screen.studies().delete(id);
                screen.note_stored();
                self.studies.focus = Some(place);
                self.report = Some(Report::Good(msg!("Study deleted.").get(language).into()));
            }
            Message::Find(change) => change.apply(&mut self.filter),
            Message::Export => self.report = file::export(screen),
            Message::Restore(Some(file)) => {
                let screen = screen.clone();
                send_later(
                    send,
                    async move { Message::Restored(file::restore(&file, &screen).await) },
                );
            }
            Message::Restore(None) => {}
            Message::Restored(report) => self.report = Some(report),
        }
    }

    fn move_focus(&mut self) {
        for list in [&mut self.games, &mut self.studies] {
            if list.focus.is_some() && list.move_focus().is_none() {
                focus::within(&self.file_row, "button:enabled");
            }
        }
    }

    fn view(&self, stored: &Stored, screen: &ScreenProps, send: &Callback<Message>) -> Html {
        let (language, person) = (screen.language(), &screen.person);
        html! {
            <Frame screen={screen.clone()} title={msg!("History").get(language)} class="history">
                { self.file_buttons(stored, screen, send) }
                if self.may_be_deleted && !stored.is_empty() {
                    <p class="muted">{ msg!("This browser may delete your games, as Safari does after seven days without a visit. Export them to be safe.").get(language) }</p>
                }
                if stored.unreadable > 0 {
                    <p class="notice warn">{ msg!("Games that are damaged or from a newer version: {0}. They are kept as they are, and are exported too.").with(language, &[&stored.unreadable]) }</p>
                }
                { results::table(&stored.games.clone().of(person.id).results_by_level(), &person.name, language) }
                if stored.is_empty() {
                    <p class="history-empty">{ Icon::HISTORY.view() }{ msg!("No games yet. Every game that you finish or leave is kept here, on this device.").get(language) }</p>
                } else {
                    <Mistakes ..screen.clone() />
                    { find::form(&self.filter, language, &send.reform(Message::Find)) }
                    { self.lists(stored, screen, send) }
                }
                { Report::view(self.report.as_ref()) }
            </Frame>
        }
    }

    fn lists(&self, stored: &Stored, screen: &ScreenProps, send: &Callback<Message>) -> Html {
        let (language, admits_all) = (screen.language(), self.filter == Filter::default());
        let is_found =
            |game: &&Summary| admits_all || self.filter.admits(&game_row::traits(game, language));
        let games = Vec::from_iter(stored.games.games.iter().filter(is_found));
        let studies = Vec::from_iter(
            stored.studies.iter().filter(|(it, _)| self.filter.admits(&study_row::traits(it))),
        );
        let game = |place, &game: &&Summary| {
            let on_delete = send.reform(move |id| Message::DeleteGame(id, place));
            html! {
                <GameRow key={game.id.0} game={game.clone()} is_own={game.person == screen.person.id} screen={screen.clone()} {on_delete} />
            }
        };
        let study = |place, (study, is_unsaved): &&(StudySummary, bool)| {
            study_row::row(
                study,
                *is_unsaved,
                screen,
                &send.reform(move |id| Message::DeleteStudy(id, place)),
            )
        };
        let study_words = [msg!("Studies ({0})"), msg!("Show older studies")];
        let game_words = [msg!("Games ({0})"), msg!("Show older games")];
        html! {
            <>
                { self.studies.view(&studies, study, study_words, language, send.reform(|_| Message::MoreStudies)) }
                { self.games.view(&games, game, game_words, language, send.reform(|_| Message::MoreGames)) }
                if games.is_empty() && studies.is_empty() {
                    <p class="history-empty" role="status">{ msg!("Nothing in the history fits that.").get(language) }</p>
                }
            </>
        }
    }

    fn file_buttons(
        &self,
        stored: &Stored,
        screen: &ScreenProps,
        send: &Callback<Message>,
    ) -> Html {
        let (language, picker) = (screen.language(), self.picker.clone());
        let choose = move |_| {
            if let Some(picker) = picker.cast::<HtmlElement>() {
                picker.click();
            }
        };
        let onchange = send.reform(|event| Message::Restore(files::chosen(&event)));
        html! {
            <div class="history-file pair" ref={&self.file_row}>
                <button
                    type="button"
                    class="button"
                    disabled={stored.is_empty() && stored.unreadable == 0 && !stored.has_people}
                    onclick={send.reform(|_| Message::Export)}
                >
                    { Icon::DOWNLOAD.view() }{ msg!("Export all").get(language) }
                </button>
                <button type="button" class="button" onclick={choose}>
                    { UPLOAD.view() }{ msg!("Restore").get(language) }
                </button>
                <input type="file" hidden=true ref={&self.picker} {onchange} />
            </div>
        }
    }
}

//! Earlier games and studies: lists to reopen and delete from, results by level, and one file of all.

mod backup;
pub mod file;
mod find;
mod game_row;
mod list;
mod old_games;
mod results;
pub mod row;
mod study_row;

use game::GameId;
use game::history::filter::{Day, Filter};
use game::history::{self, History, Summary};
use game::study::StudySummary;
use texts::msg;
use yew::prelude::*;

use self::backup::Backup;
use self::game_row::GameRow;
use self::list::List;
use super::{Frame, ScreenProps, people, use_screen_model, use_stored};
use crate::browser::focus;
use crate::widgets::icon::Icon;
use crate::widgets::report::Report;

/// The rows that show at first.
const GAMES: usize = 8;
const STUDIES: usize = 3;
const INVITATIONS: usize = 3;

enum Message {
    MoreGames,
    MoreStudies,
    MoreInvitations,
    /// With its place in the list.
    DeleteGame(GameId, usize),
    Withdraw(GameId, usize),
    DeleteStudy(GameId, usize),
    Find(find::Change),
    /// Games from before this day are old.
    OldBefore(Option<Day>),
    DeleteOld,
    Report(Option<Report>),
}

/// What storage holds for the person who is playing.
struct Stored {
    games: History,
    /// Each with whether only this tab has it.
    studies: Vec<(StudySummary, bool)>,
    /// Of games and studies.
    unreadable: usize,
    /// Of anyone, for the file.
    has_anything: bool,
    has_live_seat: bool,
}

impl Stored {
    fn read(screen: &ScreenProps) -> Self {
        let (mut games, all) = (History::read(screen.store()), screen.studies());
        let (mut studies, unreadable) = all.summaries();
        let unreadable = unreadable + games.unreadable;
        let has_anything = games.games.len() + studies.len() + unreadable > 0
            || history::file::has_people(screen.store());
        let has_live_seat = games.games.iter().any(Summary::is_running_live);
        let is_open = |game: &Summary| game.seats.are_open_to(screen.person().id);
        // A study is listed where its game is, and with that game's result.
        studies.retain_mut(|study| {
            let Some(game) = games.games.iter().find(|game| game.id == study.id) else {
                return true;
            };
            study.result = game.result();
            is_open(game)
        });
        games.games.retain(is_open);
        let mark = |study: StudySummary| {
            let is_unsaved = all.is_unsaved(study.id);
            (study, is_unsaved)
        };
        let studies = studies.into_iter().map(mark).collect();
        Self { games, studies, unreadable, has_anything, has_live_seat }
    }

    fn is_empty(&self) -> bool {
        self.games.games.is_empty() && self.studies.is_empty()
    }
}

struct State {
    filter: Filter,
    games: List,
    studies: List,
    invitations: List,
    old_before: Option<Day>,
    report: Option<Report>,
    /// It takes the focus from the last row of a list.
    file_row: NodeRef,
}

#[component]
pub fn HistoryScreen(screen: &ScreenProps) -> Html {
    let stored = use_stored(screen, (), |_| Stored::read(screen));
    let (state, send) = use_screen_model(screen, State::new, State::update);
    // The rows are fewer once storage has been read again, and more once more are shown.
    let shown = state.borrow_mut().all_lists().map(|list| list.shown);
    use_effect_with((screen.revision, shown), {
        let state = state.clone();
        move |_| state.borrow_mut().move_focus()
    });
    state.borrow().view(&stored, screen, &send)
}

impl State {
    fn new(_: &Callback<Message>) -> Self {
        Self {
            filter: Filter::default(),
            games: List::new(GAMES),
            studies: List::new(STUDIES),
            invitations: List::new(INVITATIONS),
            old_before: None,
            report: None,
            file_row: NodeRef::default(),
        }
    }

    fn update(&mut self, message: Message, screen: &ScreenProps, _: &Callback<Message>) {
        let language = screen.language();
        self.report = None;
        match message {
            Message::MoreGames => self.games.show_more(),
            Message::MoreStudies => self.studies.show_more(),
            Message::DeleteGame(id, place) => {
                delete(&[id], screen);
                self.games.focus = Some(place);
                self.report = Some(Report::Good(msg!("Game deleted.").get(language).into()));
            }
            Message::MoreInvitations => self.invitations.show_more(),
            Message::Withdraw(id, place) => {
                delete(&[id], screen);
                self.invitations.focus = Some(place);
            }
            Message::DeleteStudy(id, place) => {
                screen.studies().delete(id);
                screen.note_stored();
                self.studies.focus = Some(place);
                self.report = Some(Report::Good(msg!("Study deleted.").get(language).into()));
            }
            Message::Find(change) => change.apply(&mut self.filter),
            Message::OldBefore(day) => self.old_before = day,
            Message::DeleteOld => {
                let old = self.old_games(&Stored::read(screen), screen);
                delete(&old, screen);
                self.report =
                    Some(Report::Good(msg!("Games deleted: {0}.").with(language, &[&old.len()])));
            }
            Message::Report(report) => self.report = report,
        }
    }

    fn old_games(&self, stored: &Stored, screen: &ScreenProps) -> Vec<GameId> {
        old_games::before(self.old_before, &stored.games.games, screen.game.id)
    }

    fn all_lists(&mut self) -> [&mut List; 3] {
        [&mut self.games, &mut self.studies, &mut self.invitations]
    }

    fn move_focus(&mut self) {
        let file_row = self.file_row.clone();
        for list in self.all_lists() {
            if list.focus.is_some() && list.move_focus().is_none() {
                focus::within(&file_row, "button:enabled");
            }
        }
    }

    fn view(&self, stored: &Stored, screen: &ScreenProps, send: &Callback<Message>) -> Html {
        let (language, person) = (screen.language(), screen.person());
        html! {
            <Frame screen={screen.clone()} title={msg!("History").get(language)} class="history">
                { people::switch_button(screen) }
                if stored.unreadable > 0 {
                    <p class="notice warn">{ msg!("Games that are damaged or from a newer version: {0}. They are kept as they are, and are exported too.").with(language, &[&stored.unreadable]) }</p>
                }
                if stored.is_empty() {
                    <p class="history-empty">{ Icon::HISTORY.view() }{ msg!("No games yet. Every game that you finish or leave is kept here, on this device.").get(language) }</p>
                } else {
                    { find::form(&self.filter, language, &send.reform(Message::Find)) }
                    { self.lists(stored, screen, send) }
                }
                { results::table(&stored.games.clone().of(person.id).results_by_level(), language) }
                <div ref={&self.file_row}>
                    <Backup screen={screen.clone()} has_anything={stored.has_anything} has_live_seat={stored.has_live_seat} on_report={send.reform(Message::Report)} />
                </div>
                if stored.games.games.len() > GAMES || self.old_before.is_some() {
                    { old_games::form(self.old_games(stored, screen).len(), language, &send.reform(Message::OldBefore), send.reform(|_| Message::DeleteOld)) }
                }
                { Report::view(self.report.as_ref()) }
            </Frame>
        }
    }

    fn lists(&self, stored: &Stored, screen: &ScreenProps, send: &Callback<Message>) -> Html {
        let (language, admits_all) = (screen.language(), self.filter == Filter::default());
        let is_found = |game: &&Summary| {
            admits_all || self.filter.admits(&game_row::traits(game, screen.person().id, language))
        };
        let (invitations, games): (Vec<_>, Vec<_>) =
            stored.games.games.iter().filter(is_found).partition(|it| it.is_unused_invitation);
        let studies = Vec::from_iter(
            stored.studies.iter().filter(|(it, _)| self.filter.admits(&study_row::traits(it))),
        );
        let game = |place, &game: &&Summary| {
            let delete =
                if game.is_unused_invitation { Message::Withdraw } else { Message::DeleteGame };
            let on_delete = send.reform(move |id| delete(id, place));
            html! {
                <GameRow key={game.id.0} game={game.clone()} screen={screen.clone()} {on_delete} />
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
        let invitation_words = [msg!("Invitations ({0})"), msg!("Show older invitations")];
        let game_words = [msg!("Games ({0})"), msg!("Show older games")];
        html! {
            <>
                { self.games.view(&games, game, game_words, language, send.reform(|_| Message::MoreGames)) }
                { self.studies.view(&studies, study, study_words, language, send.reform(|_| Message::MoreStudies)) }
                { self.invitations.view(&invitations, game, invitation_words, language, send.reform(|_| Message::MoreInvitations)) }
                if games.is_empty() && studies.is_empty() && invitations.is_empty() {
                    <p class="history-empty" role="status">{ msg!("Nothing in the history fits that.").get(language) }</p>
                }
            </>
        }
    }
}

fn delete(games: &[GameId], screen: &ScreenProps) {
    let studies = screen.studies();
    for &id in games {
        studies.forget_game(id);
    }
    history::delete(screen.store(), games);
    screen.note_stored();
}

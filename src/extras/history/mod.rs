//! Earlier games and studies: results by level, lists to reopen and delete from, and one file of all.

pub(super) mod file;
mod find;
mod game_row;
mod list;
mod results;
mod row;
mod study;

use game::play::GameId;
use game::play::history::{self, Listed, Listing};
use game::play::people::Person;
use game::study::filter::Filter;
use game::study::{Cover, archive, cards, losses};
use gloo::events::EventListener;
use texts::{Locale, msg};
use web_sys::{File, HtmlElement, HtmlInputElement};
use yew::prelude::*;

use self::game_row::GameRow;
use self::list::List;
use super::messages::Inner;
use super::shelf::{self, use_storage_changes};
use super::today::use_today;
use super::{Frame, ScreenProps, access, person};
use crate::kit::icon::Icon;
use crate::kit::report::Report;
use crate::kit::storage;

/// The rows that show at first.
const GAMES: usize = 8;
const STUDIES: usize = 3;
const UPLOAD: Icon = Icon("M12 15V4M8 8l4-4 4 4M5 20h14");

pub enum Message {
    MoreGames,
    MoreStudies,
    DeleteGame(GameId),
    DeleteStudy(GameId),
    Find(find::Change),
    Export,
    Restore(File),
    Restored(Report),
    Persistent(bool),
    /// Another tab, another screen or live play has written to storage.
    StoreChanged,
}

/// All that storage holds.
struct Kept {
    games: Listing,
    studies: Vec<Cover>,
    unreadable_studies: usize,
    /// Whoever is playing now.
    person: Person,
    has_people: bool,
}

impl Kept {
    fn read(screen: &ScreenProps) -> Self {
        let (studies, unreadable_studies) = shelf::open().covers();
        let (mut games, people) = (Listing::read(&screen.store()), Person::all(&screen.store()));
        // A game from before its player had a name gets it now.
        for game in &mut games.games {
            let player = people.iter().find(|person| person.id == game.person);
            if let Some((side, player)) = game.own_side().filter(|_| !game.is_live).zip(player)
                && game.summary.names[side].is_empty()
            {
                game.summary.names[side].clone_from(&player.name);
            }
        }
        let (person, has_people) = (person::current(), archive::has_people(&shelf::open()));
        Self { games, studies, unreadable_studies, person, has_people }
    }

    fn unreadable(&self) -> usize {
        self.games.unreadable + self.unreadable_studies
    }

    fn is_empty(&self) -> bool {
        self.games.games.is_empty() && self.studies.is_empty()
    }
}

pub struct History {
    kept: Kept,
    filter: Filter,
    games: List,
    studies: List,
    /// The browser has not promised to keep it.
    may_be_deleted: bool,
    report: Option<Report>,
    picker: NodeRef,
    /// It takes the focus from the last row of a list.
    file_row: NodeRef,
    delete_game: Callback<GameId>,
    _listener: EventListener,
}

impl Component for History {
    type Message = Message;
    type Properties = ScreenProps;

    fn create(ctx: &Context<Self>) -> Self {
        let link = ctx.link().clone();
        ctx.link().send_future(async { Message::Persistent(storage::is_persistent().await) });
        Self {
            kept: Kept::read(ctx.props()),
            filter: Filter::default(),
            games: List::new(GAMES),
            studies: List::new(STUDIES),
            may_be_deleted: false,
            report: None,
            picker: NodeRef::default(),
            file_row: NodeRef::default(),
            delete_game: ctx.link().callback(Message::DeleteGame),
            _listener: EventListener::new(&gloo::utils::window(), "storage", move |_| {
                link.send_message(Message::StoreChanged)
            }),
        }
    }

    fn update(&mut self, ctx: &Context<Self>, message: Message) -> bool {
        let (language, store) = (ctx.props().language(), ctx.props().store());
        self.report.take_if(|_| !matches!(message, Message::StoreChanged));
        match message {
            Message::StoreChanged => self.kept = Kept::read(ctx.props()),
            Message::Persistent(is_granted) => self.may_be_deleted = !is_granted,
            Message::MoreGames => self.games.show_more(),
            Message::MoreStudies => self.studies.show_more(),
            Message::DeleteGame(id) => {
                shelf::open().forget_game(id);
                losses::forget(&store, id);
                history::delete(&store, id);
                self.games.focus =
                    self.found_games(language).iter().position(|it| it.summary.id == id);
                self.kept.games.games.retain(|game| game.summary.id != id);
                self.report = Some(Report::Good(msg!("Game deleted.").get(language).into()));
            }
            Message::DeleteStudy(id) => {
                shelf::open().delete(id);
                self.studies.focus = self.found_studies().iter().position(|it| it.id == id);
                self.kept.studies.retain(|study| study.id != id);
                self.report = Some(Report::Good(msg!("Study deleted.").get(language).into()));
            }
            Message::Find(change) => change.apply(&mut self.filter),
            Message::Export => self.report = file::export(&store, language),
            Message::Restore(file) => {
                ctx.link().send_future(async move {
                    Message::Restored(file::restore(file, language).await)
                });
            }
            Message::Restored(report) => {
                (self.kept, self.report) = (Kept::read(ctx.props()), Some(report));
            }
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let (language, kept) = (ctx.props().language(), &self.kept);
        html! {
            <Frame screen={ctx.props().clone()} title={msg!("History").get(language)} class="history">
                { self.file_buttons(ctx) }
                if self.may_be_deleted && !kept.is_empty() {
                    <p class="muted">{ msg!("This browser may delete your games, as Safari does after seven days without a visit. Export them to be safe.").get(language) }</p>
                }
                if kept.unreadable() > 0 {
                    <p class="notice warn">{ msg!("Games that are damaged or from a newer version: {0}. They are kept as they are, and are exported too.").with(language, &[&kept.unreadable()]) }</p>
                }
                { results::table(&kept.games.clone().of(kept.person.id).played_here().results_by_level(), &kept.person.name, language) }
                if kept.is_empty() {
                    <p class="history-empty">{ Icon::HISTORY.view() }{ msg!("No games yet. Every game that you finish or leave is kept here, on this device.").get(language) }</p>
                } else {
                    <Mistakes ..ctx.props().clone() />
                    { find::form(&self.filter, language, &ctx.link().callback(Message::Find)) }
                    { self.lists(ctx) }
                }
                { Report::view(self.report.as_ref()) }
            </Frame>
        }
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        for list in [&mut self.games, &mut self.studies] {
            if list.focus.is_some() && list.move_focus().is_none() {
                access::focus(&self.file_row, "button:enabled");
            }
        }
    }
}

#[component]
fn Mistakes(screen: &ScreenProps) -> Html {
    let ((due, _), language) =
        (cards::due(&person::own_store(person::current().id), use_today()), screen.language());
    use_storage_changes();
    html! {
        <button type="button" class="button" onclick={screen.callback(|screen| screen.open_inner(Inner::Losses))}>
            { Icon::LEARN.view() }
            if due.is_empty() { { msg!("My mistakes").get(language) } }
            else { { msg!("My mistakes ({0} to practise)").with(language, &[&due.len()]) } }
        </button>
    }
}

impl History {
    fn found_games(&self, language: Locale) -> Vec<&Listed> {
        let admits_all = self.filter == Filter::default();
        let is_found =
            |game: &&Listed| admits_all || self.filter.admits(&game_row::traits(game, language));
        self.kept.games.games.iter().filter(is_found).collect()
    }

    fn found_studies(&self) -> Vec<&Cover> {
        self.kept.studies.iter().filter(|it| self.filter.admits(&study::traits(it))).collect()
    }

    fn lists(&self, ctx: &Context<Self>) -> Html {
        let (screen, link, language) = (ctx.props(), ctx.link(), ctx.props().language());
        let (games, studies) = (self.found_games(language), self.found_studies());
        let game = |&game: &&Listed| {
            html! {
                <GameRow key={game.summary.id.0} game={game.clone()} is_own={game.person == self.kept.person.id} screen={screen.clone()} on_delete={&self.delete_game} />
            }
        };
        let study =
            |cover: &&Cover| study::row(cover, screen, &link.callback(Message::DeleteStudy));
        let study_words = [msg!("Studies ({0})"), msg!("Show older studies")];
        let game_words = [msg!("Games ({0})"), msg!("Show older games")];
        html! {
            <>
                { self.studies.view(&studies, study, study_words, language, link.callback(|_| Message::MoreStudies)) }
                { self.games.view(&games, game, game_words, language, link.callback(|_| Message::MoreGames)) }
                if games.is_empty() && studies.is_empty() {
                    <p class="history-empty" role="status">{ msg!("Nothing in the history fits that.").get(language) }</p>
                }
            </>
        }
    }

    fn file_buttons(&self, ctx: &Context<Self>) -> Html {
        let (language, picker) = (ctx.props().language(), self.picker.clone());
        let choose = move |_| drop(picker.cast::<HtmlElement>().inspect(|picker| picker.click()));
        let onchange = ctx.link().batch_callback(|event: Event| {
            let picker: HtmlInputElement = event.target_unchecked_into();
            let file = picker.files()?.get(0);
            // Choosing the same file again must count as a change.
            picker.set_value("");
            file.map(Message::Restore)
        });
        html! {
            <div class="history-file pair" ref={&self.file_row}>
                <button
                    type="button"
                    class="button"
                    disabled={self.kept.is_empty() && self.kept.unreadable() == 0 && !self.kept.has_people}
                    onclick={ctx.link().callback(|_| Message::Export)}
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

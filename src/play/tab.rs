//! One browser tab: its game, kept in the store after every change, and what it has to say.

use std::mem::{discriminant, replace};
use std::rc::Rc;

use super::history::History;
use super::link::{self, LinkError};
use super::store::{self, Keeper, Store, Unreadable};
use super::{Action, Arrival, GameId, Millis, Player, SavedGame, Session, Terms};
use crate::engine::Level;
use crate::rules::{BySide, Game, Side};

/// A message that stays until it is dismissed or no longer true. There is one of a kind at most.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    BrokenLink(LinkError),
    /// A link has taken the place of this unfinished game.
    Displaced(Box<Session>),
    /// A link differs from the stored game of its identity.
    Diverged,
    /// Another tab has taken the game another way.
    Forked,
    Unreadable(Unreadable),
    CannotSave,
    /// A run of wins or losses suggests this level.
    TryLevel(Level),
    DownloadFailed,
    HintFailed,
    ScreenFailed,
    FileUnreadable,
}

pub struct Tab {
    store: Rc<dyn Store>,
    session: Session,
    keeper: Keeper,
    notices: Vec<Notice>,
    saves: bool,
    ids: fastrand::Rng,
}

impl Tab {
    /// Resumes the last game, or sets up a first one. `seed` must differ between tabs.
    pub fn open(store: Rc<dyn Store>, seed: u64, now: Millis) -> Self {
        let mut ids = fastrand::Rng::with_seed(seed);
        let last = store::load_current(&*store, now);
        let notices = last.as_ref().err().map(|cause| Notice::Unreadable(*cause));
        let first = || Session::new(Terms::default(), new_id(&mut ids), now);
        let session = last.ok().flatten().unwrap_or_else(first);
        let mut keeper = Keeper::default();
        keeper.switch(&*store, None, &session);
        Self { store, session, keeper, notices: Vec::from_iter(notices), saves: true, ids }
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    pub fn notices(&self) -> &[Notice] {
        &self.notices
    }

    pub fn notify(&mut self, notice: Notice) {
        self.dismiss(&notice);
        self.notices.push(notice);
    }

    /// Removes the notice of this kind.
    pub fn dismiss(&mut self, kind: &Notice) {
        self.notices.retain(|notice| discriminant(notice) != discriminant(kind));
    }

    /// The fragment for the address bar. A blank game that it describes in full has no identity,
    /// so that it can be bookmarked.
    pub fn address(&self) -> String {
        let saved = self.session.saved();
        let Terms { wins, clock, seat, .. } = self.session.terms();
        if self.session.is_blank() && (wins, clock, seat) == (None, None, None) {
            link::game(&SavedGame { id: GameId::default(), ..saved.clone() })
        } else {
            link::game(saved)
        }
    }

    pub fn apply(&mut self, action: Action, now: Millis) {
        let was_open = self.session.outcome().is_none();
        self.session.apply(action, now);
        self.save();
        if self.session.outcome().is_none() {
            self.dismiss(&Notice::TryLevel(Level::One));
        } else if was_open && let Some(level) = self.suggested_level() {
            self.notify(Notice::TryLevel(level));
        }
    }

    /// Opens the game of a link. A broken one leaves the board as it is.
    pub fn follow(&mut self, link: Result<SavedGame, LinkError>, now: Millis) -> Option<Arrival> {
        let mut saved = link.map_err(|error| self.notify(Notice::BrokenLink(error))).ok()?;
        self.apply(Action::Tick, now);
        let current = self.session.saved();
        if saved.id == GameId::default() && saved.continues(current) && current.continues(&saved) {
            saved.id = current.id;
        }
        let stored = self.find(saved.id, now).unwrap_or_else(|cause| {
            self.notify(Notice::Unreadable(cause));
            saved.id = GameId::default();
            None
        });
        let (session, arrival) = Session::arrive(saved, stored, self.new_id(), now);
        let left = self.switch(session, now);
        if arrival == Arrival::Diverged {
            self.notify(Notice::Diverged);
        } else if arrival == Arrival::New && !left.is_blank() && left.outcome().is_none() {
            self.notify(Notice::Displaced(Box::new(left)));
        }
        Some(arrival)
    }

    pub fn start(&mut self, terms: Terms, now: Millis) {
        let session = Session::new(terms, self.new_id(), now);
        self.switch(session, now);
    }

    pub fn next_game(&mut self, now: Millis) {
        let id = self.new_id();
        self.switch(self.session.next_game(id, now), now);
    }

    /// A new game on the same terms, against another level.
    pub fn try_level(&mut self, level: Level, now: Millis) {
        let mut terms = self.session.terms();
        let person = self.session.saved().against_computer().map_or(Side::White, |(side, _)| side);
        terms.players = opponents(person, level);
        self.start(terms, now);
    }

    /// Opens a game from elsewhere under a new identity.
    pub fn open_game(&mut self, saved: SavedGame, now: Millis) {
        let session = Session::open(saved, self.new_id(), now);
        self.switch(session, now);
    }

    /// A new game from the end of `game`, with the person as `side`.
    pub fn play_on(&mut self, game: Game, side: Side, now: Millis) {
        let players = self.session.saved().players;
        let level = players.white.level().or(players.black.level());
        let players = level.map_or(players, |level| opponents(side, level));
        self.open_game(SavedGame::new(game, players), now);
    }

    /// A copy of the game up to the turn that the board shows, between the same players.
    pub fn branch(&mut self, now: Millis) {
        let mut game = self.session.game().clone();
        game.truncate(self.session.shown_ply());
        self.open_game(SavedGame::new(game, self.session.saved().players), now);
    }

    pub fn resume(&mut self, id: GameId, now: Millis) {
        self.apply(Action::Tick, now);
        match self.find(id, now) {
            Ok(Some(session)) => drop(self.switch(session, now)),
            Ok(None) => self.notify(Notice::Unreadable(Unreadable::Damaged)),
            Err(cause) => self.notify(Notice::Unreadable(cause)),
        }
    }

    /// A stored game, or one that only this tab's memory holds because storage fails.
    fn find(&self, id: GameId, now: Millis) -> Result<Option<Session>, Unreadable> {
        let displaced = self.notices.iter().filter_map(|notice| match notice {
            Notice::Displaced(session) => Some(&**session),
            _ => None,
        });
        let held = displaced.chain([&self.session]).find(|session| session.saved().id == id);
        let held = held.map(|session| session.resumed(now));
        let stored = store::load(&*self.store, id, now)?;
        Ok(if self.saves { stored.or(held) } else { held.or(stored) })
    }

    /// Returns the game that was on the board.
    fn switch(&mut self, session: Session, now: Millis) -> Session {
        if self.session.clock().is_some() && session.saved().id != self.session.saved().id {
            self.apply(Action::Tick, now);
        }
        let left = replace(&mut self.session, session);
        self.keeper.switch(&*self.store, Some(&left), &self.session);
        self.notices.retain(|notice| matches!(notice, Notice::CannotSave | Notice::Unreadable(_)));
        self.save();
        left
    }

    fn save(&mut self) {
        let (id, spare_id) = (self.session.saved().id, self.new_id());
        let saves = self.keeper.save(&*self.store, &mut self.session, spare_id).is_ok();
        if self.session.saved().id != id {
            self.notify(Notice::Forked);
        }
        match (replace(&mut self.saves, saves), saves) {
            (true, false) => self.notify(Notice::CannotSave),
            (false, true) => self.dismiss(&Notice::CannotSave),
            _ => {}
        }
    }

    fn suggested_level(&self) -> Option<Level> {
        let (session, outcome) = (&self.session, self.session.outcome());
        let (_, level) = session.saved().against_computer()?;
        if session.series().is_some_and(|series| series.winner(outcome).is_none()) {
            return None;
        }
        History::read(&*self.store).suggested_level(session.game().variant(), level)
    }

    fn new_id(&mut self) -> GameId {
        new_id(&mut self.ids)
    }
}

/// 48 bits keep links short, and a clash out of reach.
fn new_id(ids: &mut fastrand::Rng) -> GameId {
    GameId(ids.u64(..) >> 16 | 1)
}

fn opponents(person: Side, level: Level) -> BySide<Player> {
    BySide::from_fn(|side| if side == person { Player::Human } else { Player::Computer(level) })
}

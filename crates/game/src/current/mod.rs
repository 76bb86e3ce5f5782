//! The game on one tab's board, kept in the store after every change, and what it has to say.

mod claim;
mod links;
mod saving;
mod seating;

use std::mem::discriminant;
use std::rc::Rc;

use engine::Level;
use rules::{Game, Side};

use self::claim::Claim;
pub use self::links::Bookmark;
use self::seating::{at_own_level, first_terms, ladder};
use crate::history::{self, ladder::RatingChange};
use crate::link::LinkError;
use crate::people::{self, People, PersonId};
use crate::storage::{Store, Unreadable, games};
use crate::{Action, Aids, Company, GameId, Millis, Player, SavedGame, Seats, Session, Terms};

/// A message that stays until it is dismissed or no longer true. There is one of a kind at most.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    BrokenLink(LinkError),
    /// Another game has taken the place of this one.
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

/// The one owner of the game on the board.
pub struct CurrentGame {
    store: Rc<dyn Store>,
    session: Session,
    people: People,
    /// Whoever is playing in this tab.
    person: PersonId,
    claim: Claim,
    notices: Vec<Notice>,
    /// Whether the last save succeeded.
    saves: bool,
    /// The games that storage had no room for, the one on the board among them.
    unsaved: Vec<Session>,
    /// The game had its result before it came to this board, so a change goes into a copy.
    keeps_result: bool,
    ids: fastrand::Rng,
}

impl CurrentGame {
    /// Resumes the last game, or sets up a first one. `seed` must differ between tabs.
    pub fn open(store: Rc<dyn Store>, seed: u64, now: Millis) -> Self {
        let mut ids = fastrand::Rng::with_seed(seed);
        let last = games::load_current(&*store, now);
        let notices = last.as_ref().err().map(|cause| Notice::Unreadable(*cause));
        let people = People::read(&*store);
        let person = people.get_or_first(people::chosen(&*store));
        let first = || Session::new(first_terms(&*store, person), new_id(&mut ids), now);
        let session = last.ok().flatten().unwrap_or_else(first);
        let mut current = Self {
            claim: Claim::watching(&*store, session.saved().id, ids.u32(..)),
            keeps_result: session.has_result(),
            notices: Vec::from_iter(notices),
            saves: true,
            unsaved: Vec::new(),
            person: person.id,
            people,
            store,
            session,
            ids,
        };
        current.follow_seats();
        current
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

    pub fn apply(&mut self, action: Action, now: Millis) {
        let is_flagged = self.session.clock().is_some_and(|clock| clock.flagged(now).is_some());
        if action == Action::Tick
            || is_flagged
            || self.session.is_elsewhere()
            || self.session.is_live()
        {
            self.catch_up(now);
        }
        if self.session.is_elsewhere() {
            match action {
                Action::Tick | Action::ComputerPlays(..) | Action::ComputerAnswersDraw(..) => {
                    return;
                }
                Action::View(_) => return self.session.apply(action, now),
                _ => self.take_over(now),
            }
        }
        let was_open = self.session.outcome().is_none();
        let original = self.keeps_result.then(|| self.session.clone());
        self.act(action, now);
        match original.filter(|original| original.ticket() != self.session.ticket()) {
            Some(original) => {
                let mut copy = std::mem::replace(&mut self.session, original);
                copy.saved.id = self.new_id();
                let left = self.switch(copy, now);
                self.lead_back_to(left);
            }
            None => self.save(),
        }
        if self.session.outcome().is_none() {
            self.dismiss(&Notice::TryLevel(Level::One));
        } else if was_open && let Some(level) = self.suggested_level() {
            self.notify(Notice::TryLevel(level));
        }
    }

    /// Stops the clocks while the side to move cannot use its time, or starts them again.
    pub fn hold_clocks(&mut self, held: bool, now: Millis) {
        self.session.hold(held, now);
    }

    /// A rating among the terms is "My level", and becomes the person's own. A match that it breaks
    /// off is kept, and a notice leads back to it.
    pub fn start(&mut self, terms: Terms, now: Millis) {
        let terms = at_own_level(&*self.store, terms.taken_by(self.person().id));
        let session = Session::new(terms, self.new_id(), now);
        let left = self.switch(session, now);
        if left.is_in_match() {
            self.lead_back_to(left);
        }
    }

    pub fn next_game(&mut self, now: Millis) {
        let id = self.new_id();
        let mut next = self.session.next_game(id, now);
        next.saved.seats = next.seats().taken_by(self.person().id);
        // For anyone else, a rating came from a link, and stays.
        if matches!(self.person().level, Some(Level::Rated(_))) {
            next.saved.seats = at_own_level(&*self.store, next.terms()).seats;
        }
        self.switch(next, now);
    }

    /// Deletes the game on the board, and sets up the person's usual one.
    pub fn discard(&mut self, now: Millis) {
        let session = Session::new(first_terms(&*self.store, self.person()), self.new_id(), now);
        let id = self.switch(session, now).saved().id;
        self.unsaved.retain(|session| session.saved().id != id);
        history::delete(&*self.store, &[id]);
    }

    /// A new game on the same terms, against another level.
    pub fn try_level(&mut self, level: Level, now: Millis) {
        self.start(self.session.terms().with(Company::Computer(level)), now);
    }

    /// Opens a game from elsewhere under a new identity.
    pub fn open_game(&mut self, saved: SavedGame, now: Millis) {
        let session = Session::open(saved, self.new_id(), now);
        self.switch(session, now);
    }

    /// A new game from the end of `game`, with the person as `side`. The coach led there, so it
    /// is marked as helped.
    pub fn play_on(&mut self, game: Game, side: Side, now: Millis) {
        let (levels, person) = (self.session.seats().levels(), Player::Person(self.person().id));
        let against = |level| Seats::new(side, person, Player::Computer(level));
        let seats = levels.white.or(levels.black).map(against).unwrap_or_default();
        let aids = Aids { hints: true, undo: false };
        let saved = SavedGame { aids, ..SavedGame::new(game, seats) };
        let session = Session::open(saved, self.new_id(), now);
        let left = self.switch(session, now);
        if left.outcome().is_none() || left.series().is_some() {
            self.lead_back_to(left);
        }
    }

    /// A copy of the game up to the turn that the board shows, on the same terms.
    pub fn branch(&mut self, now: Millis) {
        self.checkpoint(now);
        let id = self.new_id();
        let left = self.switch(self.session.branch(id, now), now);
        self.lead_back_to(left);
    }

    pub fn resume(&mut self, id: GameId, now: Millis) {
        self.checkpoint(now);
        match self.find(id, now) {
            Ok(Some(session)) => _ = self.switch(session, now),
            Ok(None) => self.notify(Notice::Unreadable(Unreadable::Damaged)),
            Err(cause) => self.notify(Notice::Unreadable(cause)),
        }
    }

    fn lead_back_to(&mut self, left: Session) {
        if !left.is_blank() && !left.is_unused_invitation() {
            self.notify(Notice::Displaced(Box::new(left)));
        }
    }

    fn suggested_level(&self) -> Option<Level> {
        let session = &self.session;
        let (_, level) = session.seats().against_computer().filter(|_| !session.is_in_match())?;
        ladder(&*self.store, session.terms())?.suggestion(level)
    }

    /// Of a finished game against a rating.
    pub fn rating_change(&self) -> Option<RatingChange> {
        let session = &self.session;
        let (_, Level::Rated(_)) = session.outcome().and(session.seats().against_computer())?
        else {
            return None;
        };
        ladder(&*self.store, session.terms())?.change_by(session.saved().id)
    }

    fn new_id(&mut self) -> GameId {
        new_id(&mut self.ids)
    }
}

/// 48 bits keep links short, and a clash out of reach.
fn new_id(ids: &mut fastrand::Rng) -> GameId {
    GameId(ids.u64(..) >> 16 | 1)
}

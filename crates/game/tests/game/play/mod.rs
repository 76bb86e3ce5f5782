//! Playing a game without a browser: the session, links, storage and the status line.

mod house;
mod links;
mod saving;
mod session;
mod status;
mod storage;
mod two_devices;

use std::cell::Cell;
use std::rc::Rc;

use engine::{Choice, Score};
use game::{Action, Bookmark, CurrentGame, Millis, SavedGame, Session, link};
use rules::Outcome;

use crate::Memory;

/// After it, White closes a mill on g7.
const BEFORE_MILL: &str = "moves=a7,b6,d7,d6";

/// A tab with a clock that moves only when told to.
struct Visitor {
    tab: CurrentGame,
    store: Rc<Memory>,
    now: Millis,
}

impl Visitor {
    fn new(fragment: &str) -> Self {
        Self::on(&Rc::default(), fragment)
    }

    fn on(store: &Rc<Memory>, fragment: &str) -> Self {
        thread_local!(static TABS: Cell<u64> = const { Cell::new(0) });
        let seed = TABS.replace(TABS.get() + 1);
        let now = 1_000_000 * (seed + 1);
        let mut visitor =
            Self { tab: CurrentGame::open(store.clone(), seed, now), store: store.clone(), now };
        visitor.open(fragment);
        visitor
    }

    fn open(&mut self, fragment: &str) {
        let address = link::read(fragment);
        if let Some(game) = address.game {
            self.tab.open_link(game, self.now);
        }
    }

    /// Comes to an address that the tab wrote itself.
    fn return_to(&mut self, address: &str, bookmark: Bookmark) {
        let address = link::read(address);
        self.tab.return_to(bookmark, address.game.unwrap().unwrap(), self.now);
    }

    /// The same tab after a reload, some time later.
    fn returned(&self) -> Self {
        let mut visitor = Self::on(&self.store, "");
        visitor.return_to(&self.tab.address(), self.tab.bookmark());
        visitor.tab.take_over(visitor.now);
        visitor
    }

    /// Opens a link as the first release would have written it, without `sync`.
    fn open_without_counts(&mut self, fragment: &str) {
        let saved = link::read(fragment).game.unwrap().unwrap();
        self.open(&link::game(&SavedGame { counts: None, ..saved }));
    }

    /// The same address in a new tab of the same browser, some time later.
    fn reloaded(&self) -> Self {
        Self::on(&self.store, &self.tab.address())
    }

    fn session(&self) -> &Session {
        self.tab.session()
    }

    fn act(&mut self, action: Action) {
        self.tab.apply(action, self.now);
    }

    /// Clicks every point that the turns name.
    fn click(&mut self, turns: &str) {
        for name in turns.split([' ', '-', 'x']) {
            let point = self.session().game().variant().board().point(name).unwrap();
            self.act(Action::Click(point));
        }
    }

    fn computer_choice(&self, turn: &str) -> Choice {
        let turn = self.session().game().position().parse_turn(turn).unwrap();
        Choice { turn, score: Score::Estimate(0), guarantee: None }
    }

    fn computer_plays(&mut self, turn: &str) {
        self.act(Action::ComputerPlays(self.session().ticket(), self.computer_choice(turn)));
    }

    fn moves(&self) -> String {
        let game = self.session().game();
        let turns = game.turns().iter().map(|turn| turn.notation(game.variant().board()));
        turns.collect::<Vec<_>>().join(" ")
    }

    fn result(&self) -> String {
        Outcome::describe(self.session().outcome())
    }
}

//! Pages and relays in memory, on a line that can be made to lose, double and reorder.

use std::cell::RefCell;
use std::rc::Rc;

use fastrand::Rng;
use rules::Side;

pub use super::fake_relay::Mood;
use super::fake_relay::{Answer, Event, FakeRelay};
use crate::live::{
    Attention, Command, Device, Effect, Incoming, Invitation, Random, Room, Seat, Wish,
};
use crate::storage::MemoryStore;
use crate::{Action, CurrentGame, Millis, Session, link};

pub const HOST: usize = 0;
pub const GUEST: usize = 1;
pub const TICK_MS: Millis = 250;
pub const START: Millis = 1_800_000_000_000;
pub const DAY_MS: Millis = 24 * 60 * 60 * 1000;

pub fn seeded(seed: u64) -> Random {
    let rng = RefCell::new(Rng::with_seed(seed));
    Rc::new(move || std::array::from_fn(|_| rng.borrow_mut().u8(..)))
}

pub struct Page {
    pub store: Rc<MemoryStore>,
    pub tab: CurrentGame,
    pub device: Device,
    /// What its clock is ahead of the true time.
    pub error_ms: i64,
    /// A page that is closed or asleep does nothing, and hears nothing.
    pub is_running: bool,
    pub attention: Attention,
    /// Each relay's socket, by a number that no other has had.
    sockets: Vec<Option<u32>>,
}

#[derive(Clone)]
enum Packet {
    Up(Command),
    Down(Incoming),
}

pub struct World {
    pub rng: Rng,
    pub time: Millis,
    pub pages: Vec<Page>,
    pub relays: Vec<FakeRelay>,
    /// Of a hundred frames, this many are lost, as many doubled, and as many late.
    pub faults: u32,
    pub connections: u32,
    /// That of the first room that was made.
    pub invitation: Option<Invitation>,
    /// When each is due, its relay and its socket.
    flights: Vec<(Millis, usize, u32, Packet)>,
}

impl World {
    pub fn new(seed: u64, relays: usize) -> Self {
        let relays = (0..relays).map(|_| FakeRelay::default()).collect();
        Self {
            rng: Rng::with_seed(seed),
            time: START,
            pages: Vec::new(),
            relays,
            faults: 0,
            connections: 0,
            invitation: None,
            flights: Vec::new(),
        }
    }

    /// A host and a guest, seated on these terms.
    pub fn seated(terms: &str, relays: usize) -> Self {
        let mut world = Self::new(1, relays);
        world.host(terms);
        world.visit();
        world
    }

    pub fn host(&mut self, terms: &str) {
        let page = self.open(Rc::default(), 0);
        let now = self.now(page);
        self.pages[page].device.host(terms, now).unwrap();
        self.wait(1000);
        self.invitation = Some(self.room(page).invitation);
    }

    /// Someone opens the invitation on a new device.
    pub fn look(&mut self) -> usize {
        let page = self.open(Rc::default(), 0);
        self.open_invitation(page);
        self.wait(1000);
        page
    }

    /// They also join, if the seat is free.
    pub fn visit(&mut self) -> usize {
        let page = self.look();
        self.wish(page, Wish::Join);
        self.wait(1000);
        page
    }

    pub fn invitation(&self) -> Invitation {
        self.invitation.unwrap()
    }

    pub fn open_invitation(&mut self, page: usize) {
        let (invitation, now) = (self.invitation(), self.now(page));
        self.pages[page].device.open(invitation, now);
    }

    pub fn ask(&mut self, page: usize, side: Side) {
        let (holder, ..) = self.room(page).taken_seats()[side as usize];
        self.wish(page, Wish::AskForSeat(holder));
        self.wait(1000);
    }

    /// A page asks for a side's seat, and another grants it.
    pub fn move_seat(&mut self, page: usize, side: Side, granter: usize) {
        self.ask(page, side);
        self.wish(granter, Wish::AnswerAsker(self.room(granter).asker().unwrap(), true));
        self.wait(1000);
    }

    pub fn open(&mut self, store: Rc<MemoryStore>, error_ms: i64) -> usize {
        let page = self.page(store, error_ms);
        self.pages.push(page);
        self.pages.len() - 1
    }

    fn page(&mut self, store: Rc<MemoryStore>, error_ms: i64) -> Page {
        let (now, relays) = (self.time.saturating_add_signed(error_ms), self.relays.len());
        let mut tab = CurrentGame::open(store.clone(), self.rng.u64(..), now);
        tab.take_over(now);
        let mut device = Device::new(store.clone(), relays, seeded(self.rng.u64(..)), now);
        device.hear_board(tab.session(), now);
        Page {
            store,
            tab,
            device,
            error_ms,
            is_running: true,
            attention: Attention::Looking,
            sockets: vec![None; relays],
        }
    }

    /// A new visit to the site's plain address.
    pub fn reopen(&mut self, page: usize) {
        self.pages[page] = self.page(self.pages[page].store.clone(), self.pages[page].error_ms);
    }

    pub fn now(&self, page: usize) -> Millis {
        self.time.saturating_add_signed(self.pages[page].error_ms)
    }

    pub fn session(&self, page: usize) -> &Session {
        self.pages[page].tab.session()
    }

    pub fn room(&self, page: usize) -> &Room {
        self.pages[page].device.room().unwrap()
    }

    pub fn seat(&self, page: usize) -> &Seat {
        self.room(page).seat.as_ref().unwrap()
    }

    /// Why its games off the board need it.
    pub fn calls(&self, page: usize) -> String {
        let calls = self.pages[page].device.calls();
        Vec::from_iter(calls.iter().map(|(call, ..)| format!("{call:?}"))).join(" ")
    }

    /// The board that the host and the guest must both have.
    #[track_caller]
    pub fn both(&self) -> String {
        assert_eq!(self.board(HOST), self.board(GUEST));
        self.board(HOST)
    }

    /// The turns on a page's board, and how the game stands.
    pub fn board(&self, page: usize) -> String {
        let (game, outcome) = (self.session(page).game(), self.session(page).outcome());
        let turns = game.turns().iter().map(|turn| turn.notation(game.variant().board()));
        turns.chain(outcome.map(|outcome| outcome.to_string())).collect::<Vec<_>>().join(" ")
    }

    pub fn act(&mut self, page: usize, action: Action) {
        let now = self.now(page);
        self.pages[page].tab.apply(action, now);
        self.pump(page);
    }

    /// Each turn is typed by whoever is to move, who then waits for it to arrive.
    pub fn play(&mut self, turns: &str) {
        for turn in turns.split(' ') {
            let mover = [HOST, GUEST].into_iter().find(|&page| self.session(page).awaits_person());
            self.act(mover.unwrap(), Action::Type(turn.to_owned()));
            self.wait(TICK_MS);
        }
    }

    pub fn wish(&mut self, page: usize, wish: Wish) {
        let now = self.now(page);
        self.pages[page].device.wish(wish, now);
        self.pump(page);
    }

    pub fn send_link(&mut self, from: usize, to: usize) {
        let (address, now) = (link::read(&link::game(self.session(from).saved())), self.now(to));
        self.pages[to].tab.open_link(address.game.unwrap(), now);
        self.pump(to);
    }

    /// Lets a page's board and device talk until they agree, as they do within one task of the browser.
    pub fn pump(&mut self, index: usize) {
        let now = self.now(index);
        for _ in 0..10 {
            let page = &mut self.pages[index];
            page.tab.follow_storage(now);
            page.device.hear_board(page.tab.session(), now);
            if !self.poll(index) {
                return;
            }
        }
        panic!("the board and the device do not come to rest");
    }

    /// Whether the board was given something.
    fn poll(&mut self, index: usize) -> bool {
        let (now, mut has_shown) = (self.now(index), false);
        let attention = self.pages[index].attention;
        for effect in self.pages[index].device.poll(attention, now) {
            let page = &mut self.pages[index];
            match effect {
                Effect::Show(session) => {
                    page.tab.follow_room(*session, now);
                    has_shown = true;
                }
                Effect::Stored => {}
                Effect::AskTime => page.device.set_time(self.time, now),
                Effect::Relay(relay, Command::Disconnect) => page.sockets[relay] = None,
                Effect::Relay(relay, command) => {
                    if command == Command::Connect {
                        self.connections += 1;
                        page.sockets[relay] = Some(self.connections);
                    }
                    let socket = page.sockets[relay].expect("it writes to a closed socket");
                    self.send(relay, socket, Packet::Up(command));
                }
            }
        }
        has_shown
    }

    fn send(&mut self, relay: usize, socket: u32, packet: Packet) {
        let is_frame = !matches!(
            packet,
            Packet::Up(Command::Connect) | Packet::Down(Incoming::Opened | Incoming::Closed)
        );
        let mut is_hit = || is_frame && self.rng.u32(..100) < self.faults;
        let (is_lost, is_doubled, is_late) = (is_hit(), is_hit(), is_hit());
        if is_doubled {
            self.flights.push((self.time + self.rng.u64(..20_000), relay, socket, packet.clone()));
        }
        if !is_lost {
            let delay = if is_late { self.rng.u64(..6000) } else { 0 };
            self.flights.push((self.time + delay, relay, socket, packet));
        }
    }

    pub fn wait(&mut self, duration: Millis) {
        for _ in 0..duration.div_ceil(TICK_MS) {
            self.time += TICK_MS;
            for page in 0..self.pages.len() {
                if self.pages[page].is_running && self.poll(page) {
                    self.pump(page);
                }
            }
            self.deliver();
        }
    }

    fn deliver(&mut self) {
        while let Some(index) = self.flights.iter().position(|flight| flight.0 <= self.time) {
            match self.flights.remove(index) {
                (_, relay, _, _) if self.relays[relay].mood == Mood::Silent => {}
                (_, relay, socket, Packet::Up(command)) => {
                    let answers = self.relays[relay].serve(socket, command, self.time);
                    self.answer(relay, answers);
                }
                (_, relay, socket, Packet::Down(incoming)) => {
                    let has_it =
                        |page: &Page| page.is_running && page.sockets[relay] == Some(socket);
                    if let Some(page) = self.pages.iter().position(has_it) {
                        self.hear(page, relay, incoming);
                    }
                }
            }
        }
    }

    pub fn hear(&mut self, page: usize, relay: usize, incoming: Incoming) {
        let now = self.now(page);
        if incoming == Incoming::Closed {
            self.pages[page].sockets[relay] = None;
        }
        self.pages[page].device.hear(relay, incoming, now);
        if self.poll(page) {
            self.pump(page);
        }
    }

    fn answer(&mut self, relay: usize, answers: Vec<Answer>) {
        for (socket, incoming) in answers {
            if self.pages.iter().any(|page| page.sockets[relay] == Some(socket)) {
                self.send(relay, socket, Packet::Down(incoming));
            }
        }
    }

    pub fn broadcast(&mut self, relay: usize, event: &Event) {
        self.answer(relay, self.relays[relay].pass_on(event));
    }

    /// It closes every socket, and forgets all that it kept.
    pub fn restart_relay(&mut self, relay: usize, mood: Mood) {
        self.relays[relay] = FakeRelay {
            log: std::mem::take(&mut self.relays[relay].log),
            mood,
            ..FakeRelay::default()
        };
        for socket in self.pages.iter().filter_map(|page| page.sockets[relay]).collect::<Vec<_>>() {
            self.send(relay, socket, Packet::Down(Incoming::Closed));
        }
    }
}

//! Pages and relays in memory, on a line that can be made to lose, double and reorder.

use std::cell::RefCell;
use std::rc::Rc;

use fastrand::Rng;

use crate::live::keys::Key;
use crate::live::message::Message;
use crate::live::{Command, Device, Effect, Incoming, Invitation, Random, Seat, Wish};
use crate::storage::MemoryStore;
use crate::{Action, CurrentGame, Millis, Session, link};

pub const HOST: usize = 0;
pub const GUEST: usize = 1;
pub const TICK_MS: Millis = 250;
const START: Millis = 1_800_000_000_000;
/// How far from its own time a relay takes an event's.
const RELAY_TOLERANCE_SECONDS: u64 = 900;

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
    /// Each relay's socket, by a number that no other has had.
    sockets: Vec<Option<u32>>,
}

#[derive(Clone)]
pub struct Event {
    pub room: Invitation,
    pub author: Key,
    pub stamp: u64,
    pub message: Message,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Mood {
    #[default]
    Working,
    Down,
    /// Its sockets stay open and carry nothing.
    Silent,
    RefusesEvents,
}

#[derive(Default)]
pub struct FakeRelay {
    pub mood: Mood,
    pub kept: Vec<Event>,
    /// All that it was ever sent.
    pub log: Vec<Event>,
    subscriptions: Vec<(u32, Invitation, Vec<Key>)>,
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
    }

    /// Someone opens the invitation on a new device.
    pub fn visit(&mut self) -> usize {
        let page = self.open(Rc::default(), 0);
        self.join(page);
        self.wait(2000);
        page
    }

    pub fn invitation(&self) -> Invitation {
        Invitation::parse(&self.session(HOST).live().invitation).unwrap()
    }

    pub fn join(&mut self, page: usize) {
        let (invitation, now) = (self.invitation(), self.now(page));
        self.pages[page].device.join(invitation, now);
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
        Page { store, tab, device, error_ms, is_running: true, sockets: vec![None; relays] }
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

    pub fn seat(&self, page: usize) -> &Seat {
        self.pages[page].device.room().unwrap().seat.as_ref().unwrap()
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
        for effect in self.pages[index].device.poll(false, now) {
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
                (_, relay, socket, Packet::Up(command)) => self.serve(relay, socket, command),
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

    fn serve(&mut self, number: usize, socket: u32, command: Command) {
        let relay = &mut self.relays[number];
        let answer = match command {
            _ if relay.mood == Mood::Down => Incoming::Closed,
            Command::Connect => Incoming::Opened,
            Command::Disconnect => return,
            Command::Unsubscribe(room) => {
                return relay.subscriptions.retain(|known| (known.0, known.1) != (socket, room));
            }
            Command::Subscribe(room, authors) => {
                let kept = relay
                    .kept
                    .clone()
                    .into_iter()
                    .filter(|event| event.matches(room, &authors))
                    .collect::<Vec<_>>();
                relay.subscriptions.retain(|known| (known.0, known.1) != (socket, room));
                relay.subscriptions.push((socket, room, authors));
                kept.into_iter()
                    .for_each(|event| self.send(number, socket, Packet::Down(event.incoming())));
                Incoming::CaughtUp(room)
            }
            Command::Publish(..) if relay.mood == Mood::RefusesEvents => Incoming::Other,
            Command::Publish(_, _, stamp, _)
                if stamp.abs_diff(self.time / 1000) > RELAY_TOLERANCE_SECONDS =>
            {
                Incoming::Invalid
            }
            Command::Publish(room, signer, stamp, message) => {
                self.take(number, Event { room, author: signer.key, stamp, message });
                Incoming::Other
            }
        };
        self.send(number, socket, Packet::Down(answer));
    }

    fn take(&mut self, number: usize, event: Event) {
        let relay = &mut self.relays[number];
        relay.log.push(event.clone());
        if matches!(event.message, Message::State(_)) {
            let is_same_seat =
                |kept: &Event| (kept.room, kept.author) == (event.room, event.author);
            if relay.kept.iter().any(|kept| is_same_seat(kept) && kept.stamp >= event.stamp) {
                return;
            }
            relay.kept.retain(|kept| !is_same_seat(kept));
            relay.kept.push(event.clone());
        }
        self.broadcast(number, &event);
    }

    pub fn broadcast(&mut self, relay: usize, event: &Event) {
        let is_open = |socket| self.pages.iter().any(|page| page.sockets[relay] == Some(socket));
        self.relays[relay].subscriptions.retain(|(socket, ..)| is_open(*socket));
        for (socket, room, authors) in self.relays[relay].subscriptions.clone() {
            if event.matches(room, &authors) {
                self.send(relay, socket, Packet::Down(event.clone().incoming()));
            }
        }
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

impl Event {
    fn matches(&self, room: Invitation, authors: &[Key]) -> bool {
        self.room == room && (authors.is_empty() || authors.contains(&self.author))
    }

    pub fn incoming(self) -> Incoming {
        Incoming::Event(self.room, self.author, self.stamp, self.message)
    }
}

//! Whatever a relay or the other seat sends, a host's game gains at most that seat's one turn.
//!
//! The input is a frame as it is. It is also laid over the end of the guest's true message, which
//! is then encrypted and signed, so that mutations reach the rules of admission. And it is read as
//! a whole message of either version, and as the stored seats of deleted games.

use std::cell::Cell;
use std::rc::Rc;

use game::live::{Attention, Codec, Command, Device, Effect, Incoming, Message, Random, Wish};
use game::storage::{MemoryStore, Store};
use game::{Action, CurrentGame};
use rules::{Outcome, Reason, Side};

const NOW: u64 = 1_800_000_000_000;

struct Page {
    tab: CurrentGame,
    device: Device,
    codec: Codec,
    /// Its last state, for the other page to hear.
    published: Option<Command>,
}

impl Page {
    fn new(seed: u8, store: MemoryStore) -> Self {
        let (store, draws) = (Rc::new(store), Cell::new(seed));
        let random: Random = Rc::new(move || [draws.replace(draws.get().wrapping_add(1)); 32]);
        let device = Device::new(store.clone(), 1, random.clone(), NOW);
        Self {
            tab: CurrentGame::open(store, 0, NOW),
            device,
            codec: Codec::new(random),
            published: None,
        }
    }

    /// Runs until it is at rest, with a relay that takes everything.
    fn settle(&mut self) {
        self.device.hear_board(self.tab.session(), NOW);
        let effects = self.device.poll(Attention::Away, NOW);
        for effect in &effects {
            let answer = match effect {
                Effect::Show(session) => {
                    self.tab.follow_room(*session.clone(), NOW);
                    continue;
                }
                Effect::Relay(_, Command::Connect) => Incoming::Opened,
                Effect::Relay(_, command @ Command::Subscribe(room, _)) => {
                    self.codec.write(command);
                    Incoming::CaughtUp(*room)
                }
                Effect::Relay(_, command @ Command::Publish(room, signer, stamp, message)) => {
                    self.published = Some(command.clone());
                    Incoming::Event(*room, signer.key, *stamp, message.clone())
                }
                _ => continue,
            };
            self.device.hear(0, answer, NOW);
        }
        if !effects.is_empty() {
            self.settle();
        }
    }

    fn hear(&mut self, other: &Self) {
        let Some(Command::Publish(room, signer, stamp, message)) = other.published.clone() else {
            unreachable!()
        };
        self.device.hear(0, Incoming::Event(room, signer.key, stamp, message), NOW);
        self.settle();
    }

    fn play(&mut self, turn: &str) {
        self.tab.apply(Action::Type(turn.to_owned()), NOW);
        self.settle();
    }
}

pub fn check(bytes: &[u8]) {
    let (store, text) = (MemoryStore::default(), String::from_utf8_lossy(bytes).into_owned());
    store.set("dokuz-tas:left", &text).unwrap();
    Page::new(50, store).settle();

    let [mut host, mut guest] = [1, 100].map(|seed| Page::new(seed, MemoryStore::default()));
    host.device.host("clock=60", NOW).unwrap();
    host.settle();
    guest.device.open(host.device.room().unwrap().invitation, NOW);
    guest.settle();
    guest.hear(&host);
    guest.device.wish(Wish::Join, NOW);
    guest.settle();
    host.play("d6");
    guest.hear(&host);
    guest.play("f4");
    host.hear(&guest);
    host.play("d2");
    guest.hear(&host);
    guest.play("b4");

    let before = host.tab.session().game().clone();
    assert_eq!(before.turns().len(), 3);
    let (kept, overlay) =
        bytes.split_first().map_or((0, bytes), |(&kept, rest)| (usize::from(kept), rest));
    let tampered = guest.codec.passed_on(guest.published.as_ref().unwrap(), |plain| {
        let start = plain.len().saturating_sub(kept);
        plain.resize(plain.len().max(start + overlay.len()), 0);
        plain[start..].iter_mut().zip(overlay).for_each(|(byte, change)| *byte ^= change);
    });
    let Some(Command::Publish(room, signer, stamp, state)) = guest.published.clone() else {
        unreachable!()
    };
    // The second goes out in the kind of version 1.
    let [new, old] = [state, Message::Newer].map(|message| {
        let command = Command::Publish(room, signer, stamp, message);
        guest.codec.passed_on(&command, |plain| *plain = bytes.to_vec()).unwrap()
    });
    for frame in [text, tampered.unwrap(), new, old] {
        host.device.hear(0, host.codec.read(&frame), NOW);
        host.settle();
    }
    host.device.wish(Wish::AnswerTakeback(false), NOW);
    host.settle();

    let session = host.tab.session();
    assert!(
        session.game().turns().starts_with(before.turns()) && session.game().turns().len() <= 4
    );
    let is_fair =
        |ending: &Outcome| ending.winner == Some(Side::White) || ending.reason == Reason::Time;
    assert!(session.outcome().iter().all(is_fair));
    assert_ne!(session.saved().draw_offer, Some(Side::White));
}

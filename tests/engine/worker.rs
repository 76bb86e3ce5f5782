//! The worker's service, with a network that can be told to fail.

use std::cell::RefCell;
use std::pin::pin;
use std::rc::Rc;
use std::task::{Context, Waker};

use engine::data::DataFile;
use engine::protocol::{Event, Packet, Task};
use engine::*;
use rules::*;
use worker::{Outbox, Service, Source};

use crate::common::position;
use crate::{by_itself, read};

type Fault = fn(Vec<u8>, bool) -> Result<Vec<u8>, String>;

struct Disk {
    fault: Fault,
    fetched: Rc<RefCell<Vec<DataFile>>>,
}

impl Source for Disk {
    async fn fetch(
        &self,
        files: &[DataFile],
        is_retry: bool,
        _: &Outbox,
    ) -> Vec<Result<Vec<u8>, String>> {
        self.fetched.borrow_mut().extend_from_slice(files);
        files.iter().map(|file| (self.fault)(read(file), is_retry)).collect()
    }
}

struct Rig {
    service: Service<Disk>,
    fetched: Rc<RefCell<Vec<DataFile>>>,
}

impl Rig {
    fn new(fault: Fault) -> Self {
        let fetched = Rc::new(RefCell::new(Vec::new()));
        Self { service: Service::new(Disk { fault, fetched: fetched.clone() }), fetched }
    }

    /// The causes of failed downloads, and the final event.
    fn serve(&mut self, task: Task) -> (Vec<String>, Event) {
        let events = Rc::new(RefCell::new(Vec::new()));
        let sink = events.clone();
        let outbox: Outbox = Rc::new(move |event| sink.borrow_mut().push(event));
        let serving = pin!(self.service.serve(task, &outbox));
        assert!(serving.poll(&mut Context::from_waker(Waker::noop())).is_ready());
        let mut events = events.take();
        let last = events.pop().unwrap();
        assert!(last.is_final() && !events.iter().any(Event::is_final));
        let cause = |event| match event {
            Event::DownloadFailed { cause, .. } => Some(cause),
            _ => None,
        };
        (events.into_iter().filter_map(cause).collect(), last)
    }

    /// A win in three turns, which the search finds at once if the tables fail.
    fn play_six(&mut self) -> (Vec<String>, Choice) {
        let game = by_itself(position("six", "W.W/.W./.B../..W/BB. w 0 0"));
        match self.serve(Task::Play { game, level: Level::Unbeatable, seed: 0 }) {
            (causes, Event::Played(choice)) => (causes, choice),
            (_, other) => panic!("{other:?}"),
        }
    }
}

const SOUND: Fault = |bytes, _| Ok(bytes);
const MISSING: Fault = |_, _| Err("status 404".to_owned());
const CUT_OFF: Fault = |bytes, _| Ok(bytes[..bytes.len() / 2].to_vec());
const STALE_CACHE: Fault = |bytes, is_retry| Ok(if is_retry { bytes } else { b"<html>".to_vec() });

#[test]
fn data_is_fetched_once_and_a_damaged_copy_is_replaced() {
    for fault in [SOUND, STALE_CACHE] {
        let mut rig = Rig::new(fault);
        let (causes, choice) = rig.play_six();
        assert_eq!((causes, choice.guarantee), (vec![], Some(Guarantee::Holds)));
        assert!(!rig.fetched.take().is_empty());
        assert_eq!(rig.play_six().1, choice);
        assert_eq!(rig.fetched.take(), []);
    }
}

#[test]
fn without_its_data_it_says_so_each_turn_and_plays_on() {
    for (fault, cause) in [(MISSING, "404"), (CUT_OFF, "cut off")] {
        let mut rig = Rig::new(fault);
        for _ in 0..2 {
            let (causes, choice) = rig.play_six();
            assert!(causes[0].contains(cause), "{causes:?}");
            assert_eq!(choice.guarantee, Some(Guarantee::Off(Lapse::MissingData)));
        }
    }
}

#[test]
fn fetching_for_offline_play_tells_whether_it_is_complete() {
    for (fault, complete) in [(SOUND, true), (MISSING, false), (CUT_OFF, false)] {
        let mut rig = Rig::new(fault);
        let (causes, last) = rig.serve(Task::FetchAll { variant: Variant::Six });
        assert_eq!((causes.is_empty(), last), (complete, Event::Fetched { complete }));
        let (fetched, all) =
            (rig.fetched.take(), Knowledge::default().files(Variant::Six, Level::Max));
        assert!(all.len() > 1 && all.iter().all(|file| fetched.contains(file)));
    }
}

#[test]
fn senseless_requests_are_refused() {
    let game = by_itself(position("three", "WWW/BB./... b 0 1"));
    for task in [
        Task::Play { game: game.clone(), level: Level::One, seed: 0 },
        Task::ConsiderDraw { game, level: Level::One, side: Side::White },
        Task::Coach(Packet::pack(&u64::MAX)),
    ] {
        assert!(matches!(Rig::new(SOUND).serve(task).1, Event::Refused { .. }));
    }
}

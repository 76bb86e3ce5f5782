//! The scheduler on a line that delivers only when a test says so, and with a clock that tests turn.

use std::cell::RefCell;
use std::time::Duration;

use engine::coach::{self, Analysis, ReviewedTurn};
use engine::data::DataFile;
use engine::protocol::{Event, Reply, Request, RequestId, Task, TimeLeft};
use engine::{Choice, Engine, Guarantee, Knowledge, Lapse, Level};
use rules::{Game, MoveLimit, Position, Side, Variant};
use web_time::Instant;

use super::downloads::STALL;
use super::time_budget::{PATIENCE, REST, TimeBudget};
use super::{Host, Scheduler};

#[derive(Default)]
struct Network {
    events: RefCell<Vec<Event>>,
    searches: RefCell<Vec<RequestId>>,
    running: RefCell<Vec<DataFile>>,
    started: RefCell<Vec<DataFile>>,
    /// Those that no cached copy will do for.
    retried: RefCell<Vec<DataFile>>,
}

impl Host for Network {
    fn post(&self, reply: Reply) {
        self.events.borrow_mut().push(reply.event);
    }

    fn announce_search(&self, id: RequestId) {
        self.searches.borrow_mut().push(id);
    }

    fn fetch(&self, file: &DataFile, is_retry: bool) {
        if is_retry {
            self.retried.borrow_mut().push(file.clone());
        }
        self.running.borrow_mut().push(file.clone());
        self.started.borrow_mut().push(file.clone());
    }

    fn abort(&self, file: &DataFile) {
        self.running.borrow_mut().retain(|running| running != file);
    }
}

struct Rig {
    scheduler: Scheduler<Network>,
    now: Instant,
    clock: Option<TimeLeft>,
    delivered: usize,
    fault: Fault,
}

/// What becomes of a file's bytes on their way, given whether it is asked for again.
type Fault = fn(Vec<u8>, bool) -> Result<Vec<u8>, String>;

const SOUND: Fault = |bytes, _| Ok(bytes);
const MISSING: Fault = |_, _| Err("status 404".to_owned());
const CUT_OFF: Fault = |bytes, _| Ok(bytes[..bytes.len() / 2].to_vec());
const STALE_CACHE: Fault = |bytes, is_retry| Ok(if is_retry { bytes } else { b"<html>".to_vec() });

fn read(file: &DataFile) -> Vec<u8> {
    std::fs::read(format!("{}/../../static/data/{file}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

impl Rig {
    fn new() -> Self {
        // Just enough on the clock for a search, which keeps the timed levels short.
        let clock = Some(TimeLeft { remaining_ms: 3500, increment_ms: 0 });
        Self {
            scheduler: Scheduler::new(Network::default()),
            now: Instant::now(),
            clock,
            delivered: 0,
            fault: SOUND,
        }
    }

    fn ask(&mut self, task: Task) -> Vec<Event> {
        self.scheduler.take(Request { id: 1, task, clock: self.clock }, Duration::ZERO, self.now);
        self.wait(Duration::ZERO)
    }

    /// All that the scheduler says when this much time has passed.
    fn wait(&mut self, time: Duration) -> Vec<Event> {
        self.now += time;
        while self.scheduler.step(self.now).is_some_and(|next| next <= self.now) {}
        self.scheduler.host.events.take()
    }

    /// Ends the oldest download.
    fn deliver(&mut self) -> Vec<Event> {
        let file = self.scheduler.host.running.borrow_mut().remove(0);
        let bytes = read(&file);
        self.delivered += bytes.len();
        self.scheduler.on_progress(&file, bytes.len() / 2, bytes.len(), self.now);
        let is_retry = self.scheduler.host.retried.borrow().contains(&file);
        self.scheduler.on_download_end(&file, (self.fault)(bytes, is_retry), self.now);
        self.wait(Duration::ZERO)
    }

    fn deliver_until_final(&mut self) -> Vec<Event> {
        let mut events = Vec::new();
        while !events.last().is_some_and(Event::is_final) {
            events.extend(self.deliver());
        }
        events
    }

    /// The causes of failed downloads, and the final event.
    fn serve(&mut self, task: Task) -> (Vec<String>, Event) {
        let mut events = self.ask(task);
        if !events.last().is_some_and(Event::is_final) {
            events.extend(self.deliver_until_final());
        }
        let last = events.pop().unwrap();
        assert!(!events.iter().any(Event::is_final));
        let cause = |event| match event {
            Event::DownloadFailed { cause, .. } => Some(cause),
            _ => None,
        };
        (events.into_iter().filter_map(cause).collect(), last)
    }

    /// A win in three turns, which the search finds at once if the tables fail.
    fn play_six(&mut self) -> (Vec<String>, Choice) {
        let game = set_up(Variant::Six, "W.W/.W./.B../..W/BB. w 0 0");
        let (causes, last) = self.serve(play(game, Level::Unbeatable, 0));
        (causes, choice(&[last]).unwrap())
    }

    fn running(&self) -> Vec<DataFile> {
        self.scheduler.host.running.borrow().clone()
    }
}

fn set_up(variant: Variant, position: &str) -> Game {
    Game::from_position(Position::parse(variant, position).unwrap(), MoveLimit::Fifty)
}

/// Its tables, with those of the positions that follow, have 11.8 MB.
fn six_against_six() -> Game {
    set_up(Variant::Nine, "W.W/B.B/.W./.B.W.B/.W./BW./..B w 0 0")
}

fn play(game: Game, level: Level, seed: u64) -> Task {
    Task::Play { game, level, seed }
}

fn consult(request: coach::Request) -> Task {
    request.into()
}

fn choice(events: &[Event]) -> Option<Choice> {
    if let Event::Played(choice) = events.last()? { Some(*choice) } else { None }
}

fn replies(events: &[Event]) -> impl DoubleEndedIterator<Item = coach::Reply> {
    events.iter().filter_map(Event::coach_reply)
}

fn last_analysis(events: &[Event]) -> Analysis {
    let Some(coach::Reply::Analysis(analysis)) = replies(events).next_back() else { panic!() };
    analysis
}

/// The latest word on each turn, from the last turn to the first.
fn reviewed(events: &[Event], turns: usize) -> Vec<ReviewedTurn> {
    let turn = |reply| if let coach::Reply::Reviewed(turn) = reply { turn } else { panic!() };
    let all: Vec<ReviewedTurn> = replies(events).map(turn).collect();
    all[all.len() - turns..].to_vec()
}

#[test]
fn every_level_plays_and_answers_a_draw_offer_though_no_byte_comes() {
    for level in Level::ALL {
        let (mut rig, game) = (Rig::new(), six_against_six());
        let side = game.position().side_to_move();
        for task in [play(game.clone(), level, 1), Task::ConsiderDraw { game, level, side }] {
            let events = [rig.ask(task), rig.wait(PATIENCE)].concat();
            let answer = events.last();
            assert!(matches!(answer, Some(Event::Played(_) | Event::DrawAnswer { .. })), "{level}");
        }
    }
}

#[test]
fn downloads_outlast_their_task_and_make_a_later_turn_exact() {
    let mut rig = Rig::new();
    assert_eq!(choice(&rig.ask(play(six_against_six(), Level::Max, 1))), None);
    assert!(rig.scheduler.host.searches.borrow().is_empty(), "waiting is no search");
    assert!(!choice(&rig.wait(PATIENCE)).unwrap().score.is_proved());
    assert_eq!(rig.running()[0].path(), "nets/nine.bin");
    while !rig.running().is_empty() {
        assert_eq!(rig.deliver(), []);
    }
    let started = rig.scheduler.host.started.take();
    assert!(choice(&rig.ask(play(six_against_six(), Level::Max, 1))).unwrap().score.is_proved());
    assert!(started.len() > 20 && rig.scheduler.host.started.borrow().is_empty());
}

#[test]
fn a_new_request_keeps_the_downloads_that_it_shares_and_ends_the_others() {
    let (mut rig, game) = (Rig::new(), six_against_six());
    rig.ask(consult(coach::Request::Analyse(game.position(), coach::Effort::Usual)));
    let first = rig.scheduler.host.started.take();
    rig.scheduler.cancel();
    rig.ask(Task::Hint(game));
    assert_eq!((rig.running(), rig.scheduler.host.started.take()), (first, vec![]));
    rig.ask(play(Game::new(Variant::Six), Level::Max, 1));
    assert_eq!(rig.running(), [DataFile::new("tables/six/game.bin")]);
}

#[test]
fn analysis_gives_estimates_first_and_is_exact_long_before_all_its_tables_have_come() {
    let mut rig = Rig::new();
    rig.ask(consult(coach::Request::Analyse(six_against_six().position(), coach::Effort::Usual)));
    let first = rig.wait(PATIENCE);
    assert!(!first.iter().any(Event::is_final));
    assert_eq!(last_analysis(&first).worth().unwrap().exact(), None);
    let last = last_analysis(&rig.deliver_until_final());
    assert!(last.lines.iter().all(|line| line.assessment.exact().is_some()));
    assert!(rig.delivered < 5_000_000 && !rig.running().is_empty(), "{}", rig.delivered);
    assert!(
        rig.scheduler.host.searches.borrow().is_empty(),
        "it would be terminated with its downloads"
    );
}

#[test]
fn a_hint_is_an_estimate_first_and_then_exact() {
    let is_exact = |events: &[Event]| match replies(events).next_back() {
        Some(coach::Reply::Hint(advice)) => advice.line.assessment.exact().is_some(),
        other => panic!("{other:?}"),
    };
    let mut rig = Rig::new();
    rig.ask(Task::Hint(Game::new(Variant::Six)));
    assert!(!is_exact(&rig.wait(PATIENCE)));
    assert!(is_exact(&rig.deliver_until_final()));
}

#[test]
fn a_review_is_whole_without_data_and_ends_as_if_it_had_had_all() {
    let mut game = Game::new(Variant::Nine);
    for turn in ["d6", "d2", "b4", "d7", "f4", "d3", "d1"] {
        game.play(game.position().parse_turn(turn).unwrap()).unwrap();
    }
    let (mut rig, turns) = (Rig::new(), game.turns().len());
    rig.ask(consult(coach::Request::Review(game.clone())));
    assert!(!reviewed(&rig.wait(PATIENCE), turns).iter().any(ReviewedTurn::is_exact));
    let early = [rig.deliver(), rig.deliver(), rig.wait(REST)].concat();
    assert!(reviewed(&early, turns).iter().any(ReviewedTurn::is_exact));
    assert!(rig.delivered < 200_000, "{}", rig.delivered);

    let last = reviewed(&rig.deliver_until_final(), turns);
    let (mut engine, mut at_once) = (Engine::new(), Vec::new());
    for file in rig.scheduler.host.started.take() {
        engine.knowledge.supply(&file, &read(&file)).unwrap();
    }
    coach::review(&game, &mut engine, coach::REVIEW_NODES, &mut |turn| at_once.push(turn));
    assert_eq!(last, at_once);
}

#[test]
fn unbeatable_waits_for_its_policy_alone_and_shows_progress() {
    for variant in [Variant::Nine, Variant::Six] {
        let mut rig = Rig::new();
        rig.ask(play(Game::new(variant), Level::Unbeatable, 1));
        assert_eq!(rig.wait(STALL / 2), []);
        let events = rig.deliver_until_final();
        assert!(matches!(events[0], Event::Downloading { loaded: 1.., total } if total > 100_000));
        assert_eq!(choice(&events).unwrap().guarantee, Some(Guarantee::Holds));
        let is_policy = |file: &DataFile| variant == Variant::Six || file.path().contains("unbeat");
        assert!(rig.scheduler.host.started.borrow().iter().all(is_policy));
    }
}

#[test]
fn a_stall_is_reported_and_is_not_carried_into_the_next_game() {
    let turn = |seed| play(Game::new(Variant::Six), Level::Unbeatable, seed);
    let lapse = Some(Guarantee::Off(Lapse::MissingData));
    let mut rig = Rig::new();
    rig.ask(turn(1));
    let events = rig.wait(STALL);
    assert!(matches!(&events[0], Event::DownloadFailed { cause, .. } if cause == "it stalled"));
    assert_eq!(choice(&events).unwrap().guarantee, lapse);
    assert_eq!(choice(&rig.ask(turn(1))).unwrap().guarantee, lapse, "the same game waits no more");

    // The second game is left just before its download is given up.
    assert_eq!(choice(&rig.ask(turn(2))), None);
    rig.wait(STALL - PATIENCE);
    rig.ask(turn(3));
    assert_eq!(choice(&rig.wait(PATIENCE)), None);
    assert_eq!(choice(&rig.deliver_until_final()).unwrap().guarantee, Some(Guarantee::Holds));
}

#[test]
fn no_level_runs_out_of_time_however_long_the_game() {
    /// Far more than a search overruns by, with the messages around it.
    const OVERRUN_MS: u32 = 200;
    for (level, increment_ms) in Level::ALL.into_iter().flat_map(|l| [(l, 0), (l, 100), (l, 2000)])
    {
        let mut remaining_ms = 60_000_u32;
        for _ in 0..10_000 {
            let clock = Some(TimeLeft { remaining_ms, increment_ms });
            if let TimeBudget::Search(time) = TimeBudget::of(level, clock, Duration::ZERO) {
                remaining_ms =
                    remaining_ms.saturating_sub(time.unwrap().as_millis() as u32 + OVERRUN_MS);
            }
            assert!(remaining_ms > 2000, "{level}");
            remaining_ms += increment_ms;
        }
    }
}

#[test]
fn only_a_search_is_announced_and_not_a_glance() {
    for (remaining_ms, searches) in [(3500, 1), (3000, 0)] {
        let mut rig = Rig::new();
        rig.clock = Some(TimeLeft { remaining_ms, increment_ms: 0 });
        assert!(choice(&rig.ask(play(Game::new(Variant::Three), Level::Max, 1))).is_some());
        assert_eq!(rig.scheduler.host.searches.borrow().len(), searches);
    }
}

#[test]
fn only_a_timed_level_makes_up_for_a_worker_that_was_slow_to_load() {
    let late = Duration::from_secs(4);
    let half_a_second = TimeBudget::Search(Some(Duration::from_millis(500)));
    assert_eq!(TimeBudget::of(Level::Max, None, late), half_a_second);
    assert_eq!(TimeBudget::of(Level::Eight, None, late), TimeBudget::Search(None));
}

#[test]
fn data_is_fetched_once_and_a_damaged_copy_is_replaced() {
    for fault in [SOUND, STALE_CACHE] {
        let mut rig = Rig { fault, ..Rig::new() };
        let (causes, choice) = rig.play_six();
        assert_eq!((causes, choice.guarantee), (vec![], Some(Guarantee::Holds)));
        assert!(!rig.scheduler.host.started.take().is_empty());
        assert_eq!(rig.play_six().1, choice);
        assert_eq!(rig.scheduler.host.started.take(), []);
    }
}

#[test]
fn without_its_data_it_says_so_each_turn_and_plays_on() {
    for (fault, cause) in [(MISSING, "404"), (CUT_OFF, "cut off")] {
        let mut rig = Rig { fault, ..Rig::new() };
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
        let mut rig = Rig { fault, ..Rig::new() };
        let (causes, last) = rig.serve(Task::FetchAll { variant: Variant::Six });
        assert_eq!((causes.is_empty(), last), (complete, Event::Fetched { complete }));
        let (fetched, all) = (
            rig.scheduler.host.started.take(),
            Knowledge::default().files(Variant::Six, Level::Max),
        );
        assert!(all.len() > 1 && all.iter().all(|file| fetched.contains(file)));
    }
}

#[test]
fn senseless_requests_are_refused() {
    let game = set_up(Variant::Three, "WWW/BB./... b 0 1");
    for task in [
        Task::Play { game: game.clone(), level: Level::One, seed: 0 },
        Task::ConsiderDraw { game, level: Level::One, side: Side::White },
    ] {
        assert!(matches!(Rig::new().serve(task).1, Event::Refused { .. }));
    }
}

#[test]
fn a_request_that_the_coach_does_not_know_is_refused() {
    let mut knowledge = engine::Knowledge::default();
    let refusal = crate::job::Job::new(Task::Coach(vec![100]), &mut knowledge).err();
    assert_eq!(refusal, Some("the coach knows no such request"));
}

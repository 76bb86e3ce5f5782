//! What the worker does with a task, apart from the browser.
//!
//! It works in short steps and never blocks on a download, so it hears of new files and new
//! requests in between. Its host tells it what has happened, and calls [`Scheduler::step`] when asked.

use std::collections::BTreeSet;
use std::time::Duration;

use engine::coach::Advance;
use engine::data::DataFile;
use engine::pack::PackFile;
use engine::protocol::{Event, Reply, Request, RequestId, Task, TimeLeft};
use engine::{Analysis, Engine, Needs, Pace};
use web_time::Instant;

use super::downloads::{Downloads, FEW_AT_ONCE, MOST_AT_ONCE};
use super::job::Job;
use super::time_budget::{LEAST_PATIENCE, REST, TimeBudget};

/// Shallower depths pass too quickly to be worth a message.
const NODES_WORTH_TELLING: u64 = 20_000;

/// The page and the network.
pub trait Host {
    fn post(&self, reply: Reply);
    /// Tells the page that a search begins, during which the worker cannot listen.
    fn announce_search(&self, id: RequestId);
    /// Starts a download. With `is_retry`, no cached copy will do.
    fn fetch(&self, file: &DataFile, is_retry: bool);
    /// Nothing more of this download may reach the scheduler.
    fn abort(&self, file: &DataFile);
}

pub struct Scheduler<H> {
    pub engine: Engine,
    pub host: H,
    downloads: Downloads,
    pending: Option<Pending>,
    /// That of the last turn, which tells one game from the next.
    seed: Option<u64>,
}

/// The request that is being served.
struct Pending {
    id: RequestId,
    job: Job,
    clock: Option<TimeLeft>,
    /// How long the page had waited for the worker to load, and when the request was taken.
    delay: Duration,
    taken: Instant,
    /// When it next answers, even if files that would help are still to come.
    due: Instant,
    /// `None` when a download has ended since it was worked out.
    wait: Option<Wait>,
    /// All the files that it has waited for, and those of them whose failure the page knows.
    awaited: BTreeSet<DataFile>,
    missed: BTreeSet<DataFile>,
}

/// What a request is still to get.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Wait {
    Nothing,
    Helpful,
    Required,
}

impl<H: Host> Scheduler<H> {
    pub fn new(host: H) -> Self {
        Self {
            engine: Engine::new(),
            host,
            downloads: Downloads::default(),
            pending: None,
            seed: None,
        }
    }

    /// Takes a request in place of the last.
    pub fn take(&mut self, Request { id, task, clock }: Request, delay: Duration, now: Instant) {
        let is_same_game = match task {
            Task::Play { seed, .. } => self.seed.replace(seed) == Some(seed),
            Task::ConsiderDraw { .. } => true,
            Task::FetchAll { .. } | Task::Hint(_) | Task::Coach(_) => false,
        };
        self.downloads.begin_task(is_same_game, now, &self.host);
        self.cancel();
        self.engine.knowledge.make_room();
        match Job::new(task, &mut self.engine.knowledge) {
            Ok(job) => {
                let due = now + job.patience().saturating_sub(delay).max(LEAST_PATIENCE);
                let (wait, awaited, missed) = Default::default();
                self.pending =
                    Some(Pending { id, job, clock, delay, taken: now, due, wait, awaited, missed });
            }
            Err(cause) => self.host.post(Reply { id, event: refusal(cause) }),
        }
    }

    /// Drops the request. Its downloads go on, as the next one is likely to want them.
    pub fn cancel(&mut self) {
        self.pending = None;
    }

    /// Hears how much of a file has come, and the length that the server has announced.
    #[cfg_attr(not(target_arch = "wasm32"), allow(dead_code))]
    pub fn on_progress(&mut self, file: &DataFile, loaded: usize, length: usize, now: Instant) {
        self.downloads.note_bytes(file, loaded, length, now);
        if let Some(pending) =
            self.pending.as_ref().filter(|pending| pending.awaited.contains(file))
        {
            self.tell_progress(pending);
        }
    }

    /// Hears a file's bytes, or what went wrong.
    pub fn on_download_end(&mut self, file: &DataFile, end: Result<Vec<u8>, String>, now: Instant) {
        let (knowledge, pending) = (&mut self.engine.knowledge, self.pending.as_mut());
        let end = end.map(|bytes| match pending {
            Some(pending) => pending.job.take_in(file, &bytes, knowledge),
            None => knowledge.supply(file, &bytes),
        });
        if end == Ok(Ok(())) && PackFile::of(file).is_none() {
            // What earlier searches have left was guessed without this file.
            self.engine.clear();
        }
        self.downloads.note_end(file, end, now);
        self.reconsider_needs();
    }

    fn reconsider_needs(&mut self) {
        if let Some(pending) = &mut self.pending {
            pending.wait = None;
        }
    }

    /// Does the next piece of work, and returns when to call again if nothing happens before.
    pub fn step(&mut self, now: Instant) -> Option<Instant> {
        if self.downloads.stalls_at().is_some_and(|stall| now >= stall) {
            self.downloads.give_up(now, &self.host);
            self.reconsider_needs();
        }
        let mut pending = self.pending.take();
        if let Some(pending) = pending.as_mut().filter(|pending| pending.wait.is_none()) {
            self.order_files(pending);
        }
        self.downloads.go_on(now, &self.host);
        let resume = pending.and_then(|pending| self.serve(pending, now));
        resume.into_iter().chain(self.downloads.stalls_at()).min()
    }

    /// Queues what the request needs now, and reports what it must do without.
    fn order_files(&mut self, pending: &mut Pending) {
        let Needs { required, helpful, later } = pending.job.needs(&mut self.engine.knowledge);
        let required = self.obtainable(required, pending);
        let (wait, awaited) = match &required[..] {
            [] => (Wait::Helpful, self.obtainable(helpful, pending)),
            _ => (Wait::Required, required),
        };
        pending.awaited.extend(awaited.iter().cloned());
        pending.wait = Some(if awaited.is_empty() { Wait::Nothing } else { wait });
        // Blocks of the pack are so small that the way there and back takes most of their time.
        let blocks = awaited.iter().take_while(|file| PackFile::of(file).is_some());
        let at_once = blocks.count().clamp(FEW_AT_ONCE, MOST_AT_ONCE);
        match wait {
            Wait::Required => self.downloads.want(awaited, MOST_AT_ONCE, &self.host),
            _ => self.downloads.want([awaited, later].concat(), at_once, &self.host),
        }
        self.tell_progress(pending);
    }

    fn obtainable(&self, mut files: Vec<DataFile>, pending: &mut Pending) -> Vec<DataFile> {
        files.retain(|file| {
            let Some(cause) = self.downloads.failure(file) else { return true };
            if pending.missed.insert(file.clone()) {
                let (file, cause) = (file.to_string(), cause.to_owned());
                self.host
                    .post(Reply { id: pending.id, event: Event::DownloadFailed { file, cause } });
            }
            false
        });
        files
    }

    fn tell_progress(&self, pending: &Pending) {
        let (loaded, total) = self.downloads.progress(&pending.awaited);
        let total =
            if pending.wait == Some(Wait::Nothing) { loaded } else { total.max(loaded + 1) };
        if !pending.awaited.is_empty() {
            self.host.post(Reply { id: pending.id, event: Event::Downloading { loaded, total } });
        }
    }

    /// Keeps the request unless it is finished, and returns when it has more to do.
    fn serve(&mut self, mut pending: Pending, now: Instant) -> Option<Instant> {
        let resume = match pending.wait {
            Some(Wait::Required) => None,
            Some(Wait::Helpful) if now < pending.due => Some(pending.due),
            _ => match self.work(&mut pending, now) {
                Advance::Working => Some(now),
                Advance::Waiting => {
                    pending.due = now + REST;
                    None
                }
                Advance::Wanting => {
                    pending.wait = None;
                    Some(now)
                }
                Advance::Done => return None,
            },
        };
        self.pending = Some(pending);
        resume
    }

    fn work(&mut self, pending: &mut Pending, now: Instant) -> Advance {
        let (id, engine, host) = (pending.id, &mut self.engine, &self.host);
        let tell = |event| host.post(Reply { id, event });
        tell(match &mut pending.job {
            Job::Play { game, level, seed } => {
                let budget =
                    TimeBudget::of(*level, pending.clock, pending.delay + (now - pending.taken));
                if budget != TimeBudget::Glance {
                    tell(Event::Paced(Pace::of(game.position())));
                    host.announce_search(id);
                }
                let mut observe = |depth: &Analysis| {
                    if let Some(event) = thinking(depth) {
                        tell(event);
                    }
                };
                let limits = budget.limits(*level);
                let choice = engine.choose(game, (*level, *seed), limits, &mut observe);
                choice.map_or_else(|| refusal("there is no legal turn"), Event::Played)
            }
            Job::ConsiderDraw { game, level, side } => {
                Event::DrawAnswer { accepted: engine.accepts_draw(game, *level, *side) }
            }
            Job::FetchAll { .. } => Event::Fetched { complete: pending.missed.is_empty() },
            Job::Coach(consultation) => {
                let has_all = pending.wait == Some(Wait::Nothing);
                if has_all && consultation.ends_in_long_search(&engine.knowledge) {
                    host.announce_search(id);
                }
                match consultation.advance(engine, has_all, &mut |reply| tell(reply.into())) {
                    Advance::Done => Event::Done,
                    unfinished => return unfinished,
                }
            }
        });
        Advance::Done
    }
}

fn refusal(cause: &str) -> Event {
    Event::Refused { cause: cause.to_owned() }
}

fn thinking(analysis: &Analysis) -> Option<Event> {
    let &Analysis { depth, nodes, .. } = analysis;
    let score = analysis.lines.first()?.score;
    (nodes >= NODES_WORTH_TELLING).then_some(Event::Thinking { depth, nodes, score })
}

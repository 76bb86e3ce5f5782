//! What the worker does with a task, apart from the browser.

use std::collections::BTreeSet;
use std::rc::Rc;
use std::time::Duration;

use web_time::Instant;

use crate::data::{DataError, DataFile};
use crate::engine::{Analysis, Engine, Knowledge, Level, Speed};
use crate::protocol::{Event, Packet, Task};
use crate::rules::{Game, Position, Variant};

/// Shallower depths pass too quickly to be worth a message.
const NODES_WORTH_TELLING: u64 = 20_000;
/// How long play goes on without a file that failed, before the file is tried again.
const RETRY_AFTER: Duration = Duration::from_secs(60);

/// Takes the events of one request.
pub type Outbox = Rc<dyn Fn(Event)>;

/// Where data files come from.
pub trait Source {
    /// For each file, its bytes or what went wrong. With `is_retry`, no cached copy will do.
    fn fetch(
        &self,
        files: &[DataFile],
        is_retry: bool,
        outbox: &Outbox,
    ) -> impl Future<Output = Vec<Result<Vec<u8>, String>>>;
}

struct Failure {
    file: DataFile,
    cause: String,
    time: Instant,
}

pub struct Service<S> {
    engine: Engine,
    source: S,
    failures: Vec<Failure>,
}

impl<S: Source> Service<S> {
    pub fn new(source: S) -> Self {
        Self { engine: Engine::new(), source, failures: Vec::new() }
    }

    /// Sends the task's events, of which the last is final.
    pub async fn serve(&mut self, task: Task, outbox: &Outbox) {
        let last = match task {
            Task::Play { game, .. } | Task::ConsiderDraw { game, .. }
                if game.outcome().is_some() =>
            {
                refusal("the game is over")
            }
            Task::Play { game, level, seed } => self.play(&game, level, seed, outbox).await,
            Task::ConsiderDraw { game, level, side } => {
                self.prepare(&[game.position()], level, outbox).await;
                Event::DrawAnswer { accepted: self.engine.accepts_draw(&game, level, side) }
            }
            Task::FetchAll { variant } => self.fetch_all(variant, outbox).await,
            Task::Coach(packet) => self.coach(&packet, outbox).await,
        };
        outbox(last);
    }

    pub async fn bench(&mut self, nodes: u64, is_trained: bool) -> Result<Speed, String> {
        if is_trained {
            let unheard: Outbox = Rc::new(|_| ());
            self.prepare(&[Position::start(Variant::Nine)], Level::Seven, &unheard).await;
            if let Some(failure) = self.failures.first() {
                return Err(format!("{}: {}", failure.file, failure.cause));
            }
        }
        Ok(self.engine.bench(nodes, is_trained))
    }

    async fn play(&mut self, game: &Game, level: Level, seed: u64, outbox: &Outbox) -> Event {
        if !self.provide(|knowledge| knowledge.wanted_to_play(game, level), outbox).await {
            // The level falls back on the search, which may want other files.
            self.prepare(&[game.position()], level, outbox).await;
        }
        let mut tell = |analysis: &Analysis| thinking(analysis).into_iter().for_each(&**outbox);
        let choice = self.engine.choose(game, (level, seed), level.limits(), &mut tell);
        choice.map_or_else(|| refusal("there is no legal turn"), Event::Played)
    }

    async fn coach(&mut self, packet: &Packet, outbox: &Outbox) -> Event {
        let Some(request) = packet.unpack() else {
            return refusal("the coach's request could not be read");
        };
        self.prepare(&crate::coach::positions(&request), Level::Max, outbox).await;
        let mut send = |reply| outbox(Event::Coach(Packet::pack(&reply)));
        crate::coach::handle(request, &mut self.engine, &mut send);
        Event::Done
    }

    /// The browser keeps the files. Only those that name further ones are unpacked into memory.
    async fn fetch_all(&mut self, variant: Variant, outbox: &Outbox) -> Event {
        let level =
            if Level::Unbeatable.is_offered_in(variant) { Level::Unbeatable } else { Level::Max };
        self.failures.clear();
        let start = Game::new(variant);
        let is_listed =
            self.provide(|knowledge| knowledge.wanted_to_play(&start, level), outbox).await;
        let files = self.engine.knowledge.files(variant, level);
        let check = |file: &DataFile, bytes: &[u8]| file.unseal(bytes).map(|_| ());
        let failures = download(&self.source, files, check, outbox).await;
        failures.iter().for_each(|failure| failure.report(outbox));
        Event::Fetched { complete: is_listed && failures.is_empty() }
    }

    /// Gives the engine what a level searches with in some positions.
    async fn prepare(&mut self, positions: &[Position], level: Level, outbox: &Outbox) {
        let wanted = |knowledge: &mut Knowledge| {
            positions.iter().flat_map(|position| knowledge.wanted(position, level)).collect()
        };
        self.provide(wanted, outbox).await;
    }

    /// Whether the engine got all that it wants. What it must do without is reported.
    async fn provide(
        &mut self,
        wanted: impl Fn(&mut Knowledge) -> Vec<DataFile>,
        outbox: &Outbox,
    ) -> bool {
        let knowledge = &mut self.engine.knowledge;
        self.failures.retain(|failure| failure.time.elapsed() < RETRY_AFTER);
        loop {
            let (mut untried, mut failed) = (Vec::new(), Vec::new());
            for file in wanted(knowledge).into_iter().collect::<BTreeSet<_>>() {
                match self.failures.iter().find(|failure| failure.file == file) {
                    Some(failure) => failed.push(failure),
                    None => untried.push(file),
                }
            }
            if untried.is_empty() {
                failed.iter().for_each(|failure| failure.report(outbox));
                return failed.is_empty();
            }
            let supply = |file: &DataFile, bytes: &[u8]| knowledge.supply(file, bytes);
            self.failures.extend(download(&self.source, untried, supply, outbox).await);
        }
    }
}

/// Hands each file to `take`. A damaged one is asked for once more, since a cache may be at fault.
async fn download(
    source: &impl Source,
    mut files: Vec<DataFile>,
    mut take: impl FnMut(&DataFile, &[u8]) -> Result<(), DataError>,
    outbox: &Outbox,
) -> Vec<Failure> {
    let (mut failures, mut is_retry) = (Vec::new(), false);
    while !files.is_empty() {
        let results = source.fetch(&files, is_retry, outbox).await;
        for (file, result) in std::mem::take(&mut files).into_iter().zip(results) {
            let cause = match result.map(|bytes| take(&file, &bytes)) {
                Ok(Ok(())) => continue,
                Ok(Err(_)) if !is_retry => {
                    files.push(file);
                    continue;
                }
                Ok(Err(damage)) => damage.to_string(),
                Err(cause) => cause,
            };
            failures.push(Failure { file, cause, time: Instant::now() });
        }
        is_retry = true;
    }
    failures
}

impl Failure {
    fn report(&self, outbox: &Outbox) {
        outbox(Event::DownloadFailed { file: self.file.to_string(), cause: self.cause.clone() });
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

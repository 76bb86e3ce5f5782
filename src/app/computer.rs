//! Keeps the worker on the one thing that the page wants of it: a turn, an answer or a hint.

use engine::Pace;
use engine::coach::Advice;
use engine::protocol::{Event, Task, TimeLeft};
use game::{Action, GameId, Millis, Notice, Question, Session, Ticket};
use gloo::timers::callback::Timeout;
use yew::Callback;

use crate::browser::time::now;
use crate::browser::worker::{Worker, WorkerFailed};
use crate::widgets::hooks::send_after;
use crate::widgets::progress::Progress;

/// The least time between a turn and the computer's reply, by its [`Pace`].
const PAUSES_MS: [u32; 3] = [350, 600, 1400];
/// After a capture, the stone takes this much longer to leave.
const CAPTURE_MS: u32 = 300;
/// The engine's code downloads while the person thinks, once the board has had the line.
const WARM_UP_MS: u32 = 1000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Job {
    Answer(Ticket, Question),
    Hint(Ticket),
}

#[derive(Clone)]
pub enum News {
    Event(Result<Event, WorkerFailed>),
    /// The worker's search has begun, or has died with it.
    Searching(bool),
    PauseOver,
}

/// What news means for the game.
pub enum Effect {
    Act(Action),
    Notify(Notice),
}

/// A hint for the position on the board, which is given in two steps.
#[derive(Clone, PartialEq)]
pub enum Hint {
    Thinking,
    Idea(Advice),
    Turn(Advice),
}

#[derive(Default)]
pub struct Computer {
    worker: Worker,
    report: Callback<(Job, News)>,
    job: Option<Job>,
    pause: Option<Timeout>,
    /// When the board has come to rest after the last turn.
    rests_at: Millis,
    /// An answer that came before the pause was over.
    held: Option<Action>,
    is_searching: bool,
    hint: Option<(Ticket, Hint)>,
    /// Whether the worker may yet improve on the hint, as data arrives.
    is_hint_open: bool,
    progress: Option<Progress>,
    warned_in: Option<GameId>,
    warm_up: Option<Timeout>,
}

impl Computer {
    pub fn new(report: Callback<(Job, News)>) -> Self {
        Self { report, ..Self::default() }
    }

    pub fn hint(&self) -> Option<&Hint> {
        self.hint.as_ref().map(|(_, hint)| hint)
    }

    /// The download that the job waits for.
    pub fn progress(&self) -> Option<Progress> {
        self.progress
    }

    /// Whether the worker is searching for the computer's turn. Only this is charged to its clock.
    pub fn is_searching(&self) -> bool {
        self.is_searching
    }

    /// Whether it may be using the line.
    pub fn is_busy(&self) -> bool {
        self.worker.is_busy() || self.job.is_some()
    }

    pub fn next_hint_step(&mut self, session: &Session) {
        self.is_hint_open |= self.hint.is_none();
        self.hint = match self.hint.take() {
            None => Some((session.ticket(), Hint::Thinking)),
            Some((ticket, Hint::Idea(advice))) => Some((ticket, Hint::Turn(advice))),
            Some((_, Hint::Turn(_))) => None,
            thinking => thinking,
        };
    }

    /// Call it after every change. It cancels what is no longer wanted, and asks for what is.
    pub fn follow(&mut self, session: &Session) {
        if self.warm_up.is_none() && session.mover().is_some() && session.seats().has_computer() {
            let worker = self.worker.clone();
            self.warm_up = Some(Timeout::new(WARM_UP_MS, move || worker.warm_up()));
        }
        let ticket = session.ticket();
        self.hint.take_if(|(asked, _)| *asked != ticket || !session.awaits_person());
        let hint = (self.hint.is_some() && self.is_hint_open).then_some(Job::Hint(ticket));
        let wanted = session.question().map(|question| Job::Answer(ticket, question)).or(hint);
        if wanted == self.job {
            return;
        }
        self.pause = None;
        self.held = None;
        self.is_searching = false;
        self.progress = None;
        self.job = wanted;
        let Some(job) = wanted else { return self.worker.cancel() };
        let report = self.report.clone();
        let on_event = Callback::from(move |event| {
            // The page shows nothing of these, and need not be drawn for them.
            if !matches!(event, Ok(Event::Thinking { .. })) {
                report.emit((job, News::Event(event)));
            }
        });
        self.worker.ask_with(
            task(job, session),
            time_left(session),
            on_event,
            self.report.reform(move |is_searching| (job, News::Searching(is_searching))),
        );
        self.rests_at =
            now() + if session.game().has_just_captured() { CAPTURE_MS.into() } else { 0 };
        self.wait(job, Pace::Usual);
    }

    fn wait(&mut self, job: Job, pace: Pace) {
        let pause = PAUSES_MS[pace as usize];
        // The device's date may have changed meanwhile.
        let left = (self.rests_at + Millis::from(pause))
            .saturating_sub(now())
            .min((pause + CAPTURE_MS).into());
        self.pause = Some(send_after(&self.report, left as u32, (job, News::PauseOver)));
    }

    pub fn hear(&mut self, job: Job, news: News) -> Option<Effect> {
        if self.job != Some(job) {
            return None;
        }
        match (news, job) {
            (News::PauseOver, _) => self.pause = None,
            (News::Searching(is_searching), _) => {
                self.is_searching = is_searching;
                self.progress = None;
            }
            (News::Event(Ok(event)), _) if !matches!(event, Event::Refused { .. }) => {
                if let Some(effect) = self.take_in(job, event) {
                    return Some(effect);
                }
            }
            (_, Job::Answer(..)) => {
                self.is_searching = false;
                return Some(Effect::Act(Action::Stall(true)));
            }
            (_, Job::Hint(_)) => return self.close_hint(),
        }
        self.held.take_if(|_| self.pause.is_none()).map(Effect::Act)
    }

    fn take_in(&mut self, job: Job, event: Event) -> Option<Effect> {
        let (Job::Answer(ticket, _) | Job::Hint(ticket)) = job;
        match event {
            Event::Downloading { loaded, total } => {
                self.progress = (loaded < total).then_some(Progress { loaded, total });
            }
            // The worker repeats it with every turn, and once a game is enough.
            Event::DownloadFailed { .. } if self.warned_in != Some(ticket.game()) => {
                self.warned_in = Some(ticket.game());
                return Some(Effect::Notify(Notice::DownloadFailed));
            }
            Event::Paced(pace) => self.wait(job, pace),
            Event::Played(choice) => {
                self.is_searching = false;
                self.held = Some(Action::ComputerPlays(ticket, choice));
            }
            Event::DrawAnswer { accepted } => {
                self.held = Some(Action::ComputerAnswersDraw(ticket, accepted));
            }
            Event::Hint(advice) => {
                let (_, hint) = self.hint.as_mut()?;
                let shows_turn = matches!(hint, Hint::Turn(_));
                *hint = if shows_turn { Hint::Turn(advice) } else { Hint::Idea(advice) };
                return Some(Effect::Act(Action::Hinted));
            }
            Event::Done => return self.close_hint(),
            _ => {}
        }
        None
    }

    /// The hint stays as it is, if any has come.
    fn close_hint(&mut self) -> Option<Effect> {
        self.is_hint_open = false;
        self.hint.take_if(|(_, hint)| matches!(hint, Hint::Thinking))?;
        Some(Effect::Notify(Notice::HintFailed))
    }
}

fn time_left(session: &Session) -> Option<TimeLeft> {
    let clock = session.clock()?;
    Some(TimeLeft {
        remaining_ms: clock.remaining(session.mover()?, now()),
        increment_ms: clock.control.increment.saturating_mul(1000),
    })
}

fn task(job: Job, session: &Session) -> Task {
    let game = session.game().clone();
    match job {
        Job::Answer(_, Question::Turn(level)) => {
            Task::Play { game, level, seed: session.saved().id.0 }
        }
        Job::Answer(_, Question::Draw(side, level)) => Task::ConsiderDraw { game, level, side },
        Job::Hint(_) => Task::Hint(game),
    }
}

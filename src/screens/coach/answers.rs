//! Asking the coach in the worker, and hearing its answers as they come.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use engine::coach::{Analysis, Comparison, Effort, Reply, Request, ReviewedTurn};
use engine::protocol::{Event, RequestId};
use texts::{Locale, msg};
use yew::prelude::*;

use super::parts;
use crate::browser::worker::{Worker, WorkerFailed};
use crate::screens::ScreenProps;

#[derive(Clone, Copy, Default, PartialEq)]
enum Status {
    #[default]
    Working,
    Done,
    Failed,
}

/// What has come so far for one request.
#[derive(Clone, Default)]
struct Heard {
    request: Option<Request>,
    /// The search goes on until it is stopped.
    is_endless: bool,
    status: Status,
    /// The bytes that have come and their total, while answers may improve by them.
    download: Option<(u32, u32)>,
    lacks_data: bool,
    analysis: Option<Analysis>,
    comparison: Option<Comparison>,
    /// An ending's position, or the ruling on its last turn.
    ending: Option<Reply>,
    /// By ply. A turn is reviewed again when more is known.
    reviewed: BTreeMap<u16, Rc<ReviewedTurn>>,
}

impl Heard {
    fn hear(&mut self, event: Result<Event, WorkerFailed>) {
        match event {
            Ok(event @ Event::Coach(_)) => match event.coach_reply() {
                Some(reply) => self.take(reply),
                None => self.status = Status::Failed,
            },
            Ok(Event::Downloading { loaded, total }) => {
                self.download = (loaded < total).then_some((loaded, total));
            }
            Ok(Event::DownloadFailed { .. }) => self.lacks_data = true,
            Ok(Event::Done) => self.status = Status::Done,
            Ok(event) if !event.is_final() => {}
            _ => self.status = Status::Failed,
        }
    }

    fn take(&mut self, reply: Reply) {
        let depth = self.analysis.as_ref().map_or(0, |analysis| analysis.depth);
        match reply {
            // Only the table asks for one.
            Reply::Hint(_) => {}
            Reply::Compared(comparison) => self.comparison = Some(comparison),
            Reply::Ending(_) | Reply::Ruled(_) => self.ending = Some(reply),
            // A longer search starts from the first depth again.
            Reply::Analysis(analysis)
                if self.is_endless && analysis.depth < depth && !analysis.is_exact() => {}
            Reply::Analysis(analysis) => self.analysis = Some(analysis),
            Reply::Reviewed(turn) => {
                self.reviewed.insert(turn.ply, Rc::new(turn));
            }
        }
    }
}

#[derive(Clone)]
struct Asker {
    worker: Worker,
    task: Rc<Cell<Option<RequestId>>>,
    heard: Rc<RefCell<Heard>>,
    redraw: UseForceUpdateHandle,
}

impl Asker {
    fn ask(&self, heard: Heard) {
        let request = match heard.request.clone() {
            Some(Request::Analyse(position, _)) if heard.is_endless => {
                Some(Request::Analyse(position, Effort::Endless))
            }
            request => request,
        };
        self.heard.replace(heard);
        self.redraw.force_update();
        let asker = self.clone();
        let listener = Callback::from(move |event| asker.hear(event));
        self.task.set(request.map(|request| self.worker.ask(request.into(), listener)));
    }

    fn cancel(&self) {
        if let Some(task) = self.task.take() {
            self.worker.cancel_task(task);
        }
    }

    fn hear(&self, event: Result<Event, WorkerFailed>) {
        self.heard.borrow_mut().hear(event);
        if self.heard.borrow().is_endless {
            self.worker.allow_silence();
        }
        self.redraw.force_update();
    }

    fn ask_afresh(&self, request: Option<Request>) {
        self.ask(Heard { request, ..Heard::default() });
    }
}

pub struct Answers {
    heard: Heard,
    asker: Asker,
}

/// Another request, or leaving the screen, cancels the one that is under way. While another screen
/// lies over this one, that has the worker, and what is unfinished here is asked again afterwards.
#[hook]
pub fn use_answers(screen: &ScreenProps, request: Option<Request>) -> Answers {
    let asker = Asker {
        worker: screen.services.coach.clone(),
        task: use_memo((), |()| Cell::default()),
        heard: use_mut_ref(Heard::default),
        redraw: use_force_update(),
    };
    let so_far = Some(asker.heard.borrow().clone()).filter(|heard| heard.request == request);
    let heard = so_far.unwrap_or_else(|| Heard { request: request.clone(), ..Heard::default() });
    use_effect_with((request, screen.is_on_top), {
        let (asker, heard) = (asker.clone(), heard.clone());
        move |&(_, is_on_top)| {
            if is_on_top && heard.status == Status::Working {
                asker.ask(heard);
            }
            move || asker.cancel()
        }
    });
    Answers { heard, asker }
}

impl Answers {
    pub fn is_working(&self) -> bool {
        self.heard.request.is_some() && self.heard.status == Status::Working
    }

    /// Whether the answers so far stand until more data has come.
    pub fn is_downloading(&self) -> bool {
        self.is_working() && self.heard.download.is_some()
    }

    /// Whether it has ended with all the data that it wanted.
    pub fn is_complete(&self) -> bool {
        self.heard.status == Status::Done && !self.heard.lacks_data
    }

    pub fn is_done(&self) -> bool {
        self.heard.status == Status::Done
    }

    pub fn is_endless(&self) -> bool {
        self.is_working() && self.heard.is_endless
    }

    /// Starts a search without a limit, or stops it and keeps what it found.
    pub fn toggle_endless(&self) -> Callback<()> {
        let (asker, is_endless) = (self.asker.clone(), self.is_endless());
        Callback::from(move |()| {
            if is_endless {
                asker.cancel();
                asker.hear(Ok(Event::Done));
            } else {
                let heard = asker.heard.borrow().clone();
                asker.ask(Heard { is_endless: true, status: Status::Working, ..heard });
            }
        })
    }

    pub fn comparison(&self) -> Option<&Comparison> {
        self.heard.comparison.as_ref()
    }

    pub fn ending(&self) -> Option<&Reply> {
        self.heard.ending.as_ref()
    }

    pub fn retry(&self) -> Callback<()> {
        let (asker, request) = (self.asker.clone(), self.heard.request.clone());
        Callback::from(move |()| asker.ask_afresh(request.clone()))
    }

    pub fn analysis(&self) -> Option<&Analysis> {
        self.heard.analysis.as_ref()
    }

    /// The last turns of the game, in order.
    pub fn reviewed(&self) -> Vec<&ReviewedTurn> {
        self.heard.reviewed.values().map(Rc::as_ref).collect()
    }

    /// A download under way, or what has gone wrong.
    pub fn notices(&self, language: Locale) -> Html {
        let failed = msg!("The engine could not be started, or has stopped.");
        let lacking = msg!(
            "Some of the engine's data could not be downloaded, so there are more estimates than usual."
        );
        let downloading = msg!("Downloading tables for exact values…");
        let retry = self.retry();
        match (self.heard.status, self.heard.download) {
            (Status::Working, Some((loaded, total))) => {
                parts::progress(downloading.get(language), loaded as usize, total as usize)
            }
            (Status::Failed, _) => parts::failure(failed.get(language), language, retry),
            (Status::Done, _) if self.heard.lacks_data => {
                parts::failure(lacking.get(language), language, retry)
            }
            _ => Html::default(),
        }
    }
}

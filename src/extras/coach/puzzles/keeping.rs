//! The stored progress, which other tabs may change while the puzzles are open.

use game::play::store::CannotSave;
use game::puzzles::Progress;
use gloo::events::EventListener;
use gloo::utils::window;
use yew::prelude::*;

use crate::extras::person;
use crate::kit::document::{lead_ms, today};

/// The progress, with what other tabs add to it, and the way to save a newer one.
#[hook]
pub fn use_progress() -> (Progress, Callback<Progress, Result<(), CannotSave>>) {
    let (redraw, solver) = (use_force_update(), *use_memo((), |()| person::current().id));
    let held = use_mut_ref(|| {
        let mut progress = Progress::load(&person::own_store(solver));
        progress.count_days_locally(lead_ms() > 0.0);
        progress
    });
    use_effect_with((), {
        let (held, redraw) = (held.clone(), redraw.clone());
        move |()| {
            let other_tabs = EventListener::new(&window(), "storage", move |_| {
                held.borrow_mut().catch_up(&person::own_store(solver));
                redraw.force_update();
            });
            move || drop(other_tabs)
        }
    });
    let progress = held.borrow().clone();
    use_effect_with(progress.streak_until(today()), move |&streak| {
        // Without storage, the card for today's puzzle shows no streak.
        let _ = person::change(solver, |person| person.streak = streak);
    });
    let keep = Callback::from(move |mut newer: Progress| {
        let saved = newer.save(&person::own_store(solver));
        held.replace(newer);
        redraw.force_update();
        saved
    });
    (progress, keep)
}

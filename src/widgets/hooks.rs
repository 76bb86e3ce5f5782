//! The hooks that several components share.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::utils::document;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::browser::time;

/// State that changes only by messages, as with `use_reducer`, but in place: it may own timers,
/// sockets and workers, and `update` may act on the world.
///
/// A message is applied as it is sent. After a slow frame Yew puts drawing off, so what a handler
/// captured may be behind, and this state never is. `update` is that of the latest drawing.
#[hook]
pub fn use_model<S, M, C, U>(create: C, update: U) -> (Rc<RefCell<S>>, Callback<M>)
where
    S: 'static,
    M: 'static,
    C: FnOnce(&Callback<M>) -> S,
    U: Fn(&mut S, M, &Callback<M>) + 'static,
{
    let inbox = use_mut_ref(Callback::noop);
    let send = (*use_memo((), |()| sender(Rc::downgrade(&inbox)))).clone();
    let state = use_mut_ref(|| create(&send));
    let redraw = use_force_update();
    inbox.replace(Callback::from({
        let (state, send) = (state.clone(), send.clone());
        move |message| match state.try_borrow_mut() {
            Ok(mut state) => {
                update(&mut state, message, &send);
                redraw.force_update();
            }
            // It was sent in the middle of an update.
            Err(_) => send_later(&send, async { message }),
        }
    }));
    (state, send)
}

/// It holds the inbox weakly, so that state which holds a sender goes with its component.
fn sender<M: 'static>(inbox: Weak<RefCell<Callback<M>>>) -> Callback<M> {
    Callback::from(move |message| {
        if let Some(inbox) = inbox.upgrade() {
            let deliver = inbox.borrow().clone();
            deliver.emit(message);
        }
    })
}

/// Sends a message once it has been worked out.
pub fn send_later<M: 'static>(send: &Callback<M>, message: impl Future<Output = M> + 'static) {
    let send = send.clone();
    spawn_local(async move { send.emit(message.await) });
}

/// Sends a message after a delay, unless the timer is dropped first.
pub fn send_after<M: 'static>(send: &Callback<M>, delay_ms: u32, message: M) -> Timeout {
    let send = send.clone();
    Timeout::new(delay_ms, move || send.emit(message))
}

/// The local date, in days from 1 January 1970. The component is drawn again when it changes.
#[hook]
pub fn use_today() -> u32 {
    let redraw = use_force_update();
    use_effect(move || {
        let on_return = redraw.clone();
        let midnight = Timeout::new(time::until_midnight_ms(), move || redraw.force_update());
        // Timers stand still while a device sleeps.
        let returns =
            EventListener::new(&document(), "visibilitychange", move |_| on_return.force_update());
        move || drop((midnight, returns))
    });
    time::today()
}

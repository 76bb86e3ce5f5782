//! The browser's history entry that the page is on.
//!
//! What is attached to it survives a reload, Back and Forward, and is no part of a copied address.

use engine::protocol::{decode, encode};
use game::{Bookmark, GameId, Seats};
use gloo::utils::{history, window};
use js_sys::{Object, Reflect, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::spawn_local;

use crate::route::Route;

const GAME: &str = "game";
const IS_STORED: &str = "isStored";
const SEATS: &str = "seats";
const ROUTE: &str = "route";

/// Without its `#`.
pub fn fragment() -> String {
    window().location().hash().unwrap_or_default().trim_start_matches('#').to_owned()
}

/// The page's whole address, with another fragment.
pub fn address_of(fragment: &str) -> String {
    format!("{}#{fragment}", bare_address())
}

/// The page's, without a query or a fragment.
pub fn bare_address() -> String {
    let location = window().location();
    [location.origin(), location.pathname()].map(Result::unwrap_or_default).concat()
}

/// `None` if the address came from elsewhere.
pub fn bookmark() -> Option<Bookmark> {
    let game = GameId::parse(&attached(GAME).as_string()?)?;
    let seats = attached(SEATS).as_string().and_then(|text| Seats::parse(&text));
    Some(Bookmark { game, is_stored: attached(IS_STORED).is_truthy(), seats })
}

/// `None` also if another build wrote one that this cannot read.
pub fn route() -> Option<Route> {
    decode(&attached(ROUTE).dyn_into::<Uint8Array>().ok()?.to_vec())
}

/// Changes the entry that the page is on.
pub fn replace(route: &Route, bookmark: Bookmark) {
    let _ = history().replace_state_with_url(&state(route, bookmark), "", Some(&url(route)));
}

pub fn push(route: &Route, bookmark: Bookmark) {
    let _ = history().push_state_with_url(&state(route, bookmark), "", Some(&url(route)));
}

/// It happens later, with a `popstate` event, and not at all if the history is too short.
pub fn go_back(steps: usize) {
    let _ = history().go_with_delta(-(steps as i32));
}

/// Does what pasting a link into the address bar does.
pub fn follow(fragment: String) {
    // It fires `popstate` at once, and this may be called from that event's listener.
    spawn_local(async move { drop(window().location().set_hash(&fragment)) });
}

fn url(route: &Route) -> String {
    let (location, fragment) = (window().location(), route.fragment());
    if fragment.is_empty() {
        [location.pathname(), location.search()].map(Result::unwrap_or_default).concat()
    } else {
        format!("#{fragment}")
    }
}

fn attached(name: &str) -> JsValue {
    history().state().and_then(|state| Reflect::get(&state, &name.into())).unwrap_or_default()
}

fn state(route: &Route, bookmark: Bookmark) -> Object {
    let state = Object::new();
    for (name, value) in [
        (GAME, bookmark.game.to_string().into()),
        (IS_STORED, bookmark.is_stored.into()),
        (SEATS, bookmark.seats.map(|seats| seats.to_string()).into()),
        (ROUTE, JsValue::from(Uint8Array::from(encode(route).as_slice()))),
    ] {
        let _ = Reflect::set(&state, &name.into(), &value);
    }
    state
}

//! The browser's history entry that the page is on, and what is attached to it.
//!
//! What is attached survives a reload, Back and Forward, and is not part of a copied address.

use game::play::{Bookmark, GameId};
use gloo::utils::{history, window};
use js_sys::{Object, Reflect, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};

const GAME: &str = "game";
const IS_STORED: &str = "isStored";
const SCREENS: &str = "screens";
const VISIT: &str = "visit";

pub fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

/// The page's whole address, with another fragment.
pub(crate) fn address_of(fragment: &str) -> String {
    let location = window().location();
    let page = [location.origin(), location.pathname()].map(Result::unwrap_or_default).concat();
    format!("{page}#{fragment}")
}

/// `None` if the address came from elsewhere.
pub fn bookmark() -> Option<Bookmark> {
    let game = GameId::parse(&attached(GAME).as_string()?)?;
    Some(Bookmark { game, is_stored: attached(IS_STORED).is_truthy() })
}

/// Changes the address without adding to the browser's history.
pub fn set_game(fragment: &str, bookmark: Bookmark) {
    let state = state_with(&[
        (GAME, bookmark.game.to_string().into()),
        (IS_STORED, bookmark.is_stored.into()),
    ]);
    let _ = history().replace_state_with_url(&state, "", Some(&format!("#{fragment}")));
}

/// The screens that are open over the board, as they wrote themselves.
pub fn screens() -> Option<Uint8Array> {
    let visit = attached(VISIT);
    let bytes: Uint8Array = attached(SCREENS).dyn_into().ok()?;
    (bytes.length() > 0 && (visit.is_falsy() || visit == this_visit())).then_some(bytes)
}

/// How a history entry holds its screens.
#[derive(Default)]
pub struct Placing {
    /// Their own address, if they have one.
    pub fragment: Option<String>,
    pub is_new_entry: bool,
    /// A reload closes them.
    pub is_fleeting: bool,
}

pub fn set_screens(screens: &[u8], placing: &Placing) {
    let visit = if placing.is_fleeting { this_visit() } else { JsValue::NULL };
    let state = state_with(&[(SCREENS, Uint8Array::from(screens).into()), (VISIT, visit)]);
    let _ = match placing.is_new_entry {
        true => history().push_state_with_url(&state, "", placing.fragment.as_deref()),
        false => history().replace_state_with_url(&state, "", placing.fragment.as_deref()),
    };
}

fn this_visit() -> JsValue {
    window().performance().map(|performance| performance.time_origin()).into()
}

fn attached(name: &str) -> JsValue {
    history().state().and_then(|state| Reflect::get(&state, &name.into())).unwrap_or_default()
}

fn state_with(changes: &[(&str, JsValue)]) -> Object {
    let state = history().state().ok().filter(JsValue::is_object).unwrap_or(JsValue::NULL);
    let state = Object::assign(&Object::new(), state.unchecked_ref());
    for (name, value) in changes {
        let _ = Reflect::set(&state, &(*name).into(), value);
    }
    state
}

//! What the page around the frame is told. See `docs/guide/links-and-records.md`.

use gloo::utils::window;
use js_sys::{Array, Object, Reflect};
use rules::{Outcome, Position, Turn};
use wasm_bindgen::JsValue;

/// Any origin may hear it: that page wrote the link, and the frame knows nothing of this device.
pub fn tell(turns: &[Turn], position: &Position, outcome: Option<Outcome>) {
    let name = |turn: &Turn| JsValue::from(turn.notation(position.board()));
    let message = Object::new();
    for (key, value) in [
        ("source", "dokuz-tas".into()),
        ("turn", turns.last().map_or(JsValue::NULL, name)),
        ("turns", turns.iter().map(name).collect::<Array>().into()),
        ("position", position.to_string().into()),
        ("result", Outcome::describe(outcome).into()),
    ] {
        let _ = Reflect::set(&message, &key.into(), &value);
    }
    if let Ok(Some(parent)) = window().parent() {
        let _ = parent.post_message(&message, "*");
    }
}

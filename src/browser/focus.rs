//! Keeping the focus on something that can be seen.

use gloo::utils::{document, document_element};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::NodeRef;

/// Whether a control that can be seen has the focus.
pub fn has_focus() -> bool {
    document().active_element().is_some_and(|element| {
        // The move list is hidden, not removed, and the browser drops its focus only later.
        let is_hidden = element.matches(".moves *") == Ok(true) && element.client_height() == 0;
        element.tag_name() != "BODY" && !is_hidden
    })
}

/// A selector for the control that has the focus, which holds in a page that is drawn anew.
pub fn selector() -> Option<String> {
    let element = document().active_element()?;
    let by = |name| Some(format!("[{name}=\"{}\"]", element.get_attribute(name)?));
    ["data-point", "data-screen", "aria-label"].into_iter().find_map(by)
}

pub fn on_board() {
    in_page("[data-position] [tabindex='0']");
}

/// Moves the focus to the first match of a selector.
pub fn in_page(selector: &str) {
    below(&document_element(), selector);
}

/// The same inside a node.
pub fn within(node: &NodeRef, selector: &str) {
    if let Some(root) = node.cast() {
        below(&root, selector);
    }
}

fn below(root: &Element, selector: &str) {
    if let Ok(Some(element)) = root.query_selector(selector) {
        // An SVG element has the same method.
        let _ = element.unchecked_into::<HtmlElement>().focus();
    }
}

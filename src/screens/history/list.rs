//! A list of rows under a heading, a page at a time.

use texts::{Locale, Text};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::prelude::*;

/// Each row draws a board, and a game's replays it.
const MORE: usize = 32;

pub struct List {
    pub shown: usize,
    element: NodeRef,
    /// The row that takes the focus when the control that had it is gone.
    pub focus: Option<usize>,
}

impl List {
    pub fn new(shown: usize) -> Self {
        Self { shown, element: NodeRef::default(), focus: None }
    }

    pub fn show_more(&mut self) {
        self.focus = Some(self.shown);
        self.shown += MORE;
    }

    /// Nothing if it is empty. The heading is given the number of items.
    pub fn view<T>(
        &self,
        items: &[T],
        row: impl Fn(usize, &T) -> Html,
        [heading, more]: [Text; 2],
        language: Locale,
        on_more: Callback<MouseEvent>,
    ) -> Html {
        html! {
            if !items.is_empty() {
                <section class="stack">
                    <h3>{ heading.with(language, &[&items.len()]) }</h3>
                    <ul ref={&self.element}>{ for items.iter().take(self.shown).enumerate().map(|(place, item)| row(place, item)) }</ul>
                    if items.len() > self.shown {
                        <button type="button" class="button" onclick={on_more}>{ more.get(language) }</button>
                    }
                </section>
            }
        }
    }

    pub fn move_focus(&mut self) -> Option<()> {
        let (index, list) = (self.focus.take()?, self.element.cast::<HtmlElement>()?);
        let row = (index + 1).min(list.child_element_count() as usize);
        let button = list.query_selector(&format!("li:nth-child({row}) button")).ok()??;
        button.unchecked_into::<HtmlElement>().focus().ok()
    }
}

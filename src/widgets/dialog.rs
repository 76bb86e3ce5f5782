//! A modal sheet. The browser traps the focus in it, and Escape closes it.

use texts::{Locale, msg};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlDialogElement, HtmlElement};
use yew::prelude::*;

use super::icon::Icon;

#[derive(PartialEq, Properties)]
pub struct DialogProps {
    pub title: AttrValue,
    pub language: Locale,
    /// The owner closes the dialog by no longer rendering it.
    pub on_close: Callback<()>,
    /// Whether no other dialog lies over it.
    #[prop_or(true)]
    pub is_on_top: bool,
    #[prop_or_default]
    pub class: Classes,
    pub children: Html,
}

#[component]
pub fn Dialog(props: &DialogProps) -> Html {
    let node = use_node_ref();
    use_effect_with(node.clone(), |node| {
        let (dialog, opener) =
            (node.cast::<HtmlDialogElement>(), gloo::utils::document().active_element());
        show(node);
        move || {
            if let Some(dialog) = dialog {
                dialog.close();
            }
            if let Some(opener) = opener {
                let _ = opener.unchecked_into::<HtmlElement>().focus();
            }
        }
    });
    // Chromium lets one Escape close all the dialogs that opened without a tap between them.
    use_effect_with((node.clone(), props.is_on_top), |(node, is_on_top)| {
        if *is_on_top {
            show(node);
        }
    });
    // A file picker inside the dialog sends `cancel` too.
    let on_close = props.on_close.clone();
    let oncancel = Callback::from(move |event: Event| {
        if event.target().is_some_and(|target| target.has_type::<HtmlDialogElement>()) {
            on_close.emit(());
        }
    });
    let cancel = oncancel.clone();
    let onmousedown = move |event: MouseEvent| {
        if is_outside_target(&event) {
            cancel.emit(event.into());
        }
    };
    html! {
        <dialog
            ref={node}
            class={classes!("sheet", props.class.clone())}
            aria-label={&props.title}
            {oncancel}
            {onmousedown}
        >
            <div class="sheet-head">
                <h2>{ &props.title }</h2>
                <button
                    type="button"
                    class="button quiet square"
                    aria-label={msg!("Close").get(props.language)}
                    onclick={props.on_close.reform(|_| ())}
                >
                    { Icon::CLOSE.view() }
                </button>
            </div>
            <div class="sheet-body stack">{ props.children.clone() }</div>
        </dialog>
    }
}

fn show(node: &NodeRef) {
    if let Some(dialog) = node.cast::<HtmlDialogElement>().filter(|dialog| !dialog.open()) {
        let _ = dialog.show_modal();
    }
}

/// A press on the backdrop has the dialog as its target, but so has one on its border or scroll bar.
fn is_outside_target(event: &MouseEvent) -> bool {
    let frame = event.target_unchecked_into::<Element>().get_bounding_client_rect();
    let (x, y) = (f64::from(event.client_x()) - frame.x(), f64::from(event.client_y()) - frame.y());
    x < 0.0 || y < 0.0 || x > frame.width() || y > frame.height()
}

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
    #[prop_or_default]
    pub class: Classes,
    pub children: Html,
}

/// Not a function component: Yew's hooks would weigh on the first load.
#[derive(Default)]
pub struct Dialog {
    node: NodeRef,
    /// What had the focus before, and gets it back.
    opener: Option<HtmlElement>,
}

impl Component for Dialog {
    type Message = ();
    type Properties = DialogProps;

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let props = ctx.props();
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
                ref={&self.node}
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

    fn rendered(&mut self, _: &Context<Self>, is_first: bool) {
        if is_first && let Some(dialog) = self.node.cast::<HtmlDialogElement>() {
            let opener = gloo::utils::document().active_element();
            self.opener = opener.and_then(|opener| opener.dyn_into().ok());
            let _ = dialog.show_modal();
        }
    }

    fn destroy(&mut self, _: &Context<Self>) {
        if let Some(dialog) = self.node.cast::<HtmlDialogElement>() {
            dialog.close();
        }
        if let Some(opener) = &self.opener {
            let _ = opener.focus();
        }
    }
}

/// Starts a program that shows only dialogs, in an element of its own beside the page's.
pub(crate) fn mount<Root: BaseComponent<Properties = ()>>(id: &str) {
    let Ok(host) = gloo::utils::document().create_element("div") else { return };
    host.set_id(id);
    if gloo::utils::body().append_child(&host).is_ok() {
        yew::Renderer::<Root>::with_root(host).render();
    }
}

/// A press on the backdrop has the dialog as its target, but so has one on its border or scroll bar.
fn is_outside_target(event: &MouseEvent) -> bool {
    let frame = event.target_unchecked_into::<Element>().get_bounding_client_rect();
    let (x, y) = (f64::from(event.client_x()) - frame.x(), f64::from(event.client_y()) - frame.y());
    x < 0.0 || y < 0.0 || x > frame.width() || y > frame.height()
}

//! The page's components in a real browser: `wasm-pack test --headless --chrome`.
#![cfg(target_arch = "wasm32")]

use std::cell::RefCell;
use std::rc::Rc;

use dokuz_tas::app::{App, AppProps};
use dokuz_tas::widgets::board::{Board, BoardProps};
use game::Settings;
use game::input::{BoardView, TurnInput};
use gloo::timers::future::TimeoutFuture;
use gloo::utils::{body, document, history, window};
use rules::{Position, Variant};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};
use web_sys::{Element, Event, KeyboardEvent, KeyboardEventInit, MouseEvent, MouseEventInit};
use yew::{AppHandle, BaseComponent, Callback, Renderer};

wasm_bindgen_test_configure!(run_in_browser);

/// Yew's scheduler may yield after any of its steps, and one event takes fewer steps than this.
async fn settle() {
    for _ in 0..16 {
        TimeoutFuture::new(0).await;
    }
}

/// A component in the document, for as long as this lives.
struct Mounted<C: BaseComponent> {
    root: Element,
    handle: Option<AppHandle<C>>,
}

impl<C: BaseComponent> Mounted<C> {
    async fn new(props: C::Properties) -> Self {
        let root = document().create_element("div").unwrap();
        body().append_child(&root).unwrap();
        let handle = Some(Renderer::<C>::with_root_and_props(root.clone(), props).render());
        settle().await;
        Self { root, handle }
    }

    fn find(&self, selector: &str) -> Element {
        self.root.query_selector(selector).unwrap().unwrap_or_else(|| panic!("no {selector}"))
    }

    fn count(&self, selector: &str) -> u32 {
        self.root.query_selector_all(selector).unwrap().length()
    }

    fn attribute(&self, selector: &str, name: &str) -> String {
        self.find(selector).get_attribute(name).unwrap_or_default()
    }

    fn text(&self, selector: &str) -> String {
        self.find(selector).text_content().unwrap()
    }

    async fn send(&self, selector: &str, event: &Event) {
        self.find(selector).dispatch_event(event).unwrap();
        settle().await;
    }

    async fn click(&self, selector: &str) {
        let init = MouseEventInit::new();
        init.set_bubbles(true);
        self.send(selector, &MouseEvent::new_with_mouse_event_init_dict("click", &init).unwrap())
            .await;
    }

    async fn press(&self, selector: &str, key: &str) {
        let init = KeyboardEventInit::new();
        init.set_bubbles(true);
        init.set_key(key);
        let event = KeyboardEvent::new_with_keyboard_event_init_dict("keydown", &init).unwrap();
        self.send(selector, event.unchecked_ref()).await;
    }
}

impl<C: BaseComponent> Drop for Mounted<C> {
    fn drop(&mut self) {
        if let Some(handle) = self.handle.take() {
            handle.destroy();
        }
        self.root.remove();
    }
}

fn point(name: &str) -> String {
    format!("[data-point={name}]")
}

/// A board to play on, and the names of the points that it has sent.
async fn live_board(
    position: Position,
    input: TurnInput,
) -> (Mounted<Board>, Rc<RefCell<Vec<String>>>) {
    let sent = Rc::new(RefCell::new(Vec::new()));
    let log = sent.clone();
    let on_point =
        Callback::from(move |point| log.borrow_mut().push(position.board().name(point).to_owned()));
    let view = BoardView::playing(&position, None, input);
    let props =
        yew::props!(BoardProps { view, settings: Settings::default(), on_point: Some(on_point) });
    (Mounted::new(props).await, sent)
}

async fn page(fragment: &str) -> Mounted<App> {
    window().local_storage().unwrap().unwrap().clear().unwrap();
    history().replace_state_with_url(&JsValue::NULL, "", Some(fragment)).unwrap();
    Mounted::new(AppProps::default()).await
}

#[wasm_bindgen_test]
async fn every_board_has_a_labelled_button_for_each_point_and_one_tab_stop() {
    for variant in Variant::ALL {
        let (board, _) = live_board(Position::start(variant), TurnInput::Idle).await;
        let buttons = board.count("svg[role=group] [data-point][role=button][aria-label$=empty]");
        assert_eq!((buttons, board.count("[tabindex='0']")), (variant.board().points().len(), 1));
    }
}

#[wasm_bindgen_test]
async fn a_diagram_is_a_picture_with_no_controls_and_no_data() {
    let position = Position::parse(Variant::Three, "W../.B./... w 2 2").unwrap();
    let view = BoardView::still(&position, None);
    let board: Mounted<Board> =
        Mounted::new(yew::props!(BoardProps { view, settings: Settings::default() })).await;
    assert_eq!((board.count("svg[role=img]"), board.count(".stone")), (1, 2));
    assert_eq!(board.count("[data-point], [data-position], [data-result], [tabindex]"), 0);
}

#[wasm_bindgen_test]
async fn a_selected_stone_and_its_targets_are_shown_and_labelled() {
    let position = Position::parse(Variant::Three, "WBW/B../WB. w 0 0").unwrap();
    let (board, _) =
        live_board(position, TurnInput::Selected(position.board().point("c3").unwrap())).await;
    assert_eq!((board.count(".selection"), board.count(".target")), (1, 1));
    assert_eq!(board.attribute(&point("c3"), "aria-label"), "c3, white stone, selected");
    assert_eq!(board.attribute(&point("c2"), "aria-label"), "c2, empty, can move here");
}

#[wasm_bindgen_test]
async fn arrows_follow_the_lines_and_enter_chooses() {
    let (board, sent) = live_board(Position::start(Variant::Twelve), TurnInput::Idle).await;
    // No line leads down from d5, across the middle.
    for key in
        ["ArrowRight", "ArrowDown", "ArrowDown", "ArrowDown", "Enter", "ArrowLeft", "Home", " "]
    {
        board.press("[tabindex='0']", key).await;
    }
    board.click(&point("g1")).await;
    assert_eq!(*sent.borrow(), ["d5", "b6", "g1"]);
}

#[wasm_bindgen_test]
async fn the_page_plays_a_mill_and_refuses_a_wrong_capture() {
    let page = page("#moves=a7,b6,d7,d6&lang=en").await;
    page.click(&point("g7")).await;
    assert_eq!((page.count(".mill"), page.count(".capturable")), (1, 2));
    assert_eq!(page.attribute(".board", "data-position"), "WW./BB./.../....../.../.../... w 7 7");
    page.click(&point("a7")).await;
    assert!(page.text(".status").contains("Only the opponent's stones"));
    page.click(&point("b6")).await;
    assert_eq!(page.attribute(".board", "data-position"), "WWW/.B./.../....../.../.../... b 6 7");
    assert_eq!(page.attribute(".near .pouch", "aria-label"), "Stones won: 1");
    assert_eq!(page.count(".near .hand svg"), 6);
    assert!(window().location().hash().unwrap().contains("moves=a7,b6,d7,d6,g7xb6"));
}

/// No catalogue can be downloaded here, since the start-up script does that.
#[wasm_bindgen_test]
async fn without_the_chosen_language_the_page_says_so_and_keeps_the_game() {
    let page = page("#variant=three&moves=a1,a2,b1,b2,c1&lang=en").await;
    page.click(".language").await;
    assert!(page.text("[role=alert]").contains("Türkçe did not download"));
    assert_eq!(page.text(".status strong"), "White wins");
    assert_eq!(gloo::utils::document_element().get_attribute("lang").unwrap(), "en");
    assert_eq!(page.attribute(".board", "data-result"), "1-0 mill");
}

#[wasm_bindgen_test]
async fn what_a_link_says_stays_text() {
    let page = page("#moves=d6,%3Cimg%3E,f4&lang=en").await;
    assert!(page.text("[role=alert]").contains("Turn 2, “<img>”"));
    assert_eq!((page.count("img:not(.portrait)"), page.count("[data-point]")), (0, 24));
}

#[wasm_bindgen_test]
async fn a_new_game_takes_two_taps_and_the_board_outlives_it() {
    let page = page("#variant=nine&moves=d6&lang=en").await;
    let board = page.find(".board");
    page.click("[data-screen=new-game]").await;
    page.click(".company").await;
    // The sheet closes when the browser has stepped back, or has had its second to do so.
    for _ in 0..100 {
        if page.count("dialog") > 0 {
            TimeoutFuture::new(50).await;
        }
    }
    assert_eq!((page.count("dialog"), page.text(".far b")), (0, "Chick".into()));
    assert!(board.is_connected());
}

//! Choosing lessons and puzzles, for a link, a QR code or worksheets.

use game::learning::{Assignment, COURSE};
use texts::{Text, Value, msg};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::browser::{history, share};
use crate::screens::puzzles::download::use_puzzles;
use crate::screens::{ScreenProps, assignment, print, use_screen_model};
use crate::widgets::controls::button;
use crate::widgets::hooks::send_later;
use crate::widgets::icon::Icon;
use crate::widgets::qr;
use crate::widgets::report::Report;

/// Two lessons and six puzzles that a beginner can do.
const FIRST: [&str; 2] = ["1, 2", "1116-1121"];

enum Message {
    Type(usize, String),
    Copy(String),
    Copied(bool),
}

struct State {
    /// The lessons and the puzzles, as they are typed.
    lists: [String; 2],
    is_copied: bool,
}

impl State {
    fn new(screen: &ScreenProps) -> Self {
        let kept = screen.state().and_then(|text| text.split_once('\n')).map(<[&str; 2]>::from);
        Self { lists: kept.unwrap_or(FIRST).map(str::to_owned), is_copied: false }
    }

    fn update(&mut self, message: Message, screen: &ScreenProps, send: &Callback<Message>) {
        match message {
            Message::Type(list, text) => {
                (self.lists[list], self.is_copied) = (text, false);
                screen.keep(self.lists.join("\n"));
            }
            Message::Copy(link) => {
                send_later(send, async move { Message::Copied(share::copy(&link).await.is_ok()) })
            }
            Message::Copied(has_worked) => self.is_copied = has_worked,
        }
    }
}

#[component]
pub fn Handout(screen: &ScreenProps) -> Html {
    let (state, send) = use_screen_model(screen, |_| State::new(screen), State::update);
    let (state, language) = (state.borrow(), screen.language());
    let field = |(list, label): (usize, Text)| {
        let oninput = send.reform(move |event: InputEvent| {
            Message::Type(list, event.target_unchecked_into::<HtmlInputElement>().value())
        });
        html! {
            <label class="field">
                <span>{ label.get(language) }</span>
                <input type="text" dir="ltr" autocomplete="off" value={state.lists[list].clone()} {oninput} />
            </label>
        }
    };
    let result = use_puzzles(language).map(|puzzles| {
        match Assignment::new(state.lists.each_ref().map(String::as_str), &puzzles) {
            Ok(set) if set.items().is_empty() => Html::default(),
            Ok(set) => outlets(screen, &set, &state, &send),
            Err(cause) => assignment::error(&cause, &puzzles, language),
        }
    });
    let labels =
        [msg!("Numbers of the lessons"), msg!("Numbers of the puzzles, such as 3, 7, 20-25")];
    html! {
        <details class="fold" open={screen.state().is_some()}>
            <summary>{ msg!("Hand out lessons and puzzles").get(language) }</summary>
            <div class="stack">
                { for labels.into_iter().enumerate().map(field) }
                { result.unwrap_or_else(|other| other) }
            </div>
        </details>
    }
}

fn outlets(
    screen: &ScreenProps,
    set: &Assignment,
    state: &State,
    send: &Callback<Message>,
) -> Html {
    let (language, link) = (screen.language(), history::address_of(&set.link()));
    let lesson = |&number: &u16| {
        format!(
            "{} {}",
            number.written(language),
            COURSE[usize::from(number - 1)].title.get(language)
        )
    };
    let numbers = state.lists[1].clone();
    let worksheets = screen.callback(move |it| it.open(print::worksheets(&numbers)));
    let copy = send.reform({
        let link = link.clone();
        move |_| Message::Copy(link.clone())
    });
    html! {
        <>
            <p class="muted">{ Vec::from_iter(set.lessons.iter().map(lesson)).join(language.separator()) }</p>
            <div class="class-code">{ qr::view(&link, msg!("QR code").get(language), language) }</div>
            <p class="notice class-link" dir="ltr">{ &link }</p>
            <div class="pair">
                { button("button", Some(Icon::COPY), msg!("Copy link").get(language), copy) }
                if !set.puzzles.is_empty() { { button("button", Some(Icon::PRINTER), msg!("Worksheets").get(language), worksheets) } }
            </div>
            if state.is_copied { { Report::view(Some(&Report::Good(msg!("Copied").get(language).into()))) } }
        </>
    }
}

//! The history's ways to keep all safe: a file, and the browser's promise not to delete anything.

use game::history::file::LiveKeys;
use texts::msg;
use yew::prelude::*;

use super::file;
use crate::browser::{focus, storage};
use crate::route::{Screen, Subject};
use crate::screens::{ScreenProps, use_screen_model};
use crate::widgets::controls::{button, switch};
use crate::widgets::hooks::send_later;
use crate::widgets::icon::Icon;
use crate::widgets::report::Report;

#[derive(PartialEq, Properties)]
pub struct BackupProps {
    pub screen: ScreenProps,
    pub has_anything: bool,
    /// Whether an unfinished live game has a seat here.
    pub has_live_seat: bool,
    pub on_report: Callback<Option<Report>>,
}

enum Message {
    Export,
    IncludeKeys(bool),
    Persistent(bool),
    AskToPersist,
    Answered(bool),
}

#[derive(Default)]
struct State {
    includes_keys: bool,
    /// The browser has not promised to keep what is stored.
    may_be_deleted: bool,
    root: NodeRef,
}

#[component]
pub fn Backup(
    BackupProps { screen, has_anything, has_live_seat, on_report }: &BackupProps,
) -> Html {
    let (language, on_report) = (screen.language(), on_report.clone());
    let (state, send) =
        use_screen_model(screen, State::new, move |state, message, screen, send| {
            if let Some(report) = state.update(message, screen, send) {
                on_report.emit(report);
            }
        });
    use_effect_with((), {
        let (screen, send) = (screen.clone(), send.clone());
        move |()| {
            // Once: a reload brings the screen back with its state.
            if *screen.subject() == Subject::Export && screen.state().is_none() {
                screen.keep(String::new());
                send.emit(Message::Export);
            }
        }
    });
    let state = state.borrow();
    let include = msg!("Let the file play my seats in live games, for a new device of my own");
    let warning = msg!(
        "This browser may delete your games, as Safari does after seven days without a visit. Export them to be safe."
    );
    html! {
        <div class="stack" ref={&state.root}>
            <div class="history-file pair">
                <button type="button" class="button" disabled={!has_anything} onclick={send.reform(|_| Message::Export)}>
                    { Icon::DOWNLOAD.view() }{ msg!("Export all").get(language) }
                </button>
                { screen.opener(Icon::FILE, msg!("Import"), Screen::Import) }
            </div>
            if *has_live_seat { { switch(include.get(language), state.includes_keys, send.reform(Message::IncludeKeys)) } }
            if state.may_be_deleted && *has_anything {
                <p class="muted">{ warning.get(language) }</p>
                { button("button", None, msg!("Ask the browser to keep my games").get(language), send.reform(|_| Message::AskToPersist)) }
            }
        </div>
    }
}

impl State {
    fn new(send: &Callback<Message>) -> Self {
        send_later(send, async { Message::Persistent(storage::is_persistent().await) });
        Self::default()
    }

    /// Gives the report that replaces the last, if any does.
    fn update(
        &mut self,
        message: Message,
        screen: &ScreenProps,
        send: &Callback<Message>,
    ) -> Option<Option<Report>> {
        let language = screen.language();
        match message {
            Message::Export => {
                let keys = if self.includes_keys { LiveKeys::Included } else { LiveKeys::Withheld };
                return Some(file::export(screen, keys));
            }
            Message::IncludeKeys(is_on) => self.includes_keys = is_on,
            Message::Persistent(is_granted) => self.may_be_deleted = !is_granted,
            Message::AskToPersist => {
                send_later(send, async { Message::Answered(storage::ask_to_persist().await) });
            }
            Message::Answered(true) => {
                self.may_be_deleted = false;
                focus::within(&self.root, "button");
                let words = msg!("The browser will keep your games.");
                return Some(Some(Report::Good(words.get(language).into())));
            }
            Message::Answered(false) => {
                let words = msg!(
                    "The browser did not agree. It may once the game is installed or on the home screen."
                );
                return Some(Some(Report::Bad(words.get(language).into())));
            }
        }
        None
    }
}

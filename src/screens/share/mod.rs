//! Sharing a game, a study or a position: as a link, a QR code, a record or a picture.

mod picture;
mod shared;
pub mod snippet;

use std::rc::Rc;

use game::Settings;
use game::input::BoardView;
use texts::{Locale, Text, Value, msg};
use wasm_bindgen::JsValue;
use web_sys::{Element, HtmlInputElement};
use yew::prelude::*;

use self::shared::{Kind, Shared};
use self::snippet::Snippet;
use super::{Frame, ScreenProps, use_screen_model};
use crate::browser::{files, share};
use crate::route::{Layer, Screen, Subject};
use crate::screens::analysis::drawings;
use crate::screens::settings::rings_switch;
use crate::widgets::board::Board;
use crate::widgets::controls::switch;
use crate::widgets::hooks::send_later;
use crate::widgets::icon::Icon;
use crate::widgets::qr;
use crate::widgets::report::Report;

const QR: Icon = Icon("M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h3v3h3v3M14 20h2M20 14h.1");
const PICTURE: Icon = Icon("M4 5h16v14H4zM4 16l5-5 4 4 2-2 5 5M15.5 9h.1");

/// The ways in which what is shared can leave the page.
#[derive(Clone, Copy)]
enum Outlet {
    ShareSheet,
    CopyLink,
    CopyPgn,
    SavePgn,
    SavePicture,
}

impl Outlet {
    /// The browser's own share sheet and downloads need no word of ours.
    fn success(self) -> Option<Text> {
        match self {
            Self::CopyLink => Some(msg!("Link copied.")),
            Self::CopyPgn => Some(msg!("PGN copied.")),
            Self::ShareSheet | Self::SavePgn | Self::SavePicture => None,
        }
    }

    fn failure(self) -> Text {
        match self {
            Self::ShareSheet => {
                msg!("The browser could not open its share sheet. Copy the link instead.")
            }
            Self::CopyLink => {
                msg!("The browser does not allow copying. Select the link and copy it yourself.")
            }
            Self::CopyPgn => {
                msg!("The browser does not allow copying. Save the PGN as a file instead.")
            }
            Self::SavePgn | Self::SavePicture => msg!("The browser could not make the file."),
        }
    }

    async fn send(
        self,
        shared: &Shared,
        preview: Option<Element>,
        settings: Settings,
    ) -> Result<(), JsValue> {
        let (language, notation) =
            (settings.language, settings.notation(shared.last_turn().position.rules()));
        let caption = shared.caption(language);
        match self {
            Self::ShareSheet => share::share(&caption[0], &shared.url).await,
            Self::CopyLink => share::copy(&shared.url).await,
            Self::CopyPgn => share::copy(&shared.pgn(notation)).await,
            Self::SavePgn => {
                let pgn = files::blob(&shared.pgn(notation), "application/x-chess-pgn")?;
                files::download(&files::file_name(".pgn"), &pgn)
            }
            Self::SavePicture => {
                let board = preview.and_then(|preview| preview.first_element_child());
                // A canvas knows nothing of the page's direction.
                let caption = caption.map(|line| line.written(language));
                let png = picture::png(&board.ok_or(JsValue::NULL)?, &caption).await?;
                files::download(&files::file_name(".png"), &png)
            }
        }
    }
}

enum Message {
    Choose(usize),
    ToggleQr,
    ShowNames(bool),
    Send(Outlet),
    Sent(Outlet, bool),
}

struct State {
    shared: Rc<Shared>,
    choices: Vec<Rc<Shared>>,
    shows_qr: bool,
    shows_names: bool,
    report: Option<Report>,
    preview: NodeRef,
}

#[component]
pub fn ShareScreen(screen: &ScreenProps) -> Html {
    let (state, send) = use_screen_model(screen, |_| State::new(screen), State::update);
    state.borrow().view(screen, &send)
}

impl State {
    fn new(screen: &ScreenProps) -> Self {
        let choices = Vec::from_iter(Shared::all(screen, false).into_iter().map(Rc::new));
        Self {
            shared: choices[0].clone(),
            choices,
            shows_qr: false,
            shows_names: false,
            report: None,
            preview: NodeRef::default(),
        }
    }

    fn update(&mut self, message: Message, screen: &ScreenProps, send: &Callback<Message>) {
        let language = screen.language();
        self.report = None;
        match message {
            Message::Choose(index) => self.shared = self.choices[index].clone(),
            Message::ShowNames(is_on) => {
                self.shows_names = is_on;
                self.choices = Shared::all(screen, is_on).into_iter().map(Rc::new).collect();
                let same = self.choices.iter().find(|choice| choice.kind == self.shared.kind);
                self.shared = same.unwrap_or(&self.choices[0]).clone();
            }
            Message::ToggleQr => self.shows_qr = !self.shows_qr,
            Message::Send(outlet) => {
                let (shared, preview, settings) =
                    (self.shared.clone(), self.preview.cast(), screen.settings());
                send_later(send, async move {
                    Message::Sent(outlet, outlet.send(&shared, preview, settings).await.is_ok())
                });
            }
            Message::Sent(outlet, true) => {
                self.report = outlet.success().map(|text| Report::Good(text.get(language).into()));
            }
            Message::Sent(outlet, false) => {
                self.report = Some(Report::Bad(outlet.failure().get(language).into()));
            }
        }
    }

    fn view(&self, screen: &ScreenProps, send: &Callback<Message>) -> Html {
        let language = screen.language();
        let button = |outlet, icon: Icon, text: Text| {
            let onclick = send.reform(move |_| Message::Send(outlet));
            html! { <button type="button" class="button" {onclick}>{ icon.view() }{ text.get(language) }</button> }
        };
        let is_by_link = self.choices[0].is_turn_to_send();
        let title = if is_by_link { msg!("Send your turn") } else { msg!("Share") };
        html! {
            <Frame screen={screen.clone()} title={title.get(language)} class="share">
                { self.subjects(screen, send) }
                <div class="share-main">
                    { self.figure(screen) }
                    <div class="stack">
                        if self.shared.is_too_long_for_a_link() {
                            <p class="notice warn" role="status">{ msg!("This study is too long for a link or a QR code. Save it as PGN and send the file.").get(language) }</p>
                        } else {
                            <p class="muted">{ self.about().get(language) }</p>
                            { self.link_field(language) }
                            if self.shared.has_own_names {
                                { switch(msg!("Put the players' names into the link").get(language), self.shows_names, send.reform(Message::ShowNames)) }
                            }
                            <div class="share-actions share-link">
                                if share::has_share_sheet() { { button(Outlet::ShareSheet, Icon::SHARE, msg!("Send…")) } }
                                { button(Outlet::CopyLink, Icon::COPY, msg!("Copy link")) }
                                <button
                                    type="button"
                                    class="button"
                                    aria-pressed={self.shows_qr.to_string()}
                                    onclick={send.reform(|_| Message::ToggleQr)}
                                >
                                    { QR.view() }{ msg!("QR code").get(language) }
                                </button>
                            </div>
                        }
                        <div class="share-actions" role="group" aria-label={msg!("Keep a copy").get(language)}>
                            { button(Outlet::SavePicture, PICTURE, msg!("Save picture")) }
                            { button(Outlet::SavePgn, Icon::DOWNLOAD, msg!("Save PGN")) }
                            { button(Outlet::CopyPgn, Icon::FILE, msg!("Copy PGN")) }
                        </div>
                        { rings_switch(screen) }
                        { screen.opener(Icon::PRINTER, msg!("Print"), Layer::of(Screen::Print, self.shared.packed.clone().map_or(Subject::None, Subject::PackedStudy))) }
                        if let Some(fragment) = self.shared.embedded.clone() { <Snippet {fragment} {language} /> }
                    </div>
                </div>
                { Report::view(self.report.as_ref()) }
            </Frame>
        }
    }

    fn about(&self) -> Text {
        match (self.shared.kind, self.shared.is_turn_to_send()) {
            (Kind::Position, _) => {
                msg!("The link opens this position, without the turns that led to it.")
            }
            (Kind::Study, _) => msg!(
                "The link holds the whole study: its lines, comments and drawings. Nothing is uploaded anywhere."
            ),
            _ if self.shared.is_live => {
                msg!("The first to open this link plays. Anyone after that watches.")
            }
            (Kind::Game, true) => msg!(
                "Play with someone far away: make your turn and send the link. They reply and send theirs back."
            ),
            (Kind::Game, false) => msg!("The link holds every turn. Nothing is uploaded anywhere."),
        }
    }

    fn subjects(&self, screen: &ScreenProps, send: &Callback<Message>) -> Html {
        let language = screen.language();
        html! {
            <div class="choices" role="radiogroup" aria-label={msg!("What to share").get(language)}>
                for (index, choice) in self.choices.iter().enumerate() {
                    <label>
                        <input
                            type="radio"
                            name="share-subject"
                            checked={choice.kind == self.shared.kind}
                            onchange={send.reform(move |_| Message::Choose(index))}
                        />
                        { choice.kind.name().get(language) }
                    </label>
                }
            </div>
        }
    }

    /// The board stays in the document behind the QR code, since the picture is made from it.
    fn figure(&self, screen: &ScreenProps) -> Html {
        let language = screen.language();
        let last = self.shared.last_turn();
        let view = BoardView::of_setup(&last.position.setup());
        let label = self.shared.caption(language).join(". ");
        let shows_qr = self.shows_qr && !self.shared.is_too_long_for_a_link();
        let too_long = match self.shared.kind {
            Kind::Study => {
                msg!("This study is too long for a QR code. Send the link, or save it as PGN.")
            }
            _ => msg!(
                "This game is too long for a QR code. Send the link, or share just the position."
            ),
        };
        html! {
            <div class="share-figure">
                <div ref={&self.preview} hidden={shows_qr}>
                    <Board {view} memory={*last.position.memory()} overlay={drawings::overlay(last)} settings={screen.settings()} {label} />
                </div>
                if shows_qr {
                    { qr::view(&self.shared.url, msg!("QR code of the link").get(language), language).unwrap_or_else(|| html! {
                        <p class="notice warn" role="alert">{ too_long.get(language) }</p>
                    }) }
                }
            </div>
        }
    }

    fn link_field(&self, language: Locale) -> Html {
        let onfocus =
            |event: FocusEvent| event.target_unchecked_into::<HtmlInputElement>().select();
        let (label, value) = (msg!("Link").get(language), self.shared.url.clone());
        html! { <input type="text" readonly=true aria-label={label} {value} {onfocus} /> }
    }
}

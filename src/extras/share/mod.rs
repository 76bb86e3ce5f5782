//! Sharing a game, a study or a position: as a link, a QR code, a record or a picture.

mod picture;
mod subject;

use std::rc::Rc;

use game::play::BoardView;
use texts::{Locale, Text, Value, msg};
use wasm_bindgen::JsValue;
use web_sys::{Element, HtmlInputElement};
use yew::prelude::*;

use self::subject::{Kind, Subject};
use super::messages::Inner;
use super::snippet::Snippet;
use super::{Frame, ScreenProps};
use crate::kit::board::Board;
use crate::kit::icon::Icon;
use crate::kit::report::Report;
use crate::kit::{qr, send};

const QR: Icon = Icon("M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h3v3h3v3M14 20h2M20 14h.1");
const PICTURE: Icon = Icon("M4 5h16v14H4zM4 16l5-5 4 4 2-2 5 5M15.5 9h.1");

/// The ways in which the subject can leave the page.
#[derive(Clone, Copy)]
pub enum Outlet {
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
        subject: &Subject,
        preview: Option<Element>,
        language: Locale,
    ) -> Result<(), JsValue> {
        let caption = subject.caption(language);
        match self {
            Self::ShareSheet => send::share(&caption[0], &subject.url).await,
            Self::CopyLink => send::copy(&subject.url).await,
            Self::CopyPgn => send::copy(&subject.pgn()).await,
            Self::SavePgn => {
                let pgn = send::blob(&subject.pgn(), "application/x-chess-pgn")?;
                send::download(&send::file_name(".pgn"), &pgn)
            }
            Self::SavePicture => {
                let board = preview.and_then(|preview| preview.first_element_child());
                // A canvas knows nothing of the page's direction.
                let caption = caption.map(|line| line.written(language));
                let png = picture::png(&board.ok_or(JsValue::NULL)?, &caption).await?;
                send::download(&send::file_name(".png"), &png)
            }
        }
    }
}

pub enum Message {
    Choose(usize),
    ToggleQr,
    Send(Outlet),
    Sent(Outlet, bool),
}

pub struct Share {
    subject: Rc<Subject>,
    choices: Vec<Rc<Subject>>,
    shows_qr: bool,
    report: Option<Report>,
    preview: NodeRef,
}

impl Component for Share {
    type Message = Message;
    type Properties = ScreenProps;

    fn create(ctx: &Context<Self>) -> Self {
        let choices = Vec::from_iter(Subject::all(ctx.props()).into_iter().map(Rc::new));
        Self {
            subject: choices[0].clone(),
            choices,
            shows_qr: false,
            report: None,
            preview: NodeRef::default(),
        }
    }

    fn update(&mut self, ctx: &Context<Self>, message: Message) -> bool {
        let language = ctx.props().language();
        self.report = None;
        match message {
            Message::Choose(index) => self.subject = self.choices[index].clone(),
            Message::ToggleQr => self.shows_qr = !self.shows_qr,
            Message::Send(outlet) => {
                let (subject, preview) = (self.subject.clone(), self.preview.cast());
                ctx.link().send_future(async move {
                    Message::Sent(outlet, outlet.send(&subject, preview, language).await.is_ok())
                });
            }
            Message::Sent(outlet, true) => {
                self.report = outlet.success().map(|text| Report::Good(text.get(language).into()));
            }
            Message::Sent(outlet, false) => {
                self.report = Some(Report::Bad(outlet.failure().get(language).into()));
            }
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let language = ctx.props().language();
        let button = |outlet, icon: Icon, text: Text| {
            let onclick = ctx.link().callback(move |_| Message::Send(outlet));
            html! { <button type="button" class="button" {onclick}>{ icon.view() }{ text.get(language) }</button> }
        };
        let is_by_link = self.choices[0].is_turn_to_send();
        let title = if is_by_link { msg!("Send your turn") } else { msg!("Share") };
        html! {
            <Frame screen={ctx.props().clone()} title={title.get(language)} class="share">
                { self.subjects(ctx) }
                <div class="share-main">
                    { self.figure(ctx.props()) }
                    <div class="stack">
                        if self.subject.is_too_long_for_a_link() {
                            <p class="notice warn" role="status">{ msg!("This study is too long for a link or a QR code. Save it as PGN and send the file.").get(language) }</p>
                        } else {
                            <p class="muted">{ self.about().get(language) }</p>
                            { self.link_field(language) }
                            <div class="share-actions share-link">
                                if send::has_share_sheet() { { button(Outlet::ShareSheet, Icon::SHARE, msg!("Send…")) } }
                                { button(Outlet::CopyLink, Icon::COPY, msg!("Copy link")) }
                                <button
                                    type="button"
                                    class="button"
                                    aria-pressed={self.shows_qr.to_string()}
                                    onclick={ctx.link().callback(|_| Message::ToggleQr)}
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
                        if let Some(packed) = self.subject.packed.clone() {
                            <button type="button" class="button" onclick={ctx.props().callback(move |it| it.open_inner(Inner::Paper(packed.clone())))}>
                                { Icon::PRINTER.view() }{ msg!("Print").get(language) }
                            </button>
                        }
                        if let Some(fragment) = self.subject.embedded() { <Snippet {fragment} {language} /> }
                    </div>
                </div>
                { Report::view(self.report.as_ref()) }
            </Frame>
        }
    }
}

impl Share {
    fn about(&self) -> Text {
        match (self.subject.kind, self.subject.is_playable_by_link()) {
            (Kind::Position, _) => {
                msg!("The link opens this position, without the turns that led to it.")
            }
            (Kind::Study, _) => msg!(
                "The link holds the whole study: its lines, comments and drawings. Nothing is uploaded anywhere."
            ),
            _ if self.subject.is_live => {
                msg!("The first to open this link plays. Anyone after that watches.")
            }
            (Kind::Game, true) => msg!(
                "Play with someone far away: make your turn and send the link. They reply and send theirs back."
            ),
            (Kind::Game, false) => msg!("The link holds every turn. Nothing is uploaded anywhere."),
        }
    }

    fn subjects(&self, ctx: &Context<Self>) -> Html {
        let language = ctx.props().language();
        html! {
            <div class="choices" role="radiogroup" aria-label={msg!("What to share").get(language)}>
                for (index, choice) in self.choices.iter().enumerate() {
                    <label>
                        <input
                            type="radio"
                            name="share-subject"
                            checked={choice.kind == self.subject.kind}
                            onchange={ctx.link().callback(move |_| Message::Choose(index))}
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
        let view = BoardView::of_setup(&self.subject.last_position().setup());
        let label = self.subject.caption(language).join(". ");
        let shows_qr = self.shows_qr && !self.subject.is_too_long_for_a_link();
        let too_long = match self.subject.kind {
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
                    <Board {view} memory={*self.subject.last_position().memory()} settings={screen.settings()} {label} />
                </div>
                if shows_qr {
                    { qr::view(&self.subject.url, msg!("QR code of the link").get(language)).unwrap_or_else(|| html! {
                        <p class="notice warn" role="alert">{ too_long.get(language) }</p>
                    }) }
                }
            </div>
        }
    }

    fn link_field(&self, language: Locale) -> Html {
        let onfocus =
            |event: FocusEvent| event.target_unchecked_into::<HtmlInputElement>().select();
        let (label, value) = (msg!("Link").get(language), self.subject.url.clone());
        html! { <input type="text" readonly=true aria-label={label} {value} {onfocus} /> }
    }
}

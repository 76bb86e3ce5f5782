//! Importing a record. Nothing reaches the board until the person opens a legal game.

mod actions;
mod errors;
mod own;
mod preview;

use game::wording::house;
use gloo::timers::callback::Timeout;
use js_sys::Uint8Array;
use record::{MAX_RECORD_BYTES, Reading, Record, RecordError, Refusal};
use rules::Rules;
use texts::{msg, plural};
use wasm_bindgen_futures::JsFuture;
use web_sys::{File, HtmlInputElement, HtmlTextAreaElement};
use yew::prelude::*;

use self::actions::{Games, KeepAll, OpenOne};
use self::own::{Offer, Own};
use super::house::FoldedPicker;
use super::{Frame, ScreenProps, access};
use crate::kit::bridge::Screen;
use crate::kit::controls::Change;
use crate::kit::icon::Icon;
use crate::kit::variant_picker::variant_picker;

/// Half-typed text is not worth an error.
const TYPING_PAUSE_MS: u32 = 400;
/// How many more games or comments each press of "Show more" lists.
const PAGE: usize = 50;
/// Laying out a longer file in the text box would hold the page up.
const LONGEST_SHOWN: usize = 100_000;

pub enum Message {
    Typed(String),
    Paused,
    File(Option<Vec<u8>>),
    /// With the rules that were shown, for when none have been chosen yet.
    Rules(Rules, Change<Rules>),
    ReadAs(Rules),
    Choose(usize),
    ShowMore,
}

#[derive(Default)]
enum Found {
    #[default]
    Nothing,
    UnreadableFile,
    Refused(RecordError),
    Games(Games),
    Own(Own),
}

#[derive(Default)]
pub struct Import {
    text: AttrValue,
    /// The file that is read in place of the text, until that is edited.
    file: Option<Vec<u8>>,
    rules: Option<Rules>,
    found: Found,
    chosen: usize,
    pages: usize,
    pause: Option<Timeout>,
    root: NodeRef,
}

impl Component for Import {
    type Message = Message;
    type Properties = ScreenProps;

    fn create(ctx: &Context<Self>) -> Self {
        let mut import = Self::default();
        if let Some(kept) = &ctx.props().kept {
            import.text = kept.clone().into();
            import.read();
        } else if let Screen::Import(Some(bytes)) = &ctx.props().request.screen {
            import.take_file(bytes.clone());
        }
        import
    }

    fn update(&mut self, ctx: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Typed(text) => {
                let is_pasted = text.len() > self.text.len() + 1;
                *self = Self { text: text.into(), root: self.root.clone(), ..Self::default() };
                let link = ctx.link().clone();
                let delay = if is_pasted { 0 } else { TYPING_PAUSE_MS };
                self.pause = Some(Timeout::new(delay, move || link.send_message(Message::Paused)));
            }
            Message::Paused => {
                self.read();
                self.keep(ctx);
            }
            Message::File(Some(bytes)) => {
                self.take_file(bytes);
                self.keep(ctx);
            }
            Message::File(None) => self.found = Found::UnreadableFile,
            Message::Rules(shown, change) => {
                self.rules = Some(change.emit(self.rules.unwrap_or(shown)));
                self.read();
            }
            Message::ReadAs(rules) => {
                self.rules = Some(rules);
                self.read();
                // The button that had the focus is about to go.
                access::focus(&self.root, "input[type=file]");
            }
            Message::Choose(index) => {
                self.chosen = index;
                if self.rules.take().is_some() {
                    self.read();
                }
            }
            Message::ShowMore => self.pages += 1,
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let (screen, language) = (ctx.props(), ctx.props().language());
        let found = if let Found::Games(games) = &self.found { Some(games) } else { None };
        let games = found.map_or(&[][..], |games| &games.0);
        let reading = games.get(self.chosen);
        let fault = match (&self.found, reading) {
            (Found::UnreadableFile, _) => {
                Some(msg!("The file could not be read. Choose it again.").with(language, &[]))
            }
            (Found::Refused(error), _) => Some(errors::error(language, error)),
            (_, Some(Reading { record: Err(refusal), .. })) => {
                Some(errors::refusal(language, refusal))
            }
            _ => None,
        };
        let legal = reading.and_then(|reading| Some((reading, preview::legal_part(reading)?)));
        html! {
            <Frame screen={screen.clone()} title={msg!("Import a game").get(language)} class="import">
                { self.sources(ctx) }
                if let Found::Own(own) = &self.found { <Offer screen={screen.clone()} own={own.clone()} /> }
                if let Some(all) = found.filter(|_| games.len() > 1) {
                    { self.choice(ctx, games) }
                    <KeepAll screen={screen.clone()} games={all.clone()} />
                }
                <div role="status">
                    if let Some(fault) = fault { <p class="notice bad">{ fault }</p> }
                    if let Some((reading, record)) = legal {
                        { preview::card(screen.settings(), reading, record) }
                        { errors::variations(language, &reading.variation_faults) }
                    }
                </div>
                if let Some(rules) = reading.and_then(|reading| self.doubtful_rules(reading)) {
                    { other_rules(ctx, rules) }
                }
                if let Some(rules) = reading.and_then(way_out) {
                    { read_as(ctx, rules) }
                }
                if let Some(((_, record), games)) = legal.zip(found) {
                    { self.comments(ctx, record) }
                    <OpenOne screen={screen.clone()} games={games.clone()} chosen={self.chosen} />
                }
            </Frame>
        }
    }

    fn rendered(&mut self, _: &Context<Self>, first: bool) {
        if first && self.file.is_none() {
            access::focus(&self.root, "textarea");
        }
    }
}

impl Import {
    fn take_file(&mut self, bytes: Vec<u8>) {
        let text = record::decode(&bytes).ok().filter(|text| text.len() <= LONGEST_SHOWN);
        let (text, root) = (text.unwrap_or_default().into(), self.root.clone());
        *self = Self { text, file: Some(bytes), root, ..Self::default() };
        self.read();
    }

    fn keep(&self, ctx: &Context<Self>) {
        if self.text.len() <= LONGEST_SHOWN {
            ctx.props().keep(self.text.to_string());
        }
    }

    fn read(&mut self) {
        let (read, own) = match &self.file {
            Some(bytes) => (record::games_of_file_under(bytes, self.rules), Own::in_file(bytes)),
            None if self.text.trim().is_empty() => return,
            None => (record::games_under(&self.text, self.rules), Own::in_text(&self.text)),
        };
        // A record may quote a link in a tag or a comment.
        let quotes = |game: &Reading| {
            !game.tags.is_empty() || game.record.as_ref().is_ok_and(|it| !it.comments.is_empty())
        };
        self.found = match (read.map(|games| Games(games.into())), own) {
            (Ok(games), Some(Own::Link(_))) if games.0.iter().any(quotes) => Found::Games(games),
            (_, Some(own)) => Found::Own(own),
            (read, None) => read.map_or_else(Found::Refused, Found::Games),
        };
    }

    /// The rules that a game is read under, when the person may know better.
    fn doubtful_rules(&self, reading: &Reading) -> Option<Rules> {
        let is_sure = reading.record.as_ref().is_ok_and(|record| !record.guessed_variant);
        self.rules.or(reading.rules.filter(|_| !is_sure))
    }

    fn sources(&self, ctx: &Context<Self>) -> Html {
        let (link, language) = (ctx.link().clone(), ctx.props().language());
        let oninput = link.callback(|event: InputEvent| {
            Message::Typed(event.target_unchecked_into::<HtmlTextAreaElement>().value())
        });
        let onchange = move |event: Event| {
            let input: HtmlInputElement = event.target_unchecked_into();
            if let Some(file) = input.files().and_then(|files| files.get(0)) {
                link.send_future(async move { Message::File(contents(&file).await) });
            }
            // So that the same file can be chosen again, once it is corrected.
            input.set_value("");
        };
        html! {
            <div class="stack" ref={&self.root}>
                <label class="field">
                    <span>{ msg!("Paste or type a record, or a link").get(language) }</span>
                    <textarea
                        class="notation"
                        rows="4"
                        spellcheck="false"
                        autocapitalize="off"
                        placeholder="1. d6 f4 2. d2 b4"
                        value={&self.text}
                        {oninput}
                    />
                </label>
                <div class="import-file">
                    <label class="button">
                        <input type="file" class="visually-hidden" {onchange} />
                        { Icon::FILE.view() }{ msg!("Choose a file").get(language) }
                    </label>
                    <p class="muted">{ msg!("PGN, a list of moves, PlayOK or GoldToken. Files can be dropped here.").get(language) }</p>
                </div>
            </div>
        }
    }

    fn choice(&self, ctx: &Context<Self>, games: &[Reading]) -> Html {
        let language = ctx.props().language();
        let row = |(index, reading): (usize, &Reading)| {
            let onchange = ctx.link().callback(move |_| Message::Choose(index));
            html! {
                <label>
                    <input type="radio" name="game" checked={index == self.chosen} {onchange} />
                    <span>
                        { format!("{}. ", index + 1) }{ preview::heading(language, reading) }
                        <span class="muted">{ preview::summary(language, reading) }</span>
                    </span>
                </label>
            }
        };
        html! {
            <fieldset class="field">
                <legend>{ plural!("This record holds {0} game. Choose one.", "This record holds {0} games. Choose one.").with(language, &[&games.len()]) }</legend>
                <div class="import-games">
                    { for games.iter().enumerate().take(self.listed()).map(row) }
                    { self.show_more(ctx, games.len()) }
                </div>
            </fieldset>
        }
    }

    fn comments(&self, ctx: &Context<Self>, record: &Record) -> Html {
        let (comments, language) = (&record.comments, ctx.props().language());
        let listed = comments.iter().take(self.listed());
        html! {
            if !comments.is_empty() {
                <details class="import-comments">
                    <summary>{ msg!("Comments ({0})").with(language, &[&comments.len()]) }</summary>
                    <ul>{ for listed.map(|comment| preview::comment(&record.game, comment)) }</ul>
                    { self.show_more(ctx, comments.len()) }
                </details>
            }
        }
    }

    fn listed(&self) -> usize {
        (self.pages + 1) * PAGE
    }

    fn show_more(&self, ctx: &Context<Self>, count: usize) -> Html {
        html! {
            if count > self.listed() {
                <button type="button" class="button quiet" onclick={ctx.link().callback(|_| Message::ShowMore)}>
                    { msg!("Show more").get(ctx.props().language()) }
                </button>
            }
        }
    }
}

/// The rules to offer for a refused game: those that it fits, or a start for choosing some.
fn way_out(reading: &Reading) -> Option<Rules> {
    match reading.record.as_ref().err()? {
        Refusal::FitsOtherRules { rules, .. } => Some(*rules),
        refusal => refusal.is_of_the_rules().then(Rules::default),
    }
}

fn other_rules(ctx: &Context<Import>, rules: Rules) -> Html {
    let settings = ctx.props().settings();
    let on_change = ctx.link().callback(move |change| Message::Rules(rules, change));
    html! {
        <details>
            <summary>{ msg!("Read it as another game").get(settings.language) }</summary>
            { variant_picker(settings.language, rules, on_change.clone()) }
            <FoldedPicker {rules} {settings} {on_change} />
        </details>
    }
}

fn read_as(ctx: &Context<Import>, rules: Rules) -> Html {
    let language = ctx.props().language();
    html! {
        <button type="button" class="button" onclick={ctx.link().callback(move |_| Message::ReadAs(rules))}>
            { msg!("Read it as {0}").with(language, &[&house::name(language, rules)]) }
        </button>
    }
}

/// One byte past the limit is enough to refuse a file of any size.
async fn contents(file: &File) -> Option<Vec<u8>> {
    let start = file.slice_with_i32_and_i32(0, MAX_RECORD_BYTES as i32 + 1).ok()?;
    let buffer = JsFuture::from(start.array_buffer()).await.ok()?;
    Some(Uint8Array::new(&buffer).to_vec())
}

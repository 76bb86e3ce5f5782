//! Importing a record, a link or a history file. Nothing reaches the board until the person opens a legal game.

mod actions;
mod encoding;
mod errors;
mod own;
mod preview;

use game::wording::house;
use gloo::timers::callback::Timeout;
use record::{Encoding, MAX_RECORD_BYTES, Reading, Record, RecordError};
use rules::Rules;
use texts::{msg, plural};
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use self::actions::{Games, KeepAll, OpenOne};
use self::own::{Cut, MOST_HISTORY_BYTES, Offer, OwnText};
use super::{Frame, ScreenProps, use_screen_model};
use crate::browser::{files, focus};
use crate::route::Subject;
use crate::screens::house_rules::FoldedPicker;
use crate::widgets::controls::Change;
use crate::widgets::hooks::{send_after, send_later};
use crate::widgets::icon::Icon;
use crate::widgets::variant_picker::variant_picker;

/// Half-typed text is not worth an error.
const TYPING_PAUSE_MS: u32 = 400;
/// How many more games or comments each press of "Show more" lists.
const PAGE: usize = 50;
/// Laying out a longer file in the text box would hold the page up.
const LONGEST_SHOWN: usize = 100_000;

enum Message {
    Typed(String),
    Paused,
    File(Option<Vec<u8>>),
    Encoding(&'static Encoding),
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
    Own(OwnText),
}

#[derive(Default)]
struct State {
    text: AttrValue,
    /// The file that is read in place of the text, until that is edited.
    file: Option<Vec<u8>>,
    /// Why the file may be only the beginning of one that is longer than a record.
    cut: Option<Cut>,
    /// The one that the person has named for the file.
    encoding: Option<&'static Encoding>,
    /// The one that the file was read in, and whether with errors, while there is a doubt.
    doubtful_encoding: Option<(&'static Encoding, bool)>,
    rules: Option<Rules>,
    found: Found,
    chosen: usize,
    pages: usize,
    pause: Option<Timeout>,
    root: NodeRef,
}

#[component]
pub fn ImportScreen(screen: &ScreenProps) -> Html {
    let (state, send) = use_screen_model(screen, |_| State::new(screen), State::update);
    use_effect_with((), {
        let root = state.borrow().file.is_none().then(|| state.borrow().root.clone());
        move |()| {
            if let Some(root) = root {
                focus::within(&root, "textarea");
            }
        }
    });
    state.borrow().view(screen, &send)
}

impl State {
    fn new(screen: &ScreenProps) -> Self {
        let mut import = Self::default();
        match (screen.state(), screen.subject()) {
            (Some(text), _) if !text.is_empty() => import.text = text.to_owned().into(),
            (_, Subject::File(bytes)) => {
                (import.file, import.cut) = (Some(bytes.clone()), Some(Cut::Dropped))
            }
            _ => {}
        }
        import.read();
        import
    }

    fn update(&mut self, message: Message, screen: &ScreenProps, send: &Callback<Message>) {
        match message {
            Message::Typed(text) => {
                let is_pasted = text.len() > self.text.len() + 1;
                *self = Self { text: text.into(), root: self.root.clone(), ..Self::default() };
                let delay = if is_pasted { 0 } else { TYPING_PAUSE_MS };
                self.pause = Some(send_after(send, delay, Message::Paused));
            }
            Message::Paused => {
                self.read();
                self.keep(screen);
            }
            Message::File(Some(bytes)) => {
                let cut = (bytes.len() > MOST_HISTORY_BYTES).then_some(Cut::TooLarge);
                *self = Self { file: Some(bytes), cut, root: self.root.clone(), ..Self::default() };
                self.read();
                self.keep(screen);
            }
            Message::Encoding(encoding) => {
                self.encoding = Some(encoding);
                self.chosen = 0;
                self.read();
                self.keep(screen);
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
                focus::within(&self.root, "input[type=file]");
            }
            Message::Choose(index) => {
                self.chosen = index;
                if self.rules.take().is_some() {
                    self.read();
                }
            }
            Message::ShowMore => self.pages += 1,
        }
    }

    fn view(&self, screen: &ScreenProps, send: &Callback<Message>) -> Html {
        let language = screen.language();
        let found = if let Found::Games(games) = &self.found { Some(games) } else { None };
        let games = found.map_or(&[][..], |games| &games.0);
        let reading = games.get(self.chosen);
        let fault = match (&self.found, reading) {
            (Found::UnreadableFile, _) => {
                Some(msg!("The file could not be read. Choose it again.").with(language, &[]))
            }
            (Found::Refused(error), _) => Some(errors::error(language, error)),
            (_, Some(Reading { record: Err(refusal), .. })) => {
                Some(errors::error(language, refusal))
            }
            _ => None,
        };
        let legal = reading.and_then(|reading| Some((reading, preview::legal_part(reading)?)));
        html! {
            <Frame screen={screen.clone()} title={msg!("Import").get(language)} class="import">
                { self.sources(screen, send) }
                if let Some((used, had_errors)) = self.doubtful_encoding {
                    { encoding::choice(used, had_errors, language, send.reform(Message::Encoding)) }
                }
                if let Found::Own(own) = &self.found { <Offer screen={screen.clone()} own={own.clone()} /> }
                if let Some(all) = found.filter(|_| games.len() > 1) {
                    { self.choice(screen, send, games) }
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
                    { other_rules(screen, send, rules) }
                }
                if let Some(rules) = reading.and_then(way_out) {
                    { read_as(screen, send, rules) }
                }
                if let Some(((_, record), games)) = legal.zip(found) {
                    { self.comments(screen, send, record) }
                    <OpenOne screen={screen.clone()} games={games.clone()} chosen={self.chosen} />
                }
            </Frame>
        }
    }

    fn keep(&self, screen: &ScreenProps) {
        // Garbled names would come back without their warning.
        let is_garbled = self.doubtful_encoding.is_some_and(|(_, had_errors)| had_errors);
        if is_garbled {
            screen.keep(String::new());
        } else if self.text.len() <= LONGEST_SHOWN {
            screen.keep(self.text.to_string());
        }
    }

    fn read(&mut self) {
        let (read, own) = match &self.file {
            Some(bytes) => {
                let file = record::decode(bytes, self.encoding);
                let (read, is_cut) = (file.games(self.rules), bytes.len() > MAX_RECORD_BYTES);
                let is_garbled = !is_cut && (file.had_errors || read == Err(RecordError::NotText));
                self.doubtful_encoding =
                    (is_garbled || self.encoding.is_some()).then_some((file.encoding, is_garbled));
                let own = if is_cut {
                    OwnText::in_long_file(&file.text, self.cut)
                } else {
                    OwnText::in_text(&file.text)
                };
                let is_shown =
                    file.text.len() <= LONGEST_SHOWN && read != Err(RecordError::NotText);
                self.text = if is_shown { file.text.into() } else { AttrValue::default() };
                (read, own)
            }
            None if self.text.trim().is_empty() => return,
            None => (record::games(&self.text, self.rules), OwnText::in_text(&self.text)),
        };
        // A record may quote a link in a tag or a comment.
        let quotes = |game: &Reading| {
            !game.tags.is_empty() || game.record.as_ref().is_ok_and(|it| !it.comments.is_empty())
        };
        self.found = match (read.map(|games| Games(games.into())), own) {
            (Ok(games), Some(OwnText::Link(_))) if games.0.iter().any(quotes) => {
                Found::Games(games)
            }
            (_, Some(own)) => Found::Own(own),
            (read, None) => read.map_or_else(Found::Refused, Found::Games),
        };
    }

    /// The rules that a game is read under, when the person may know better.
    fn doubtful_rules(&self, reading: &Reading) -> Option<Rules> {
        let is_sure = reading.record.as_ref().is_ok_and(|record| !record.guessed_variant);
        self.rules.or(reading.rules.filter(|_| !is_sure))
    }

    fn sources(&self, screen: &ScreenProps, send: &Callback<Message>) -> Html {
        let language = screen.language();
        let oninput = send.reform(|event: InputEvent| {
            Message::Typed(event.target_unchecked_into::<HtmlTextAreaElement>().value())
        });
        let send = send.clone();
        let onchange = move |event: Event| {
            if let Some(file) = files::chosen(&event) {
                send_later(&send, async move {
                    Message::File(files::read(&file, MOST_HISTORY_BYTES).await)
                });
            }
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
                    <p class="muted">{ msg!("PGN, a list of moves, PlayOK, GoldToken or an exported history. Files can be dropped here.").get(language) }</p>
                </div>
            </div>
        }
    }

    fn choice(&self, screen: &ScreenProps, send: &Callback<Message>, games: &[Reading]) -> Html {
        let language = screen.language();
        let row = |(index, reading): (usize, &Reading)| {
            let onchange = send.reform(move |_| Message::Choose(index));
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
                    { self.show_more(screen, send, games.len()) }
                </div>
            </fieldset>
        }
    }

    fn comments(&self, screen: &ScreenProps, send: &Callback<Message>, record: &Record) -> Html {
        let (comments, language) = (&record.comments, screen.language());
        let listed = comments.iter().take(self.listed());
        html! {
            if !comments.is_empty() {
                <details class="import-comments">
                    <summary>{ msg!("Comments ({0})").with(language, &[&comments.len()]) }</summary>
                    <ul>{ for listed.map(|comment| preview::comment(&record.game, comment)) }</ul>
                    { self.show_more(screen, send, comments.len()) }
                </details>
            }
        }
    }

    fn listed(&self) -> usize {
        (self.pages + 1) * PAGE
    }

    fn show_more(&self, screen: &ScreenProps, send: &Callback<Message>, count: usize) -> Html {
        html! {
            if count > self.listed() {
                <button type="button" class="button quiet" onclick={send.reform(|_| Message::ShowMore)}>
                    { msg!("Show more").get(screen.language()) }
                </button>
            }
        }
    }
}

/// The rules to offer for a refused game: those that it fits, or a start for choosing some.
fn way_out(reading: &Reading) -> Option<Rules> {
    match reading.record.as_ref().err()? {
        RecordError::FitsOtherRules { rules, .. } => Some(*rules),
        refusal => refusal.is_of_the_rules().then(Rules::default),
    }
}

fn other_rules(screen: &ScreenProps, send: &Callback<Message>, rules: Rules) -> Html {
    let settings = screen.settings();
    let on_change = send.reform(move |change| Message::Rules(rules, change));
    html! {
        <details>
            <summary>{ msg!("Read it as another game").get(settings.language) }</summary>
            { variant_picker(settings.language, rules, on_change.clone()) }
            <FoldedPicker {rules} {settings} {on_change} />
        </details>
    }
}

fn read_as(screen: &ScreenProps, send: &Callback<Message>, rules: Rules) -> Html {
    let language = screen.language();
    html! {
        <button type="button" class="button" onclick={send.reform(move |_| Message::ReadAs(rules))}>
            { msg!("Read it as {0}").with(language, &[&house::name(language, rules)]) }
        </button>
    }
}

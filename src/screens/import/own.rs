//! What this game itself writes, besides records: links and history files.
//!
//! An installed app on iOS has no address bar, so this is its only way to open a link.

use game::history::file::is_history;
use game::input::BoardView;
use game::link::{self, LinkError};
use game::study::packing;
use game::wording::{house, notices};
use texts::{Text, msg};
use yew::prelude::*;

use crate::app::message::Exit;
use crate::route::{Layer, Screen};
use crate::screens::ScreenProps;
use crate::screens::analysis::errors;
use crate::screens::history::file::Restore;
use crate::widgets::board::Board;
use crate::widgets::report::Report;
use game::learning::describe;

/// Browsers store about 5 MB for a site.
pub const MOST_HISTORY_BYTES: usize = 16_000_000;

#[derive(Clone, PartialEq)]
pub enum OwnText {
    /// Its fragment.
    Link(AttrValue),
    History(AttrValue),
    /// Only its beginning has been read, for this reason.
    CutHistory(Cut),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Cut {
    /// A dropped file is kept in the browser's history, which takes no more than a record.
    Dropped,
    TooLarge,
}

impl OwnText {
    /// A link may stand in a message.
    pub fn in_text(text: &str) -> Option<Self> {
        if is_history(text) {
            return Some(Self::History(text.to_owned().into()));
        }
        let is_link = |fragment: &&str| {
            let link = link::read(fragment);
            link.is_study
                || opens_lessons(fragment)
                || link.puzzle.or(link.live).is_some()
                || !matches!(link.game, None | Some(Err(LinkError::NotALink(_))))
        };
        let fragments = text.split_whitespace().filter_map(|word| word.rsplit('#').next());
        let fragment = fragments.filter(|fragment| fragment.contains('=')).find(is_link)?;
        Some(Self::Link(fragment.to_owned().into()))
    }

    /// Of a file that is longer than a record may be.
    pub fn in_long_file(text: &str, cut: Option<Cut>) -> Option<Self> {
        is_history(text)
            .then(|| cut.map_or_else(|| Self::History(text.to_owned().into()), Self::CutHistory))
    }
}

#[derive(PartialEq, Properties)]
pub struct OfferProps {
    pub screen: ScreenProps,
    pub own: OwnText,
}

/// Says what was found, and has the button that takes it in.
#[component]
pub fn Offer(OfferProps { screen, own }: &OfferProps) -> Html {
    let (language, restored) = (screen.language(), use_state(|| None));
    let restoring = use_state(|| None::<AttrValue>);
    let sentence = |text: Text| html! { <p>{ text.get(language) }</p> };
    let (found, label, onclick) = match own.clone() {
        OwnText::Link(fragment) => (
            link_card(screen, &fragment),
            msg!("Open the link"),
            screen.callback(move |screen| screen.exit(Exit::Link(fragment.to_string()))),
        ),
        OwnText::History(text) => {
            let restoring = restoring.setter();
            let restore = Callback::from(move |_| restoring.set(Some(text.clone())));
            (
                sentence(msg!(
                    "This is an exported history. Restoring adds its games and removes nothing."
                )),
                msg!("Restore"),
                restore,
            )
        }
        OwnText::CutHistory(cut) => {
            let words = match cut {
                Cut::Dropped => {
                    msg!("This history is too long to be dropped. Use “Choose a file”.")
                        .get(language)
                        .to_owned()
                }
                Cut::TooLarge => {
                    msg!("That file is over {0} MB, which is more than a history can hold.")
                        .with(language, &[&(MOST_HISTORY_BYTES / 1_000_000)])
                }
            };
            return html! { <p class="notice bad" role="alert">{ words }</p> };
        }
    };
    let leads_nowhere =
        matches!(own, OwnText::Link(it) if matches!(packing::read_link(it), Some(Err(_))));
    let on_done = Callback::from({
        let (restored, restoring) = (restored.setter(), restoring.setter());
        move |report| {
            restored.set(Some(report));
            restoring.set(None);
        }
    });
    html! {
        <>
            <div role="status">{ found }</div>
            if !leads_nowhere { <button type="button" class="button primary" {onclick}>{ label.get(language) }</button> }
            if let Some(text) = &*restoring { <Restore screen={screen.clone()} {text} {on_done} /> }
            { Report::view(restored.as_ref()) }
        </>
    }
}

fn opens_lessons(fragment: &str) -> bool {
    Layer::of_link(fragment).is_some_and(|layer| layer.screen == Screen::Lessons)
}

fn link_card(screen: &ScreenProps, fragment: &str) -> Html {
    let language = screen.language();
    match packing::read_link(fragment) {
        Some(Ok(_)) => return html! { <h3>{ msg!("Study").get(language) }</h3> },
        Some(Err(cause)) => {
            return html! { <p class="notice bad">{ errors::unreadable(cause).get(language) }</p> };
        }
        None => {}
    }
    let link = link::read(fragment);
    match link.game {
        None if link.live.is_some() => html! { <h3>{ msg!("Live game").get(language) }</h3> },
        None if opens_lessons(fragment) => html! { <h3>{ msg!("Exercises").get(language) }</h3> },
        None => html! { <p>{ msg!("This is a link to a puzzle.").get(language) }</p> },
        Some(Err(error)) => {
            html! { <p class="notice bad">{ notices::link_error(language, &error) }</p> }
        }
        Some(Ok(saved)) => {
            let view = BoardView::still(&saved.game.position(), saved.game.turns().last().copied());
            html! {
                <div class="import-card">
                    <Board {view} memory={*saved.game.position().memory()} settings={screen.settings()} label={describe(language, &view)} />
                    <div>
                        <h3>{ msg!("A link to a game").get(language) }</h3>
                        <p class="muted">{ house::name(language, saved.game.rules()) }</p>
                    </div>
                </div>
            }
        }
    }
}

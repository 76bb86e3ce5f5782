//! What this game itself writes, besides records: links and history files.
//!
//! An installed app on iOS has no address bar, so this is its only way to open a link.

use game::play::link::{self, LinkError};
use game::play::{BoardView, history};
use game::study::packing;
use game::wording::{house, notices};
use record::MAX_RECORD_BYTES;
use texts::{Text, msg};
use yew::prelude::*;

use crate::extras::access::describe;
use crate::extras::history::file;
use crate::extras::{ScreenProps, troubles};
use crate::kit::board::Board;
use crate::kit::bridge::Screen;
use crate::kit::report::Report;

/// Enough of a file to hold the heading of a history, in any encoding.
const HEADING_BYTES: usize = 256;

#[derive(Clone, PartialEq)]
pub enum Own {
    /// Its fragment.
    Link(AttrValue),
    History(AttrValue),
    /// Import has read only its beginning.
    LongHistory,
}

impl Own {
    /// A link may stand in a message.
    pub fn in_text(text: &str) -> Option<Self> {
        if history::is_file(text) {
            return Some(Self::History(text.to_owned().into()));
        }
        let is_link = |fragment: &&str| {
            let link = link::read(fragment);
            link.is_study
                || link.puzzle.or(link.live).is_some()
                || !matches!(link.game, None | Some(Err(LinkError::NotALink(_))))
        };
        let fragments = text.split_whitespace().filter_map(|word| word.rsplit('#').next());
        let fragment = fragments.filter(|fragment| fragment.contains('=')).find(is_link)?;
        Some(Self::Link(fragment.to_owned().into()))
    }

    pub fn in_file(bytes: &[u8]) -> Option<Self> {
        if bytes.len() <= MAX_RECORD_BYTES {
            return Self::in_text(&record::decode(bytes).ok()?);
        }
        history::is_file(&record::decode(&bytes[..HEADING_BYTES]).ok()?)
            .then_some(Self::LongHistory)
    }
}

#[derive(PartialEq, Properties)]
pub struct OfferProps {
    pub screen: ScreenProps,
    pub own: Own,
}

/// Says what was found, and has the button that takes it in.
#[component]
pub fn Offer(OfferProps { screen, own }: &OfferProps) -> Html {
    let (language, restored) = (screen.language(), use_state(|| None));
    let sentence = |text: Text| html! { <p>{ text.get(language) }</p> };
    let (found, label, onclick) = match own.clone() {
        Own::Link(fragment) => (
            link_card(screen, &fragment),
            msg!("Open the link"),
            screen.callback(move |screen| screen.follow(fragment.to_string())),
        ),
        Own::History(text) => {
            let restored = restored.setter();
            let restore = move |_| restored.set(Some(file::restore_text(&text, language)));
            (
                sentence(msg!(
                    "This is an exported history. Restoring adds its games and removes nothing."
                )),
                msg!("Restore"),
                restore.into(),
            )
        }
        Own::LongHistory => (
            sentence(msg!("This is a long history. Choose it with Restore, in the history.")),
            msg!("Open the history"),
            screen
                .callback(|screen| screen.open(Screen::History, screen.request.current.clone(), 0)),
        ),
    };
    let leads_nowhere =
        matches!(own, Own::Link(it) if matches!(packing::read_link(it), Some(Err(_))));
    html! {
        <>
            <div role="status">{ found }</div>
            if !leads_nowhere { <button type="button" class="button primary" {onclick}>{ label.get(language) }</button> }
            { Report::view(restored.as_ref()) }
        </>
    }
}

fn link_card(screen: &ScreenProps, fragment: &str) -> Html {
    let language = screen.language();
    match packing::read_link(fragment) {
        Some(Ok(_)) => return html! { <h3>{ msg!("Study").get(language) }</h3> },
        Some(Err(cause)) => {
            return html! { <p class="notice bad">{ troubles::unreadable(cause).get(language) }</p> };
        }
        None => {}
    }
    let link = link::read(fragment);
    match link.game {
        None if link.live.is_some() => html! { <h3>{ msg!("Live game").get(language) }</h3> },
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

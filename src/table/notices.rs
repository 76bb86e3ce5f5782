//! Messages that stay until they are dismissed, each with the button that answers it.

use game::Notice;
use game::link::LinkError;
use game::wording::notices;
use texts::{Text, msg};
use yew::prelude::*;

use crate::app::message::{Exit, Message, Setting};
use crate::app::page::Page;
use crate::route::{Layer, Screen, Subject};
use crate::widgets::controls::icon_button;
use crate::widgets::icon::Icon;

pub fn view(page: &Page) -> Html {
    let level = page.session.seats().against_computer().map(|(_, level)| level);
    let one = |notice: &Notice| {
        let (class, role) = match notice {
            Notice::TryLevel(_) => ("notice good", "status"),
            Notice::Displaced(_) | Notice::Diverged | Notice::Forked => ("notice", "status"),
            Notice::BrokenLink(_) => ("notice bad", "alert"),
            _ => ("notice warn", "alert"),
        };
        let words = notices::notice(page.settings.language, notice, level);
        row(page, (class, role), words, answer(notice), Message::Dismiss(notice.clone()))
    };
    // Settings tells of it too.
    let missing_language =
        page.missing_language.filter(|_| !page.is_open(Screen::Settings)).map(|language| {
            // Translators: {0} is a language's own name.
            let words = msg!("{0} did not download. Check your connection.");
            let words = words.with(page.settings.language, &[&language.name()]);
            let retry = (msg!("Try again"), Message::Set(Setting::Language(language)));
            row(page, ("notice warn", "alert"), words, Some(retry), Message::DismissLanguage)
        });
    let all = page.notices.iter().map(one).chain(missing_language);
    html! { <div class="notices" aria-live="polite">{ for all }</div> }
}

fn row(
    page: &Page,
    (class, role): (&'static str, &'static str),
    words: String,
    answer: Option<(Text, Message)>,
    dismiss: Message,
) -> Html {
    html! {
        <div {class}>
            <p {role}>{ words }</p>
            if let Some((label, message)) = answer {
                { page.button("button", label, message) }
            }
            { icon_button(Icon::CLOSE, page.say(msg!("Dismiss")), true, page.on_click(dismiss)) }
        </div>
    }
}

fn answer(notice: &Notice) -> Option<(Text, Message)> {
    Some(match notice {
        Notice::BrokenLink(LinkError::Turn { before, .. }) if !before.game.turns().is_empty() => {
            (msg!("Open up to there"), Message::Exit(Exit::Game(before.clone())))
        }
        Notice::Displaced(session) => {
            (msg!("Back to it"), Message::Exit(Exit::Resume(session.saved().id)))
        }
        Notice::TryLevel(level) => (msg!("Let's play"), Message::TryLevel(*level)),
        Notice::CannotSave => {
            (msg!("Export all"), Message::Open(Layer::of(Screen::History, Subject::Export)))
        }
        Notice::ScreenFailed => (msg!("Try again"), Message::RetryFullBuild),
        _ => return None,
    })
}

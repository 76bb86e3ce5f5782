//! Messages that stay until they are dismissed, each with the button that answers it.

use yew::prelude::*;

use super::status::TRY_AGAIN;
use super::{Message, Page};
use crate::play::Notice;
use crate::play::link::LinkError;
use crate::texts::{Text, notices, text};
use crate::ui::bridge::Reply;
use crate::ui::controls::icon_button;
use crate::ui::icon::Icon;

pub fn view(page: &Page) -> Html {
    let level = page.session.saved().against_computer().map(|(_, level)| level);
    let one = |notice: &Notice| {
        let (class, role) = match notice {
            Notice::TryLevel(_) => ("notice good", "status"),
            Notice::Displaced(_) | Notice::Diverged | Notice::Forked => ("notice", "status"),
            Notice::BrokenLink(_) => ("notice bad", "alert"),
            _ => ("notice warn", "alert"),
        };
        let dismiss = page.on_click(Message::Dismiss(notice.clone()));
        html! {
            <div {class}>
                <p {role}>{ notices::notice(page.settings.language, notice, level) }</p>
                if let Some((label, message)) = answer(notice) {
                    { page.button("button", None, label, message) }
                }
                { icon_button(Icon::CLOSE, page.say(text!("Dismiss", "Kapat")), true, dismiss) }
            </div>
        }
    };
    html! { <div class="notices" aria-live="polite">{ for page.notices.iter().map(one) }</div> }
}

fn answer(notice: &Notice) -> Option<(Text, Message)> {
    Some(match notice {
        Notice::BrokenLink(LinkError::Turn { before, .. }) if !before.game.turns().is_empty() => (
            text!("Open up to there", "O hamleye kadar aç"),
            Message::Reply(Reply::Open((**before).clone())),
        ),
        Notice::Displaced(session) => {
            (text!("Back to it", "O oyuna dön"), Message::Reply(Reply::Resume(session.saved().id)))
        }
        Notice::TryLevel(level) => (text!("Let's play", "Oynayalım"), Message::TryLevel(*level)),
        Notice::ScreenFailed => (TRY_AGAIN, Message::RetryScreen),
        _ => return None,
    })
}

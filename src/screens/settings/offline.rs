//! How much of the game is ready for offline play, and the button that fetches the rest.

use engine::Level;
use game::site::{self, Pack};
use gloo::timers::callback::Timeout;
use rules::Variant;
use texts::{Text, msg};
use yew::prelude::*;

use super::download::{Downloads, Stage};
use super::whole_pack;
use crate::browser::offline::{OfflineCopy, check_copy};
use crate::screens::{ScreenProps, use_screen_model};
use crate::widgets::hooks::{send_after, send_later};
use crate::widgets::icon::Icon;

/// The caches send no news, so they are looked into this often.
const CHECK_MS: u32 = 1000;

#[derive(PartialEq, Properties)]
pub struct OfflineProps {
    pub screen: ScreenProps,
    pub variant: Variant,
}

#[derive(Default)]
struct State {
    found: Option<(Variant, OfflineCopy)>,
    /// The game whose pack was last found to be kept whole.
    kept_pack: Option<Variant>,
    next_check: Option<Timeout>,
}

enum Message {
    Check {
        retry: bool,
    },
    Found(Variant, OfflineCopy),
    FoundPack(Option<Variant>),
    /// With the pack, if one is given.
    Download(Option<Pack>),
    /// The download has come further, or has ended.
    Progress,
}

impl State {
    fn update(
        &mut self,
        message: Message,
        variant: Variant,
        downloads: &Downloads,
        send: &Callback<Message>,
    ) {
        match message {
            Message::Check { retry } => {
                send_later(send, async move {
                    Message::Found(variant, check_copy(variant, retry).await)
                });
                if let Some(Pack { game, .. }) = site::pack(variant.into()) {
                    send_later(send, async move {
                        Message::FoundPack(whole_pack::is_kept(game).await.then_some(variant))
                    });
                }
                self.next_check = Some(send_after(send, CHECK_MS, Message::Check { retry: false }));
            }
            Message::Found(variant, copy) => self.found = Some((variant, copy)),
            Message::FoundPack(kept) => self.kept_pack = kept,
            Message::Download(pack) => {
                let downloads = downloads.clone();
                // What came before the service worker took charge would not be kept.
                send_later(send, async move {
                    let copy = check_copy(variant, true).await;
                    downloads.data.start(variant);
                    if let Some(pack) = pack {
                        downloads.pack(pack.game).start(pack);
                    }
                    Message::Found(variant, copy)
                });
                self.found.get_or_insert((variant, OfflineCopy::Saving));
            }
            Message::Progress
                if matches!(downloads.data.stage(variant), Some(Stage::Running(_))) => {}
            Message::Progress => {
                self.update(Message::Check { retry: false }, variant, downloads, send)
            }
        }
    }
}

#[component]
pub fn Offline(&OfflineProps { ref screen, variant }: &OfflineProps) -> Html {
    let (language, downloads) = (screen.language(), &screen.services.downloads);
    let (state, send) = use_screen_model(
        screen,
        |send| {
            downloads.data.watch(send.reform(|()| Message::Progress));
            State::default()
        },
        move |state, message, screen, send| {
            state.update(message, variant, &screen.services.downloads, send)
        },
    );
    let state = state.borrow();
    use_effect_with(variant, {
        let (send, retry) = (send.clone(), state.next_check.is_none());
        move |_| send.emit(Message::Check { retry })
    });
    let (pack, has_pack) = (site::pack(variant.into()), state.kept_pack == Some(variant));
    let pack_stage = pack.and_then(|pack| downloads.pack(pack.game).stage());
    let stages = [pack_stage, downloads.data.stage(variant)].into_iter().flatten();
    let stage = stages.min_by_key(|stage| match stage {
        Stage::Running(_) => 0,
        Stage::Failed => 1,
        Stage::Complete => 2,
    });
    let copy = state.found.filter(|&(of, _)| of == variant).map(|(_, copy)| copy);
    let download = |label: &str, pack| {
        let start = send.reform(move |_| Message::Download(pack));
        html! {
            <button type="button" class="button" onclick={start}>
                { Icon::DOWNLOAD.view() }<span>{ label }</span>
            </button>
        }
    };
    let with_pack = |offer: Pack| {
        let label = msg!("Download all, with the solution ({0} MB more)");
        download(&label.with(language, &[&offer.bytes.div_ceil(1_000_000)]), Some(offer))
    };
    let awaits_pack = pack.is_some() && !has_pack && !Level::Unbeatable.is_offered_in(variant);
    let words = match (copy, stage) {
        (Some(OfflineCopy::Whole), _)
            if has_pack && pack.is_some_and(|it| it.game.packs_broken_mills) =>
        {
            msg!("Every level, and the exact value of every position, is ready offline.")
        }
        (Some(OfflineCopy::Whole), _) if pack_stage == Some(Stage::Failed) => words(None, stage),
        (Some(OfflineCopy::Whole), None | Some(Stage::Complete)) if awaits_pack => {
            msg!("Every level is ready to play offline, but Unbeatable needs the solution.")
        }
        _ => words(copy, stage),
    };
    html! {
        <div class="field">
            if copy != Some(OfflineCopy::Impossible) {
                { download(msg!("Download all for offline play").get(language), None) }
                { for pack.filter(|_| !has_pack).map(with_pack) }
            }
            if let Some(Stage::Running(progress)) = stage { { progress.view(language) } }
            <span class="muted" role="status">{ words.get(language) }</span>
        </div>
    }
}

/// Only the caches can say that anything is ready: a finished download may not have been kept.
fn words(copy: Option<OfflineCopy>, stage: Option<Stage>) -> Text {
    match (copy, stage) {
        (Some(OfflineCopy::Impossible), _) => msg!(
            "Here the game needs a connection. Offline play takes an https address and a browser that may keep site data."
        ),
        (Some(OfflineCopy::Full), _) => msg!(
            "The browser has no room to keep it all for offline play. Free some space and try again."
        ),
        (_, Some(Stage::Running(_))) => msg!("Downloading…"),
        (Some(OfflineCopy::Whole), _) => msg!("Every level of this game is ready to play offline."),
        (Some(OfflineCopy::Failed), _) | (_, Some(Stage::Failed)) => {
            msg!("The download did not finish. Check your connection and try again.")
        }
        (Some(OfflineCopy::Saving), _) => {
            msg!("Saving the game for offline play…")
        }
        (Some(OfflineCopy::Playable), _) => {
            msg!("The game works offline. The strongest levels fetch their data as they need it.")
        }
        (None, _) => msg!("The strongest levels fetch their data as they need it."),
    }
}

//! How much of the game is ready for offline play, and the button that fetches the rest.

use gloo::timers::callback::Timeout;
use rules::Variant;
use texts::{Locale, Text, msg};
use yew::prelude::*;

use super::download::{self, Stage};
use super::whole_pack::{self, Offer};
use crate::kit::build_files::{OfflineCopy, check_copy};
use crate::kit::icon::Icon;

/// The caches send no news, so they are looked into this often.
const CHECK_MS: u32 = 1000;

#[derive(PartialEq, Properties)]
pub struct OfflineProps {
    pub language: Locale,
    pub variant: Variant,
}

#[derive(Default)]
pub struct Offline {
    found: Option<(Variant, OfflineCopy)>,
    has_pack: bool,
    next_check: Option<Timeout>,
}

pub enum Step {
    Check {
        retry: bool,
    },
    Found(Variant, OfflineCopy),
    FoundPack(bool),
    /// With the pack, if one is given.
    Download(Option<Offer>),
    /// The download has come further, or has ended.
    Progress,
}

impl Component for Offline {
    type Message = Step;
    type Properties = OfflineProps;

    fn create(ctx: &Context<Self>) -> Self {
        ctx.link().send_message(Step::Check { retry: true });
        download::watch(ctx.link().callback(|()| Step::Progress));
        Self::default()
    }

    fn changed(&mut self, ctx: &Context<Self>, _: &OfflineProps) -> bool {
        ctx.link().send_message(Step::Check { retry: false });
        true
    }

    fn update(&mut self, ctx: &Context<Self>, step: Step) -> bool {
        let (link, variant) = (ctx.link().clone(), ctx.props().variant);
        match step {
            Step::Check { retry } => {
                link.send_future(
                    async move { Step::Found(variant, check_copy(variant, retry).await) },
                );
                if pack_on_offer(variant).is_some() {
                    link.send_future(async { Step::FoundPack(whole_pack::is_kept().await) });
                }
                let check = move || link.send_message(Step::Check { retry: false });
                self.next_check = Some(Timeout::new(CHECK_MS, check));
                return false;
            }
            Step::Found(variant, copy) => self.found = Some((variant, copy)),
            Step::FoundPack(is_kept) => self.has_pack = is_kept,
            Step::Download(pack) => {
                // What came before the service worker took charge would not be kept.
                link.send_future(async move {
                    let copy = check_copy(variant, true).await;
                    download::start(variant);
                    pack.into_iter().for_each(whole_pack::start);
                    Step::Found(variant, copy)
                });
                self.found.get_or_insert((variant, OfflineCopy::Saving));
            }
            Step::Progress if matches!(download::stage(variant), Some(Stage::Running(_))) => {}
            Step::Progress => link.send_message(Step::Check { retry: false }),
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let &OfflineProps { language, variant } = ctx.props();
        let pack = pack_on_offer(variant);
        let stages =
            [pack.and(whole_pack::stage()), download::stage(variant)].into_iter().flatten();
        let stage = stages.min_by_key(|stage| match stage {
            Stage::Running(_) => 0,
            Stage::Failed => 1,
            Stage::Complete => 2,
        });
        let copy = self.found.filter(|&(of, _)| of == variant).map(|(_, copy)| copy);
        let download = |label: &str, pack| {
            let start = ctx.link().callback(move |_| Step::Download(pack));
            html! {
                <button type="button" class="button" onclick={start}>
                    { Icon::DOWNLOAD.view() }<span>{ label }</span>
                </button>
            }
        };
        let with_pack = |offer: Offer| {
            let label = msg!("Download all, with the whole solution ({0} MB more)");
            download(&label.with(language, &[&offer.bytes.div_ceil(1_000_000)]), Some(offer))
        };
        let words = match (copy, stage) {
            (Some(OfflineCopy::Whole), _) if pack.is_some() && self.has_pack => {
                msg!("Every level, and the exact value of every position, is ready offline.")
            }
            (Some(OfflineCopy::Whole), _)
                if pack.and(whole_pack::stage()) == Some(Stage::Failed) =>
            {
                words(None, stage)
            }
            _ => words(copy, stage),
        };
        html! {
            <div class="field">
                if copy != Some(OfflineCopy::Impossible) {
                    { download(msg!("Download all for offline play").get(language), None) }
                    { for pack.filter(|_| !self.has_pack).map(with_pack) }
                }
                if let Some(Stage::Running(progress)) = stage { { progress.view(language) } }
                <span class="muted" role="status">{ words.get(language) }</span>
            </div>
        }
    }
}

fn pack_on_offer(variant: Variant) -> Option<Offer> {
    whole_pack::offer().filter(|_| variant == Variant::Nine)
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

//! The button that fetches all of a game's data, for the strongest levels to play offline.

use yew::prelude::*;

use crate::rules::Variant;
use crate::texts::{Language, text};
use crate::ui::app::{Download, Message, Stage};
use crate::ui::controls::button;
use crate::ui::icon::Icon;

pub fn view(
    language: Language,
    variant: Variant,
    download: Option<Download>,
    send: &Callback<Message>,
) -> Html {
    let stage =
        download.filter(|download| download.variant == variant).map(|download| download.stage);
    let words = match stage {
        None => text!(
            "The strongest levels fetch their data as they need it.",
            "En güçlü seviyeler verilerini gerektikçe indirir."
        ),
        Some(Stage::Running(_)) => text!("Downloading…", "İndiriliyor…"),
        Some(Stage::Complete) => text!(
            "Every level of this game is ready to play offline.",
            "Bu oyunun bütün seviyeleri çevrimdışı oynanmaya hazır."
        ),
        Some(Stage::Failed) => text!(
            "The download did not finish. Check your connection and try again.",
            "İndirme tamamlanamadı. Bağlantını kontrol edip yeniden dene."
        ),
    };
    let label =
        text!("Download all for offline play", "Çevrimdışı oyun için hepsini indir").get(language);
    html! {
        <div class="field">
            { button("button", Some(Icon::DOWNLOAD), label, send.reform(move |_| Message::Download(variant))) }
            if let Some(Stage::Running(progress)) = stage { { progress.view(language) } }
            <span class="muted" role="status">{ words.get(language) }</span>
        </div>
    }
}

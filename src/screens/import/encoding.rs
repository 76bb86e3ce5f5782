//! The choice of a file's encoding, for when its bytes are not the text that they were taken for.

use record::Encoding;
use texts::{Locale, msg};
use yew::prelude::*;

use crate::widgets::controls::select;

/// Those that records are saved in, each with letters that it is known by.
const OFFERED: [(&str, &str); 14] = [
    ("utf-8", ""),
    ("windows-1254", "ç ğ ı ş"),
    ("windows-1252", "é ñ ß"),
    ("windows-1250", "ő ű ă ł"),
    ("windows-1251", "Кириллица"),
    ("koi8-r", "Кириллица"),
    ("windows-1253", "Ελληνικά"),
    ("windows-1256", "العربية"),
    ("gbk", "简体中文"),
    ("big5", "繁體中文"),
    ("shift_jis", "日本語"),
    ("euc-kr", "한국어"),
    ("utf-16le", ""),
    ("utf-16be", ""),
];

/// `had_errors` says that some bytes are no text in `used`.
pub fn choice(
    used: &'static Encoding,
    had_errors: bool,
    language: Locale,
    on_change: Callback<&'static Encoding>,
) -> Html {
    let known = OFFERED.iter().filter_map(|(label, letters)| {
        let encoding = Encoding::for_label(label.as_bytes())?;
        Some((encoding, format!("{} {letters}", encoding.name()).trim_end().to_owned()))
    });
    let (encodings, names): (Vec<_>, Vec<_>) = known.unzip();
    let chosen = encodings.iter().position(|&encoding| encoding == used);
    // Translators: {0} is the name of a text encoding, such as UTF-8.
    let cause = msg!(
        "Some of this file is not text in {0}, so names and comments may be garbled. Choose the encoding that it was saved in."
    );
    html! {
        <div class="stack">
            <div role="status">
                if had_errors { <p class="notice warn">{ cause.with(language, &[&used.name()]) }</p> }
            </div>
            { select(msg!("Text encoding").get(language), names, chosen, on_change.reform(move |index: usize| encodings[index])) }
        </div>
    }
}

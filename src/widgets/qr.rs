//! A link as a QR code.

use std::fmt::Write;

use qrcodegen::{QrCode, QrCodeEcc};
use texts::{Locale, msg};
use yew::prelude::*;

use super::controls::button;
use super::icon::Icon;
use super::report::Report;
use crate::browser::files;

/// The blank border that scanners need, in modules.
const QUIET_ZONE: i32 = 4;

/// With a button that saves it. Nothing if the text is too long for any QR code.
pub fn view(text: &str, label: &'static str, language: Locale) -> Option<Html> {
    Some(html! { <>{ picture(text, label)? }<Saver text={text.to_owned()} {language} /></> })
}

/// Dark on white in every theme, for scanners.
pub fn picture(text: &str, label: &'static str) -> Option<Html> {
    let (side, path) = drawn(text)?;
    Some(html! {
        <svg class="qr" viewBox={format!("0 0 {side} {side}")} role="img" aria-label={label}>
            <path d={path} />
        </svg>
    })
}

#[derive(PartialEq, Properties)]
pub struct SaverProps {
    pub text: String,
    pub language: Locale,
}

#[component]
pub fn Saver(&SaverProps { ref text, language }: &SaverProps) -> Html {
    let has_failed = use_state(|| false);
    let (text, note) = (text.clone(), has_failed.setter());
    let onclick = Callback::from(move |_| note.set(save(&text).is_none()));
    let failure = Report::Bad(msg!("The browser could not make the file.").get(language).into());
    html! {
        <>
            { button("button quiet qr-saver", Some(Icon::DOWNLOAD), msg!("Save QR code (SVG)").get(language), onclick) }
            if *has_failed { { Report::view(Some(&failure)) } }
        </>
    }
}

fn save(text: &str) -> Option<()> {
    let (side, path) = drawn(text)?;
    let svg = format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {side} {side}" width="{side}mm" height="{side}mm" shape-rendering="crispEdges"><rect width="{side}" height="{side}" fill="#fff"/><path d="{path}"/></svg>"##
    );
    files::download("dokuz-tas-qr.svg", &files::blob(&svg, "image/svg+xml").ok()?).ok()
}

/// Its side in modules, and the path of the dark ones.
fn drawn(text: &str) -> Option<(i32, String)> {
    let code = QrCode::encode_text(text, QrCodeEcc::Low).ok()?;
    let mut path = String::new();
    for y in 0..code.size() {
        for x in (0..code.size()).filter(|&x| code.get_module(x, y)) {
            let _ = write!(path, "M{} {}h1v1h-1z", x + QUIET_ZONE, y + QUIET_ZONE);
        }
    }
    Some((code.size() + 2 * QUIET_ZONE, path))
}

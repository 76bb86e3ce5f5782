//! A link as a QR code.

use std::fmt::Write;

use qrcodegen::{QrCode, QrCodeEcc};
use yew::prelude::*;

/// The blank border that scanners need, in modules.
const QUIET_ZONE: i32 = 4;

/// Nothing if the text is too long for any QR code. Dark on white in every theme, for scanners.
pub fn view(text: &str, label: &'static str) -> Option<Html> {
    let code = QrCode::encode_text(text, QrCodeEcc::Low).ok()?;
    let side = code.size() + 2 * QUIET_ZONE;
    Some(html! {
        <svg class="qr" viewBox={format!("0 0 {side} {side}")} role="img" aria-label={label}>
            <path d={dark_modules(&code)} />
        </svg>
    })
}

fn dark_modules(code: &QrCode) -> String {
    let mut path = String::new();
    for y in 0..code.size() {
        for x in (0..code.size()).filter(|&x| code.get_module(x, y)) {
            let _ = write!(path, "M{} {}h1v1h-1z", x + QUIET_ZONE, y + QUIET_ZONE);
        }
    }
    path
}

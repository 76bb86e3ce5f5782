//! The game's own page, which holds all that it needs to paint the empty board.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use game::drawing::{self, ART};
use rules::{Notation, Rules};
use sha2::{Digest, Sha256};
use texts::Locale;

use crate::address::Site;

pub fn filled(page: &str, styles: &str, script: &str, site: &Site) -> String {
    let right_to_left = Locale::all().filter(|it| it.is_right_to_left()).map(Locale::id);
    let (styles, script) = (styles.trim(), script.trim());
    [
        ("<template>@ADDRESSES@</template>", site.head("").into_string()),
        ("@RIGHT_TO_LEFT@", Vec::from_iter(right_to_left).join(" ")),
        ("@ART@", art()),
        ("@CLOTH@", drawing::cloth(Rules::default().board(), false, Notation::Letters)),
        ("@STYLES_HASH@", hash(styles)),
        ("@SCRIPT_HASH@", hash(script)),
        ("@STYLES@", styles.to_owned()),
        ("@SCRIPT@", script.to_owned()),
    ]
    .iter()
    .fold(page.to_owned(), |page, (gap, text)| page.replace(gap, text))
}

/// Without the file's indentation.
pub fn art() -> String {
    ART.lines().map(str::trim).collect()
}

/// As a content security policy names an inline text.
fn hash(text: &str) -> String {
    format!("'sha256-{}'", STANDARD.encode(Sha256::digest(text)))
}

//! One language's texts.

use std::collections::BTreeMap;
use std::error::Error;

use icu_locale_core::LanguageIdentifier;
use icu_plurals::PluralRules;

/// Past this count, every language's plural form depends on the last two digits alone.
const COUNTS: u32 = 200;
/// Texts that only these files use are left out of the first load.
const LATE_SOURCES: [&str; 10] = [
    "crates/site/",
    "src/embed/",
    "src/widgets/qr.rs",
    "src/screens/",
    "src/live/",
    "crates/game/src/learning/",
    "crates/game/src/openings/",
    "crates/game/src/wording/coach/faults.rs",
    "crates/game/src/wording/coach/lines.rs",
    "crates/game/src/wording/history.rs",
];

pub struct Catalogue {
    pub(crate) id: String,
    pub(crate) is_model_translated: bool,
    /// For each count below [`COUNTS`], the digit of its plural form.
    pub(crate) plurals: String,
    /// By key: the English, after its context and `\u{4}` if it has one.
    pub(crate) texts: BTreeMap<String, Entry>,
}

pub(crate) struct Entry {
    /// One, or one for each plural form. There are none if it is untranslated or marked fuzzy.
    pub forms: Vec<String>,
    pub is_plural: bool,
    pub is_late: bool,
}

impl Catalogue {
    /// `id` is the language's tag, and `po` the text of its file.
    pub fn parse(id: &str, po: &str) -> Result<Self, Box<dyn Error>> {
        // polib misreads spaces around a line, and panics on the empty comment that editors write.
        let lines: Vec<&str> = po.lines().map(str::trim).filter(|&line| line != "#").collect();
        let po = polib::po_file::parse_from_reader(lines.join("\n").as_bytes())?;
        let texts = po.messages().map(|message| {
            let context = message.msgctxt().filter(|context| !context.is_empty());
            let key = context.map(|context| format!("{context}\u{4}")).unwrap_or_default();
            let mut forms = match message.msgstr() {
                Ok(text) => vec![text.to_owned()],
                Err(_) => message.msgstr_plural().cloned().unwrap_or_default(),
            };
            if message.is_fuzzy() || forms.iter().any(String::is_empty) {
                forms.clear();
            }
            let is_late = |file: &str| LATE_SOURCES.iter().any(|late| file.starts_with(late));
            let is_late = message.source().split_whitespace().all(is_late);
            (key + message.msgid(), Entry { forms, is_plural: message.is_plural(), is_late })
        });
        Ok(Self {
            id: id.to_owned(),
            is_model_translated: po.metadata.language_team == "model-translated",
            plurals: plurals(id)?,
            texts: texts.collect(),
        })
    }

    /// The forms of a text, if it is translated.
    pub(crate) fn forms(&self, key: &str) -> Option<&[String]> {
        self.texts.get(key).map(|entry| &entry.forms[..]).filter(|forms| !forms.is_empty())
    }

    pub(crate) fn plural_forms(&self) -> usize {
        self.plurals.bytes().max().map_or(0, |digit| usize::from(digit - b'0') + 1)
    }
}

/// By the Unicode CLDR's rules. The forms are those that whole numbers take, in its order.
fn plurals(id: &str) -> Result<String, Box<dyn Error>> {
    let language: LanguageIdentifier = id.parse()?;
    let rules = PluralRules::try_new_cardinal(language.into())?;
    let categories = Vec::from_iter((0..COUNTS).map(|count| rules.category_for(count) as u8));
    let mut used = categories.clone();
    used.sort_unstable();
    used.dedup();
    let form = |category| char::from(b'0' + used.partition_point(|&other| other < category) as u8);
    Ok(categories.into_iter().map(form).collect())
}

//! The catalogues as Rust tables, as files for the page, and as the words of `index.html`.

use std::fmt::Write;

use crate::faults::fault;
use crate::{Catalogue, Catalogues};

const NAME: &str = "the language's own name\u{4}English";
const DIRECTION: &str = "writing direction: ltr or rtl\u{4}ltr";
/// The languages that a page shows before any catalogue has come.
const FIRST_LANGUAGES: [&str; 2] = ["tr", "en"];

impl Catalogues {
    /// The tables that the crate `texts` includes.
    pub fn rust(&self) -> String {
        let mut rust = String::from("pub(super) static LANGUAGES: &[Language] = &[\n");
        for language in &self.languages {
            let (id, is_model_translated) = (&language.id, language.is_model_translated);
            let word = |key| language.forms(key).map_or(id.as_str(), |forms| &forms[0]);
            let (name, is_right_to_left) = (word(NAME), word(DIRECTION) == "rtl");
            let _ = writeln!(
                rust,
                "Language {{ id: {id:?}, name: {name:?}, is_right_to_left: {is_right_to_left}, \
                 is_model_translated: {is_model_translated} }},"
            );
        }
        let english = self.english();
        let texts = english.texts.iter().map(|(key, entry)| (key, entry.forms.join("\t")));
        let compiled = self.languages.iter().map(|language| self.compiled(language, true));
        let _ = write!(
            rust,
            "];\npub(super) const ENGLISH: &[(&str, &str)] = &{:?};\n\
             pub(super) const ENGLISH_PLURALS: &str = {:?};\n\
             #[cfg(not(target_arch = \"wasm32\"))]\n\
             pub(super) static COMPILED: &[&str] = &{:?};\n",
            Vec::from_iter(texts),
            english.plurals,
            Vec::from_iter(compiled),
        );
        rust
    }

    /// The name and the text of each file that the page may fetch. English is in its programs.
    pub fn files(&self) -> Vec<(String, String)> {
        let both = |language: &Catalogue| {
            [("board", false), ("all", true)].map(|(part, is_whole)| {
                (format!("{}.{part}.txt", language.id), self.compiled(language, is_whole))
            })
        };
        self.languages[1..].iter().flat_map(both).collect()
    }

    fn compiled(&self, language: &Catalogue, is_whole: bool) -> String {
        let line = |(key, entry): (&String, &crate::catalogue::Entry)| {
            let is_sound = fault(self.english(), language, key).is_none();
            let forms = language.forms(key).filter(|_| is_sound && (is_whole || !entry.is_late));
            forms.unwrap_or_default().join("\t") + "\n"
        };
        let lines: String = self.english().texts.iter().map(line).collect();
        format!("{}\n{lines}", language.plurals)
    }

    /// Fills in each `{{text}}` of a page, with its number for the start-up script to translate it by, and
    /// `@LANGUAGES@` with the ids of the languages.
    pub fn page(&self, html: &str) -> Result<String, String> {
        let ids: Vec<_> = self.languages.iter().map(|language| language.id.as_str()).collect();
        let html = html.replace("@LANGUAGES@", &ids.join(" "));
        let mut pieces = html.split("{{");
        let mut page = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            let (key, rest) = piece.split_once("}}").ok_or("a {{ is never closed")?;
            let number = self.english().texts.keys().position(|known| known == key);
            let number = number.ok_or_else(|| format!("“{key}” is not in en.po"))?;
            let in_language = |id| {
                let language = self.languages.iter().find(|language| language.id == id)?;
                let text = language.forms(key)?[0].replace('&', "&amp;").replace('<', "&lt;");
                Some(format!("<span lang=\"{id}\">{text}</span>"))
            };
            let texts: Vec<_> = FIRST_LANGUAGES.into_iter().filter_map(in_language).collect();
            let _ = write!(page, "<span data-text=\"{number}\">{}</span>{rest}", texts.join(" "));
        }
        Ok(page)
    }
}

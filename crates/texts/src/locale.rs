//! A language that the game speaks, and its translations.

use std::sync::OnceLock;

use super::tables::{ENGLISH, ENGLISH_PLURALS, LANGUAGES, Language};
use super::{Text, msg};

/// The lines of each language's compiled catalogue, once it is at hand.
static LINES: [OnceLock<Vec<&'static str>>; LANGUAGES.len()] =
    [const { OnceLock::new() }; LANGUAGES.len()];

/// The build script reads these two from each catalogue, for the table of languages.
const _: [Text; 2] =
    [msg!("the language's own name", "English"), msg!("writing direction: ltr or rtl", "ltr")];

/// A language that has a catalogue. The default is English.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Locale(u8);

impl Locale {
    /// The language of the source, which stands in wherever a translation is not at hand.
    pub const ENGLISH: Self = Self(0);

    /// English, and then the others in the order of their ids.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..LANGUAGES.len() as u8).map(Self)
    }

    /// The language of a tag such as `tr` or `en-GB`.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let with_id = |id: &str| Self::all().find(|locale| locale.id().eq_ignore_ascii_case(id));
        with_id(tag).or_else(|| with_id(tag.split('-').next()?))
    }

    /// The name of its catalogue, as `lang` attributes and links write it.
    pub fn id(self) -> &'static str {
        self.language().id
    }

    /// Its name in itself.
    pub fn name(self) -> &'static str {
        self.language().name
    }

    /// Whether it is written from right to left.
    pub fn is_right_to_left(self) -> bool {
        self.language().is_right_to_left
    }

    /// What stands between the facts of a line. In the Arabic script, a raised dot is a zero.
    pub fn separator(self) -> &'static str {
        if self.is_right_to_left() { "، " } else { " · " }
    }

    /// Whether a language model translated it.
    pub fn is_model_translated(self) -> bool {
        self.language().is_model_translated
    }

    /// Whether its texts are at hand. In a browser they first have to be installed.
    pub fn is_loaded(self) -> bool {
        self == Self::ENGLISH || self.lines().is_some()
    }

    /// Takes in a compiled catalogue of this build, and tells whether it was one.
    pub fn install(self, compiled: String) -> bool {
        let is_whole = compiled.ends_with('\n')
            && compiled.lines().count() == 1 + ENGLISH.len()
            && compiled.find('\n') == Some(ENGLISH_PLURALS.len());
        if is_whole {
            LINES[self.index()].get_or_init(|| compiled.leak().lines().collect());
        }
        is_whole
    }

    /// A text's forms between tabs, and the table that gives each count its form.
    pub(super) fn translation(self, number: u16) -> Option<(&'static str, &'static str)> {
        let lines = self.lines()?;
        let forms = lines.get(usize::from(number) + 1).filter(|forms| !forms.is_empty())?;
        Some((forms, lines[0]))
    }

    fn lines(self) -> Option<&'static [&'static str]> {
        let lines = &LINES[self.index()];
        #[cfg(not(target_arch = "wasm32"))]
        lines.get_or_init(|| super::tables::COMPILED[self.index()].lines().collect());
        lines.get().map(Vec::as_slice)
    }

    fn language(self) -> &'static Language {
        &LANGUAGES[self.index()]
    }

    fn index(self) -> usize {
        usize::from(self.0)
    }
}

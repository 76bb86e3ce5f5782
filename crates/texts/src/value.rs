//! What fills the gaps of a text: numbers in the reader's digits, and words that keep their order.

use super::Locale;

/// Something that can stand inside a sentence of any language.
pub trait Value {
    /// How it is written there.
    fn written(&self, language: Locale) -> String;

    /// The number that chooses a plural form, if it is a whole number.
    fn count(&self) -> Option<usize> {
        None
    }
}

/// A number with one decimal place, in tenths.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tenths(pub u32);

impl Value for Tenths {
    fn written(&self, language: Locale) -> String {
        number(language, f64::from(self.0) / 10.0)
    }
}

macro_rules! whole_numbers {
    ($($kind:ty)*) => {$(
        impl Value for $kind {
            fn written(&self, language: Locale) -> String {
                number(language, *self as f64)
            }

            fn count(&self) -> Option<usize> {
                Some(*self as usize)
            }
        }
    )*};
}

whole_numbers!(u8 u16 u32 usize);

/// Where it or the sentence runs from right to left, it is isolated, so neither reorders the other.
impl Value for &str {
    fn written(&self, language: Locale) -> String {
        let is_right_to_left = |letter| ('\u{590}'..='\u{8ff}').contains(&letter);
        // Its own gaps are isolated too, and may leave no letter to tell its direction by.
        if language.is_right_to_left() && self.contains('\u{2068}') {
            format!("\u{2067}{self}\u{2069}")
        } else if !self.is_empty()
            && (language.is_right_to_left() || self.contains(is_right_to_left))
        {
            format!("\u{2068}{self}\u{2069}")
        } else {
            (*self).to_owned()
        }
    }
}

impl Value for String {
    fn written(&self, language: Locale) -> String {
        self.as_str().written(language)
    }
}

/// By the browser's `Intl`. A formatter is slow to make, so the last one is kept.
#[cfg(target_arch = "wasm32")]
fn number(language: Locale, number: f64) -> String {
    use std::cell::RefCell;

    use js_sys::{Array, Function, Intl, Object, Reflect};

    thread_local!(static FORMATTER: RefCell<Option<(Locale, Function)>> = const { RefCell::new(None) });
    FORMATTER.with_borrow_mut(|kept| {
        kept.take_if(|(of, _)| *of != language);
        let (_, format) = kept.get_or_insert_with(|| {
            // Most of them name something, such as a line or a puzzle.
            let options = Object::new();
            let _ = Reflect::set(&options, &"useGrouping".into(), &false.into());
            (
                language,
                Intl::NumberFormat::new(&Array::of1(&language.id().into()), &options).format(),
            )
        });
        let written = format.call1(format, &number.into());
        written.ok().and_then(|written| written.as_string()).unwrap_or_default()
    })
}

#[cfg(not(target_arch = "wasm32"))]
fn number(_: Locale, number: f64) -> String {
    number.to_string()
}

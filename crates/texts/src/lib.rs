//! The texts of every language. See `CONTRIBUTING.md`.
//!
//! The source names a text by its English, with `msg!("Undo")` or `plural!("{0} turn", "{0} turns")`.
//! The translations are the gettext catalogues in `static/texts`, compiled by the build script.
//!
//! ```
//! use dokuz_tas_texts::{Locale, msg};
//!
//! assert_eq!(msg!("Undo").get(Locale::from_tag("tr-TR").unwrap()), "Geri al");
//! ```

mod locale;
mod text;
mod value;

/// What the build script makes of the catalogues.
mod tables {
    pub(super) struct Language {
        pub id: &'static str,
        pub name: &'static str,
        pub is_right_to_left: bool,
        pub is_model_translated: bool,
    }

    include!(concat!(env!("OUT_DIR"), "/catalogues.rs"));
}

pub use locale::Locale;
pub use text::{Source, Text};
pub use value::{Tenths, Value};

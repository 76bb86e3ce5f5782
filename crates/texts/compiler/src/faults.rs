//! What is wrong with a catalogue, judged against the English.

use std::collections::BTreeSet;

use crate::{Catalogue, Catalogues};

impl Catalogues {
    /// Each missing or unused text, and each whose gaps or plural forms are wrong.
    pub fn faults(&self) -> Vec<String> {
        let mut faults = Vec::new();
        for language in &self.languages {
            let keys = self.english().texts.keys().chain(language.texts.keys());
            for key in keys.collect::<BTreeSet<_>>() {
                let text = key.replace('\u{4}', ": ");
                let fault = fault(self.english(), language, key);
                faults.extend(fault.map(|fault| format!("{}.po: “{text}” {fault}", language.id)));
            }
        }
        faults
    }
}

pub(crate) fn fault(english: &Catalogue, language: &Catalogue, key: &str) -> Option<&'static str> {
    let Some(original) = english.texts.get(key) else { return Some("is not used") };
    let Some(forms) = language.forms(key) else { return Some("is missing") };
    if forms.len() != if original.is_plural { language.plural_forms() } else { 1 } {
        return Some("has the wrong number of plural forms");
    }
    if forms.iter().any(|form| form.contains(['\t', '\n', '\r'])) {
        return Some("has a tab or a line break");
    }
    let wanted = gaps(original.forms.last().map_or(key, String::as_str));
    let is_sound = |(index, form): (usize, &String)| {
        // A form that serves a single count may spell that count out.
        let counts = language.plurals.bytes().filter(|&digit| usize::from(digit - b'0') == index);
        let may_omit = usize::from(original.is_plural && counts.count() == 1);
        gaps(form).is_subset(&wanted) && gaps(form).len() + may_omit >= wanted.len()
    };
    (!forms.iter().enumerate().all(is_sound)).then_some("has other gaps than the English")
}

/// What stands in each pair of curly brackets.
fn gaps(text: &str) -> BTreeSet<&str> {
    text.split('{').skip(1).map(|rest| rest.split('}').next().unwrap_or(rest)).collect()
}

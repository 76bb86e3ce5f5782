//! What came of restoring or importing games.

use texts::{Locale, Text, msg};

use crate::history::Restored;
use crate::storage::Unreadable;

/// `added` says how many games were new.
pub fn restored(language: Locale, added: Text, restored: &Restored) -> String {
    let mut sentences = vec![added.with(language, &[&restored.added])];
    for (count, text) in [
        (restored.studies, msg!("Studies: {0}.")),
        (restored.already_here, msg!("Already here: {0}.")),
        (restored.unsaved_games, msg!("Games left out for lack of room: {0}.")),
        (
            restored.unsaved_others,
            msg!("Studies, players and progress left out for lack of room: {0}."),
        ),
    ] {
        if count > 0 {
            sentences.push(text.with(language, &[&count]));
        }
    }
    if restored.unsaved_games + restored.unsaved_others > 0 {
        sentences.push(msg!("Keep the file, since it still has them.").get(language).to_owned());
    }
    for (cause, text) in [
        (Unreadable::Damaged, msg!("Skipped as damaged: {0} (the first is on line {1}).")),
        (
            Unreadable::Newer,
            msg!("Skipped as from a newer version: {0} (the first is on line {1})."),
        ),
    ] {
        let mut lines = restored.unreadable.iter().filter(|(_, why)| *why == cause);
        if let Some((first, _)) = lines.next() {
            sentences.push(text.with(language, &[&(1 + lines.count()), first]));
        }
    }
    sentences.join(" ")
}

//! The whole history as one file, out and in.

use game::play::history::Restored;
use game::play::store::{Store, Unreadable};
use game::study::archive;
use js_sys::Uint8Array;
use texts::{Locale, Text, msg};
use wasm_bindgen_futures::JsFuture;
use web_sys::File;

use crate::extras::shelf;
use crate::kit::report::Report;
use crate::kit::{send, storage};

/// Browsers store about 5 MB for a site.
const MOST_MEGABYTES: u32 = 16;

/// It reports only a failure, since the browser shows the download.
pub fn export(store: &dyn Store, language: Locale) -> Option<Report> {
    let name = send::file_name(msg!("-history.txt").get(language));
    let file = send::blob(&archive::export(store, &shelf::open()), "text/plain");
    let sent = file.and_then(|file| send::download(&name, &file));
    sent.err()
        .map(|_| Report::Bad(msg!("The browser could not make the file.").get(language).into()))
}

pub async fn restore(file: File, language: Locale) -> Report {
    if file.size() > f64::from(MOST_MEGABYTES) * 1e6 {
        return Report::Bad(
            msg!("That file is over {0} MB, which is more than a history can hold.")
                .with(language, &[&MOST_MEGABYTES]),
        );
    }
    let Ok(buffer) = JsFuture::from(file.array_buffer()).await else {
        return Report::Bad(msg!("The file could not be read.").get(language).into());
    };
    // What is not text is no history either, and is refused as such.
    let text = record::decode_any_length(&Uint8Array::new(&buffer).to_vec()).unwrap_or_default();
    restore_text(&text, language)
}

pub fn restore_text(text: &str, language: Locale) -> Report {
    let Ok((restored, studies)) = archive::restore(&shelf::open(), text) else {
        return Report::Bad(msg!("That is not a file made by “Export all”. To open a single game’s record, use Import.").get(language).into());
    };
    storage::announce_change();
    describe(msg!("Games restored: {0}."), &restored, studies, language)
}

/// `added` says how many games were new.
pub fn describe(added: Text, restored: &Restored, studies: usize, language: Locale) -> Report {
    let mut sentences = vec![added.with(language, &[&restored.added])];
    for (count, text) in [
        (studies, msg!("Studies: {0}.")),
        (restored.already_here, msg!("Already here: {0}.")),
        (restored.unsaved, msg!("Not saved, because storage is full or denied: {0}.")),
    ] {
        sentences.extend((count > 0).then(|| text.with(language, &[&count])));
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
    let is_whole = restored.unsaved == 0 && restored.unreadable.is_empty();
    if is_whole { Report::Good(sentences.join(" ")) } else { Report::Bad(sentences.join(" ")) }
}

//! Saving the history as a file, and restoring one.

use game::history::{Restored, file};
use game::wording;
use texts::{Locale, Text, msg};
use web_sys::File;

use crate::browser::files;
use crate::screens::ScreenProps;
use crate::widgets::report::Report;

/// Browsers store about 5 MB for a site.
const MOST_MEGABYTES: usize = 16;

/// It reports only a failure, since the browser shows the download.
pub fn export(screen: &ScreenProps) -> Option<Report> {
    let language = screen.language();
    let name = files::file_name(msg!("-history.txt").get(language));
    let file = files::blob(&file::export(screen.store(), &screen.studies()), "text/plain");
    let sent = file.and_then(|file| files::download(&name, &file));
    sent.err()
        .map(|_| Report::Bad(msg!("The browser could not make the file.").get(language).into()))
}

pub async fn restore(file: &File, screen: &ScreenProps) -> Report {
    let (language, limit) = (screen.language(), MOST_MEGABYTES * 1_000_000);
    match files::read(file, limit).await {
        Some(bytes) if bytes.len() > limit => Report::Bad(
            msg!("That file is over {0} MB, which is more than a history can hold.")
                .with(language, &[&MOST_MEGABYTES]),
        ),
        Some(bytes) => restore_text(&record::decode(&bytes, None).text, screen),
        None => Report::Bad(msg!("The file could not be read.").get(language).into()),
    }
}

pub fn restore_text(text: &str, screen: &ScreenProps) -> Report {
    let language = screen.language();
    let Ok(restored) = file::restore(screen.store(), &screen.studies(), text) else {
        return Report::Bad(msg!("That is not a file made by “Export all”. To open a single game’s record, use Import.").get(language).into());
    };
    screen.note_stored();
    report(msg!("Games restored: {0}."), &restored, language)
}

/// `added` says how many games were new.
pub fn report(added: Text, restored: &Restored, language: Locale) -> Report {
    let words = wording::history::restored(language, added, restored);
    if restored.is_whole() { Report::Good(words) } else { Report::Bad(words) }
}

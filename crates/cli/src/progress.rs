//! What commands say on standard error: notes, and the progress bar of the long ones.

use std::fmt::Display;
use std::io::{self, Write};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// Writes a line. Nobody can be told that standard error is full or closed, so the work goes on.
pub(crate) fn note(line: impl Display) {
    let _ = writeln!(io::stderr(), "{line}");
}

/// It is drawn only on a terminal.
pub fn bar(length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{elapsed} [{bar:30}] about {eta} left  {wide_msg}");
    ProgressBar::new(length)
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()).progress_chars("=> "))
        .with_finish(ProgressFinish::AndClear)
}

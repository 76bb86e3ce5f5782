//! The progress bar of long commands. It is drawn on standard error, and only on a terminal.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

pub fn bar(length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{elapsed} [{bar:30}] about {eta} left  {wide_msg}");
    ProgressBar::new(length)
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()).progress_chars("=> "))
        .with_finish(ProgressFinish::AndClear)
}

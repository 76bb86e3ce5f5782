//! The lines that the session and its searches write.

use std::fmt::Display;
use std::io::{self, Write};
use std::sync::mpsc::{Receiver, Sender};

#[derive(Clone)]
pub struct Output(pub Sender<String>);

impl Output {
    pub fn say(&self, line: impl Display) {
        // The writer has then failed, and reports it.
        _ = self.0.send(line.to_string());
    }

    pub fn complain(&self, error: &anyhow::Error) {
        self.say(format_args!("info string error: {error:#}"));
    }

    pub fn warn(&self, error: &anyhow::Error) {
        self.say(format_args!("info string warning: {error:#}; playing on without it"));
    }
}

/// Writes until every [`Output`] is dropped.
pub fn write(lines: Receiver<String>, mut output: impl Write) -> io::Result<()> {
    lines.into_iter().try_for_each(|line| writeln!(output, "{line}").and_then(|()| output.flush()))
}

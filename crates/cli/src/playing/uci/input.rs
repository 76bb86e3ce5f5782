//! The thread that reads commands. It passes `stop` and `ponderhit` straight to the searches, so
//! that they never wait behind a command that waits for a search.

use std::collections::VecDeque;
use std::io::{self, BufRead};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Weak};

use super::searcher::Signal;

/// A line in lower case.
pub enum Request {
    /// The words after `go`, and both ends of its search's signals.
    Go(Vec<String>, Arc<Sender<Signal>>, Receiver<Signal>),
    Other(String, Vec<String>),
}

/// Reads up to `quit` or the end of the input.
pub fn listen(input: impl BufRead, requests: &Sender<Request>) -> io::Result<()> {
    // Each `go` that is under way or still queued.
    let mut searches: VecDeque<Weak<Sender<Signal>>> = VecDeque::new();
    for line in input.split(b'\n') {
        let line = record::decode(&line?, None).text;
        let mut words = line.split_whitespace().map(str::to_ascii_lowercase);
        let Some(command) = words.next() else { continue };
        let request = match command.as_str() {
            "stop" => {
                searches.drain(..).for_each(|search| signal(&search, Signal::Stop));
                continue;
            }
            "ponderhit" => {
                if let Some(search) = searches.back() {
                    signal(search, Signal::PonderHit);
                }
                continue;
            }
            "quit" => {
                if let Some(search) = searches.back() {
                    signal(search, Signal::Stop);
                }
                break;
            }
            "go" => {
                let (sender, receiver) = mpsc::channel();
                let sender = Arc::new(sender);
                while searches.front().is_some_and(|search| search.strong_count() == 0) {
                    searches.pop_front();
                }
                searches.push_back(Arc::downgrade(&sender));
                Request::Go(words.collect(), sender, receiver)
            }
            _ => Request::Other(command, words.collect()),
        };
        if requests.send(request).is_err() {
            break;
        }
    }
    Ok(())
}

/// A search that has ended no longer listens.
fn signal(search: &Weak<Sender<Signal>>, signal: Signal) {
    if let Some(search) = search.upgrade() {
        _ = search.send(signal);
    }
}

//! The relays' web sockets, and the browser's other gifts to live play.

use std::rc::Rc;

use game::Millis;
use game::live::{Command, Random};
use gloo::events::EventListener;
use gloo::utils::window;
use js_sys::Date;
use wasm_bindgen::{JsCast, UnwrapThrowExt};
use wasm_bindgen_futures::JsFuture;
use web_sys::{MessageEvent, RequestCache, RequestInit, Response, WebSocket};
use yew::Callback;

#[derive(Clone)]
pub enum Signal {
    Opened,
    Closed,
    /// Empty for one that is not text.
    Frame(String),
}

struct Socket {
    socket: WebSocket,
    _listeners: [EventListener; 3],
}

impl Drop for Socket {
    fn drop(&mut self) {
        let _ = self.socket.close();
    }
}

pub struct Sockets {
    addresses: Vec<String>,
    open: Vec<Option<Socket>>,
    hear: Callback<(usize, Signal)>,
}

impl Sockets {
    /// Nothing connects yet.
    pub fn new(addresses: Vec<String>, hear: Callback<(usize, Signal)>) -> Self {
        Self { open: addresses.iter().map(|_| None).collect(), addresses, hear }
    }

    pub fn count(&self) -> usize {
        self.addresses.len()
    }

    pub fn obey(&mut self, relay: usize, command: &Command, frames: &[String]) {
        match (command, &self.open[relay]) {
            (Command::Connect, _) => self.open[relay] = self.connect(relay),
            (Command::Disconnect, _) => self.open[relay] = None,
            // A frame that is lost here gets no answer, which is noticed.
            (_, Some(open)) if open.socket.ready_state() == WebSocket::OPEN => {
                for frame in frames {
                    let _ = open.socket.send_with_str(frame);
                }
            }
            _ => {}
        }
    }

    fn connect(&self, relay: usize) -> Option<Socket> {
        let refused = |_: &_| self.hear.emit((relay, Signal::Closed));
        let socket = WebSocket::new(&self.addresses[relay]).inspect_err(refused).ok()?;
        let listeners = ["open", "close", "message"].map(|name| {
            let hear = self.hear.clone();
            EventListener::new(&socket, name, move |event| {
                let text =
                    || event.unchecked_ref::<MessageEvent>().data().as_string().unwrap_or_default();
                let signal = match name {
                    "open" => Signal::Opened,
                    "close" => Signal::Closed,
                    _ => Signal::Frame(text()),
                };
                hear.emit((relay, signal));
            })
        });
        Some(Socket { socket, _listeners: listeners })
    }
}

pub fn random() -> Random {
    Rc::new(|| {
        let mut bytes = [0; 32];
        window()
            .crypto()
            .and_then(|crypto| crypto.get_random_values_with_u8_array(&mut bytes))
            .unwrap_throw();
        bytes
    })
}

/// The time by the site's own server, for a device whose clock is wrong.
pub async fn site_time() -> Option<Millis> {
    let options = RequestInit::new();
    options.set_method("HEAD");
    options.set_cache(RequestCache::NoStore);
    let response =
        JsFuture::from(window().fetch_with_str_and_init("manifest.webmanifest", &options))
            .await
            .ok()?;
    let date = response.unchecked_into::<Response>().headers().get("date").ok()??;
    Some(Date::parse(&date)).filter(|time| time.is_finite()).map(|time| time as Millis)
}

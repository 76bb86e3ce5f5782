//! Live play in the browser: a third Yew app, which joins a [`Device`](game::live::Device) to the
//! page and to its relays' sockets.

mod bar;
mod hub;
mod link_card;
mod sheets;
mod sockets;

/// Mounts the app, which then waits to hear from the page.
pub fn start() {
    crate::kit::dialog::mount::<hub::Hub>("live");
}

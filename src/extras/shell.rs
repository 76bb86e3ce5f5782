//! The root component: the open screens, of which the last is the one in use.

use std::rc::Rc;

use gloo::events::EventListener;
use yew::prelude::*;

use super::ScreenProps;
use super::back::{BackButton, Travel};
use crate::ui::bridge::{self, Reply, Request};

pub enum Message {
    /// The page asks for a screen, in place of any that are open.
    Request(Request),
    /// A screen opens another over itself.
    Open(Request),
    /// [`Reply::Close`] ends the top screen, and any other reply ends them all.
    Reply(Reply),
    Travel(Travel),
}

pub struct Shell {
    /// Each has a key of its own, so that a new request starts its screen afresh.
    screens: Vec<(u32, Rc<Request>)>,
    opened: u32,
    /// The reply that goes to the page once the browser has stepped back.
    parting: Option<Reply>,
    /// A link has taken the place of the open screens, and has asked for no screen of its own.
    is_displaced: bool,
    back: BackButton,
    send: Callback<Message>,
    _requests: EventListener,
}

impl Component for Shell {
    type Message = Message;
    type Properties = ();

    fn create(ctx: &Context<Self>) -> Self {
        let link = ctx.link().clone();
        Self {
            screens: Vec::new(),
            opened: 0,
            parting: None,
            is_displaced: false,
            back: BackButton::new(link.callback(Message::Travel)),
            send: link.callback(|message| message),
            _requests: bridge::serve(move |request| link.send_message(Message::Request(request))),
        }
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Request(request) => {
                if std::mem::take(&mut self.is_displaced) || self.screens.is_empty() {
                    self.back.arm();
                }
                self.screens.clear();
                self.open(request);
            }
            Message::Open(request) => self.open(request),
            Message::Reply(_) if self.parting.is_some() => {}
            Message::Reply(Reply::Close) if self.screens.len() > 1 => drop(self.screens.pop()),
            Message::Reply(reply) => {
                self.parting = Some(reply);
                self.back.press();
            }
            Message::Travel(_) if self.screens.is_empty() => {}
            Message::Travel(Travel::LinkOpened) => self.is_displaced = true,
            Message::Travel(Travel::LinkRead) if !self.is_displaced => {}
            Message::Travel(Travel::Back) if self.screens.len() > 1 && self.parting.is_none() => {
                self.screens.pop();
                self.back.arm();
            }
            Message::Travel(_) => {
                self.back.forget_press();
                self.screens.clear();
                bridge::reply(&self.parting.take().unwrap_or(Reply::Close));
            }
        }
        true
    }

    fn view(&self, _: &Context<Self>) -> Html {
        let screens = self.screens.iter().map(|(key, request)| {
            let props = ScreenProps { request: request.clone(), shell: self.send.clone() };
            html! { <div key={*key}>{ super::screen(props) }</div> }
        });
        screens.collect()
    }
}

impl Shell {
    fn open(&mut self, request: Request) {
        self.opened += 1;
        self.screens.push((self.opened, Rc::new(request)));
    }
}

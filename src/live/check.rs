//! "Check live play": tries each of the site's relays, and says what it did.

use game::Millis;
use game::live::{Check, Codec, Command, Incoming, Order, Verdict};
use gloo::timers::callback::Interval;
use texts::{Locale, msg};
use yew::prelude::*;

use super::TICK_MS;
use super::sockets::{self, Signal, Sockets};
use crate::browser::document;
use crate::browser::time::now;
use crate::widgets::controls::button;
use crate::widgets::hooks::{send_later, use_model};

enum Message {
    Start,
    SiteTime(Option<Millis>),
    /// With the relay's number and the socket's.
    Socket(usize, usize, Signal),
    Tick,
}

/// One relay's.
struct Trial {
    check: Check,
    codec: Codec,
    sockets: Sockets,
}

impl Trial {
    fn obey(&mut self, (socket, command): Order) {
        self.sockets.obey(socket, &command, &self.codec.write(&command));
    }
}

#[derive(Default)]
struct State {
    trials: Vec<Trial>,
    /// What the site's time is ahead of the device's, so that a wrong clock is not blamed on a relay.
    lead: i64,
    ticks: Option<Interval>,
}

impl State {
    fn update(&mut self, message: Message, send: &Callback<Message>) {
        if let Message::SiteTime(Some(site)) = message {
            self.lead = site as i64 - now() as i64;
        }
        let now = now().saturating_add_signed(self.lead);
        match message {
            Message::Start if self.ticks.is_some() => {}
            Message::Start => {
                let tick = send.clone();
                self.ticks = Some(Interval::new(TICK_MS, move || tick.emit(Message::Tick)));
                self.trials.clear();
                send_later(send, async { Message::SiteTime(sockets::site_time().await) });
            }
            Message::SiteTime(_) => {
                for (relay, address) in document::relays().into_iter().enumerate() {
                    let hear =
                        send.reform(move |(socket, signal)| Message::Socket(relay, socket, signal));
                    let (check, order) = Check::start(&sockets::random(), now);
                    let sockets = Sockets::new(vec![address; 2], hear);
                    self.trials.push(Trial {
                        check,
                        codec: Codec::new(sockets::random()),
                        sockets,
                    });
                    self.trials[relay].obey(order);
                }
            }
            Message::Socket(relay, socket, signal) => {
                let Some(trial) = self.trials.get_mut(relay) else { return };
                let incoming = match signal {
                    Signal::Opened => Incoming::Opened,
                    Signal::Closed => Incoming::Closed,
                    Signal::Frame(frame) => trial.codec.read(&frame),
                };
                if let Some(order) = trial.check.hear(socket, &incoming, now) {
                    trial.obey(order);
                }
            }
            Message::Tick => self.trials.iter_mut().for_each(|trial| trial.check.poll(now)),
        }
        for trial in self.trials.iter_mut().filter(|trial| trial.check.verdict.is_some()) {
            trial.obey((0, Command::Disconnect));
            trial.obey((1, Command::Disconnect));
        }
        if !self.trials.is_empty() && self.trials.iter().all(|it| it.check.verdict.is_some()) {
            self.ticks = None;
        }
    }
}

fn words(verdict: Option<&Verdict>, language: Locale) -> String {
    let text = match verdict {
        None => msg!("Connecting…"),
        Some(Verdict::Works(time)) => {
            return msg!("It works. A turn takes {0} ms.").with(language, &[&(*time as u32)]);
        }
        Some(Verdict::Refused(why)) => {
            // Translators: {0} is the relay's own reason, in English.
            return msg!("It refused the test: {0}").with(language, &[&why.as_str()]);
        }
        Some(Verdict::Unreachable) => msg!("It cannot be reached."),
        Some(Verdict::PassesNothingOn) => msg!("It does not pass turns on."),
        Some(Verdict::KeepsNothing) => msg!("It does not keep turns for a player who is away."),
        Some(Verdict::DropsSigns) => msg!("It passes turns on, but not whether a player is there."),
    };
    text.get(language).into()
}

#[derive(PartialEq, Properties)]
pub struct RelayCheckProps {
    pub language: Locale,
}

#[component]
pub fn RelayCheck(&RelayCheckProps { language }: &RelayCheckProps) -> Html {
    let (state, send) = use_model(|_| State::default(), State::update);
    let state = state.borrow();
    let row = |(address, trial): (String, &Trial)| {
        let verdict = trial.check.verdict.as_ref();
        let class = verdict.map(|it| if matches!(it, Verdict::Works(_)) { "good" } else { "bad" });
        html! { <li {class}><b dir="ltr">{ address }</b>{ " " }<span>{ words(verdict, language) }</span></li> }
    };
    let about = msg!(
        "Sends a test through each of this site's relays, which then see your internet address."
    );
    html! {
        <div class="field live-check">
            { button("button", None, msg!("Check live play").get(language), send.reform(|_| Message::Start)) }
            <span class="muted">{ about.get(language) }</span>
            <ul aria-live="polite" aria-busy={state.ticks.is_some().to_string()}>
                { for document::relays().into_iter().zip(&state.trials).map(row) }
            </ul>
        </div>
    }
}

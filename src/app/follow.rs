//! After every message, brings the worker, the clocks, live play, the address and the document
//! into step with the game.

use game::{Action, Session};

use super::message::Message;
use super::state::{State, Stored};
use crate::IS_FULL;
use crate::browser::time::{self, now};
use crate::browser::{boot, document};
use crate::live::{self, Live};
use crate::widgets::hooks::send_after;

impl State {
    /// `is_pause` says that no tap is half done, unless a finger is down.
    pub(super) fn keep_in_step(&mut self, is_pause: bool) {
        self.languages.follow(self.settings.language);
        if IS_FULL {
            self.follow_live();
        } else {
            let is_wanted = self.wants_screens() || self.wants_live() || self.had_spares;
            let may_interrupt = self.address.step_back.is_none()
                && (self.wants_screens() || is_pause && !document::is_pressed());
            self.takeover.follow(is_wanted, may_interrupt, self.language(), &self.send);
        }
        if self.stored.person != self.current.person().id {
            self.read_storage();
        }
        if self.stored.rating_change.0 != self.current.session().ticket() {
            self.stored = Stored::read(&self.current, self.stored.revision);
        }
        self.follow_game();
        self.computer.follow(self.current.session());
        self.follow_clocks();
        self.follow_document();
    }

    fn follow_clocks(&mut self) {
        let session = self.current.session();
        let is_computers = session.mover().is_some_and(|side| !session.seats()[side].is_human());
        // A person cannot use their time while the board is covered, nor the computer while it loads.
        let is_held = self.languages.shown.is_none()
            || self.address.route.layers.first().is_some_and(|it| IS_FULL || it.screen.is_sheet())
            || is_computers && !self.computer.is_searching();
        self.current.hold_clocks(is_held, now());
        let session = self.current.session();
        time::keep_steady(
            session.has_running_clock() || self.live().is_some_and(Live::has_running_clock),
        );
        let left = session.clock().and_then(|clock| Some(clock.remaining(clock.running()?, now())));
        let tick = Message::Act(Action::Tick);
        self.flag_fall = left.map(|left| send_after(&self.send, left.min(i32::MAX as u32), tick));
    }

    fn follow_document(&mut self) {
        let Some(settings) = self.shown_settings() else { return };
        let title = self.live().and_then(|live| live.title(settings.language));
        let shown =
            (settings, title.unwrap_or_else(|| document::TITLE.get(settings.language).into()));
        if self.applied.as_ref() != Some(&shown) {
            document::apply_settings(settings, &shown.1);
            self.applied = Some(shown);
        }
    }

    /// Two who sit opposite each other may think for long without a touch, and a clock runs on.
    pub(super) fn keep_screen_awake(&self) {
        let session = self.current.session();
        let _ = boot::keep_awake(
            self.settings.across && session.is_shared() && !session.has_result()
                || session.has_running_clock()
                || self.live_needs_screen(),
        );
    }

    pub(super) fn live_needs_screen(&self) -> bool {
        self.live().is_some_and(Live::needs_screen)
    }

    fn wants_live(&self) -> bool {
        self.had_live_games
            || self.current.session().has_room()
            || self.address.route.layers.iter().any(|layer| layer.screen.is_of_live_play())
    }

    pub(super) fn tell_live(&mut self, message: live::Message) {
        if IS_FULL && let Some(live) = &mut self.live {
            live.update(message);
        }
    }

    fn follow_live(&mut self) {
        if self.live.is_none() && self.wants_live() {
            self.live = Some(Live::new(self.store.clone(), self.send.reform(Message::Live)));
        }
        let Some(mut live) = self.live.take() else { return };
        for news in
            live.follow(self.current.session(), self.current.person().id, &self.address.route)
        {
            match news {
                live::News::Game(session) => self.show_live_game(*session),
                live::News::Stored => self.read_storage(),
            }
        }
        live.settle(self.current.session(), &mut self.address.route);
        self.live = Some(live);
    }

    fn show_live_game(&mut self, latest: Session) {
        let before = self.current.session().ticket();
        self.current.follow_room(latest, now());
        let after = self.current.session().ticket();
        if after != before && after.game() == before.game() {
            self.note_change();
        }
    }
}

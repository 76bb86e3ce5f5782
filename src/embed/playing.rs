//! A game that has not ended, played on against a level or between two people.

use std::rc::Rc;

use game::wording::status::{Status, spoken_turn};
use game::wording::{notices, players as names};
use game::{Action, GameId, Notice, Player, SavedGame, Session, Settings};
use rules::{BySide, Side};
use texts::msg;
use yew::prelude::*;

use super::host;
use super::parts::{data, players};
use crate::app::computer::{Computer, Effect, Job, News};
use crate::app::random;
use crate::browser::focus;
use crate::browser::time::now;
use crate::screens::coach::parts::stepper;
use crate::screens::notation::numbered_turn;
use crate::widgets::board::Board;
use crate::widgets::controls::{button, icon_button};
use crate::widgets::hooks::use_model;
use crate::widgets::icon::Icon;

#[derive(PartialEq, Properties)]
pub struct PlayingProps {
    pub linked: Rc<SavedGame>,
    pub settings: Settings,
}

enum Message {
    Act(Action),
    Computer(Job, News),
    Restart,
}

struct State {
    linked: Rc<SavedGame>,
    session: Session,
    computer: Computer,
    notice: Option<Notice>,
    /// Until then the frame has its step buttons alone.
    was_played: bool,
}

impl State {
    fn new(linked: Rc<SavedGame>, send: &Callback<Message>) -> Self {
        let computer = Computer::new(send.reform(|(job, news)| Message::Computer(job, news)));
        let mut state =
            Self { session: open(&linked), linked, computer, notice: None, was_played: false };
        state.computer.follow(&state.session);
        state.tell_host();
        state
    }

    fn update(&mut self, message: Message) {
        let turns = self.session.game().turns().to_vec();
        match message {
            Message::Act(action) => self.session.apply(action, now()),
            Message::Computer(job, news) => match self.computer.hear(job, news) {
                Some(Effect::Act(action)) => self.session.apply(action, now()),
                Some(Effect::Notify(notice)) => self.notice = Some(notice),
                None => {}
            },
            Message::Restart => (self.session, self.notice) = (open(&self.linked), None),
        }
        self.computer.follow(&self.session);
        if self.session.game().turns() != turns {
            self.was_played = true;
            self.tell_host();
        }
    }

    fn tell_host(&self) {
        let game = self.session.game();
        host::tell(game.turns(), &game.position(), self.session.outcome());
    }
}

/// Nobody far away plays in a frame, so whoever is here has every side that is not the computer's.
fn open(linked: &SavedGame) -> Session {
    let mut saved = SavedGame { counts: None, draw_offer: None, ..linked.clone() };
    for side in Side::BOTH {
        if saved.seats[side].is_human() {
            saved.seats[side] = Player::Stranger;
        }
    }
    let id = if linked.id == GameId::default() { GameId(random()) } else { linked.id };
    Session::open(saved, id, now())
}

#[component]
pub fn Playing(&PlayingProps { ref linked, settings }: &PlayingProps) -> Html {
    let (state, send) = use_model(
        |send| State::new(linked.clone(), send),
        |state, message, _| state.update(message),
    );
    let State { session, computer, notice, was_played, .. } = &*state.borrow();
    let (language, game, stones) = (settings.language, session.game(), session.shown_stones());
    let names = BySide::from_fn(|side| match session.seats()[side].level() {
        Some(_) => names::name(language, session, side),
        None => linked.names[side].clone(),
    });
    let mut status = Status::new(session, language);
    status.warnings.extend(notice.iter().map(|notice| notices::notice(language, notice, None)));
    if let Some(ply) = session.shown_ply().checked_sub(1).filter(|_| session.is_viewing()) {
        status.headline = numbered_turn(game, ply);
    }
    let retry = send.reform(|_| {
        // The button is about to go.
        focus::on_board();
        Message::Act(Action::Stall(false))
    });
    html! {
        <>
            { players(&stones, names, settings) }
            <div class="embed-board">
                <Board
                    view={session.board_view()}
                    memory={*stones.memory()}
                    {settings}
                    on_point={send.reform(|point| Message::Act(Action::Click(point)))}
                    data={data(&session.shown_position(), session.shown_outcome())}
                />
            </div>
            <div class="embed-words" tabindex="0">
                if session.is_stalled() { { button("button", None, msg!("Try again").get(language), retry) } }
                <p role="status">
                    <span class="visually-hidden">{ spoken_turn(session, language).unwrap_or_default() }</span>
                    { " " }<b dir="auto">{ status.headline }</b><br />{ " " }{ status.detail }
                    for warning in status.warnings { <em>{ " " }{ warning }</em> }
                </p>
                if let Some(progress) = computer.progress() { { progress.view(language) } }
            </div>
            <div class="embed-buttons">
                { stepper(session.shown_ply(), game.turns().len(), language, &send.reform(|ply| Message::Act(Action::View(ply)))) }
                if *was_played {
                    { icon_button(Icon::UNDO, msg!("Undo").get(language), session.can_undo(), send.reform(|_| Message::Act(Action::Undo))) }
                    { icon_button(Icon::PLUS, msg!("Play again").get(language), *game != linked.game, send.reform(|_| Message::Restart)) }
                }
            </div>
        </>
    }
}

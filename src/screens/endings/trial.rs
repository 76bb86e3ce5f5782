//! One ending on the board, against the tables.

use engine::coach::ending::{Ending, Role};
use engine::coach::reasons::moves_in;
use engine::coach::{Reply, Request};
use game::input::BoardView;
use game::learning::endings::{self, HELD_MOVES, Stage, Trial, bit};
use game::{SavedGame, link};
use rules::{Game, MoveLimit, Rules, Turn, Value};
use texts::{Locale, msg, plural};
use yew::prelude::*;

use super::goal;
use crate::app::random;
use crate::route::Subject;
use crate::screens::coach::answers::use_answers;
use crate::screens::coach::parts;
use crate::screens::why::{self, Question, Which};
use crate::screens::{Frame, ScreenProps, people, use_screen_model};
use crate::widgets::board::Board;
use crate::widgets::icon::Icon;

enum Message {
    Hear(Box<(Request, Reply)>),
    Play(Turn),
    GoOn,
    Another,
}

struct State {
    ending: Ending,
    role: Role,
    seed: u64,
    /// `None` until the worker has set a position up.
    trial: Option<Trial>,
    is_unsaved: bool,
}

impl State {
    fn new(screen: &ScreenProps) -> Self {
        let place = if let Subject::Place(place) = screen.subject() { *place } else { 0 };
        let (ending, role) = endings::all().nth(place).unwrap_or((Ending::ALL[0], Role::Win));
        let kept = screen.state().and_then(|text| link::read(text).game?.ok());
        let trial = kept
            .filter(|it| it.game.rules() == Rules::default())
            .map(|it| Trial::new(role, it.game));
        Self { ending, role, seed: random(), trial, is_unsaved: false }
    }

    fn request(&self) -> Option<Request> {
        match &self.trial {
            None => Some(Request::SetEnding(self.ending, self.role, self.seed)),
            Some(trial) => (trial.stage == Stage::Waiting)
                .then(|| Request::Rule(self.ending, trial.game.clone())),
        }
    }

    fn hear(&mut self, reply: Reply, screen: &ScreenProps) {
        match (reply, &mut self.trial) {
            (Reply::Ending(position), _) => {
                self.trial =
                    Some(Trial::new(self.role, Game::from_position(position, MoveLimit::Off)));
            }
            (Reply::Ruled(ruling), Some(trial)) => {
                trial.hear(ruling);
                if trial.stage == Stage::Done {
                    let bit = bit(self.ending, self.role);
                    self.is_unsaved = screen.note_practice(|person| person.endings |= bit).is_err();
                }
            }
            _ => {}
        }
    }

    fn update(&mut self, message: Message, screen: &ScreenProps) {
        let asked = self.request();
        match (message, &mut self.trial) {
            (Message::Hear(heard), _) if Some(&heard.0) == asked.as_ref() => {
                self.hear(heard.1, screen)
            }
            (Message::Play(turn), Some(trial)) => trial.play(turn),
            (Message::GoOn, Some(trial)) => trial.go_on(),
            (Message::Another, _) => (self.trial, self.seed) = (None, random()),
            _ => {}
        }
        let saved =
            self.trial.as_ref().map(|it| SavedGame::new(it.game.clone(), Default::default()));
        screen.keep(saved.as_ref().map(link::game).unwrap_or_default());
    }
}

#[component]
pub fn EndingScreen(screen: &ScreenProps) -> Html {
    let (state, send) = use_screen_model(
        screen,
        |_| State::new(screen),
        |state, message, screen, _| state.update(message, screen),
    );
    let (state, language, settings) = (state.borrow(), screen.language(), screen.settings());
    let (method, trial) = (endings::method(state.ending), state.trial.as_ref());
    let answers = use_answers(screen, state.request());
    use_effect_with(state.request().zip(answers.ending().cloned()), {
        let send = send.clone();
        move |heard| {
            if let Some(heard) = heard.clone() {
                send.emit(Message::Hear(Box::new(heard)));
            }
        }
    });
    let is_answering = trial.is_some_and(|it| matches!(it.stage, Stage::Answering(..)));
    parts::use_pause(is_answering, send.reform(|()| Message::GoOn));
    // Until a position has come, the board is empty.
    let position = trial.map_or(Game::new(Rules::default()).position(), |it| it.game.position());
    let clicks = parts::use_clicks(position, language, send.reform(Message::Play));
    let last_turn = trial.and_then(|it| it.game.turns().last().copied());
    let (view, on_point) = match trial.map(|it| &it.stage) {
        Some(Stage::Trying(_)) => {
            (BoardView::playing(&position, last_turn, clicks.input), clicks.on_point.clone())
        }
        _ => (BoardView::still(&position, last_turn), Callback::noop()),
    };
    let (tone, words) = match (trial, clicks.prompt(language)) {
        (_, Some(prompt)) => ("", prompt),
        (Some(trial), _) => feedback(trial, language),
        (None, _) => ("", msg!("Thinking…").get(language).to_owned()),
    };
    let slip = trial.and_then(|trial| match &trial.stage {
        Stage::Slipped(lines) => Some(Question::of_turns(
            trial.game.positions()[trial.game.turns().len() - 1],
            lines.each_ref(),
        )),
        _ => None,
    });
    // One button throughout, so that the focus stays put as its meaning changes.
    let (class, icon, label, act) = match tone {
        "bad" => ("primary", Icon::UNDO, msg!("Try again"), send.reform(|()| Message::GoOn)),
        _ => (
            if tone == "good" { "primary" } else { "" },
            Icon::NEXT,
            msg!("Another position"),
            send.reform(|()| Message::Another),
        ),
    };
    let missing = msg!("The tables of this ending could not be downloaded. Check the connection.");
    html! {
        <Frame screen={screen.clone()} title={method.title.get(language)} full=true class="coach">
            <div class="stage" data-ending={trial.map(|_| position.to_string())}>
                <div class="stage-board">
                    <Board {view} settings={parts::with_coordinates(settings)} {on_point} />
                    { parts::hands(&position, settings) }
                </div>
                <div class="stage-panel stack" data-thinking={(answers.is_working() || is_answering).then_some("")}>
                    <div class="coach-verdict" role="status">
                        <h3>{ goal(state.role).get(language) }</h3>
                        <p class={classes!("notice", tone)}>{ words }</p>
                    </div>
                    if answers.is_done() && answers.ending().is_none() {
                        { parts::failure(missing.get(language), language, answers.retry()) }
                    } else {
                        { answers.notices(language) }
                    }
                    <div class="coach-actions">
                        { parts::button(class, icon, label.get(language), act) }
                        if let Some(question) = slip { { why::button(screen, question, Which::Played) } }
                    </div>
                    <p class="teaching">{ method.words.get(language) }</p>
                    if state.is_unsaved { <p class="notice warn" role="alert">{ people::UNSAVED.get(language) }</p> }
                </div>
            </div>
        </Frame>
    }
}

/// The tone of the coach's message, and its words.
fn feedback(trial: &Trial, language: Locale) -> (&'static str, String) {
    let board = trial.game.rules().board();
    match (&trial.stage, trial.role) {
        (Stage::Slipped([played, _]), Role::Win) => {
            ("bad", msg!("{0} lets the win slip.").with(language, &[&played.turn.notation(board)]))
        }
        (Stage::Slipped([played, _]), Role::Hold) => {
            ("bad", msg!("{0} loses.").with(language, &[&played.turn.notation(board)]))
        }
        (Stage::Done, Role::Win) => ("good", msg!("You win!").get(language).to_owned()),
        (Stage::Done, Role::Hold) => {
            ("good", msg!("You have held the draw.").get(language).to_owned())
        }
        (_, Role::Hold) => {
            let words = plural!(
                "You are White. Hold on for {0} more move.",
                "You are White. Hold on for {0} more moves."
            );
            ("", words.with(language, &[&HELD_MOVES.saturating_sub(trial.moves()).max(1)]))
        }
        (
            Stage::Trying(Some(Value::Win(Some(turns))))
            | Stage::Answering(Value::Win(Some(turns)), _),
            _,
        ) => {
            let words = plural!(
                "Still won: {0} more move can do it.",
                "Still won: {0} more moves can do it."
            );
            ("", words.with(language, &[&(moves_in(*turns) - 1)]))
        }
        _ => ("", msg!("You are White, and can force a win.").get(language).to_owned()),
    }
}

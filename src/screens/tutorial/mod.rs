//! The hands-on tutorial. Its lessons are in [`game::learning::tutorial`].

use game::Terms;
use game::learning::tutorial::{self, Feedback, Stage, Step, Tutorial};
use game::wording::names;
use gloo::timers::callback::Timeout;
use rules::Point;
use texts::{Locale, msg};
use yew::prelude::*;

use super::learn::{self, Taught};
use super::{Frame, ScreenProps, use_screen_model};
use crate::app::message::Exit;
use crate::browser::focus;
use crate::route::Screen;
use crate::widgets::board::Board;
use crate::widgets::controls::button;
use crate::widgets::hooks::send_after;
use crate::widgets::icon::Icon;
use game::learning::describe;

/// Long enough to see one's own turn before Black's.
const ANSWER_DELAY_MS: u32 = 700;

#[derive(Clone, Copy)]
enum Message {
    Click(Point),
    Answer,
    Help,
    GoTo(usize),
}

struct State {
    steps: Vec<&'static Step>,
    step: usize,
    tutorial: Tutorial,
    root: NodeRef,
    /// The control that the learner needs next.
    focus: Option<&'static str>,
    answer: Option<Timeout>,
}

#[component]
pub fn TutorialScreen(screen: &ScreenProps) -> Html {
    let (state, send) = use_screen_model(screen, |_| State::new(screen), State::update);
    use_effect({
        let state = state.clone();
        move || state.borrow_mut().move_focus()
    });
    state.borrow().view(screen, &send)
}

impl State {
    fn new(screen: &ScreenProps) -> Self {
        let kept = screen.state().and_then(|step| step.parse().ok());
        let steps = tutorial::steps(screen.game.game.rules());
        Self::at(kept.filter(|&step| step < steps.len()).unwrap_or(0), steps, NodeRef::default())
    }

    fn update(&mut self, message: Message, screen: &ScreenProps, send: &Callback<Message>) {
        let before = self.tutorial.stage;
        match message {
            Message::Click(point) => self.tutorial.click(point),
            Message::Answer => self.tutorial.answer(),
            Message::Help => self.tutorial.ask_for_help(),
            Message::GoTo(step) => {
                *self = Self::at(step, self.steps.clone(), self.root.clone());
                screen.keep(step.to_string());
            }
        }
        match (before, self.tutorial.stage) {
            (Stage::Trying, Stage::Done) => {
                self.focus = Some(".primary");
                if self.is_finished() {
                    // Without storage, the board merely goes on offering the tutorial.
                    let _ = screen.note_practice(|it| it.has_done_tutorial = true);
                }
            }
            (Stage::Trying, Stage::Waiting) => {
                self.answer = Some(send_after(send, ANSWER_DELAY_MS, Message::Answer));
            }
            _ => {}
        }
    }

    fn view(&self, screen: &ScreenProps, send: &Callback<Message>) -> Html {
        let language = screen.language();
        let title = msg!("Learn by playing").get(language);
        let (tone, words) = self.words(language);
        let go_on = screen.callback(|it| it.open(Screen::Lessons));
        html! {
            <Frame screen={screen.clone()} {title} full=true class="tutorial">
                <div class="stage" ref={&self.root}>
                    <div class="stage-board">
                        <Board
                            key={self.step}
                            view={self.tutorial.view()}
                            settings={screen.settings()}
                            label={self.tutorial.task().prompt.get(language)}
                            on_point={send.reform(Message::Click)}
                            arrows={Vec::from_iter(self.tutorial.hint())}
                        />
                    </div>
                    <div class="stage-panel stack">
                        <div class={classes!("lesson", tone)} role="status">
                            <div class="lesson-head">
                                <h3>{ self.tutorial.step.title.get(language) }</h3>
                                { beads(self.step, self.steps.len(), self.tutorial.stage == Stage::Done, language) }
                            </div>
                            <p>{ words }</p>
                            <p class="visually-hidden">{ self.spoken(language) }</p>
                        </div>
                        { self.buttons(screen, send) }
                        if self.is_finished() {
                            { button("button", Some(Icon::STEPS), msg!("Go on to the lessons").get(language), go_on) }
                        }
                        { learn::other_game(screen, Taught::NineWithOrWithoutFlying) }
                    </div>
                </div>
            </Frame>
        }
    }

    fn move_focus(&mut self) {
        if let Some(selector) = self.focus.take() {
            focus::within(&self.root, selector);
        }
    }

    fn at(step: usize, steps: Vec<&'static Step>, root: NodeRef) -> Self {
        let (tutorial, focus) = (Tutorial::new(steps[step]), Some("[data-point][tabindex='0']"));
        Self { steps, step, tutorial, root, focus, answer: None }
    }

    fn is_finished(&self) -> bool {
        self.step + 1 == self.steps.len() && self.tutorial.stage == Stage::Done
    }

    /// What to say now, and the class that colours it.
    fn words(&self, language: Locale) -> (Option<&'static str>, String) {
        let tutorial = &self.tutorial;
        let (tone, text) = match (tutorial.stage, tutorial.feedback) {
            (Stage::Done, _) => (Some("praised"), tutorial.step.praise),
            (Stage::Waiting, _) => (None, msg!("Good. Now Black moves…")),
            (_, Some(Feedback::Refused(cause))) => {
                return (Some("corrected"), names::refusal(language, cause));
            }
            (_, Some(Feedback::Missed(reason))) => {
                let words = msg!("{0} Try the move that is marked on the board.");
                return (Some("corrected"), words.with(language, &[&reason.get(language)]));
            }
            _ if tutorial.is_capturing() => {
                (None, msg!("A mill! Now tap a dark stone to take it."))
            }
            _ => (None, tutorial.task().prompt),
        };
        (tone, text.get(language).to_owned())
    }

    /// What the board shows to those who see it.
    fn spoken(&self, language: Locale) -> Option<String> {
        let view = self.tutorial.view();
        match self.tutorial.hint() {
            Some(turn) => {
                Some(msg!("Try {0}.").with(language, &[&turn.notation(view.variant.board())]))
            }
            None => (self.tutorial.stage == Stage::Trying).then(|| describe(language, &view)),
        }
    }

    fn buttons(&self, screen: &ScreenProps, send: &Callback<Message>) -> Html {
        let language = screen.language();
        let on = |message: Message| send.reform(move |_: MouseEvent| message);
        let (next, is_done) = (self.step + 1, self.tutorial.stage == Stage::Done);
        let (icon, name, onclick) = if !is_done {
            (Icon::HINT, msg!("Show me"), on(Message::Help))
        } else if next < self.steps.len() {
            (Icon::NEXT, msg!("Next"), on(Message::GoTo(next)))
        } else {
            let start = screen.callback(|screen| {
                screen.exit(Exit::Start(Terms {
                    rules: screen.game.game.rules(),
                    ..Terms::default()
                }))
            });
            (Icon::PLAY, msg!("Play your first game"), start)
        };
        html! {
            <div class="lesson-buttons">
                <button
                    type="button"
                    class="button square"
                    aria-label={msg!("Previous step").get(language)}
                    disabled={self.step == 0}
                    onclick={on(Message::GoTo(self.step.saturating_sub(1)))}
                >
                    { Icon::PREVIOUS.view() }
                </button>
                <button type="button" class={classes!("button", is_done.then_some("primary"))} {onclick}>
                    { name.get(language) }{ icon.view() }
                </button>
            </div>
        }
    }
}

/// How far a row of steps has come. They count from 0.
pub fn beads(now: usize, count: usize, is_done: bool, language: Locale) -> Html {
    let label = msg!("Step {0} of {1}").with(language, &[&(now + 1), &count]);
    let bead = |step| {
        let is_done = step < now + usize::from(is_done);
        html! { <span class={classes!(is_done.then_some("done"), (step == now).then_some("now"))} /> }
    };
    html! { <div class="beads" role="img" aria-label={label}>{ for (0..count).map(bead) }</div> }
}

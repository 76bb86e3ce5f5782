//! The hands-on tutorial. Its lessons are in [`game::learning`].

use game::learning::{Feedback, LESSONS, Stage, Tutorial};
use game::wording::names;
use gloo::timers::callback::Timeout;
use rules::Point;
use texts::{Locale, msg};
use yew::prelude::*;

use super::{Frame, ScreenProps, access, person};
use crate::kit::board::Board;
use crate::kit::bridge::{Reply, Screen};
use crate::kit::controls::button;
use crate::kit::icon::Icon;

/// Long enough to see one's own turn before Black's.
const ANSWER_DELAY_MS: u32 = 700;

#[derive(Clone, Copy)]
pub enum Message {
    Click(Point),
    Answer,
    Help,
    GoTo(usize),
}

pub struct TutorialScreen {
    step: usize,
    tutorial: Tutorial,
    root: NodeRef,
    /// The control that the learner needs next.
    focus: Option<&'static str>,
    answer: Option<Timeout>,
}

impl Component for TutorialScreen {
    type Message = Message;
    type Properties = ScreenProps;

    fn create(ctx: &Context<Self>) -> Self {
        let kept = ctx.props().kept.as_ref().and_then(|step| step.parse().ok());
        Self::at(kept.filter(|&step| step < LESSONS.len()).unwrap_or(0), NodeRef::default())
    }

    fn update(&mut self, ctx: &Context<Self>, message: Message) -> bool {
        let before = self.tutorial.stage;
        match message {
            Message::Click(point) => self.tutorial.click(point),
            Message::Answer => self.tutorial.answer(),
            Message::Help => self.tutorial.ask_for_help(),
            Message::GoTo(step) => {
                *self = Self::at(step, self.root.clone());
                ctx.props().keep(step.to_string());
            }
        }
        match (before, self.tutorial.stage) {
            (Stage::Trying, Stage::Done) => {
                self.focus = Some(".primary");
                if self.is_finished() {
                    // Without storage, the board merely goes on offering the tutorial.
                    let _ = person::change(person::current().id, |it| it.has_done_tutorial = true);
                }
            }
            (Stage::Trying, Stage::Waiting) => {
                let link = ctx.link().clone();
                let answer = move || link.send_message(Message::Answer);
                self.answer = Some(Timeout::new(ANSWER_DELAY_MS, answer));
            }
            _ => {}
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let (screen, language) = (ctx.props(), ctx.props().language());
        let title = msg!("Learn by playing").get(language);
        let (tone, words) = self.words(language);
        let go_on = screen
            .callback(|it| it.open(Screen::Course, it.request.current.clone(), it.request.ply));
        html! {
            <Frame screen={screen.clone()} {title} full=true class="tutorial">
                <div class="stage" ref={&self.root}>
                    <div class="stage-board">
                        <Board
                            key={self.step}
                            view={self.tutorial.view()}
                            settings={screen.settings()}
                            label={self.tutorial.task().prompt.get(language)}
                            on_point={ctx.link().callback(Message::Click)}
                            arrows={Vec::from_iter(self.tutorial.hint())}
                        />
                    </div>
                    <div class="stage-panel stack">
                        <div class={classes!("lesson", tone)} role="status">
                            <div class="lesson-head">
                                <h3>{ self.tutorial.lesson.title.get(language) }</h3>
                                { beads(self.step, LESSONS.len(), self.tutorial.stage == Stage::Done, language) }
                            </div>
                            <p>{ words }</p>
                            <p class="visually-hidden">{ self.spoken(language) }</p>
                        </div>
                        { self.buttons(ctx) }
                        if self.is_finished() {
                            { button("button", Some(Icon::STEPS), msg!("Go on to the lessons").get(language), go_on) }
                        }
                    </div>
                </div>
            </Frame>
        }
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        if let Some(selector) = self.focus.take() {
            access::focus(&self.root, selector);
        }
    }
}

impl TutorialScreen {
    fn at(step: usize, root: NodeRef) -> Self {
        let (tutorial, focus) = (Tutorial::new(&LESSONS[step]), Some("[data-point][tabindex='0']"));
        Self { step, tutorial, root, focus, answer: None }
    }

    fn is_finished(&self) -> bool {
        self.step + 1 == LESSONS.len() && self.tutorial.stage == Stage::Done
    }

    /// What to say now, and the class that colours it.
    fn words(&self, language: Locale) -> (Option<&'static str>, String) {
        let tutorial = &self.tutorial;
        let (tone, text) = match (tutorial.stage, tutorial.feedback) {
            (Stage::Done, _) => (Some("praised"), tutorial.lesson.praise),
            (Stage::Waiting, _) => (None, msg!("Good. Now Black moves…")),
            (_, Some(Feedback::Refused(cause))) => {
                return (Some("corrected"), names::refusal(language, cause));
            }
            (_, Some(Feedback::Missed)) => {
                (Some("corrected"), msg!("Not quite. Try the move that is marked on the board."))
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
            None => {
                (self.tutorial.stage == Stage::Trying).then(|| access::describe(language, &view))
            }
        }
    }

    fn buttons(&self, ctx: &Context<Self>) -> Html {
        let (screen, language) = (ctx.props(), ctx.props().language());
        let send = |message: Message| ctx.link().callback(move |_: MouseEvent| message);
        let (next, is_done) = (self.step + 1, self.tutorial.stage == Stage::Done);
        let (icon, name, onclick) = if !is_done {
            (Icon::HINT, msg!("Show me"), send(Message::Help))
        } else if next < LESSONS.len() {
            (Icon::NEXT, msg!("Next"), send(Message::GoTo(next)))
        } else {
            let start = screen.callback(|screen| screen.reply(Reply::FirstGame));
            (Icon::PLAY, msg!("Play your first game"), start)
        };
        html! {
            <div class="lesson-buttons">
                <button
                    type="button"
                    class="button square"
                    aria-label={msg!("Previous step").get(language)}
                    disabled={self.step == 0}
                    onclick={send(Message::GoTo(self.step.saturating_sub(1)))}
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

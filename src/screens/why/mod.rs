//! Why a turn was an error: its punishment and the better line, played out on the board.

mod question;

use std::rc::Rc;

use engine::coach::{Assessment, Comparison, Gain, Line, Request, Upshot};
use game::input::BoardView;
use game::wording::coach::lines;
use game::wording::names;
use rules::{PointSet, Position, Turn};
use texts::{Locale, msg};
use yew::prelude::*;

pub use self::question::{Lines, Question, Which};
use super::coach::answers::use_answers;
use super::coach::parts;
use super::{Frame, ScreenProps, use_screen_model};
use crate::widgets::board::Board;
use crate::widgets::hooks::send_after;
use crate::widgets::icon::Icon;

/// Long enough to read a step's sentence.
const STEP_MS: u32 = 1600;
/// Of a line that comes to nothing on the board.
const QUIET_TURNS: usize = 4;

/// The button that plays one of the lines.
pub fn button(screen: &ScreenProps, question: Question, which: Which) -> Html {
    let label = match which {
        Which::Played => msg!("Show why"),
        Which::Better => msg!("Show the better line"),
    };
    let open = screen.callback(move |screen| screen.open(question.layer(which)));
    parts::button("", Icon::PLAY, label.get(screen.language()), open)
}

#[component]
pub fn WhyScreen(screen: &ScreenProps) -> Html {
    let (language, question) =
        (screen.language(), use_memo((), |()| Question::read(screen.subject())));
    let (known, request) = match &*question {
        Some(Question { position, lines: Lines::Begun(lines) }) => {
            (None, Some(Request::Compare(*position, lines.clone())))
        }
        Some(Question { lines: Lines::Compared(comparison), .. }) => (Some(comparison), None),
        None => (None, None),
    };
    let answers = use_answers(screen, request);
    // The first answer stands, or the line would change while it is being shown.
    let first = use_mut_ref(|| None);
    if first.borrow().is_none() {
        first.replace(known.or(answers.comparison()).cloned().map(Rc::new));
    }
    let shown = match (&*question, first.borrow().clone()) {
        (Some(question), Some(comparison)) => {
            html! { <Demonstration screen={screen.clone()} position={question.position} {comparison} /> }
        }
        (Some(_), None) => html! {
            <div class="coach-alone stack" role="status">
                if answers.is_working() { <p>{ msg!("Thinking…").get(language) }</p> }
                { answers.notices(language) }
            </div>
        },
        (None, _) => {
            html! { <p class="coach-alone">{ msg!("There are no moves to review yet. Play a game first.").get(language) }</p> }
        }
    };
    html! { <Frame screen={screen.clone()} title={msg!("Show why").get(language)} full=true class="coach why">{ shown }</Frame> }
}

/// One of the two lines, as far as it is shown.
struct Shown {
    line: Line,
    /// Before each turn, and after the last.
    positions: Vec<Position>,
    upshot: Option<Upshot>,
}

impl Shown {
    fn new(start: Position, line: &Line, upshot: Option<Upshot>) -> Self {
        let mut positions = vec![start];
        for turn in line.turns().take(upshot.map_or(QUIET_TURNS, |it| it.turns)) {
            positions.push(positions[positions.len() - 1].after(turn));
        }
        Self { line: line.clone(), positions, upshot }
    }

    fn last(&self) -> usize {
        self.positions.len() - 1
    }

    /// The turn that leads to a step.
    fn turn(&self, step: usize) -> Option<Turn> {
        self.line.turns().nth(step.checked_sub(1)?)
    }

    fn view(&self, step: usize) -> BoardView {
        let position = &self.positions[step];
        let highlights = match self.upshot.filter(|_| step == self.last()).map(|it| it.gain) {
            Some(Gain::RunningMill(points)) => points,
            Some(Gain::Bind(bind)) => bind.stones(),
            _ => PointSet::EMPTY,
        };
        BoardView {
            highlights,
            ..BoardView::still(position, self.turn(step)).with_threats(position)
        }
    }

    fn words(&self, step: usize, language: Locale) -> Html {
        let (before, mover) = (&self.positions[step.max(1) - 1], self.positions[0].side_to_move());
        let side = names::side(before.side_to_move()).get(language);
        // Lines that were found by counting stones have no assessment.
        let is_assessed = self.line.assessment != Assessment::Estimate(0);
        html! {
            <>
                <p>
                    <b>{ side }</b>{ language.separator() }
                    { self.turn(step).map_or_else(|| msg!("to move").get(language).to_owned(), |turn| lines::step(before, turn, language)) }
                </p>
                if step == self.last() {
                    <p class="notice why-upshot">
                        { self.upshot.map_or_else(|| msg!("Nothing more shows on the board.").get(language).to_owned(), |it| lines::upshot(it, language)) }
                        if is_assessed { <span class="muted">{ parts::standing(self.line.assessment, mover, language) }</span> }
                    </p>
                }
            </>
        }
    }
}

enum Message {
    Play(Which),
    Go(usize),
    Tick,
}

struct State {
    lines: [Shown; 2],
    which: Which,
    step: usize,
    is_playing: bool,
}

impl State {
    /// It plays by itself, unless it comes back to a step that was chosen.
    fn new(
        &DemonstrationProps { ref screen, position, ref comparison }: &DemonstrationProps,
    ) -> Self {
        let lines = [
            Shown::new(position, &comparison.played, comparison.damage(&position)),
            Shown::new(position, &comparison.better, comparison.point(&position)),
        ];
        let mut kept = screen.state().unwrap_or_default().split(',').map(str::parse::<usize>);
        let which = if kept.next() == Some(Ok(1)) { Which::Better } else { Which::Played };
        let step =
            kept.next().and_then(Result::ok).filter(|&step| step <= lines[which as usize].last());
        Self { lines, which, step: step.unwrap_or(1), is_playing: step.is_none() }
    }

    fn shown(&self) -> &Shown {
        &self.lines[self.which as usize]
    }

    fn update(&mut self, message: Message, screen: &ScreenProps) {
        match message {
            Message::Play(which) => {
                (self.which, self.step, self.is_playing) = (which, 1, true);
                screen.keep((which as usize).to_string());
            }
            Message::Go(step) => {
                (self.step, self.is_playing) = (step.min(self.shown().last()), false);
                screen.keep(format!("{},{}", self.which as usize, self.step));
            }
            Message::Tick => self.step = self.shown().last().min(self.step + 1),
        }
    }
}

#[derive(PartialEq, Properties)]
struct DemonstrationProps {
    screen: ScreenProps,
    position: Position,
    comparison: Rc<Comparison>,
}

#[component]
fn Demonstration(props: &DemonstrationProps) -> Html {
    let (screen, language) = (&props.screen, props.screen.language());
    let (state, send) = use_screen_model(
        screen,
        |_| State::new(props),
        |state, message, screen, _| state.update(message, screen),
    );
    let state = state.borrow();
    let (shown, step) = (state.shown(), state.step);
    use_effect_with((state.which, step, state.is_playing && step < shown.last()), {
        let send = send.clone();
        move |&(.., goes_on)| {
            let tick = goes_on.then(|| send_after(&send, STEP_MS, Message::Tick));
            move || drop(tick)
        }
    });
    let tab = |(which, class): (Which, &'static str)| {
        let turn = state.lines[which as usize].line.turn.notation(props.position.board());
        html! {
            <button type="button" class={classes!("button", class)} aria-pressed={(which == state.which).to_string()} onclick={send.reform(move |_| Message::Play(which))}>
                { Icon::PLAY.view() }{ msg!("After {0}").with(language, &[&turn]) }
            </button>
        }
    };
    let position = &shown.positions[step];
    html! {
        <div class="stage">
            <div class="stage-board">
                <Board view={shown.view(step)} memory={*position.memory()} settings={parts::with_coordinates(screen.settings())} on_point={Callback::noop()} />
                { parts::hands(position, screen.settings()) }
            </div>
            <div class="stage-panel stack">
                <div class="coach-verdict" role="status">{ shown.words(step, language) }</div>
                { parts::stepper(step, shown.last(), language, &send.reform(Message::Go)) }
                <div class="coach-actions">{ for [(Which::Played, "why-played"), (Which::Better, "why-better")].map(tab) }</div>
            </div>
        </div>
    }
}

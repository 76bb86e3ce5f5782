//! A player's own errors, one after another, as puzzles that accept any turn that keeps the value.

use engine::coach::{Analysis, Comparison, Effort, Line, Request, reasons};
use engine::protocol::{decode, encode};
use game::input::BoardView;
use game::mistakes::{self, Card, Ruling};
use game::people::PersonalStore;
use game::wording::{self, names};
use rules::{Position, Turn};
use texts::{Locale, Text, msg};
use yew::prelude::*;

use super::use_screen_model;
use crate::browser::focus;
use crate::browser::time::today;
use crate::route::{Layer, Screen, Subject};
use crate::screens::coach::answers::use_answers;
use crate::screens::coach::{overlay, parts};
use crate::screens::why::{self, Question, Which};
use crate::screens::{Frame, ScreenProps};
use crate::widgets::board::Board;
use crate::widgets::icon::Icon;

pub const NOTHING_DUE: Text =
    msg!("Review a game and choose “Learn from my mistakes”. What you miss there returns here.");

/// Opens it over a screen.
pub fn open(screen: &ScreenProps, cards: &[Card]) {
    let cards = Vec::from_iter(cards.iter().map(|card| (card.position, card.played)));
    screen.open(Layer::of(Screen::Practice, Subject::Encoded(encode(&cards))));
}

#[derive(Clone, Copy)]
enum Message {
    Try(Option<Turn>),
    /// Whether the first try was right. Asking for the answer is a miss.
    Judge(bool),
    Show,
    /// The card was no error after all.
    Withdraw,
    Next,
}

#[derive(Clone, Copy, Default, PartialEq)]
struct Attempt {
    tried: Option<Turn>,
    is_shown: bool,
    /// Whether the first try was right, once that is known.
    first: Option<bool>,
}

struct State {
    cards: Vec<Card>,
    /// For each card that is behind, `+` if its first try was right, `-` if it was not, and `?` if
    /// none was judged.
    marks: String,
    attempt: Attempt,
    is_unsaved: bool,
}

impl State {
    fn new(screen: &ScreenProps) -> Self {
        let (cards, marks) = match screen.subject() {
            Subject::Encoded(bytes) => {
                let cards: Vec<(Position, Turn)> = decode(bytes).unwrap_or_default();
                let cards = cards.into_iter().map(|(position, played)| Card { position, played });
                (cards.collect(), screen.state().unwrap_or_default())
            }
            // A link names none, and those that were practised before a reload are due no longer.
            _ => (
                mistakes::due(&PersonalStore::new(screen.store(), screen.person().id), today()).0,
                "",
            ),
        };
        Self { cards, marks: marks.to_owned(), attempt: Attempt::default(), is_unsaved: false }
    }

    fn card(&self) -> Option<Card> {
        self.cards.get(self.marks.len()).copied()
    }

    fn update(&mut self, message: Message, screen: &ScreenProps) {
        let Some(card) = self.card() else { return };
        match message {
            Message::Try(turn) => self.attempt.tried = turn,
            Message::Judge(is_right) if self.attempt.first.is_none() => {
                self.attempt.first = Some(is_right);
                let store = PersonalStore::new(screen.store(), screen.person().id);
                self.is_unsaved = mistakes::note(&store, card, is_right, today()).is_err();
                let _ = screen.note_practice(|_| ());
                screen.note_stored();
            }
            Message::Judge(_) => {}
            Message::Withdraw => {
                mistakes::forget(&PersonalStore::new(screen.store(), screen.person().id), card);
                screen.note_stored();
            }
            Message::Show => self.attempt.is_shown = true,
            Message::Next => {
                self.marks.push(
                    self.attempt.first.map_or('?', |is_right| if is_right { '+' } else { '-' }),
                );
                self.attempt = Attempt::default();
                screen.keep(self.marks.clone());
            }
        }
    }
}

#[component]
pub fn PracticeScreen(screen: &ScreenProps) -> Html {
    let (state, send) = use_screen_model(
        screen,
        |_| State::new(screen),
        |state, message, screen, _| state.update(message, screen),
    );
    let (language, state, summary) = (screen.language(), state.borrow(), use_node_ref());
    let (cards, card) = (&state.cards, state.card());
    let (index, [right, missed]) =
        (state.marks.len(), ['+', '-'].map(|it| state.marks.matches(it).count()));
    use_effect_with((card.is_none(), summary.clone()), |(_, summary)| {
        focus::within(summary, "button")
    });
    let unsaved = msg!("Storage is full or denied, so this position will not return.");
    html! {
        <Frame screen={screen.clone()} title={msg!("a heading", "Practice").get(language)} full=true class="coach">
            if let Some(card) = card {
                <Exercise screen={screen.clone()} {card} attempt={state.attempt} {send}>
                    <p class="muted">{ msg!("Position {0} of {1}").with(language, &[&(index + 1), &cards.len()]) }</p>
                    if state.is_unsaved { <p class="notice warn" role="alert">{ unsaved.get(language) }</p> }
                </Exercise>
            } else {
                <div class="coach-alone stack" role="status" ref={summary}>
                    if cards.is_empty() {
                        <p>{ NOTHING_DUE.get(language) }</p>
                    } else {
                        <h3>{ msg!("Right at the first try: {0} of {1}").with(language, &[&right, &(right + missed)]) }</h3>
                    }
                    if missed > 0 {
                        <p>{ msg!("Those that you missed return on later days, under Learn.").get(language) }</p>
                    }
                    { parts::button("primary", Icon::CLOSE, msg!("Close").get(language), screen.callback(ScreenProps::close)) }
                </div>
            }
        </Frame>
    }
}

#[derive(PartialEq, Properties)]
struct ExerciseProps {
    screen: ScreenProps,
    card: Card,
    attempt: Attempt,
    send: Callback<Message>,
    children: Html,
}

#[component]
fn Exercise(props: &ExerciseProps) -> Html {
    let (settings, language) = (props.screen.settings(), props.screen.language());
    let (Card { position, played }, attempt, send) = (props.card, props.attempt, &props.send);
    let clicks =
        parts::use_clicks(position, language, send.reform(|turn| Message::Try(Some(turn))));
    let answers = use_answers(&props.screen, Some(Request::Analyse(position, Effort::Usual)));
    let is_withdrawn =
        answers.is_done() && answers.analysis().is_some_and(|it| props.card.is_withdrawn(it));
    let is_repeated = attempt.tried.is_some_and(|turn| props.card.is_repeated_by(turn));
    let judged =
        answers.analysis().zip(attempt.tried).and_then(|(it, turn)| props.card.judge(it, turn));
    let judged = judged.filter(|_| !is_withdrawn);
    let is_settled = judged.is_some_and(|it| it.is_exact || answers.is_done());
    // On a slow line an estimate stands in, and counts if the player goes on.
    let ruling = judged.filter(|_| is_settled || answers.is_downloading());
    let verdict_so_far = ruling.map(|it| it.is_right);
    use_effect_with(verdict_so_far.filter(|_| is_settled), {
        let send = send.clone();
        move |&is_right| {
            if let Some(is_right) = is_right {
                send.emit(Message::Judge(is_right));
            }
        }
    });
    let judge_then = |is_right: Option<bool>, message: Message| {
        let send = send.clone();
        Callback::from(move |()| {
            if let Some(is_right) = is_right {
                send.emit(Message::Judge(is_right));
            }
            send.emit(message);
        })
    };
    let best = answers.analysis().filter(|_| attempt.is_shown);
    let again = judge_then(verdict_so_far, Message::Try(None));
    let (view, on_point) = match attempt.tried {
        Some(turn) => (BoardView::still(&position.after(turn), Some(turn)), Callback::noop()),
        None => (BoardView::playing(&position, None, clicks.input), clicks.on_point.clone()),
    };
    let is_open = attempt.tried.is_none();
    let arrows = Vec::from_iter(
        best.filter(|_| is_open && !is_withdrawn)
            .and_then(|it| props.card.answer(it))
            .map(|it| it.turn),
    );
    let is_right = ruling.is_some_and(|it| it.is_right);
    let show = judge_then((!is_withdrawn).then_some(false), Message::Show);
    let (icon, label, act) = if is_open {
        (Icon::HINT, msg!("Show the move"), show)
    } else {
        (Icon::UNDO, msg!("Try again"), again)
    };
    let next = match (is_withdrawn, is_open || is_repeated) {
        (true, _) => {
            let send = send.clone();
            Callback::from(move |()| {
                send.emit(Message::Withdraw);
                send.emit(Message::Next);
            })
        }
        (_, true) => judge_then(Some(false), Message::Next),
        // A try that has no ruling yet counts neither way.
        _ => judge_then(verdict_so_far, Message::Next),
    };
    // The error itself needs no ruling, and is shown like any other.
    let wrong = answers
        .analysis()
        .zip(attempt.tried)
        .filter(|_| !is_withdrawn && (is_repeated || verdict_so_far == Some(false)));
    let wrong = wrong.and_then(|(it, turn)| {
        Some(
            [it.lines.iter().find(|line| line.turn.is_like(turn))?, props.card.answer(it)?]
                .map(Line::clone),
        )
    });
    let comparison = use_memo(wrong, |wrong| {
        wrong.clone().map(|[tried, best]| Comparison::new(&position, tried, best, &[]))
    });
    let played_turn = played.notation(position.board());
    let side = names::side(position.side_to_move()).get(language);
    let task = msg!("{0} played {1} here. Find a better move.");
    html! {
        <div class="stage">
            <div class="stage-board">
                <Board
                    {view}
                    memory={*attempt.tried.map_or(clicks.input.shown(&position), |turn| position.after(turn)).memory()}
                    settings={parts::with_coordinates(settings)}
                    {on_point}
                    {arrows}
                    overlay={if is_open { overlay::faulty_turn(position.board(), played) } else { Html::default() }}
                />
                { parts::hands(&position, settings) }
            </div>
            <div class="stage-panel stack">
                <div class="coach-verdict" role="status">
                    <h3>{ task.with(language, &[&side, &played_turn]) }</h3>
                    if is_withdrawn {
                        <p class="notice">{ msg!("A deeper look finds no better move than {0}, so it was no mistake.").with(language, &[&played_turn]) }</p>
                    } else if is_repeated {
                        <p class="notice warn">{ msg!("That is the move to improve on. Find another.").get(language) }</p>
                    } else if let Some(ruling) = ruling {
                        { verdict(props.card, ruling, comparison.as_ref().as_ref(), language) }
                    } else if let Some(words) = clicks.prompt(language).or(best.filter(|_| is_open).and_then(|it| answer(props.card, it, language))) {
                        <p class="notice">{ words }</p>
                    } else if answers.is_working() && (!is_open || attempt.is_shown) {
                        <p class="notice">{ msg!("Thinking…").get(language) }</p>
                    }
                </div>
                <div class="coach-actions">
                    { parts::button("", icon, label.get(language), act) }
                    { parts::button(if is_right { "primary" } else { "" }, Icon::NEXT, msg!("Next").get(language), next) }
                </div>
                if let Some(it) = &*comparison {
                    { why::button(&props.screen, Question::of_turns(position, [&it.played, &it.better]), Which::Played) }
                }
                { answers.notices(language) }
                { props.children.clone() }
            </div>
        </div>
    }
}

fn answer(card: Card, analysis: &Analysis, language: Locale) -> Option<String> {
    let best = card.answer(analysis)?;
    let ideas = reasons::ideas(&card.position, best, &analysis.lines);
    Some(wording::coach::praise(best.turn, &ideas, card.position.board(), language))
}

fn verdict(
    Card { position, .. }: Card,
    ruling: Ruling,
    wrong: Option<&Comparison>,
    language: Locale,
) -> Html {
    let (tone, words) = match wrong {
        Some(comparison) => {
            ("bad", wording::coach::criticism(comparison, position.board(), language))
        }
        None => ("good", msg!("Right!").get(language).to_owned()),
    };
    html! {
        <p class={classes!("notice", tone)}>
            { words }
            <span class="muted">{ parts::standing(ruling.line.assessment, position.side_to_move(), language) }</span>
        </p>
    }
}

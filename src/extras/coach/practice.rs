//! A player's own errors, one after another, as puzzles that accept any turn that keeps the value.

use engine::coach::{Analysis, Request};
use game::play::BoardView;
use game::study::cards::{self, Card, Ruling};
use game::wording::{self, names};
use rules::Turn;
use texts::{Locale, msg};
use yew::prelude::*;

use super::answers::use_answers;
use super::{overlay, parts};
use crate::extras::messages::Inner;
use crate::extras::today::use_today;
use crate::extras::{Frame, ScreenProps, access, person};
use crate::kit::board::Board;
use crate::kit::bridge::Reply;
use crate::kit::icon::Icon;
use crate::kit::storage;

#[component]
pub fn PracticeScreen(props: &ScreenProps) -> Html {
    let Some(Inner::Practice(all)) = props.inner.as_deref() else { return Html::default() };
    html! { <Practice screen={props.clone()} cards={all.clone()} /> }
}

#[derive(PartialEq, Properties)]
struct PracticeProps {
    screen: ScreenProps,
    cards: Vec<Card>,
}

#[component]
fn Practice(PracticeProps { screen, cards }: &PracticeProps) -> Html {
    let (language, today, is_unsaved) = (screen.language(), use_today(), use_state(|| false));
    // For each card that is behind, `+` if its first try was right, and else `-`.
    let marks = use_state(|| screen.kept.as_deref().unwrap_or_default().to_owned());
    let (index, right) = (marks.len(), marks.matches('+').count());
    let card = cards.get(index).copied();
    let (warn, summary) = (is_unsaved.setter(), use_node_ref());
    use_effect_with((card.is_none(), summary.clone()), |(_, summary)| {
        access::focus(summary, "button")
    });
    let on_first_try = Callback::from(move |is_right| {
        let noted = card.map(|card| {
            cards::note(&person::own_store(person::current().id), card, is_right, today)
        });
        warn.set(noted.is_some_and(|noted| noted.is_err()));
        storage::announce_change();
    });
    let keeper = screen.clone();
    let on_next = Callback::from(move |was_right| {
        let longer = format!("{}{}", *marks, if was_right { '+' } else { '-' });
        keeper.keep(longer.clone());
        marks.set(longer);
    });
    let unsaved = msg!("Storage is full or denied, so this position will not return.");
    html! {
        <Frame screen={screen.clone()} title={msg!("a heading", "Practice").get(language)} full=true class="coach">
            if let Some(card) = card {
                <Exercise screen={screen.clone()} {card} {on_first_try} {on_next}>
                    <p class="muted">{ msg!("Position {0} of {1}").with(language, &[&(index + 1), &cards.len()]) }</p>
                    if *is_unsaved { <p class="notice warn" role="alert">{ unsaved.get(language) }</p> }
                </Exercise>
            } else {
                <div class="coach-alone stack" role="status" ref={summary}>
                    <h3>{ msg!("Right at the first try: {0} of {1}").with(language, &[&right, &cards.len()]) }</h3>
                    if right < cards.len() {
                        <p>{ msg!("Those that you missed return on later days, under “My mistakes” in the history.").get(language) }</p>
                    }
                    { parts::button("primary", Icon::CLOSE, msg!("Close").get(language), screen.callback(|screen| screen.reply(Reply::Close))) }
                </div>
            }
        </Frame>
    }
}

#[derive(PartialEq, Properties)]
struct ExerciseProps {
    screen: ScreenProps,
    card: Card,
    /// Hears once whether it was right.
    on_first_try: Callback<bool>,
    /// Hears the same again.
    on_next: Callback<bool>,
    children: Html,
}

#[derive(Clone, Copy, Default, PartialEq)]
struct Sitting {
    tried: Option<Turn>,
    is_shown: bool,
    /// Whether the first try was right, once that is known.
    first: Option<bool>,
}

#[component]
fn Exercise(props: &ExerciseProps) -> Html {
    let (settings, language) = (props.screen.settings(), props.screen.language());
    let (Card { position, played, .. }, held) =
        (props.card, use_state(|| (props.card, Sitting::default())));
    let sitting = if held.0 == props.card { held.1 } else { Sitting::default() };
    let (card, on_first_try) = (props.card, props.on_first_try.clone());
    let set = Callback::from(move |next: Sitting| {
        next.first
            .filter(|_| sitting.first.is_none())
            .into_iter()
            .for_each(|it| on_first_try.emit(it));
        held.set((card, next));
    });
    let clicks = parts::use_clicks(
        position,
        language,
        set.reform(move |turn| Sitting { tried: Some(turn), ..sitting }),
    );
    let answers = use_answers(Some(Request::Analyse(position)));
    let judged =
        answers.analysis().zip(sitting.tried).and_then(|(it, turn)| cards::judge(it, turn));
    let is_settled = judged.is_some_and(|it| it.is_exact || answers.is_done());
    // On a slow line an estimate stands in, and counts if the player goes on.
    let ruling = judged.filter(|_| is_settled || answers.is_downloading());
    let first = sitting.first.or(ruling.map(|it| it.is_right));
    use_effect_with(first.filter(|_| is_settled), {
        let set = set.clone();
        move |&first| {
            first.into_iter().for_each(|first| set.emit(Sitting { first: Some(first), ..sitting }))
        }
    });
    let best = answers.analysis().filter(|_| sitting.is_shown);
    let again = set.reform(move |()| Sitting { tried: None, first, ..sitting });
    let (view, on_point) = match sitting.tried {
        Some(turn) => (BoardView::still(&position.after(turn), Some(turn)), Callback::noop()),
        None => (BoardView::playing(&position, None, clicks.input), clicks.on_point.clone()),
    };
    let is_open = sitting.tried.is_none();
    let arrows =
        Vec::from_iter(best.filter(|_| is_open).and_then(|it| it.lines.first()).map(|it| it.turn));
    let is_right = ruling.is_some_and(|it| it.is_right);
    let show =
        set.reform(move |()| Sitting { is_shown: true, first: first.or(Some(false)), ..sitting });
    let (icon, label, act) = if is_open {
        (Icon::HINT, msg!("Show the move"), show)
    } else {
        (Icon::UNDO, msg!("Try again"), again)
    };
    let on_next = props.on_next.clone();
    let next = Callback::from(move |()| {
        let first = first.unwrap_or(false);
        set.emit(Sitting { first: Some(first), ..sitting });
        on_next.emit(first);
    });
    let side = names::side(position.side_to_move()).get(language);
    let task = msg!("{0} played {1} here. Find a better move.");
    html! {
        <div class="stage">
            <div class="stage-board">
                <Board
                    {view}
                    memory={*sitting.tried.map_or(clicks.input.shown(&position), |turn| position.after(turn)).memory()}
                    settings={parts::with_coordinates(settings)}
                    {on_point}
                    {arrows}
                    overlay={if is_open { overlay::faulty_turn(position.board(), played) } else { Html::default() }}
                />
                { parts::hands(&position, settings) }
            </div>
            <div class="stage-panel stack">
                <div class="coach-verdict" role="status">
                    <h3>{ task.with(language, &[&side, &played.notation(position.board())]) }</h3>
                    if let Some(ruling) = ruling {
                        { verdict(props.card, ruling, language) }
                    } else if let Some(words) = clicks.prompt(language).or(best.filter(|_| is_open).and_then(|it| answer(props.card, it, language))) {
                        <p class="notice">{ words }</p>
                    } else if answers.is_working() && (!is_open || sitting.is_shown) {
                        <p class="notice">{ msg!("Thinking…").get(language) }</p>
                    }
                </div>
                <div class="coach-actions">
                    { parts::button("", icon, label.get(language), act) }
                    { parts::button(if is_right { "primary" } else { "" }, Icon::NEXT, msg!("Next").get(language), next) }
                </div>
                { answers.notices(language) }
                { props.children.clone() }
            </div>
        </div>
    }
}

fn answer(card: Card, analysis: &Analysis, language: Locale) -> Option<String> {
    let best = analysis.lines.first()?.turn;
    Some(wording::coach::praise(best, &analysis.ideas, card.position.board(), language))
}

fn verdict(Card { position, .. }: Card, ruling: Ruling, language: Locale) -> Html {
    let (tone, text) = match ruling.is_right {
        true => ("good", msg!("Right!")),
        false => ("bad", msg!("There is a better move than {0}.")),
    };
    html! {
        <p class={classes!("notice", tone)}>
            { text.with(language, &[&ruling.line.turn.notation(position.board())]) }
            <span class="muted">{ parts::standing(ruling.line.assessment, position.side_to_move(), language) }</span>
        </p>
    }
}

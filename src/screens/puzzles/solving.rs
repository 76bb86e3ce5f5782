//! One puzzle on the board, with its hints and what the coach says of each try.

use engine::coach::{Advice, Comparison, Puzzle, Request};
use game::SavedGame;
use game::input::BoardView;
use game::puzzles::{Attempt, Help, Stage};
use game::wording::{self, names};
use rules::{Game, MoveLimit, Point, Turn};
use texts::{Locale, msg};
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::picker::TICK;
use crate::browser::{history, share};
use crate::route::{Layer, Screen};
use crate::screens::ScreenProps;
use crate::screens::coach::answers::use_answers;
use crate::screens::coach::{parts, words};
use crate::screens::share::snippet::Snippet;
use crate::screens::why::{self, Lines, Question, Which};
use crate::widgets::board::Board;
use crate::widgets::icon::Icon;

/// Hears of a puzzle's solution and of its first miss or hint: its number, whether it is solved, and
/// whether all went without help.
pub type OnTried = Callback<(u16, bool, bool)>;

#[derive(PartialEq, Properties)]
pub struct SolvingProps {
    pub screen: ScreenProps,
    pub puzzle: Puzzle,
    pub is_daily: bool,
    /// Now, or at an earlier sitting.
    pub is_solved: bool,
    /// It has had no miss, hint or solution at any sitting.
    pub is_untried: bool,
    pub on_tried: OnTried,
    pub on_next: Callback<()>,
    /// The rest of the panel.
    pub children: Html,
}

#[component]
pub fn Solving(props: &SolvingProps) -> Html {
    let (settings, language) = (props.screen.settings(), props.screen.language());
    let (attempt, change) = use_attempt(&props.puzzle, props.is_untried, &props.on_tried);
    let (position, _) = attempt.shown();
    let clicks = parts::use_clicks(position, language, change.reform(Change::Play));
    let (advice, slip) = (attempt.puzzle.advice(&attempt.played), attempt.slip());
    let before = attempt.puzzle.position_after(&attempt.played);
    let answers =
        use_answers(&props.screen, slip.clone().map(|lines| Request::Compare(before, lines)));
    let comparison = answers.comparison();
    let question = slip.map(|lines| Question {
        position: before,
        lines: comparison.cloned().map_or(Lines::Begun(lines), Lines::Compared),
    });
    let (view, on_point, arrows) = board(&attempt, &clicks, &change, advice.as_ref());
    let (tone, message) = match clicks.prompt(language) {
        Some(prompt) => ("", prompt),
        None => feedback(&attempt, advice.as_ref(), comparison, language),
    };
    html! {
        <div class="stage" data-puzzle={attempt.puzzle.number.to_string()}>
            <div class="stage-board">
                <Board {view} settings={parts::with_coordinates(settings)} {on_point} {arrows} />
                { parts::hands(&position, settings) }
            </div>
            <div class="stage-panel stack">
                <div class="coach-verdict" role="status">
                    <h3>
                        { words::task(&attempt.puzzle, language) }{ " " }
                        if props.is_solved {
                            <span class="coach-tag solved">{ msg!("Solved").get(language) }</span>
                        }
                    </h3>
                    <p class={classes!("notice", tone)}>{ message }</p>
                </div>
                { actions(props, &attempt, &change) }
                if let Some(question) = question { { why::button(&props.screen, question, Which::Played) } }
                <Caption puzzle={attempt.puzzle.clone()} is_daily={props.is_daily} {language} />
                { props.children.clone() }
                <Snippet fragment={format!("puzzle={}", attempt.puzzle.number)} {language} />
            </div>
        </div>
    }
}

/// What the board shows, what a tap on it does, and the turn of `advice` if it is to be pointed out.
pub fn board(
    attempt: &Attempt,
    clicks: &parts::Clicks,
    change: &Callback<Change>,
    advice: Option<&Advice>,
) -> (BoardView, Callback<Point>, Vec<Turn>) {
    let (position, last_turn) = attempt.shown();
    let (still, arrows) = (BoardView::still(&position, last_turn), advice.map(|it| it.line.turn));
    match attempt.stage {
        Stage::Solving => (
            BoardView::playing(&position, last_turn, clicks.input),
            clicks.on_point.clone(),
            Vec::from_iter(arrows.filter(|_| attempt.help == Help::Turn)),
        ),
        Stage::Wrong(_) => (still, change.reform(|_| Change::GoOn), Vec::new()),
        _ => (still, Callback::noop(), Vec::new()),
    }
}

pub enum Change {
    Play(Turn),
    GoOn,
    Help,
    Restart,
}

/// The attempt starts afresh with each puzzle, and plays the defence's answers by itself.
#[hook]
pub fn use_attempt(
    puzzle: &Puzzle,
    is_untried: bool,
    on_tried: &OnTried,
) -> (Attempt, Callback<Change>) {
    let (held, redraw) =
        (use_mut_ref(|| Attempt::new(puzzle.clone(), is_untried)), use_force_update());
    if held.borrow().puzzle.number != puzzle.number {
        held.replace(Attempt::new(puzzle.clone(), is_untried));
    }
    let (attempt, on_tried) = (held.borrow().clone(), on_tried.clone());
    let change = Callback::from(move |change| {
        let mut attempt = held.borrow().clone();
        match change {
            Change::Play(turn) => attempt.play(turn),
            Change::GoOn => attempt.go_on(),
            Change::Help => attempt.ask_for_help(),
            Change::Restart => attempt = Attempt::new(attempt.puzzle, false),
        }
        let news = |it: &Attempt| (it.puzzle.number, it.stage == Stage::Solved, it.is_unaided);
        if news(&held.replace(attempt.clone())) != news(&attempt) {
            on_tried.emit(news(&attempt));
        }
        redraw.force_update();
    });
    parts::use_pause(
        matches!(attempt.stage, Stage::Answering(_)),
        change.reform(|()| Change::GoOn),
    );
    (attempt, change)
}

/// The tone of the coach's message, and its words.
pub fn feedback(
    attempt: &Attempt,
    advice: Option<&Advice>,
    comparison: Option<&Comparison>,
    language: Locale,
) -> (&'static str, String) {
    let (puzzle, board) = (&attempt.puzzle, attempt.puzzle.position.board());
    let opponent = names::side(puzzle.position.side_to_move().opponent()).get(language);
    match (attempt.stage, attempt.help, advice) {
        (Stage::Solved, ..) => {
            let key = puzzle
                .advice(&[])
                .map(|key| wording::coach::hint_turn(&key, board, language))
                .unwrap_or_default();
            let praise = if attempt.is_unaided {
                msg!("Solved, first try! {0}")
            } else {
                msg!("Solved! {0}")
            };
            ("good", praise.with(language, &[&key]))
        }
        (Stage::Wrong(turn), ..) => {
            let verdict = if puzzle.is_save() {
                msg!("{0} loses.")
            } else {
                msg!("{0} does not win in time.")
            };
            // A fault that is only a verdict says no more.
            let shows =
                |it: &&Comparison| it.faults.first().is_some_and(|fault| !fault.is_verdict());
            let reason =
                comparison.filter(shows).map(|it| wording::coach::criticism(it, board, language));
            let verdict = verdict.with(language, &[&turn.notation(board)]);
            (
                "bad",
                if puzzle.is_save() {
                    reason.unwrap_or(verdict)
                } else {
                    Vec::from_iter([verdict].into_iter().chain(reason)).join(" ")
                },
            )
        }
        (Stage::Answering(_), ..) => ("good", msg!("Right!").get(language).to_owned()),
        (_, Help::Idea, Some(advice)) => ("warn", wording::coach::hint_idea(advice, language)),
        (_, Help::Turn, Some(advice)) => {
            ("warn", wording::coach::hint_turn(advice, board, language))
        }
        _ => match attempt.played.last() {
            Some(answer) => {
                let news = msg!("Right! {0} answered {1}. Go on.");
                ("good", news.with(language, &[&opponent, &answer.notation(board)]))
            }
            None if puzzle.is_save() => {
                ("", msg!("Every move loses but one.").get(language).to_owned())
            }
            None if puzzle.is_one_mover() => {
                ("", msg!("Leave the other side without a move.").get(language).to_owned())
            }
            None => ("", msg!("Only one first move does it.").get(language).to_owned()),
        },
    }
}

/// Always two buttons, so that the focus stays put as their meaning changes.
fn actions(props: &SolvingProps, attempt: &Attempt, change: &Callback<Change>) -> Html {
    let language = props.screen.language();
    let (class, icon, label, act) = match attempt.stage {
        Stage::Wrong(_) => {
            ("primary", Icon::UNDO, msg!("Try again"), change.reform(|()| Change::GoOn))
        }
        Stage::Solved => ("", Icon::SEARCH, msg!("Analyse"), analyse(&props.screen, attempt)),
        _ if attempt.help == Help::None => {
            ("", Icon::HINT, msg!("Hint"), change.reform(|()| Change::Help))
        }
        _ => ("", Icon::HINT, msg!("Show the move"), change.reform(|()| Change::Help)),
    };
    let next_class = if attempt.stage == Stage::Solved { "primary" } else { "" };
    html! {
        <div class="coach-actions">
            { parts::button(class, icon, label.get(language), act) }
            { parts::button(next_class, Icon::NEXT, msg!("Next puzzle").get(language), props.on_next.clone()) }
        </div>
    }
}

fn analyse(screen: &ScreenProps, attempt: &Attempt) -> Callback<()> {
    let mut game = Game::from_position(attempt.puzzle.position, MoveLimit::Off);
    let _ = attempt.played.iter().try_for_each(|&turn| game.play(turn));
    let saved = SavedGame::new(game, Default::default());
    screen.callback(move |screen| screen.open(Layer::of_game(Screen::Analysis, &saved, 0)))
}

#[derive(PartialEq, Properties)]
struct CaptionProps {
    puzzle: Puzzle,
    is_daily: bool,
    language: Locale,
}

/// The puzzle's name and its link. Where the clipboard refuses, the link is shown instead.
#[component]
fn Caption(&CaptionProps { ref puzzle, is_daily, language }: &CaptionProps) -> Html {
    let (number, copy) = (puzzle.number, use_state(|| None));
    let link = history::address_of(&format!("puzzle={number}"));
    let was_copied = copy.filter(|&(copied, _)| copied == number).map(|(_, worked)| worked);
    let on_copy = Callback::from({
        let link = link.clone();
        move |()| {
            let (copy, link) = (copy.clone(), link.clone());
            spawn_local(async move { copy.set(Some((number, share::copy(&link).await.is_ok()))) });
        }
    });
    let name =
        if is_daily { msg!("Daily puzzle (no. {0}) · {1}") } else { msg!("Puzzle {0} · {1}") };
    let (icon, label) = if was_copied == Some(true) {
        (TICK, msg!("Copied"))
    } else {
        (Icon::SHARE, msg!("Copy link"))
    };
    html! {
        <div class="coach-caption" aria-live="polite">
            <span class="muted">{ name.with(language, &[&number, &words::difficulty(puzzle.difficulty).get(language)]) }</span>
            { parts::button("quiet", icon, label.get(language), on_copy) }
            if was_copied == Some(false) { <p class="notice">{ link }</p> }
        </div>
    }
}

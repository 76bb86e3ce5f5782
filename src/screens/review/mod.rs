//! The review of a game: where it turned, why, and what was better.

mod follow_up;
mod graph;
mod summary;

use engine::coach::{Comparison, Conclusion, Line, Request, ReviewedTurn};
use game::Settings;
use game::wording::{self, names};
use rules::{Game, Reason};
use texts::{Locale, Text, msg};
use yew::prelude::*;

use self::follow_up::FollowUp;
use self::summary::summary;
use crate::app::message::Exit;
use crate::screens::coach::answers::use_answers;
use crate::screens::coach::parts::{self, TurnChip};
use crate::screens::coach::{overlay, words};
use crate::screens::why::{self, Question, Which};
use crate::screens::{Frame, ScreenProps};
use crate::widgets::icon::Icon;

#[component]
pub fn ReviewScreen(props: &ScreenProps) -> Html {
    // The computer may play on underneath.
    let mut props = props.clone();
    props.game = (*use_memo((), |()| props.game.clone())).clone();
    let (game, language) = (&props.game.game, props.language());
    let advice = msg!("There are no moves to review yet. Play a game first.");
    let title = msg!("Game review").get(language);
    html! {
        <Frame screen={props.clone()} {title} full={!game.turns().is_empty()} class="coach review">
            if game.turns().is_empty() {
                <p>{ advice.get(language) }</p>
            } else {
                <Review ..props.clone() />
            }
        </Frame>
    }
}

#[component]
fn Review(props: &ScreenProps) -> Html {
    let (saved, language) = (&props.game, props.language());
    let game = &saved.game;
    let answers = use_answers(props, Some(Request::Review(game.clone())));
    let chosen = use_state(|| None);
    let (turns, last) = (answers.reviewed(), game.turns().len().saturating_sub(1));
    let is_whole = turns.len() > last;
    let conclusion = is_whole.then(|| Conclusion::of(game, saved.result(), &turns));
    let ply = chosen.or(conclusion.and_then(Conclusion::turn)).unwrap_or(last);
    let is_deciding = conclusion == Some(Conclusion::DecidedBy(ply));
    let go = Callback::from(move |ply| chosen.set(Some(ply)));
    let turn = turns.iter().copied().find(|turn| usize::from(turn.ply) == ply);
    let error = turn.and_then(|turn| turn.comparison.as_ref());
    let errors =
        Vec::from_iter(turns.iter().filter(|it| it.grade().is_some()).map(|&it| it.clone()));
    // Nothing could be tried from the position that ends a game.
    let shown = ply + usize::from(error.is_none() && game.outcome_at(ply + 1).is_none());
    html! {
        <div class="stage">
            { board(game, (ply, shown), error, props.settings()) }
            <div class="stage-panel stack" data-thinking={answers.is_working().then_some("")}>
                if answers.is_working() && !is_whole { { progress(turns.len(), last + 1, language) } }
                <div class="coach-verdict" role="status" aria-busy={(answers.is_working() && !is_whole).to_string()}>
                    { for turn.map(|turn| comment(game, turn, is_deciding, language)) }
                </div>
                if let Some(comparison) = error {
                    <div class="coach-actions">
                        { for [Which::Played, Which::Better].map(|which| why::button(props, Question::compared(game.positions()[ply], comparison.clone()), which)) }
                    </div>
                }
                { actions(props, shown) }
                { answers.notices(language) }
                { graph::graph(game, &turns, ply, language, &go) }
                { parts::stepper(ply, last, language, &go) }
                if let Some(conclusion) = conclusion { { summary(saved, &turns, conclusion, language, &go) } }
                if is_whole && !errors.is_empty() { <FollowUp screen={props.clone()} {errors} /> }
                { turn_list(game, &turns, ply, language, &go) }
            </div>
        </div>
    }
}

/// The position after `shown` turns. If the turn at `ply` is yet to be made there, an arrow shows
/// it, or else the better turn beside an error.
fn board(
    game: &Game,
    (ply, shown): (usize, usize),
    error: Option<&Comparison>,
    settings: Settings,
) -> Html {
    let (position, turn) = (game.positions()[shown], game.turns()[ply]);
    let arrow = error.map_or(turn, |error| error.better.turn);
    let arrows = Vec::from_iter((shown == ply).then_some(arrow));
    let played = error.map(|turn| overlay::faulty_turn(position.board(), turn.played.turn));
    html! {
        <div class="stage-board">
            { parts::still_board((&position, (shown > ply).then_some(turn)), settings, arrows, played.unwrap_or_default()) }
            { parts::hands(&position, settings) }
        </div>
    }
}

fn progress(done: usize, total: usize, language: Locale) -> Html {
    let label = msg!("Reviewing: {0} of {1} moves");
    parts::progress(&label.with(language, &[&(done / 2), &total.div_ceil(2)]), done, total)
}

fn comment(game: &Game, turn: &ReviewedTurn, is_deciding: bool, language: Locale) -> Html {
    let (ply, board) = (usize::from(turn.ply), game.variant().board());
    let (played, best) = (&turn.played, &turn.best);
    let mover = game.positions()[ply].side_to_move();
    let standing = |line: &Line| {
        html! { <span class="muted">{ parts::standing(line.assessment, mover, language) }</span> }
    };
    let praise = wording::coach::praise(best.line.turn, &best.ideas, board, language);
    let repeats = game.outcome_at(ply + 1).is_some_and(|end| end.reason == Reason::Repetition);
    let heading = if is_deciding { msg!("Move {0} decided the game") } else { msg!("Move {0}") };
    html! {
        <>
            <h3>
                { heading.with(language, &[&game.move_number(ply)]) }{ language.separator() }{ names::side(mover).get(language) }{ " " }
                if let Some(grade) = turn.grade() {
                    <span class={classes!("coach-tag", parts::grade_class(grade))}>{ words::grade(grade).get(language) }</span>
                } else if let Some(remark) = remark(turn, game) {
                    <span class="coach-tag remark">{ remark.get(language) }</span>
                }
            </h3>
            if let Some(comparison) = &turn.comparison {
                <p class="coach-played">{ wording::coach::criticism(comparison, board, language) }{ " " }{ standing(played) }</p>
                <p class="coach-better">
                    if turn.grade().is_some() { <b>{ msg!("Better:").get(language) }</b>{ " " } }
                    { wording::coach::recommendation(comparison, board, language) }{ " " }{ standing(&comparison.better) }
                </p>
            } else if best.line.turn == played.turn {
                <p>{ praise }{ " " }{ standing(played) }</p>
            } else {
                <p>
                    { msg!("{0} changes little; {1} is the engine's choice.")
                        .with(language, &[&played.turn.notation(board), &best.line.turn.notation(board)]) }
                    { " " }{ standing(played) }
                </p>
            }
            if repeats { <p>{ words::REPEATS.get(language) }</p> }
        </>
    }
}

/// For a turn that changes no value, but drops or misses a stone.
fn remark(turn: &ReviewedTurn, game: &Game) -> Option<Text> {
    let comparison = turn.comparison.as_ref().filter(|_| turn.grade().is_none())?;
    let is_dropped = comparison.damage(&game.positions()[usize::from(turn.ply)]).is_some();
    Some(if is_dropped { msg!("Stone dropped") } else { msg!("Stone missed") })
}

/// Both go on from the position on the board, which is after `ply` turns.
fn actions(screen: &ScreenProps, ply: usize) -> Html {
    let language = screen.language();
    let try_again = screen.callback(move |screen| {
        let saved = &screen.game;
        let mut game = saved.game.clone();
        game.truncate(ply);
        let mover = game.position().side_to_move();
        let side = saved.seats.against_computer().map_or(mover, |(side, _)| side);
        screen.exit(Exit::PlayOn(Box::new(game), side));
    });
    let analyse = screen.callback(move |screen| screen.analyse(ply));
    html! {
        <div class="coach-actions">
            { parts::button("primary", Icon::UNDO, msg!("Try again from here").get(language), try_again) }
            { parts::button("", Icon::SEARCH, msg!("Analyse").get(language), analyse) }
        </div>
    }
}

fn turn_list(
    game: &Game,
    turns: &[&ReviewedTurn],
    shown: usize,
    language: Locale,
    go: &Callback<usize>,
) -> Html {
    let unreviewed = game.turns().len().saturating_sub(turns.len());
    let chip = |ply: usize| {
        let turn = ply.checked_sub(unreviewed).map(|index| turns[index]);
        let (grade, remark) =
            (turn.and_then(ReviewedTurn::grade), turn.and_then(|it| remark(it, game)));
        TurnChip { game, ply, is_current: ply == shown, grade, remark }
            .view(language, go.reform(move |()| ply))
    };
    html! {
        <section class="coach-turns">
            <h3>{ msg!("Moves").get(language) }</h3>
            { for (0..game.turns().len()).map(chip) }
        </section>
    }
}

//! The review of a game: where it turned, why, and what was better.

use yew::prelude::*;

use super::answers::use_answers;
use super::parts::{self, TurnChip};
use super::{graph, overlay, words};
use crate::coach::{Grade, Line, Request, ReviewedTurn, deciding_turn, wording};
use crate::extras::{Frame, ScreenProps};
use crate::play::{BoardView, Settings};
use crate::rules::{Game, Side};
use crate::texts::{Language, rules, text};
use crate::ui::bridge::{Reply, Screen};
use crate::ui::icon::Icon;

#[component]
pub fn ReviewScreen(props: &ScreenProps) -> Html {
    let (game, language) = (&props.request.current.game, props.language());
    let advice = text!(
        "There are no moves to review yet. Play a game first.",
        "Henüz incelenecek hamle yok. Önce bir oyun oyna."
    );
    let title = text!("Game review", "Oyun incelemesi").get(language);
    html! {
        <Frame screen={props.clone()} {title} full={!game.turns().is_empty()} class="coach">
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
    let (game, language) = (&props.request.current.game, props.language());
    let answers = use_answers(Some(Request::Review(game.clone())));
    let chosen = use_state(|| None);
    let (turns, last) = (answers.reviewed(), game.turns().len().saturating_sub(1));
    let is_whole = turns.len() > last;
    let deciding = deciding_turn(&turns).filter(|_| is_whole).map(|turn| usize::from(turn.ply));
    let ply = chosen.or(deciding).unwrap_or(last);
    let go = Callback::from(move |ply| chosen.set(Some(ply)));
    let turn = turns.iter().copied().find(|turn| usize::from(turn.ply) == ply);
    html! {
        <div class="stage">
            { board(game, ply, turn, props.settings()) }
            <div class="stage-panel stack" data-thinking={answers.is_working().then_some("")}>
                if answers.is_working() { { progress(turns.len(), last + 1, language) } }
                <div class="coach-verdict" role="status">
                    { for turn.filter(|_| is_whole || ply < last).map(|turn| comment(game, turn, deciding == Some(ply), language)) }
                </div>
                { actions(props, ply) }
                { answers.notices(language) }
                { graph::graph(game, &turns, ply, language, &go) }
                { parts::stepper(ply, last, language, &go) }
                if is_whole { { summary(game, &turns, deciding, language, &go) } }
                { turn_list(game, &turns, ply, language, &go) }
            </div>
        </div>
    }
}

/// An error is shown before it is made, beside the better turn; any other turn, once it is made.
fn board(game: &Game, ply: usize, turn: Option<&ReviewedTurn>, settings: Settings) -> Html {
    let error = turn.filter(|turn| turn.grade().is_some());
    let shown = ply + usize::from(error.is_none());
    let position = game.positions()[shown];
    let view = BoardView::still(&position, error.is_none().then_some(game.turns()[ply]));
    let arrows = error.map(|turn| turn.best.line.turn).into_iter().collect();
    let played = error.map(|turn| overlay::faulty_turn(position.board(), turn.played.turn));
    html! {
        <div class="stage-board">
            { parts::still_board(view, settings, arrows, played.unwrap_or_default()) }
            { parts::hands(&position, settings) }
        </div>
    }
}

fn progress(done: usize, total: usize, language: Language) -> Html {
    let label = text!("Reviewing: {0} of {1} moves", "İnceleniyor: {0} / {1} hamle");
    parts::progress(&label.fill(language, &[&done, &total]), done, total)
}

fn comment(game: &Game, turn: &ReviewedTurn, is_deciding: bool, language: Language) -> Html {
    let (ply, board) = (usize::from(turn.ply), game.variant().board());
    let (played, best) = (&turn.played, &turn.best);
    let mover = game.positions()[ply].side_to_move();
    let standing = |line: &Line| {
        html! {
            <span class="muted">
                { words::standing(line.assessment, mover, language) }{ " " }
                { parts::certainty_tag(line.assessment, language) }
            </span>
        }
    };
    let praise = wording::praise(best.line.turn, &best.ideas, board, language);
    let blame = wording::blame(played.turn, &turn.faults, board, language).unwrap_or_else(|| {
        text!("{0} weakens the position.", "{0} konumu zayıflatır.")
            .fill(language, &[&played.turn.notation(board)])
    });
    let heading = if is_deciding {
        text!("Move {0} decided the game", "Oyunu {0}. hamle belirledi")
    } else {
        text!("Move {0}", "{0}. hamle")
    };
    html! {
        <>
            <h3>
                { heading.fill(language, &[&words::move_number(game, ply)]) }{ " · " }{ rules::side(mover).get(language) }{ " " }
                if let Some(grade) = turn.grade() {
                    <span class={classes!("coach-tag", parts::grade_class(grade))}>{ words::grade(grade).get(language) }</span>
                }
            </h3>
            if turn.grade().is_some() {
                <p class="coach-played">{ blame }{ " " }{ standing(played) }</p>
                <p class="coach-better">
                    <b>{ text!("Better: ", "Daha iyisi: ").get(language) }</b>{ praise }{ " " }{ standing(&best.line) }
                </p>
            } else if best.line.turn == played.turn {
                <p>{ praise }{ " " }{ standing(played) }</p>
            } else {
                <p>
                    { text!("{0} changes little; {1} is the engine's choice.", "{0} pek bir şey değiştirmez; motorun seçimi {1}.")
                        .fill(language, &[&played.turn.notation(board), &best.line.turn.notation(board)]) }
                    { " " }{ standing(played) }
                </p>
            }
        </>
    }
}

fn actions(screen: &ScreenProps, ply: usize) -> Html {
    let language = screen.language();
    let try_again = screen.callback(move |screen| {
        let saved = &screen.request.current;
        let mut game = saved.game.clone();
        game.truncate(ply);
        let mover = game.position().side_to_move();
        screen.reply(Reply::PlayOn {
            game,
            side: saved.against_computer().map_or(mover, |(side, _)| side),
        });
    });
    let analyse = screen
        .callback(move |screen| screen.open(Screen::Analysis, screen.request.current.clone(), ply));
    html! {
        <div class="coach-actions">
            { parts::button("primary", Icon::UNDO, text!("Try again from here", "Buradan yeniden dene").get(language), try_again) }
            { parts::button("", Icon::SEARCH, text!("Analyse", "Analiz et").get(language), analyse) }
        </div>
    }
}

fn summary(
    game: &Game,
    turns: &[&ReviewedTurn],
    deciding: Option<usize>,
    language: Language,
    go: &Callback<usize>,
) -> Html {
    let row = |side: Side| {
        let own = || {
            turns
                .iter()
                .filter(|turn| game.positions()[usize::from(turn.ply)].side_to_move() == side)
        };
        let count =
            |grade| html! { <td>{ own().filter(|turn| turn.grade() == Some(grade)).count() }</td> };
        html! { <tr><th scope="row">{ rules::side(side).get(language) }</th>{ for Grade::ALL.map(count) }</tr> }
    };
    let heading = |grade| html! { <th scope="col" class={parts::grade_class(grade)}>{ words::grade(grade).get(language) }</th> };
    html! {
        <>
            <table class="coach-summary">
                <thead><tr><td />{ for Grade::ALL.map(heading) }</tr></thead>
                <tbody>{ for Side::BOTH.map(row) }</tbody>
            </table>
            if let Some(ply) = deciding {
                { parts::button("", Icon::FLAG, &text!("The deciding move: {0}", "Belirleyici hamle: {0}").fill(language, &[&words::numbered_turn(game, ply)]), go.reform(move |()| ply)) }
            } else {
                <p class="muted">{ text!("No single move decided this game.", "Bu oyunu tek bir hamle belirlemedi.").get(language) }</p>
            }
        </>
    }
}

fn turn_list(
    game: &Game,
    turns: &[&ReviewedTurn],
    shown: usize,
    language: Language,
    go: &Callback<usize>,
) -> Html {
    let unreviewed = game.turns().len().saturating_sub(turns.len());
    let chip = |ply: usize| {
        let grade = ply.checked_sub(unreviewed).and_then(|index| turns[index].grade());
        TurnChip { game, ply, is_current: ply == shown, grade }
            .view(language, go.reform(move |()| ply))
    };
    html! {
        <section class="coach-turns">
            <h3>{ text!("Moves", "Hamleler").get(language) }</h3>
            { for (0..game.turns().len()).map(chip) }
        </section>
    }
}

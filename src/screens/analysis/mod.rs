//! The study board: a game as a tree, with the engine's work, notes and openings beside it.

pub mod drawings;
pub mod errors;
mod evaluation;
mod keys;
mod notes;
mod openings;
mod pen;
mod state;
mod tags;
mod tree;

use std::cell::RefCell;
use std::rc::Rc;

use engine::coach::{Effort, Request};
use game::input::BoardView;
use game::study::{Edit, OpenStudy, packing};
use game::{GameId, SavedGame};
use rules::Game;
use texts::{Text, msg};
use yew::prelude::*;

pub use self::state::explorer;
use self::state::{AnalysisContext, Message, Pane, State, use_upkeep};
use super::coach::answers::use_answers;
use super::coach::{overlay, parts};
use super::{Frame, ScreenProps, use_screen_model};
use crate::app::message::Exit;
use crate::app::random;
use crate::browser::time::now;
use crate::route::{Layer, Screen, Subject};
use crate::screens::game_record::GameRecord;
use crate::widgets::board::Board;
use crate::widgets::icon::Icon;

/// `id` is the one that the study had before a reload.
fn open(screen: &ScreenProps, id: Option<GameId>) -> Result<OpenStudy, Text> {
    let stored = |id| {
        let study = OpenStudy::open(screen.studies(), id).map_err(errors::unreadable)?;
        let study = study.ok_or(msg!("This study has been deleted."))?;
        let is_its = |game: &GameRecord| game.saved.game.start() == study.study().game().start();
        let game = GameRecord::stored(screen, id).filter(is_its);
        Ok(game.map_or(study, |game| game.study(screen.studies(), 0, screen.language())))
    };
    match (screen.subject(), id) {
        (Subject::StoredStudy(_) | Subject::Link(_), Some(id)) => stored(id),
        (&Subject::StoredStudy(id), None) => stored(GameId(id)),
        (Subject::Link(fragment), None) => {
            let study =
                packing::read_link(fragment).ok_or(errors::DAMAGED)?.map_err(errors::unreadable)?;
            stored(screen.studies().add(&study, false, now()).map_err(|_| errors::DAMAGED)?)
        }
        (&Subject::Place(index), copy) => {
            let opening =
                super::openings::study(index, screen.language()).ok_or(errors::DAMAGED)?;
            let copy = copy.unwrap_or_else(|| GameId(random() >> 16 | 1));
            stored(copy).or(Ok(OpenStudy::of_guide(screen.studies(), copy, opening)))
        }
        (Subject::PackedStudy(packed), _) => {
            let study = packing::unpack(packed).ok_or(errors::DAMAGED)?;
            Ok(OpenStudy::of_game(screen.studies(), id.unwrap_or_default(), study, screen.ply))
        }
        _ => {
            let mut record = GameRecord::of(screen);
            record.saved.id = id.unwrap_or(record.saved.id);
            Ok(record.study(screen.studies(), screen.ply, screen.language()))
        }
    }
}

#[component]
pub fn AnalysisScreen(screen: &ScreenProps) -> Html {
    let language = screen.language();
    let opened = use_memo((), |()| {
        State::restore(screen, |id| open(screen, id)).map(|it| Rc::new(RefCell::new(it)))
    });
    html! {
        <Frame title={msg!("Analysis").get(language)} screen={screen.clone()} full={opened.is_ok()} class="coach study">
            { match &*opened {
                Ok(state) => html! { <StudyBoard screen={screen.clone()} state={state.clone()} /> },
                Err(cause) => html! { <p class="notice bad" role="alert">{ cause.get(language) }</p> },
            } }
        </Frame>
    }
}

#[derive(Properties)]
struct StudyProps {
    screen: ScreenProps,
    state: Rc<RefCell<State>>,
}

impl PartialEq for StudyProps {
    fn eq(&self, other: &Self) -> bool {
        self.screen == other.screen
    }
}

#[component]
fn StudyBoard(StudyProps { screen, state }: &StudyProps) -> Html {
    let (settings, language, root) = (screen.settings(), screen.language(), use_node_ref());
    let (_, send) = use_screen_model(
        screen,
        |_| state.clone(),
        |state, message, screen, _| state.borrow_mut().apply(message, screen),
    );
    let state = state.borrow();
    use_upkeep(screen, &state, &send);
    keys::use_keys(&root, screen.is_on_top, &send);
    let cx = AnalysisContext { state: &state, language, send };
    let (study, cursor) = (cx.study(), cx.cursor());
    let (game, node) = (study.game_to(cursor), &study[cursor]);
    let position = node.position;
    let play = cx.send.reform(|turn| Message::Edit(Edit::Play(vec![turn])));
    let clicks = parts::use_clicks(position, language, play);
    let asks = matches!(state.pane, Pane::Engine | Pane::Openings)
        && state.playing_to.is_none()
        && position.outcome().is_none();
    let effort = if state.pane == Pane::Openings { Effort::Replies } else { Effort::Usual };
    let answers = use_answers(screen, asks.then_some(Request::Analyse(position, effort)));
    let analysis = answers.analysis();
    let marks = game::input::marks(&position, analysis.map_or(&[], |it| &it.lines), clicks.input);
    let (view, on_point) = match state.pen {
        Some(pen) => (drawings::board_view(node, pen), cx.send.reform(Message::Touch)),
        None => (BoardView::playing(&position, node.turn, clicks.input), clicks.on_point.clone()),
    };
    let mut notes = overlay::notes(position.board(), &marks, language);
    notes.extend(drawings::notes(node, language));
    let prompt = clicks.prompt(language);
    html! {
        <div class="stage" ref={root}>
            <div class="stage-board">
                <Board
                    {view}
                    memory={*clicks.input.shown(&position).memory()}
                    settings={parts::with_coordinates(settings)}
                    {on_point}
                    {notes}
                    overlay={html! { <>{ drawings::overlay(node) }{ overlay::marks(&position, &marks) }</> }}
                />
                { parts::hands(&position, settings) }
            </div>
            <div class="stage-panel stack" data-thinking={answers.is_working().then_some("")}>
                { tree::controls(&cx) }
                { notices(&cx) }
                { tabs(&cx) }
                if let Some(prompt) = prompt.as_ref().filter(|_| state.pane != Pane::Engine) {
                    <p class="notice" role="status">{ prompt }</p>
                }
                if state.pane != Pane::Notes { { notes::comment(&cx) } }
                // The key keeps one pane's open folds from passing to the next.
                <key={state.pane as usize}>{ match state.pane {
                    Pane::Engine => evaluation::panel(&cx, &game, &answers, prompt),
                    Pane::Moves => Html::default(),
                    Pane::Notes => notes::panel(&cx),
                    Pane::Openings => openings::panel(&cx, screen, &answers),
                } }</>
                { tree::view(&cx) }
                { exits(&cx, screen, game) }
            </div>
        </div>
    }
}

fn tabs(cx: &AnalysisContext) -> Html {
    let pane = |pane: Pane| {
        let label = match pane {
            Pane::Engine => msg!("Engine"),
            Pane::Moves => msg!("Moves"),
            Pane::Notes => msg!("Notes"),
            Pane::Openings => msg!("Openings"),
        };
        let is_chosen = (pane == cx.state.pane).to_string();
        html! {
            <button type="button" class="button" aria-pressed={is_chosen} onclick={cx.on(Message::Show(pane))}>
                { label.get(cx.language) }
            </button>
        }
    };
    html! { <div class="study-tabs">{ for Pane::ALL.map(pane) }</div> }
}

fn notices(cx: &AnalysisContext) -> Html {
    let (opened, language) = (&cx.state.opened, cx.language);
    html! {
        <>
            if let Some(warning) = opened.warning {
                <p class="notice warn" role="alert">{ errors::of_change(warning, language) }</p>
            }
            if cx.state.is_unsaved {
                <div class="notice warn stack" role="alert">
                    <p>{ errors::UNSAVED.get(language) }</p>
                    { share(cx, msg!("Keep a copy")) }
                </div>
            }
        </>
    }
}

fn share(cx: &AnalysisContext, label: Text) -> Html {
    parts::button("", Icon::SHARE, label.get(cx.language), cx.on(Message::Share))
}

fn exits(cx: &AnalysisContext, screen: &ScreenProps, game: Game) -> Html {
    let is_over = game.outcome().is_some();
    let editor = Layer::of_game(
        Screen::Editor,
        &SavedGame::new(Game::from_position(game.position(), game.limit()), screen.game.seats),
        0,
    );
    let play = screen.callback(move |screen| {
        screen.exit(Exit::PlayOn(Box::new(game.clone()), game.position().side_to_move()));
    });
    html! {
        <div class="coach-actions">
            if !is_over { { parts::button("", Icon::PLAY, msg!("Play from here").get(cx.language), play) } }
            { share(cx, msg!("Share")) }
            { screen.opener(Icon::PENCIL, msg!("Position editor"), editor) }
        </div>
    }
}

//! The study board: a game as a tree, with the engine's work, notes and openings beside it.

mod desk;
pub(super) mod drawings;
mod evaluation;
mod guide;
mod keys;
mod notes;
mod openings;
mod pen;
mod tags;
mod tree;

use engine::coach::{self, Analysis, Effort, Request};
use game::play::{BoardView, GameId};
use game::study::{Edit, Notebook, packing};
use rules::Game;
use texts::{Text, msg};
use yew::prelude::*;

use self::desk::{Act, Desk, Tab, use_desk};
use super::coach::answers::use_answers_with;
use super::coach::{overlay, parts};
use super::messages::Inner;
use super::today::now;
use super::transcript::Transcript;
use super::{Frame, ScreenProps, shelf, troubles};
use crate::kit::board::Board;
use crate::kit::bridge::{Reply, Screen};
use crate::kit::icon::Icon;

/// The page hands a study's link to Import. If it is sound, its study is kept and opens instead.
pub(super) fn take_in_link(screen: &mut Screen) -> Option<Inner> {
    let Screen::Import(Some(bytes)) = screen else { return None };
    let fragment = str::from_utf8(bytes).ok().filter(|text| !text.contains(char::is_whitespace))?;
    let id = shelf::open().add(&packing::read_link(fragment)?.ok()?, false, now()).ok()?;
    *screen = Screen::Analysis;
    Some(Inner::Study(id))
}

/// `id` is the one that the study had before a reload.
fn open(screen: &ScreenProps, id: Option<GameId>) -> Result<Notebook, Text> {
    let shelf = shelf::open();
    match screen.inner.as_deref() {
        Some(&Inner::Study(first)) => match Notebook::open(shelf, id.unwrap_or(first)) {
            Ok(notebook) => notebook.ok_or(msg!("This study has been deleted.")),
            Err(cause) => Err(troubles::unreadable(cause)),
        },
        Some(Inner::Draft(packed, ply)) => {
            let study = packing::unpack(packed).ok_or(troubles::DAMAGED)?;
            Ok(Notebook::of_game(shelf, id.unwrap_or_default(), study, *ply))
        }
        _ => {
            let mut transcript = Transcript::of(screen);
            transcript.saved.id = id.unwrap_or(transcript.saved.id);
            Ok(transcript.notebook(screen.request.ply, screen.language()))
        }
    }
}

#[component]
pub fn StudyScreen(props: &ScreenProps) -> Html {
    let language = props.language();
    let opened = use_memo((), |()| desk::State::restore(props, |id| open(props, id)));
    html! {
        <Frame title={msg!("Analysis").get(language)} screen={props.clone()} full={opened.is_ok()} class="coach study">
            { match &*opened {
                Ok(state) => html! { <StudyBoard screen={props.clone()} state={state.clone()} /> },
                Err(cause) => html! { <p class="notice bad" role="alert">{ cause.get(language) }</p> },
            } }
        </Frame>
    }
}

#[derive(PartialEq, Properties)]
struct StudyProps {
    screen: ScreenProps,
    state: desk::Shared,
}

#[component]
fn StudyBoard(StudyProps { screen, state }: &StudyProps) -> Html {
    let (settings, language, root) = (screen.settings(), screen.language(), use_node_ref());
    let dispatch = use_desk(screen, state);
    keys::use_keys(&root, &dispatch);
    let state = state.borrow();
    let desk = Desk { state: &state, language, dispatch };
    let (study, cursor) = (desk.study(), desk.cursor());
    let (game, node) = (study.game_to(cursor), &study[cursor]);
    let position = node.position;
    let play = desk.dispatch.reform(|turn| Act::Edit(Edit::Play(vec![turn])));
    let clicks = parts::use_clicks(position, language, play);
    let asks = matches!(state.tab, Tab::Engine | Tab::Openings)
        && state.playing_to.is_none()
        && position.outcome().is_none();
    let effort = if state.tab == Tab::Openings { Effort::Replies } else { Effort::Usual };
    let answers = use_answers_with(asks.then_some(Request::Analyse(position)), effort);
    let analysis = answers.analysis();
    let marks = game::input::marks(&position, analysis.map_or(&[], |it| &it.lines), clicks.input);
    let (view, on_point) = match state.pen {
        Some(pen) => (drawings::board_view(node, pen), desk.dispatch.reform(Act::Touch)),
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
                { tree::controls(&desk) }
                { notices(&desk) }
                { tabs(&desk) }
                if let Some(prompt) = prompt.as_ref().filter(|_| state.tab != Tab::Engine) {
                    <p class="notice" role="status">{ prompt }</p>
                }
                if state.tab != Tab::Notes { { notes::comment(&desk) } }
                // The key keeps one tab's open folds from passing to the next.
                <key={state.tab as usize}>{ match state.tab {
                    Tab::Engine => html! {
                        <>
                            { evaluation::bar(&game, analysis.and_then(Analysis::worth)) }
                            { evaluation::panel(&desk, &game, &answers, prompt) }
                        </>
                    },
                    Tab::Moves => Html::default(),
                    Tab::Notes => notes::panel(&desk),
                    Tab::Openings => openings::panel(&desk, screen, &answers),
                } }</>
                { tree::view(&desk) }
                { exits(&desk, screen, game) }
            </div>
        </div>
    }
}

fn tabs(desk: &Desk) -> Html {
    let tab = |tab: Tab| {
        let label = match tab {
            Tab::Engine => msg!("Engine"),
            Tab::Moves => msg!("Moves"),
            Tab::Notes => msg!("Notes"),
            Tab::Openings => msg!("Openings"),
        };
        let is_chosen = (tab == desk.state.tab).to_string();
        html! {
            <button type="button" class="button" aria-pressed={is_chosen} onclick={desk.on(Act::Show(tab))}>
                { label.get(desk.language) }
            </button>
        }
    };
    html! { <div class="study-tabs">{ for Tab::ALL.map(tab) }</div> }
}

fn notices(desk: &Desk) -> Html {
    let (notebook, language) = (&desk.state.notebook, desk.language);
    html! {
        <>
            if let Some(trouble) = notebook.trouble {
                <p class="notice warn" role="alert">{ troubles::of_change(trouble, language) }</p>
            }
            if notebook.is_unsaved() {
                <div class="notice warn stack" role="alert">
                    <p>{ troubles::UNSAVED.get(language) }</p>
                    { share(desk, msg!("Keep a copy")) }
                </div>
            }
        </>
    }
}

fn share(desk: &Desk, label: Text) -> Html {
    parts::button("", Icon::SHARE, label.get(desk.language), desk.on(Act::Share))
}

fn exits(desk: &Desk, screen: &ScreenProps, game: Game) -> Html {
    let is_over = game.outcome().is_some();
    let play = screen.callback(move |screen| {
        screen.reply(Reply::PlayOn { side: game.position().side_to_move(), game: game.clone() });
    });
    html! {
        <div class="coach-actions">
            if !is_over { { parts::button("", Icon::PLAY, msg!("Play from here").get(desk.language), play) } }
            { share(desk, msg!("Share")) }
        </div>
    }
}

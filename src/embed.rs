//! A link's game, study or puzzle in another site's frame. It neither reads nor writes storage.

use std::rc::Rc;

use engine::coach::Puzzle;
use game::input::BoardView;
use game::puzzles::{Library, Progress, Stage};
use game::study::packing;
use game::wording::{house, notices};
use game::{Notice, SavedGame, Settings, link};
use gloo::events::EventListener;
use gloo::utils::window;
use record::Study;
use rules::{Game, Outcome, Position, Rules, Variant};
use texts::msg;
use yew::prelude::*;

use crate::browser::{catalogue, document, history, time};
use crate::screens::analysis::{drawings, errors};
use crate::screens::coach::{parts, words};
use crate::screens::game_record::{GameRecord, result_in_words};
use crate::screens::notation;
use crate::screens::puzzles::download::{unknown, use_puzzles};
use crate::screens::puzzles::solving::{self, Change};
use crate::widgets::board::Board;
use crate::widgets::icon::Icon;

#[component]
pub fn Embed() -> Html {
    let (fragment, redraw) = (history::fragment(), use_force_update());
    use_memo((), |()| EventListener::new(&window(), "hashchange", move |_| redraw.force_update()));
    let address = link::read(&fragment);
    let wanted = address.language.or(document::languages().next()).unwrap_or_default();
    let has_waited = use_state(|| false);
    let on_news = has_waited.setter();
    use_memo(wanted, |&it| catalogue::load(it, (move |()| on_news.set(true)).into()));
    let language = if wanted.is_loaded() { wanted } else { Default::default() };
    let settings = Settings { language, ..Settings::default() };
    use_effect_with(settings, |&settings| {
        document::apply_settings(settings, document::TITLE.get(settings.language))
    });
    let refusal = |words: &str| html! { <p class="notice bad" role="alert">{ words }</p> };
    let steps = |study: Study, at_end| html! { <Steps key={fragment.clone()} study={Rc::new(study)} {at_end} {settings} /> };
    let of_game = |saved: SavedGame| steps(GameRecord::bare(saved).line(language), true);
    let shown = match (address.puzzle, packing::read_link(&fragment), address.game) {
        _ if language != wanted && !*has_waited => Html::default(),
        _ if address.live.is_some() => {
            refusal(msg!("A live game cannot be shown in another page.").get(language))
        }
        (Some(link), ..) => html! { <Linked {link} {settings} /> },
        (_, Some(Ok(study)), _) => steps(study, false),
        (_, Some(Err(cause)), _) => refusal(errors::unreadable(cause).get(language)),
        (.., Some(Ok(saved))) => of_game(saved),
        (.., Some(Err(link::LinkError::NotALink(_))) | None) => {
            of_game(SavedGame::new(Game::new(Rules::default()), Default::default()))
        }
        (.., Some(Err(cause))) => {
            refusal(&notices::notice(language, &Notice::BrokenLink(cause), None))
        }
    };
    html! { <main class="embed"><h1 class="visually-hidden" lang="tr">{ "Dokuz Taş" }</h1>{ shown }</main> }
}

fn data(position: &Position, outcome: Option<Outcome>) -> [AttrValue; 2] {
    [position.to_string(), Outcome::describe(outcome)].map(AttrValue::from)
}

#[derive(PartialEq, Properties)]
struct StepsProps {
    study: Rc<Study>,
    at_end: bool,
    settings: Settings,
}

/// Along the main line.
#[component]
fn Steps(&StepsProps { ref study, at_end, settings }: &StepsProps) -> Html {
    let (language, line) = (settings.language, Vec::from_iter(study.line_from(study.follow(&[]))));
    let (last, game) = (line.len() - 1, use_memo((), |()| study.game()));
    let place = use_state(|| if at_end { last } else { 0 });
    let (id, go) = (line[*place], place.setter());
    let node = &study[id];
    let outcome = study.ending().or(game.outcome()).filter(|_| *place == last);
    let glyphs: String = node.annotation.glyphs.iter().map(|glyph| glyph.sign()).collect();
    let turn = notation::numbered_node(study, id).map(|turn| turn + &glyphs);
    html! {
        <>
            <div class="embed-board">
                <Board
                    view={BoardView::still(&node.position, node.turn)}
                    memory={*node.position.memory()}
                    settings={parts::with_coordinates(settings)}
                    on_point={Callback::noop()}
                    notes={drawings::notes(node, language)}
                    overlay={drawings::overlay(node)}
                    data={data(&node.position, outcome)}
                />
            </div>
            <p class="embed-words" role="status" tabindex="0">
                <b dir="auto">{ turn.unwrap_or_else(|| house::name(language, game.rules())) }</b>{ " " }
                <bdi class="noted">{ &node.annotation.comment }</bdi>{ " " }
                if *place == last { { result_in_words(study, language) } }
            </p>
            { parts::stepper(*place, last, language, &Callback::from(move |place| go.set(place))) }
        </>
    }
}

#[derive(PartialEq, Properties)]
struct LinkedProps {
    link: String,
    settings: Settings,
}

#[component]
fn Linked(&LinkedProps { ref link, settings }: &LinkedProps) -> Html {
    let shown = use_puzzles(settings.language).map(|puzzles| {
        let library = Library::new(puzzles, Variant::default(), Progress::default(), time::today());
        match library.look_up(link).ok().and_then(|number| library.puzzles.get(number)) {
            Some(puzzle) => html! { <Solver puzzle={puzzle.clone()} {settings} /> },
            None => unknown(link, &library.puzzles, settings.language),
        }
    });
    shown.unwrap_or_else(|other| other)
}

#[derive(PartialEq, Properties)]
struct SolverProps {
    puzzle: Puzzle,
    settings: Settings,
}

#[component]
fn Solver(&SolverProps { ref puzzle, settings }: &SolverProps) -> Html {
    let (language, (attempt, change)) =
        (settings.language, solving::use_attempt(puzzle, true, &Callback::noop()));
    let (position, _) = attempt.shown();
    let clicks = parts::use_clicks(position, language, change.reform(Change::Play));
    let advice = puzzle.advice(&attempt.played).filter(|_| attempt.stage == Stage::Solving);
    let (view, on_point, arrows) = solving::board(&attempt, &clicks, &change, advice.as_ref());
    let feedback = || solving::feedback(&attempt, advice.as_ref(), None, language).1;
    let (icon, label, act) = match attempt.stage {
        Stage::Wrong(_) => (Icon::UNDO, msg!("Try again"), change.reform(|()| Change::GoOn)),
        Stage::Solved => (Icon::UNDO, msg!("From the start"), change.reform(|()| Change::Restart)),
        _ => (Icon::HINT, msg!("Hint"), change.reform(|()| Change::Help)),
    };
    html! {
        <>
            <div class="embed-board">
                <Board {view} settings={parts::with_coordinates(settings)} {on_point} {arrows} data={data(&position, position.outcome())} />
            </div>
            { parts::hands(&position, settings) }
            <p class="embed-words" role="status" tabindex="0">
                <b>{ words::task(puzzle, language) }</b><br />{ clicks.prompt(language).unwrap_or_else(feedback) }
            </p>
            { parts::button("", icon, label.get(language), act) }
        </>
    }
}

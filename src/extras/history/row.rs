//! One game of the list.

use js_sys::{Date, Object, Reflect};
use web_sys::HtmlElement;
use yew::prelude::*;

use super::texts;
use crate::play::history::{self, Summary};
use crate::play::{BoardView, GameId, Millis, Player, Settings};
use crate::rules::Side;
use crate::texts::{Language, players, rules};
use crate::ui::board::Board;
use crate::ui::icon::Icon;
use crate::ui::storage::BrowserStore;

const BIN: Icon = Icon("M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5");

#[derive(PartialEq, Properties)]
pub struct RowProps {
    pub game: Summary,
    pub settings: Settings,
    pub on_open: Callback<GameId>,
    /// The game on the board has none: the page would only save it again.
    pub on_delete: Option<Callback<GameId>>,
}

#[component]
pub fn Row(props: &RowProps) -> Html {
    let (game, id, language) = (&props.game, props.game.id, props.settings.language);
    let view = use_memo((id, game.turns), |_| last_position(game));
    // `None` until the question is first asked, so that no row takes the focus unasked.
    let asking = use_state(|| None);
    let toggle = use_node_ref();
    use_effect_with((*asking, toggle.clone()), |(asking, toggle)| {
        asking.and(toggle.cast()).map(|button: HtmlElement| button.focus());
    });
    let ask = |is_asking: bool| {
        let asking = asking.setter();
        move |_| asking.set(Some(is_asking))
    };

    let (title, (tone, result)) = (title(game, language), result(game, language));
    let details = details(game, language);
    let marks = marks(game, props.on_delete.is_none(), language);
    html! {
        <li class="history-game">
            <button type="button" class="history-open" onclick={props.on_open.reform(move |_| id)}>
                <span class="history-board" aria-hidden="true">
                    <Board view={*view} settings={Settings { coordinates: false, ..props.settings }} />
                </span>
                <span class="history-words">
                    <strong>{ &title }</strong>
                    <span class="muted">{ &details }</span>
                    <span class="history-marks">
                        <span class={tone}>{ result }</span>
                        for mark in marks { <span>{ mark }</span> }
                    </span>
                </span>
            </button>
            if let Some(on_delete) = &props.on_delete {
                if *asking == Some(true) {
                    <div class="history-question row" role="group" aria-label={texts::DELETE_QUESTION.get(language)}>
                        <span>{ texts::DELETE_QUESTION.get(language) }</span>
                        <button type="button" class="button" ref={&toggle} onclick={ask(false)}>
                            { texts::KEEP.get(language) }
                        </button>
                        <button type="button" class="button danger" onclick={on_delete.reform(move |_| id)}>
                            { texts::DELETE.get(language) }
                        </button>
                    </div>
                } else {
                    <button
                        type="button"
                        class="button quiet square"
                        ref={&toggle}
                        aria-label={texts::DELETE_GAME.fill(language, &[&format_args!("{title}, {details}")])}
                        onclick={ask(true)}
                    >
                        { BIN.view() }
                    </button>
                }
            }
        </li>
    }
}

/// An empty board stands for a game whose turns are damaged.
fn last_position(game: &Summary) -> BoardView {
    match history::game(&BrowserStore::open(), game.id) {
        Ok(Some(saved)) => BoardView::of_setup(&saved.game.position().setup()),
        _ => BoardView { variant: game.variant, ..BoardView::default() },
    }
}

/// "You – Fox (level 5)", White first.
fn title(game: &Summary, language: Language) -> String {
    let name = |side: Side| match (game.names[side].as_str(), game.players[side]) {
        ("", Player::Computer(level)) => players::level(language, level),
        ("", _) if game.against_computer().is_some() => texts::YOU.get(language).into(),
        ("", _) => rules::side(side).get(language).into(),
        (name, _) => name.into(),
    };
    Side::BOTH.map(name).join(" – ")
}

/// A class for its colour, and its words.
fn result(game: &Summary, language: Language) -> (&'static str, String) {
    let Some(outcome) = game.outcome else { return ("", texts::UNFINISHED.get(language).into()) };
    match (outcome.winner, game.against_computer()) {
        (Some(winner), Some((you, _))) if winner == you => ("won", texts::WON.get(language).into()),
        (Some(_), Some(_)) => ("lost", texts::LOST.get(language).into()),
        _ => ("drawn", rules::result(language, outcome)),
    }
}

fn details(game: &Summary, language: Language) -> String {
    let turns = if game.turns == 1 { texts::ONE_TURN } else { texts::TURNS };
    let turns = turns.fill(language, &[&game.turns]);
    [rules::variant(language, game.variant), turns, date(game.played_at, language)].join(" · ")
}

fn marks(game: &Summary, is_on_board: bool, language: Language) -> Vec<String> {
    let plain = [
        (is_on_board, texts::ON_THE_BOARD),
        (game.aids.hints, texts::HINTS),
        (game.aids.undo, texts::UNDO),
    ];
    let plain =
        plain.into_iter().filter(|(holds, _)| *holds).map(|(_, text)| text.get(language).into());
    plain
        .chain(game.series.map(|series| texts::MATCH_GAME.fill(language, &[&series.number])))
        .collect()
}

fn date(time: Millis, language: Language) -> String {
    let options = Object::new();
    let _ = Reflect::set(&options, &"dateStyle".into(), &"medium".into());
    let date: String =
        Date::new(&(time as f64).into()).to_locale_date_string(language.id(), &options).into();
    date.replace(' ', "\u{a0}")
}

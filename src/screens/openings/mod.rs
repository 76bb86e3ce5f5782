//! The guide to the openings. What it teaches is in [`game::openings`].

mod drill;

use game::openings::{self, OPENINGS, Opening};
use game::people::PersonalStore;
use record::Study;
use texts::{Locale, msg};
use yew::prelude::*;

pub use self::drill::DrillScreen;
use super::analysis::explorer;
use super::coach::parts;
use super::coach::units::{Mark, Unit};
use super::game_record::for_a_record;
use super::learn::{self, Taught};
use super::why::{self, Question, Which};
use super::{Frame, ScreenProps, use_stored};
use crate::route::{Layer, Screen, Subject};
use crate::widgets::controls::choices;
use crate::widgets::hooks::use_today;
use crate::widgets::icon::Icon;

/// Opens the opening at a place of the guide.
pub fn layer(place: usize) -> Layer {
    Layer::of(Screen::Opening, Subject::Place(place))
}

/// The one that a screen was opened for, with its place.
fn chosen(screen: &ScreenProps) -> (usize, &'static Opening) {
    let place = match *screen.subject() {
        Subject::Place(place) if place < OPENINGS.len() => place,
        _ => 0,
    };
    (place, &OPENINGS[place])
}

pub fn study(place: usize, language: Locale) -> Option<Study> {
    OPENINGS.get(place)?.study(|text, turn| for_a_record(&text.with(language, &[&turn])))
}

#[component]
pub fn OpeningsScreen(screen: &ScreenProps) -> Html {
    let (language, person, today) = (screen.language(), screen.person(), use_today());
    let due = use_stored(screen, today, |store| {
        openings::due(&PersonalStore::new(store, person.id), today)
    });
    let card = |(place, opening): (usize, &Opening)| {
        let mark = match (due.contains(&place), person.openings >> place & 1 == 1) {
            (true, _) => Mark::Next(msg!("Practise it again")),
            (_, true) => Mark::Done,
            _ => Mark::None,
        };
        let position = opening.lines()[0].positions()[opening.named_turns];
        let unit = Unit { title: opening.name, number: None, position, mark };
        unit.view(screen.settings(), screen.callback(move |it| it.open(layer(place))))
    };
    let explore = screen.callback(|it| it.open(explorer()));
    html! {
        <Frame screen={screen.clone()} title={msg!("Openings").get(language)} full=true class="course">
            { learn::other_game(screen, Taught::Nine) }
            <ol class="units">{ for OPENINGS.iter().enumerate().map(card) }</ol>
            { parts::button("", Icon::SEARCH, msg!("Explore the game on the board").get(language), explore) }
        </Frame>
    }
}

#[component]
pub fn OpeningScreen(screen: &ScreenProps) -> Html {
    let ((place, opening), language, settings) =
        (chosen(screen), screen.language(), screen.settings());
    let kept =
        screen.state().and_then(game::fields::numbers).map(|it| it.map(|it: u32| it as usize));
    let shown = use_state(|| kept.unwrap_or([0, opening.named_turns]));
    let (lines, trap) = &*use_memo((), |()| {
        (opening.lines(), Question::compared(opening.card().position, opening.comparison()))
    });
    let (index, line) = (shown[0] % 2, &lines[shown[0] % 2]);
    let ply = shown[1].min(line.turns().len());
    let go = Callback::from({
        let (screen, shown) = (screen.clone(), shown.setter());
        move |[index, ply]: [usize; 2]| {
            screen.keep(format!("{index},{ply}"));
            shown.set([index, ply]);
        }
    });
    let (position, board) = (line.positions()[ply], line.rules().board());
    let last_turn = ply.checked_sub(1).map(|last| line.turns()[last]);
    let (sprung, before) = opening.sprung();
    let written = |turns: &[rules::Turn]| {
        Vec::from_iter(turns.iter().map(|turn| turn.notation(board))).join(" ")
    };
    let trap_words =
        opening.trap().sentence().with(language, &[&sprung.turns()[before].notation(board)]);
    let fork = lines[0]
        .turns()
        .iter()
        .zip(lines[1].turns())
        .take_while(|(one, other)| one == other)
        .count()
        + 1;
    let names =
        [msg!("First line"), msg!("Second line")].map(|name| (Html::default(), name.get(language)));
    let open =
        |to: Screen| screen.callback(move |it| it.open(Layer::of(to, Subject::Place(place))));
    html! {
        <Frame screen={screen.clone()} title={opening.name.get(language)} full=true class="coach opening">
            <div class="stage">
                <div class="stage-board">
                    { parts::still_board((&position, last_turn), settings, Vec::new(), Html::default()) }
                    { parts::hands(&position, settings) }
                </div>
                <div class="stage-panel stack">
                    <p>{ opening.plan.get(language) }</p>
                    { parts::button("primary", Icon::LEARN, msg!("Practise it").get(language), open(Screen::Drill)) }
                    { parts::stepper(ply, line.turns().len(), language, &go.reform(move |ply| [index, ply])) }
                    <p class="opening-line" dir="ltr" role="status"><b>{ written(&line.turns()[..ply]) }</b>{ " " }<span aria-hidden="true">{ written(&line.turns()[ply..]) }</span></p>
                    { choices(msg!("Moves").get(language), names.into(), index, go.reform(move |index| [index, fork])) }
                    <p class="coach-played">
                        <b>{ msg!("The trap, after {0}:").with(language, &[&written(&sprung.turns()[..before])]) }</b>{ " " }{ trap_words }
                    </p>
                    <div class="coach-actions">
                        { why::button(screen, trap.clone(), Which::Played) }
                        { parts::button("", Icon::SEARCH, msg!("Analyse").get(language), open(Screen::Analysis)) }
                    </div>
                </div>
            </div>
        </Frame>
    }
}

//! Playing through one opening.

use engine::coach::{Assessment, Line};
use game::input::BoardView;
use game::openings::{Drill, Remark};
use game::people::PersonalStore;
use game::wording::names;
use rules::{Turn, Value};
use texts::{Locale, msg};
use yew::prelude::*;

use super::chosen;
use crate::browser::time::today;
use crate::screens::coach::{overlay, parts};
use crate::screens::why::{self, Question, Which};
use crate::screens::{Frame, ScreenProps, people, use_screen_model};
use crate::widgets::board::Board;
use crate::widgets::icon::Icon;

enum Message {
    Play(Turn),
    Answer,
    /// Asking for the turn is a miss.
    Show,
}

struct State {
    drill: Drill,
    /// The one on which it began, which chose its line.
    day: u32,
    is_shown: bool,
    is_unsaved: bool,
}

impl State {
    fn new(screen: &ScreenProps) -> Self {
        let kept: Option<[u32; 3]> = screen.state().and_then(game::fields::numbers);
        let day = kept.map_or_else(today, |[day, ..]| day);
        let mut drill = Drill::new(chosen(screen).1, day);
        if let Some([_, ply, misses]) = kept {
            (drill.ply, drill.has_missed) =
                (drill.line.turns().len().min(ply as usize), misses > 0);
        }
        Self { drill, day, is_shown: false, is_unsaved: false }
    }

    fn update(&mut self, message: Message, screen: &ScreenProps) {
        let (before, drill) = (self.drill.ply, &mut self.drill);
        match message {
            Message::Play(turn) => drill.play(turn),
            Message::Answer => drill.answer(),
            Message::Show => (self.is_shown, drill.has_missed) = (true, true),
        }
        self.is_shown &= drill.ply == before;
        if drill.ply > before && drill.next_turn().is_none() {
            let (person, bit) = (screen.person(), 1 << chosen(screen).0);
            let noted = drill.note(
                &PersonalStore::new(screen.store(), person.id),
                person.openings & bit == 0,
                today(),
            );
            self.is_unsaved =
                noted.and(screen.note_practice(|person| person.openings |= bit)).is_err();
        }
        screen.keep(format!("{},{},{}", self.day, drill.ply, u8::from(drill.has_missed)));
    }
}

#[component]
pub fn DrillScreen(screen: &ScreenProps) -> Html {
    let (state, send) = use_screen_model(
        screen,
        |_| State::new(screen),
        |state, message, screen, _| state.update(message, screen),
    );
    let (state, language, settings) = (state.borrow(), screen.language(), screen.settings());
    let drill = &state.drill;
    let (position, next) = (drill.position(), drill.next_turn());
    let is_answering = next.is_some() && !drill.awaits_learner();
    parts::use_pause(is_answering, send.reform(|()| Message::Answer));
    let clicks = parts::use_clicks(position, language, send.reform(Message::Play));
    let last_turn = drill.line.turns()[..drill.ply].last().copied();
    let (view, on_point) = match drill.awaits_learner() {
        true => (BoardView::playing(&position, last_turn, clicks.input), clicks.on_point.clone()),
        false => (BoardView::still(&position, last_turn), Callback::noop()),
    };
    let (tone, words) =
        clicks.prompt(language).map_or_else(|| feedback(drill, language), |prompt| ("", prompt));
    let error = if let Some(Remark::Loses(turn)) = drill.remark { Some(turn) } else { None };
    let question = error.zip(next).map(|(played, better)| {
        let line = |turn, value| Line {
            turn,
            assessment: Assessment::Exact(value),
            continuation: Vec::new(),
        };
        Question::of_turns(position, [&line(played, Value::Loss(None)), &line(better, Value::Draw)])
    });
    let (class, icon, label, act) = match next {
        Some(_) => ("", Icon::HINT, msg!("Show the move"), send.reform(|()| Message::Show)),
        None => ("primary", Icon::CLOSE, msg!("Close"), screen.callback(ScreenProps::close)),
    };
    let shown = next.filter(|_| state.is_shown);
    let task = msg!("Play the placing out as {0}. Any move that keeps the draw is right.");
    html! {
        <Frame screen={screen.clone()} title={drill.opening.name.get(language)} full=true class="coach">
            <div class="stage">
                <div class="stage-board">
                    <Board {view} settings={parts::with_coordinates(settings)} {on_point} arrows={Vec::from_iter(shown)}
                        overlay={Html::from_iter(error.map(|turn| overlay::faulty_turn(position.board(), turn)))} />
                    { parts::hands(&position, settings) }
                </div>
                <div class="stage-panel stack" data-thinking={is_answering.then_some("")}>
                    <div class="coach-verdict" role="status">
                        <p class={classes!("notice", tone)}>{ words }</p>
                        if let Some(turn) = shown { <p>{ msg!("Try {0}.").with(language, &[&turn.notation(position.board())]) }</p> }
                    </div>
                    <div class="coach-actions">
                        { parts::button(class, icon, label.get(language), act) }
                        if let Some(question) = question { { why::button(screen, question, Which::Played) } }
                    </div>
                    <p class="teaching">{ task.with(language, &[&names::side(drill.side).get(language)]) }{ " " }{ drill.opening.plan.get(language) }</p>
                    if state.is_unsaved { <p class="notice warn" role="alert">{ people::UNSAVED.get(language) }</p> }
                </div>
            </div>
        </Frame>
    }
}

/// The tone of the coach's message, and its words.
fn feedback(drill: &Drill, language: Locale) -> (&'static str, String) {
    let name = |turn: Turn| turn.notation(drill.position().board());
    match drill.remark {
        _ if drill.next_turn().is_none() => {
            ("good", msg!("The placing is over, and the game is level. Learn brings this opening back on later days.").get(language).to_owned())
        }
        Some(Remark::Loses(turn)) => ("bad", msg!("{0} loses.").with(language, &[&name(turn)])),
        Some(Remark::AlsoHolds(tried, own)) => {
            ("good", msg!("{0} keeps the draw too. This line goes on with {1}.").with(language, &[&name(tried), &name(own)]))
        }
        None if drill.ply <= drill.opening.named_turns + 1 => ("", msg!("Your turn").get(language).to_owned()),
        None => ("good", msg!("Right!").get(language).to_owned()),
    }
}

//! All the terms of a new game. They are remembered for the next.

mod form;

use engine::Level;
use game::Terms;
use game::wording::status::DOOMED;
use rules::Side;
use texts::msg;
use yew::prelude::*;

use self::form::{Choice, Form, OTHER_WINS, USUAL_WINS};
use super::settings::Offline;
use super::{Frame, ScreenProps, use_screen_model};
use crate::app::message::Exit;
use crate::browser::document;
use crate::screens::house_rules::FoldedPicker;
use crate::widgets::controls::{icon_button, switch};
use crate::widgets::icon::Icon;
use crate::widgets::variant_picker::variant_picker;

struct State {
    /// As chosen. A choice that another rules out is kept, for when that one is changed back.
    terms: Terms,
    /// The number of wins is being typed, and stays so even while it reads 1, 3 or 5.
    other_wins: bool,
    /// The side of a friend far away.
    far: Option<Side>,
}

pub fn start(screen: &ScreenProps, terms: Terms) {
    // Without storage, the next game is set up like the one on the board.
    let _ = screen.change_person(|person| {
        person.terms = Some(terms);
        person.level = terms.against_computer().map(|(_, level)| level).or(person.level);
    });
    screen.exit(Exit::Start(terms));
}

#[component]
pub fn SetupScreen(screen: &ScreenProps) -> Html {
    let (state, send) = use_screen_model(
        screen,
        |_| State::new(screen),
        |state, message, screen, _| state.update(message, screen),
    );
    state.borrow().view(screen, &send)
}

impl State {
    fn terms(&self) -> Terms {
        let seat = self.far.map(Side::opponent).or(self.terms.seat);
        Terms { seat, is_live: self.far.is_some(), ..self.terms }.playable()
    }

    fn new(screen: &ScreenProps) -> Self {
        let mut terms = screen.state().and_then(Terms::read).unwrap_or(screen.terms);
        let far = terms.seat.take_if(|_| terms.is_live).map(Side::opponent);
        let other_wins = !USUAL_WINS.contains(&terms.wins);
        Self { terms, other_wins, far: far.filter(|_| document::has_relays()) }
    }

    fn update(&mut self, choice: Choice, screen: &ScreenProps) {
        let terms = &mut self.terms;
        match choice {
            Choice::Rules(change) => terms.rules = change.emit(terms.rules),
            Choice::Player(side, player) => {
                terms.players[side] = player;
                self.far = None;
            }
            Choice::FarFriend(side) => {
                terms.players = Default::default();
                terms.seat = None;
                self.far = Some(side);
            }
            Choice::SwapSides => {
                terms.players = terms.players.swapped();
                self.far = self.far.map(Side::opponent);
            }
            Choice::ByLink(on) => terms.seat = on.then_some(Side::White),
            Choice::Match(index) => {
                self.other_wins = index == USUAL_WINS.len();
                terms.wins = *USUAL_WINS.get(index).unwrap_or(&Some(OTHER_WINS));
            }
            Choice::Wins(typed) if typed >= 1.0 => terms.wins = Some(typed as u32),
            // The browser does not let the form start with it.
            Choice::Wins(_) => {}
            Choice::Clock(clock) => terms.clock = clock,
            Choice::Limit(limit) => terms.limit = limit,
            Choice::Start => {
                start(screen, self.terms());
                return;
            }
        }
        screen.keep(self.terms().text());
    }

    fn view(&self, screen: &ScreenProps, send: &Callback<Choice>) -> Html {
        let (language, terms) = (screen.language(), self.terms());
        let (rules, far) = (terms.rules, self.far);
        let form = Form { terms, far, language, choose: send.clone() };
        let onsubmit = form.choose.reform(|event: SubmitEvent| {
            event.prevent_default();
            Choice::Start
        });
        let levels = Side::BOTH.map(|side| terms.players[side].level());
        let (swap, on_rules) = (form.say(msg!("Swap sides")), form.choose.reform(Choice::Rules));
        let by_link = form.say(msg!("Play by link, with someone far away"));
        html! {
            <Frame screen={screen.clone()} title={form.say(msg!("Set up a game"))} class="narrow">
                <form class="stack" {onsubmit}>
                    { variant_picker(language, rules, on_rules.clone()) }
                    <div class="sides">
                        { form.player(Side::White) }
                        { icon_button(Icon::SWAP, swap, true, form.choose.reform(|_| Choice::SwapSides)) }
                        { form.player(Side::Black) }
                    </div>
                    if levels == [None, None] && far.is_none() {
                        { switch(by_link, terms.seat.is_some(), form.choose.reform(Choice::ByLink)) }
                    } else if levels.contains(&Some(Level::Unbeatable)) {
                        if terms.dooms_unbeatable() { <p class="notice warn">{ form.say(DOOMED) }</p> }
                        <Offline screen={screen.clone()} variant={rules.variant()} />
                    }
                    if terms.seat.is_none() || terms.is_live {
                        <div class="pair">{ form.series(self.other_wins) }{ form.clock() }</div>
                        if self.other_wins { { form.wins() } }
                    }
                    { form.limit() }
                    <FoldedPicker {rules} settings={screen.settings()} on_change={on_rules} />
                    <div class="sheet-foot"><button class="button primary">{ form.say(msg!("Start")) }</button></div>
                </form>
            </Frame>
        }
    }
}

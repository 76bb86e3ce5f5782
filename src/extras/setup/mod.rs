//! All the terms of a new game. They are remembered for the next.

mod form;

use engine::Level;
use game::play::{Plan, Terms};
use game::wording::status::DOOMED;
use rules::{Rules, Side};
use texts::msg;
use yew::prelude::*;

use self::form::{Choice, Form, OTHER_WINS, USUAL_WINS};
use super::house::FoldedPicker;
use super::settings::Offline;
use super::{Frame, ScreenProps, person};
use crate::kit::bridge::{Reply, Screen};
use crate::kit::controls::{icon_button, switch};
use crate::kit::document;
use crate::kit::icon::Icon;
use crate::kit::variant_picker::variant_picker;

pub struct Setup {
    /// As chosen. A choice that another rules out is kept, for when that one is changed back.
    terms: Terms,
    rules: Rules,
    /// The number of wins is being typed, and stays so even while it reads 1, 3 or 5.
    other_wins: bool,
    /// The side of a friend far away.
    far: Option<Side>,
}

/// The one that a screen was opened with, or has made of it since.
pub fn plan_of(screen: &ScreenProps) -> Plan {
    let given = match &screen.request.screen {
        Screen::Setup(text) | Screen::Opponents(text) => text,
        _ => "",
    };
    let first = Plan { rules: Rules::default(), terms: Terms::default(), is_live: false };
    Plan::read(screen.kept.as_deref().unwrap_or(given)).unwrap_or(first)
}

pub fn start(screen: &ScreenProps, plan: Plan) {
    // Without storage, the next game is set up like the one on the board.
    let _ = person::change(person::current().id, |person| {
        person.plan = plan.text();
        person.level = plan.against_computer().map(|(_, level)| level).or(person.level);
    });
    screen.reply(Reply::Start(plan.text()));
}

impl Setup {
    fn plan(&self) -> Plan {
        let seat = self.far.map(Side::opponent).or(self.terms.seat);
        let terms = Terms { seat, ..self.terms };
        Plan { rules: self.rules, terms, is_live: self.far.is_some() }.playable()
    }
}

impl Component for Setup {
    type Message = Choice;
    type Properties = ScreenProps;

    fn create(ctx: &Context<Self>) -> Self {
        let Plan { rules, mut terms, is_live } = plan_of(ctx.props());
        let far = terms.seat.take_if(|_| is_live).map(Side::opponent);
        let other_wins = !USUAL_WINS.contains(&terms.wins);
        Self { terms, rules, other_wins, far: far.filter(|_| document::has_relays()) }
    }

    fn update(&mut self, ctx: &Context<Self>, choice: Choice) -> bool {
        let terms = &mut self.terms;
        match choice {
            Choice::Rules(change) => self.rules = change.emit(self.rules),
            Choice::Player(side, player) => (terms.players[side], self.far) = (player, None),
            Choice::FarFriend(side) => {
                (terms.players, terms.seat, self.far) = (Default::default(), None, Some(side))
            }
            Choice::SwapSides => {
                (terms.players, self.far) = (terms.players.swapped(), self.far.map(Side::opponent))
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
                start(ctx.props(), self.plan());
                return false;
            }
        }
        ctx.props().keep(self.plan().text());
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let (language, plan) = (ctx.props().language(), self.plan());
        let (Plan { rules, terms, .. }, far) = (plan, self.far);
        let form =
            Form { rules, terms, far, language, choose: ctx.link().callback(|choice| choice) };
        let onsubmit = form.choose.reform(|event: SubmitEvent| {
            event.prevent_default();
            Choice::Start
        });
        let levels = Side::BOTH.map(|side| terms.players[side].level());
        let (swap, on_rules) = (form.say(msg!("Swap sides")), form.choose.reform(Choice::Rules));
        let by_link = form.say(msg!("Play by link, with someone far away"));
        html! {
            <Frame screen={ctx.props().clone()} title={form.say(msg!("Set up a game"))} class="narrow">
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
                        <Offline {language} variant={terms.variant} />
                    }
                    if terms.seat.is_none() || plan.is_live {
                        <div class="pair">{ form.series(self.other_wins) }{ form.clock() }</div>
                        if self.other_wins { { form.wins() } }
                    }
                    { form.limit() }
                    <FoldedPicker {rules} settings={ctx.props().settings()} on_change={on_rules} />
                    <div class="sheet-foot"><button class="button primary">{ form.say(msg!("Start")) }</button></div>
                </form>
            </Frame>
        }
    }
}

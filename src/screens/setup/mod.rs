//! All the terms of a new game. They are remembered for the next.

mod form;

use engine::Level;
use game::history::History;
use game::history::ladder::Ladder;
use game::wording::status::DOOMED;
use game::{Player, Seats, Terms};
use rules::{Rules, Side};
use texts::msg;
use yew::prelude::*;

use self::form::{Choice, Form, OTHER_WINS, USUAL_WINS};
use super::settings::Offline;
use super::{Frame, ScreenProps, people, use_screen_model};
use crate::app::message::Exit;
use crate::browser::document;
use crate::route::Screen;
use crate::screens::house_rules::FoldedPicker;
use crate::widgets::controls::{icon_button, switch};
use crate::widgets::icon::Icon;
use crate::widgets::variant_picker::{has_own_place, variant_picker};

struct State {
    /// As chosen. A choice that another rules out is kept, for when that one is changed back.
    terms: Terms,
    /// The number of wins is being typed, and stays so even while it reads 1, 3 or 5.
    other_wins: bool,
    /// The last that the person had in each game, to come back to.
    house_rules: Vec<Rules>,
    own_level: Level,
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
    fn terms(&self, screen: &ScreenProps) -> Terms {
        self.terms.playable().taken_by(screen.person().id)
    }

    fn new(screen: &ScreenProps) -> Self {
        let mut terms = screen.state().and_then(Terms::read).unwrap_or(screen.terms);
        terms.is_live &= document::has_relays();
        screen.people.introduce(&mut terms.seats, &mut Default::default());
        let other_wins = !USUAL_WINS.contains(&terms.wins);
        let own_level =
            Ladder::new(&History::read(screen.store()).games, screen.person().id, terms.rules)
                .own_level();
        Self { terms, other_wins, own_level, house_rules: screen.person().house_rules.clone() }
    }

    fn choose_rules(&mut self, chosen: Rules) {
        let left = self.terms.rules;
        self.house_rules.retain(|known| !known.is_same_game(left));
        let is_other_game = !chosen.is_same_game(left) && chosen.preset().is_none();
        // Morabaraba is chosen by its own name, and Twelve does not come back to it.
        let is_its = |it: &&Rules| it.is_same_game(chosen) && !has_own_place(**it);
        let known = self.house_rules.iter().find(is_its).filter(|_| is_other_game);
        self.terms.rules = known.copied().unwrap_or(chosen);
        if !chosen.is_same_game(left) && !left.is_plain() {
            self.house_rules.push(left);
        }
    }

    fn seat(&mut self, side: Side, player: Player, screen: &ScreenProps) {
        let mut seats = self.terms(screen).seats;
        let other = side.opponent();
        seats[other] = match (player, seats[other]) {
            (Player::Friend, _) | (_, Player::Friend) => Player::Stranger,
            // Where nobody has a name, nobody is told who has which side.
            (_, Player::Person(_)) if !screen.people.are_told_apart() => Player::Stranger,
            (Player::Person(_), seated) if seated == player && seats[side].is_here() => seats[side],
            (Player::Person(_), seated) if seated == player => Player::Stranger,
            (_, seated) => seated,
        };
        seats[side] = player;
        self.terms.seats = seats;
        self.terms.is_live = player == Player::Friend;
    }

    fn update(&mut self, choice: Choice, screen: &ScreenProps) {
        let terms = &mut self.terms;
        match choice {
            Choice::Rules(change) => self.choose_rules(change.emit(self.terms.rules)),
            Choice::Player(side, player) => self.seat(side, player, screen),
            Choice::SwapSides => terms.seats = terms.seats.swapped(),
            Choice::ByLink(true) => {
                *terms = Terms {
                    seats: Seats::new(Side::White, Player::Stranger, Player::Friend),
                    is_live: false,
                    ..*terms
                }
            }
            Choice::ByLink(false) => self.seat(Side::Black, Player::Stranger, screen),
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
                let terms = self.terms(screen);
                // Without storage, the next game is set up like the one on the board.
                let _ = screen.change_person(|person| {
                    person.terms = Some(terms);
                    person.house_rules.clone_from(&self.house_rules);
                    person.house_rules.retain(|known| !known.is_same_game(terms.rules));
                });
                screen.exit(Exit::Start(terms));
                return;
            }
        }
        screen.keep(self.terms(screen).text());
    }

    fn view(&self, screen: &ScreenProps, send: &Callback<Choice>) -> Html {
        let (language, terms) = (screen.language(), self.terms(screen));
        let (rules, is_far) = (terms.rules, terms.seats.facing_friend().is_some());
        let mut people = people::in_order(&screen.people, language);
        people.retain(|_| screen.people.are_told_apart());
        people.sort_by_key(|(id, _)| *id != screen.person().id);
        // The game that starts gets the person's rating in its place.
        let rated = Side::BOTH
            .into_iter()
            .filter_map(|side| terms.seats[side].level())
            .find(|it| matches!(it, Level::Rated(_)));
        let own_level = rated.unwrap_or(self.own_level);
        let form = Form { terms, people, own_level, language, choose: send.clone() };
        let onsubmit = form.choose.reform(|event: SubmitEvent| {
            event.prevent_default();
            Choice::Start
        });
        let levels = Side::BOTH.map(|side| terms.seats[side].level());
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
                    if levels == [None, None] && !terms.is_live {
                        { switch(by_link, is_far, form.choose.reform(Choice::ByLink)) }
                    } else if levels.contains(&Some(Level::Unbeatable)) {
                        if terms.dooms_unbeatable() { <p class="notice warn">{ form.say(DOOMED) }</p> }
                        <Offline screen={screen.clone()} variant={rules.variant()} />
                    }
                    if !is_far || terms.is_live {
                        <div class="pair">{ form.series(self.other_wins) }{ form.clock() }</div>
                        if self.other_wins { { form.wins() } }
                    }
                    { form.limit() }
                    <FoldedPicker {rules} settings={screen.settings()} on_change={on_rules} />
                    { screen.opener(Icon::PENCIL, msg!("Position editor"), Screen::Editor) }
                    <div class="sheet-foot"><button class="button primary">{ form.say(msg!("Start")) }</button></div>
                </form>
            </Frame>
        }
    }
}

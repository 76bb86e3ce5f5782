//! The fields of a new game's terms.

use engine::Level;
use game::people::PersonId;
use game::wording::{names, players};
use game::{Player, Terms, TimeControl};
use rules::{MillEffect, MoveLimit, Rules, Side};
use texts::{Locale, Text, Value, msg, plural};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::browser::document;
use crate::screens::people::GUEST;
use crate::widgets::controls::{Change, grouped_select, select};

/// Minutes, and seconds added for each turn.
const CLOCKS: [(u32, u32); 9] =
    [(1, 0), (1, 1), (3, 2), (5, 0), (5, 3), (10, 0), (10, 5), (15, 10), (30, 20)];
pub const USUAL_WINS: [Option<u32>; 4] = [None, Some(1), Some(3), Some(5)];
pub const OTHER_WINS: u32 = 7;

pub enum Choice {
    Rules(Change<Rules>),
    Player(Side, Player),
    SwapSides,
    ByLink(bool),
    Match(usize),
    Wins(f64),
    Clock(Option<TimeControl>),
    Limit(MoveLimit),
    Start,
}

pub struct Form {
    pub terms: Terms,
    /// Whoever may sit at this device, with the one who is playing first. Empty if nobody has a
    /// name.
    pub people: Vec<(PersonId, String)>,
    pub own_level: Level,
    pub language: Locale,
    pub choose: Callback<Choice>,
}

impl Form {
    pub fn say(&self, text: Text) -> &'static str {
        text.get(self.language)
    }

    pub fn player(&self, side: Side) -> Html {
        let mut options = self.players_here(side);
        if document::has_relays() {
            options.push((Player::Friend, self.say(msg!("A friend far away")).to_owned()));
        }
        let computers = (options.len(), self.say(msg!("Computer")));
        let levels = [self.own_level].into_iter().chain(game::site::levels(self.terms.rules));
        options.extend(levels.map(|level| (Player::Computer(level), self.level(level))));
        let (all, names): (Vec<Player>, _) = options.into_iter().unzip();
        let seated =
            Some(self.terms.seats[side]).filter(|&it| it != Player::Friend || self.terms.is_live);
        let chosen = all.iter().position(|&option| Some(option) == seated).or(Some(0));
        let on_change = self.choose.reform(move |index: usize| Choice::Player(side, all[index]));
        grouped_select(self.say(names::side(side)), names, Some(computers), chosen, on_change)
    }

    /// A side that is the only one here is theirs who is playing.
    fn players_here(&self, side: Side) -> Vec<(Player, String)> {
        let is_alone = !self.terms.seats[side.opponent()].is_here();
        let is_by_link = self.terms.seats[side] == Player::Friend && !self.terms.is_live;
        if self.people.is_empty() || is_by_link {
            // Translators: the first of the people who play, with "Friend" for the second.
            let first = msg!("me", "Person");
            let name = if side == Side::White || is_alone { first } else { msg!("Person") };
            return vec![(Player::Stranger, self.say(name).to_owned())];
        }
        let people = self.people.iter().map(|(id, name)| (Player::Person(*id), name.clone()));
        let all = people.chain([(Player::Stranger, self.say(GUEST).to_owned())]);
        all.take(if is_alone { 1 } else { usize::MAX }).collect()
    }

    fn level(&self, level: Level) -> String {
        let number = level.number().map(|number| number.written(self.language));
        let parts = number.into_iter().chain([self.say(players::choice_name(level)).to_owned()]);
        Vec::from_iter(parts).join(self.language.separator())
    }

    pub fn series(&self, other_wins: bool) -> Html {
        let mut names = Vec::from(USUAL_WINS.map(|wins| match wins {
            Some(wins) => plural!("First to {0}", "First to {0}").with(self.language, &[&wins]),
            None => self.say(msg!("Single game")).to_owned(),
        }));
        names.push(self.say(msg!("First to…")).to_owned());
        let usual =
            USUAL_WINS.iter().position(|&wins| wins == self.terms.wins).filter(|_| !other_wins);
        let chosen = usual.or(Some(USUAL_WINS.len()));
        select(self.say(msg!("Match")), names, chosen, self.choose.reform(Choice::Match))
    }

    pub fn wins(&self) -> Html {
        let oninput = self.choose.reform(|event: InputEvent| {
            Choice::Wins(event.target_unchecked_into::<HtmlInputElement>().value_as_number())
        });
        // `defaultValue` leaves what is being typed alone, even while it is no number.
        let wins = self.terms.wins.unwrap_or(OTHER_WINS).to_string();
        html! {
            <label class="field">
                <span>{ self.say(msg!("Wins that take the match")) }</span>
                <input type="number" min="1" max="9999" required=true ~defaultValue={wins} {oninput} />
            </label>
        }
    }

    pub fn clock(&self) -> Html {
        let timed = CLOCKS
            .map(|(minutes, increment)| Some(TimeControl { seconds: minutes * 60, increment }));
        let all: Vec<_> = [None].into_iter().chain(timed).collect();
        let names = all.iter().map(|control| match control {
            Some(control) => names::time_control(self.language, *control),
            None => self.say(msg!("No clock")).to_owned(),
        });
        let (names, chosen) = (names.collect(), all.iter().position(|&c| c == self.terms.clock));
        let on_change = self.choose.reform(move |index: usize| Choice::Clock(all[index]));
        select(self.say(msg!("Clock")), names, chosen, on_change)
    }

    pub fn limit(&self) -> Html {
        let names = MoveLimit::ALL.map(|limit| match limit.turns() {
            None => msg!("Never").with(self.language, &[]),
            Some(turns) => plural!("After {0} move each", "After {0} moves each")
                .with(self.language, &[&(turns / 2)]),
        });
        let label = self.say(match self.terms.rules.variant().rules().mill {
            MillEffect::Captures => {
                msg!("Draw when nothing is captured")
            }
            MillEffect::Wins => {
                msg!("Draw when nobody makes a mill")
            }
        });
        let on_change = self.choose.reform(|index: usize| Choice::Limit(MoveLimit::ALL[index]));
        select(label, names.into(), Some(self.terms.limit as usize), on_change)
    }
}

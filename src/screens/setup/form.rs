//! The fields of a new game's terms.

use engine::Level;
use game::wording::{names, players};
use game::{Player, Terms, TimeControl};
use rules::{MillEffect, MoveLimit, Rules, Side};
use texts::{Locale, Text, Value, msg, plural};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::browser::document;
use crate::widgets::controls::{Change, grouped_select, select};

/// Minutes, and seconds added for each turn.
const CLOCKS: [(u32, u32); 7] = [(1, 0), (1, 1), (3, 2), (5, 3), (10, 5), (15, 10), (30, 20)];
pub const USUAL_WINS: [Option<u32>; 4] = [None, Some(1), Some(3), Some(5)];
pub const OTHER_WINS: u32 = 7;

pub enum Choice {
    Rules(Change<Rules>),
    Player(Side, Player),
    FarFriend(Side),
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
    /// The side of a friend far away.
    pub far: Option<Side>,
    pub language: Locale,
    pub choose: Callback<Choice>,
}

impl Form {
    pub fn say(&self, text: Text) -> &'static str {
        text.get(self.language)
    }

    pub fn player(&self, side: Side) -> Html {
        let levels = Level::ALL.into_iter().filter(|level| level.is_offered_in(self.terms.rules));
        let all: Vec<Player> =
            [Player::Human].into_iter().chain(levels.map(Player::Computer)).collect();
        let is_first = side == Side::White
            || !self.terms.players.white.is_human()
            || self.far == Some(Side::White);
        let names = all.iter().map(|&player| {
            match player.level().and_then(|level| Some((level.number()?, level))) {
                Some((number, level)) => {
                    format!(
                        "{} · {}",
                        number.written(self.language),
                        self.say(players::level_name(level))
                    )
                }
                // Translators: the first of the people who play. It may be "Me", with "Friend" for the second.
                None if player.is_human() && is_first => self.say(msg!("me", "Person")).to_owned(),
                None => players::player(self.language, player),
            }
        });
        let mut names: Vec<String> = names.collect();
        let mut all: Vec<Option<Player>> = all.into_iter().map(Some).collect();
        let has_relays = document::has_relays();
        if has_relays {
            names.insert(1, self.say(msg!("A friend far away")).to_owned());
            all.insert(1, None);
        }
        let player = Some(self.terms.players[side]).filter(|_| self.far != Some(side));
        let chosen = all.iter().position(|&option| option == player);
        let choice = move |index: usize| {
            all[index].map_or(Choice::FarFriend(side), |player| Choice::Player(side, player))
        };
        let (on_change, computers) =
            (self.choose.reform(choice), (1 + usize::from(has_relays), self.say(msg!("Computer"))));
        grouped_select(self.say(names::side(side)), names, Some(computers), chosen, on_change)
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

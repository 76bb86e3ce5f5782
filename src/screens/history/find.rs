//! The form that narrows the history down.

use game::Millis;
use game::history::filter::{Day, Ending, Filter};
use game::wording::{house, names};
use rules::{Preset, Rules, Variant};
use texts::{Locale, Text, msg};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::browser::time;
use crate::widgets::controls;

pub enum Change {
    Name(String),
    Rules(Option<Rules>),
    Ending(Option<Ending>),
    /// 0 is the first day, and 1 the last.
    Day(usize, Option<Day>),
}

impl Change {
    pub fn apply(self, filter: &mut Filter) {
        match self {
            Self::Name(name) => filter.name = name,
            Self::Rules(rules) => filter.rules = rules,
            Self::Ending(ending) => filter.ending = ending,
            Self::Day(index, day) => filter.days[index] = day,
        }
    }
}

pub fn local_day(time: Millis) -> Option<Day> {
    Day::read(&time::day(time, '.'))
}

pub fn form(filter: &Filter, language: Locale, on_change: &Callback<Change>) -> Html {
    let typed = |event: InputEvent| event.target_unchecked_into::<HtmlInputElement>().value();
    let day = |(index, label): (usize, Text)| {
        let oninput = on_change.reform(move |event| Change::Day(index, Day::read(&typed(event))));
        html! { <label class="field"><span>{ label.get(language) }</span><input type="date" {oninput} /></label> }
    };
    let all =
        Variant::ALL.map(Rules::from).into_iter().chain(Preset::ALL.iter().map(|it| it.rules()));
    let variants = Vec::from_iter(all.map(|it| (it, house::name(language, it))));
    let endings = Ending::ALL.map(|it| (it, ending(it, language)));
    html! {
        <details class="history-find">
            <summary>{ msg!("Find a game").get(language) }</summary>
            <div>
                <label class="field">
                    <span>{ msg!("Player or event").get(language) }</span>
                    <input type="text" dir="auto" oninput={on_change.reform(move |event| Change::Name(typed(event)))} />
                </label>
                { any_of(msg!("which of the five", "Game"), &variants, filter.rules, language, on_change.reform(Change::Rules)) }
                { any_of(msg!("Result"), &endings, filter.ending, language, on_change.reform(Change::Ending)) }
                { for [msg!("First day"), msg!("Last day")].into_iter().enumerate().map(day) }
            </div>
        </details>
    }
}

fn any_of<T: Copy + PartialEq + 'static>(
    label: Text,
    options: &[(T, String)],
    chosen: Option<T>,
    language: Locale,
    on_change: Callback<Option<T>>,
) -> Html {
    let all = (None, msg!("of games or results", "All").get(language).to_owned());
    let options = options.iter().map(|(value, name)| (Some(*value), name.clone()));
    let (values, names): (Vec<_>, Vec<_>) = [all].into_iter().chain(options).unzip();
    let index = values.iter().position(|&value| value == chosen);
    controls::select(
        label.get(language),
        names,
        index,
        on_change.reform(move |index: usize| values[index]),
    )
}

fn ending(ending: Ending, language: Locale) -> String {
    match ending {
        Ending::Won => msg!("You won").get(language).into(),
        Ending::Lost => msg!("You lost").get(language).into(),
        Ending::Drawn => names::winner(language, None),
        Ending::WonBy(side) => names::winner(language, Some(side)),
        Ending::Unfinished => msg!("Unfinished").get(language).into(),
    }
}

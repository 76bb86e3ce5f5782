//! The rules on paper, at any of three lengths.

use game::learning::booklet::written;
use game::{Settings, StoneSet};
use texts::msg;
use yew::prelude::*;

use super::{Kind, leaflet};
use crate::screens::{ScreenProps, rule_book};
use crate::widgets::controls::choices;

#[component]
pub fn RuleSheets(screen: &ScreenProps) -> Html {
    let (language, rules) = (screen.language(), screen.game.game.rules());
    let settings = Settings { coordinates: true, stones: StoneSet::Plain, ..screen.settings() };
    let kept = Kind::Rules.detail(screen).and_then(|form| form.parse().ok());
    let chosen = use_state(|| kept.unwrap_or(0));
    let on_choose = Callback::from({
        let (screen, chosen) = (screen.clone(), chosen.setter());
        move |index: usize| {
            screen.keep(Kind::Rules.state(index));
            chosen.set(index);
        }
    });
    let forms = [msg!("Booklet"), msg!("One page"), msg!("Cards for a pouch")];
    let options = forms.map(|name| (Html::default(), name.get(language)));
    let sheet = match *chosen {
        0 => html! {
            <article class="paper paper-booklet">
                <h3 class="paper-title">{ msg!("How to play").get(language) }</h3>
                { rule_book::chapters(written::whole(rules, language), settings) }
            </article>
        },
        1 => leaflet::page(rules, settings),
        _ => leaflet::cards(rules, language),
    };
    html! {
        <>
            <div class="paper-controls stack">
                { choices(msg!("Rules").get(language), options.into(), *chosen, on_choose) }
                if *chosen > 0 { { leaflet::save_code(language) } }
            </div>
            { sheet }
        </>
    }
}

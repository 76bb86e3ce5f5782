//! The rules to go with a real set: on one page, or on cards for its pouch.

use game::Settings;
use game::learning::booklet::written::{essentials, house_rules, in_brief};
use game::wording::house;
use rules::{Position, Rules};
use texts::{Locale, msg};
use yew::prelude::*;

use super::diagram::diagram;
use crate::browser::history;
use crate::screens::rule_book;
use crate::widgets::{owner, qr};

/// They fill a page of A4 or Letter. With house rules each is as large as two.
const CARDS: usize = 8;

/// The booklet's chapters describe Nine Men's Morris, so other rules get their brief form.
pub fn page(rules: Rules, settings: Settings) -> Html {
    let language = settings.language;
    html! {
        <article class="paper paper-leaflet">
            <h3 class="paper-title">{ house::name(language, rules) }</h3>
            if rules == Rules::default() {
                <div class="leaflet-columns">{ rule_book::chapters(essentials(language), settings) }</div>
            } else {
                <div class="leaflet-brief">
                    <figure>{ diagram(&Position::start(rules), Html::default(), language) }</figure>
                    { brief(rules, language) }
                </div>
            }
            { colophon(language) }
        </article>
    }
}

pub fn cards(rules: Rules, language: Locale) -> Html {
    let is_large = !house_rules(rules, language).is_empty();
    let (colophon, brief) = (colophon(language), brief(rules, language));
    let card = |index: usize| {
        html! {
            // A screen reader reads the first.
            <section class="paper-card" aria-hidden={(index > 0).then_some("true")}>
                { colophon.clone() }
                <h3>{ house::name(language, rules) }</h3>
                { brief.clone() }
            </section>
        }
    };
    html! {
        <article class={classes!("paper", "paper-cards", is_large.then_some("large"))}>
            { for (0..if is_large { CARDS / 2 } else { CARDS }).map(card) }
        </article>
    }
}

/// The site's address, with nothing of any game.
pub fn save_code(language: Locale) -> Html {
    html! { <qr::Saver text={history::bare_address()} {language} /> }
}

fn brief(rules: Rules, language: Locale) -> Html {
    let list = |sentences: Vec<String>| {
        html! {
            <ul>{ for sentences.into_iter().map(|sentence| html! { <li>{ sentence }</li> }) }</ul>
        }
    };
    let differences = house_rules(rules, language);
    html! {
        <>
            { list(in_brief(rules, language)) }
            if !differences.is_empty() {
                <h4>{ msg!("These house rules come first:").get(language) }</h4>
                { list(differences) }
            }
        </>
    }
}

fn colophon(language: Locale) -> Html {
    let address = history::bare_address();
    let typed = address.trim_start_matches("https://").trim_end_matches('/');
    html! {
        <div class="colophon">
            { qr::picture(&address, msg!("QR code").get(language)) }
            <p>{ msg!("Scan to play").get(language) }<small dir="ltr">{ typed }</small></p>
            { owner::view(false) }
        </div>
    }
}

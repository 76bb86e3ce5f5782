//! An annotated game, as a book sets it: turns, comments, variations and diagrams.

use game::wording::{house, names};
use record::{Mark, NodeId, Study};
use rules::Side;
use texts::{Locale, Value};
use yew::prelude::*;

use super::diagram::diagram;
use crate::screens::analysis::drawings;
use crate::screens::game_record::result_in_words;
use crate::screens::notation::{numbered_node, unbroken, with_glyphs};

/// So many turns of the main line go by without a diagram at the most.
const LONGEST_STRETCH: usize = 18;

/// `is_unplayed` says that all its turns were only tried, since its game has none.
pub fn sheet(study: &Study, is_unplayed: bool, language: Locale) -> Html {
    let (start, game, tags) = (study.follow(&[]), study.game(), study.tags());
    let (mut parts, mut depth, mut stretch) = (Vec::new(), 0, 0);
    parts.push(comment(&study[start].annotation.comment));
    if game.is_set_up() || game.turns().is_empty() || !study[start].annotation.drawings.is_empty() {
        parts.push(figure(study, start, language));
    }
    for mark in study.outline() {
        match mark {
            Mark::Open | Mark::Close => {
                depth += if mark == Mark::Open { 1 } else { -1 };
                parts.push(html! { <span class="paper-turn aside">{ if mark == Mark::Open { "[" } else { "] " } }</span> });
            }
            Mark::Turn(id) => {
                let (node, is_main) = (&study[id], depth == 0 && !is_unplayed);
                let noted = &node.annotation;
                let turn = with_glyphs(numbered_node(study, id).unwrap_or_default(), &noted.glyphs);
                let class = classes!("paper-turn", if is_main { "main" } else { "aside" });
                parts.push(html! { <>{ comment(&noted.lead) }<span {class}>{ turn }</span>{ " " }{ comment(&noted.comment) }</> });
                stretch += usize::from(is_main);
                let is_notable = !noted.comment.is_empty()
                    || !noted.glyphs.is_empty()
                    || node.children.is_empty();
                if !noted.drawings.is_empty()
                    || is_main && (is_notable || stretch == LONGEST_STRETCH)
                {
                    parts.push(figure(study, id, language));
                    stretch = 0;
                }
            }
        }
    }
    let name =
        |side| tags.player(side).unwrap_or(names::side(side).get(language)).written(language);
    let facts = ["Event", "Site", "Date"].map(|tag| tags.known(tag).map(|it| it.written(language)));
    let facts = [Some(house::name(language, game.rules()))].into_iter().chain(facts).flatten();
    let result = result_in_words(study, language).filter(|_| !is_unplayed);
    html! {
        <article class="paper">
            <h3 class="paper-title">{ Side::BOTH.map(name).join(" – ") }</h3>
            <p class="paper-facts">{ Vec::from_iter(facts).join(language.separator()) }</p>
            if !game.rules().is_plain() { <p>{ house::differences(language, game.rules()) }</p> }
            <div class="paper-game" dir="ltr">
                { for parts }
                <p dir="auto"><b>{ result }</b></p>
            </div>
        </article>
    }
}

fn comment(text: &str) -> Html {
    html! { if !text.is_empty() { <bdi class="noted">{ unbroken(text) }</bdi>{ " " } } }
}

fn figure(study: &Study, id: NodeId, language: Locale) -> Html {
    html! {
        <figure>
            { diagram(&study[id].position, drawings::overlay(&study[id]), language) }
            <figcaption>{ numbered_node(study, id) }</figcaption>
        </figure>
    }
}

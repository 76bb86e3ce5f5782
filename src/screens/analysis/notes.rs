//! What a player says of a turn: its comment and its glyphs.

use game::study::{Edit, Field};
use game::wording::names;
use record::{Glyph, NodeId};
use rules::Side;
use texts::{Locale, Text, msg};
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::state::{AnalysisContext, Message};
use super::{drawings, tags};
use crate::screens::notation::numbered_node;

/// That of the shown turn, to read.
pub fn comment(cx: &AnalysisContext) -> Html {
    let noted = &cx.study()[cx.cursor()].annotation;
    let texts = [&noted.lead, &noted.comment].into_iter().filter(|text| !text.is_empty());
    texts.map(|text| html! { <p class="study-comment" dir="auto">{ text }</p> }).collect()
}

pub fn panel(cx: &AnalysisContext) -> Html {
    let (study, cursor, language) = (cx.study(), cx.cursor(), cx.language);
    let label = match numbered_node(study, cursor) {
        Some(turn) => msg!("Comment on {0}").with(language, &[&turn]),
        None => msg!("Comment before the first move").get(language).into(),
    };
    let has_lead =
        !study[cursor].annotation.lead.is_empty() || cx.state.opened.typing() == Some(&Field::Lead);
    html! {
        <>
            if has_lead { { text_box(cx, Field::Lead, msg!("Comment before this line").get(language)) } }
            { text_box(cx, Field::Comment, &label) }
            if cursor != NodeId::START { { glyphs(cx) } }
            { drawings::tools(cx) }
            { tags::editor(cx) }
        </>
    }
}

fn text_box(cx: &AnalysisContext, field: Field, label: &str) -> Html {
    let value = cx.state.opened.text(&field).to_owned();
    let oninput = cx.send.reform(move |event: InputEvent| {
        let text = event.target_unchecked_into::<HtmlTextAreaElement>().value();
        Message::Edit(Edit::Write(field.clone(), text))
    });
    html! {
        <label class="field">
            <span>{ label }</span>
            <textarea rows="2" dir="auto" {value} {oninput} />
        </label>
    }
}

/// A glyph that has no sign is offered only to take it away.
fn glyphs(cx: &AnalysisContext) -> Html {
    let (given, known) = (&cx.study()[cx.cursor()].annotation.glyphs, Glyph::with_signs());
    let others = given.iter().filter(|glyph| !known.contains(glyph)).map(|&glyph| (glyph, None));
    let named = known.into_iter().zip(glyph_names(cx.language).map(Some));
    let button = |(glyph, name): (Glyph, Option<String>)| {
        html! {
            <button
                type="button"
                class="button"
                title={name.clone()}
                aria-label={name.map(|name| format!("{} {name}", glyph.sign()))}
                aria-pressed={given.contains(&glyph).to_string()}
                onclick={cx.on(Message::Edit(Edit::Glyph(glyph)))}
            >
                { glyph.sign() }
            </button>
        }
    };
    html! { <div class="study-glyphs">{ for named.chain(others).map(button) }</div> }
}

/// In the order of `Glyph::with_signs`.
fn glyph_names(language: Locale) -> [String; 14] {
    let (winning, better, slightly) =
        (msg!("{0} is winning"), msg!("{0} stands better"), msg!("{0} stands slightly better"));
    let plain = |text: Text| text.get(language).to_owned();
    let of = |text: Text, side| text.with(language, &[&names::side(side).get(language)]);
    [
        plain(msg!("Brilliant move")),
        plain(msg!("Good move")),
        plain(msg!("Interesting move")),
        plain(msg!("Inaccuracy")),
        plain(msg!("Mistake")),
        plain(msg!("Blunder")),
        of(winning, Side::White),
        of(better, Side::White),
        of(slightly, Side::White),
        plain(msg!("Even position")),
        plain(msg!("Unclear position")),
        of(slightly, Side::Black),
        of(better, Side::Black),
        of(winning, Side::Black),
    ]
}

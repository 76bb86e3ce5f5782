//! A study's tags: its players, event, date, result and any others.

use game::study::{Edit, Field};
use game::wording::names;
use record::{Score, Study};
use rules::Side;
use texts::{Locale, msg};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::state::{AnalysisContext, Message};
use crate::widgets::controls;

const RESULT: &str = "Result";

fn write(name: &str, value: String) -> Message {
    Message::Edit(Edit::Write(Field::Tag(name.into()), value))
}

pub fn editor(cx: &AnalysisContext) -> Html {
    let (language, opened) = (cx.language, &cx.state.opened);
    let usual = [
        ("White", names::side(Side::White)),
        ("Black", names::side(Side::Black)),
        ("Event", msg!("Title or event")),
        ("Date", msg!("Date")),
    ];
    let mut fields = Vec::from(usual.map(|(name, label)| (name, label.get(language))));
    // One that is being retyped stays while it is empty.
    let typed = opened.typing().and_then(|field| match field {
        Field::Tag(name) => Some(name.as_str()),
        _ => None,
    });
    let given = cx.study().tags().all().map(|(name, _)| name);
    for name in given.filter(|&name| cx.study().tags().known(name).is_some()).chain(typed) {
        let is_listed = fields
            .iter()
            .map(|(listed, _)| listed)
            .chain([&RESULT])
            .any(|it| it.eq_ignore_ascii_case(name));
        fields.extend((!is_listed).then_some((name, name)));
    }
    let writes = |name: &str| opened.allows(&Edit::Write(Field::Tag(name.into()), String::new()));
    fields.retain(|(name, _)| writes(name));
    let has_own_result = writes(RESULT) && cx.study().game().outcome().is_none();
    let field = |(name, label): (&str, &str)| {
        let (value, own) = (opened.text(&Field::Tag(name.into())).to_owned(), name.to_owned());
        let oninput = cx.send.reform(move |event: InputEvent| {
            write(&own, event.target_unchecked_into::<HtmlInputElement>().value())
        });
        let placeholder = (name == "Date").then_some("2026.03.11");
        html! {
            <label class="field" key={name}>
                <span>{ label }</span>
                <input type="text" dir="auto" {value} {placeholder} {oninput} />
            </label>
        }
    };
    html! {
        <details>
            <summary>{ msg!("Players, date and other tags").get(language) }</summary>
            <div class="stack">
                <div class="study-tags">{ for fields.into_iter().map(field) }</div>
                if has_own_result { { result(cx) } }
                <NewTag {language} send={&cx.send} />
            </div>
        </details>
    }
}

fn result(cx: &AnalysisContext) -> Html {
    const SCORES: [Score; 4] =
        [Score::Unfinished, Score::Win(Side::White), Score::Win(Side::Black), Score::Draw];
    let name = |score| match score {
        Score::Unfinished => msg!("Unfinished").get(cx.language).into(),
        Score::Win(side) => names::winner(cx.language, Some(side)),
        Score::Draw => names::winner(cx.language, None),
    };
    let stated = cx.study().tags().result().unwrap_or(Score::Unfinished);
    controls::select(
        msg!("Result").get(cx.language),
        SCORES.map(name).into(),
        SCORES.iter().position(|&score| score == stated),
        cx.send.reform(|index: usize| write(RESULT, SCORES[index].id().into())),
    )
}

#[derive(PartialEq, Properties)]
struct NewTagProps {
    language: Locale,
    send: Callback<Message>,
}

#[component]
fn NewTag(NewTagProps { language, send }: &NewTagProps) -> Html {
    let (name, value, is_refused) = (use_node_ref(), use_node_ref(), use_state(|| false));
    let (inputs, send, refuse) = ([name.clone(), value.clone()], send.clone(), is_refused.setter());
    let onsubmit = move |event: SubmitEvent| {
        event.prevent_default();
        let [Some(name), Some(value)] = inputs.each_ref().map(NodeRef::cast::<HtmlInputElement>)
        else {
            return;
        };
        let is_allowed = Study::may_tag(name.value().trim());
        refuse.set(!is_allowed);
        if is_allowed {
            send.emit(write(name.value().trim(), value.value()));
            name.set_value("");
            value.set_value("");
        }
    };
    html! {
        <form class="study-tags" {onsubmit}>
            <label class="field"><span>{ msg!("New tag").get(*language) }</span><input type="text" ref={name} required=true placeholder="Annotator" /></label>
            <label class="field"><span>{ msg!("Its text").get(*language) }</span><input type="text" ref={value} required=true dir="auto" /></label>
            if *is_refused {
                <p class="notice bad" role="alert">{ msg!("A tag’s name is one word of letters and digits. The rules and the starting position cannot be changed here.").get(*language) }</p>
            }
            <button type="submit" class="button">{ msg!("Add the tag").get(*language) }</button>
        </form>
    }
}

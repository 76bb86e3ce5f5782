//! A finished game or a study, to step through with its comments and variations.

use std::rc::Rc;

use game::Settings;
use game::input::BoardView;
use game::study::Step;
use game::wording::house;
use record::{NodeId, Study};
use rules::{BySide, Outcome};
use texts::{Locale, msg};
use yew::prelude::*;

use super::host;
use super::parts::{data, players};
use crate::browser::focus;
use crate::screens::analysis::drawings;
use crate::screens::coach::parts::steps;
use crate::screens::game_record::result_in_words;
use crate::screens::notation::{numbered_node, unbroken, with_glyphs};
use crate::widgets::board::Board;
use crate::widgets::hooks::use_model;

const STEPS: [Step; 4] = [Step::Start, Step::Back, Step::Forward, Step::End];

#[derive(PartialEq, Properties)]
pub struct ViewerProps {
    pub study: Rc<Study>,
    pub at_end: bool,
    pub settings: Settings,
}

enum Message {
    Step(Step),
    Go(NodeId),
}

#[component]
pub fn Viewer(&ViewerProps { ref study, at_end, settings }: &ViewerProps) -> Html {
    let (language, end) = (settings.language, study.end_of_line(NodeId::START));
    let (cursor, send) = use_model(|_| told(study, if at_end { end } else { NodeId::START }), {
        let study = study.clone();
        move |cursor, message, _| {
            let next = match message {
                Message::Step(step) => step.from(&study, *cursor),
                Message::Go(id) => id,
            };
            if next != *cursor {
                *cursor = told(&study, next);
            }
        }
    });
    let (id, words) = (*cursor.borrow(), use_node_ref());
    use_effect_with((id, words.clone()), |(_, words)| {
        if let Some(words) = words.cast::<web_sys::Element>() {
            words.set_scroll_top(0);
        }
    });
    let is_annotated = *use_memo((), |()| study.is_annotated());
    let (node, noted) = (&study[id], &study[id].annotation);
    let names = BySide::from_fn(|side| study.tags().player(side).unwrap_or_default().to_owned());
    let remark = |text: &str| html! { if !text.is_empty() { <span class="noted" dir="auto">{ unbroken(text) }</span> } };
    let title = label(study, id).unwrap_or_else(|| house::name(language, node.position.rules()));
    let leads_on = STEPS.map(|step| step.from(study, id) != id);
    html! {
        <>
            { players(&node.position, names, settings) }
            <div class="embed-board">
                <Board
                    view={BoardView::still(&node.position, node.turn)}
                    memory={*node.position.memory()}
                    {settings}
                    on_point={Callback::noop()}
                    notes={drawings::notes(node, language)}
                    overlay={drawings::overlay(node)}
                    data={data(&node.position, outcome(study, id))}
                />
            </div>
            <div class={classes!("embed-words", is_annotated.then_some("annotated"))} tabindex="0" ref={words}>
                <p role="status">
                    { remark(&noted.lead) }
                    <b dir="auto">{ title }</b>{ " " }
                    if id == end { { result_in_words(study, language) } }
                    { remark(&noted.comment) }
                </p>
                { branches(study, id, language, &send) }
            </div>
            { steps(leads_on, language, &send.reform(|index: usize| Message::Step(STEPS[index]))) }
        </>
    }
}

/// The turns that go on from here, where there are several, and the way out of a variation.
fn branches(study: &Study, id: NodeId, language: Locale, send: &Callback<Message>) -> Html {
    let button = |label: String, to: NodeId| {
        let onclick = send.reform(move |_| {
            // The button is about to go.
            focus::in_page(".embed-words");
            Message::Go(to)
        });
        html! { <button type="button" class="button" dir="auto" {onclick}>{ label }</button> }
    };
    let next = &study[study.twin(id).unwrap_or(id)].children;
    let choices = next.iter().filter(|_| next.len() > 1);
    let choices = choices.filter_map(|&next| Some(button(label(study, next)?, next)));
    let back = study
        .forks(id)
        .last()
        .map(|fork| button(msg!("Back to the main line").get(language).into(), study[fork].parent));
    html! { <div class="embed-branches">{ for choices.chain(back) }</div> }
}

fn label(study: &Study, id: NodeId) -> Option<String> {
    Some(with_glyphs(numbered_node(study, id)?, &study[id].annotation.glyphs))
}

fn outcome(study: &Study, id: NodeId) -> Option<Outcome> {
    let stated = study.ending().filter(|_| id == study.end_of_line(NodeId::START));
    stated.or_else(|| study.game_to(id).outcome())
}

fn told(study: &Study, id: NodeId) -> NodeId {
    host::tell(&study.turns_to(id), &study[id].position, outcome(study, id));
    id
}

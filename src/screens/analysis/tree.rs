//! The turns of a study with their variations, and the controls that walk and reorder them.

use game::study::{Edit, Step};
use record::{Mark, NodeId};
use rules::Side;
use texts::{Text, msg};
use web_sys::Element;
use yew::prelude::*;

use super::state::{AnalysisContext, Message};
use crate::browser::focus;
use crate::screens::coach::parts;
use crate::screens::notation::{numbered_node, with_glyphs};
use crate::widgets::controls::icon_button;
use crate::widgets::icon::Icon;

/// Only the page of the outline that holds the shown turn is drawn, and one on either side.
const PAGE: usize = 60;
/// Deeper variations are indented no further, or a phone would have no room for them.
const DEEPEST_INDENT: usize = 5;
/// The rest of a comment is read when its turn is shown.
const COMMENT_CHARS: usize = 200;

pub fn controls(cx: &AnalysisContext) -> Html {
    let (opened, language) = (&cx.state.opened, cx.language);
    let steps = [Step::Start, Step::Back, Step::Forward, Step::End];
    let leads_on = steps.map(|step| step.from(cx.study(), cx.cursor()) != cx.cursor());
    html! {
        <div class="study-controls">
            { parts::steps(leads_on, language, &cx.send.reform(move |index: usize| Message::Step(steps[index]))) }
            { icon_button(Icon::UNDO, msg!("Undo").get(language), opened.can_undo(), cx.on(Message::Undo)) }
            { icon_button(Icon::REDO, msg!("Redo").get(language), opened.can_redo(), cx.on(Message::Redo)) }
        </div>
    }
}

pub fn view(cx: &AnalysisContext) -> Html {
    let place_of = |event: MouseEvent| {
        let turn = event.target_dyn_into::<Element>()?.closest("[data-place]").ok()??;
        turn.get_attribute("data-place")?.parse().ok().map(Message::GoToPlace)
    };
    let send = cx.send.clone();
    let onclick = move |event| {
        if let Some(message) = place_of(event) {
            send.emit(message);
        }
    };
    html! {
        <>
            <div class="study-tree" role="group" aria-label={msg!("Moves").get(cx.language)} {onclick}>
                { rows(cx) }
            </div>
            { tools(cx) }
        </>
    }
}

fn rows(cx: &AnalysisContext) -> Html {
    let (outline, place) = (cx.state.opened.outline(), cx.state.opened.place());
    let first = (place / PAGE).saturating_sub(1) * PAGE;
    let end = outline.len().min(first + 3 * PAGE);
    let count = |wanted| outline[..first].iter().filter(|&&mark| mark == wanted).count();
    let mut depth = count(Mark::Open) - count(Mark::Close);
    let is_turn = |index: &usize| matches!(outline[*index], Mark::Turn(_));
    let earlier = (0..first).rfind(is_turn).map(|index| jump(cx, index + 1, msg!("Earlier moves")));
    let later =
        (end..outline.len()).find(is_turn).map(|index| jump(cx, index + 1, msg!("Later moves")));
    let mut row = vec![earlier.unwrap_or_else(|| turn(cx, NodeId::START, 0, true))];
    let mut rows = Vec::new();
    let mut end_row = |row: &mut Vec<Html>, depth: usize| {
        let (class, row) = (format!("depth-{}", depth.min(DEEPEST_INDENT)), std::mem::take(row));
        rows.extend((!row.is_empty()).then(|| html! { <div {class}>{ for row }</div> }));
    };
    for (place, &mark) in (first + 1..).zip(&outline[first..end]) {
        if let Mark::Turn(id) = mark {
            row.push(turn(cx, id, place, row.is_empty() || place == first + 1));
        } else {
            end_row(&mut row, depth);
            depth = if mark == Mark::Open { depth + 1 } else { depth - 1 };
        }
    }
    row.extend(later);
    end_row(&mut row, depth);
    rows.into_iter().collect()
}

fn jump(cx: &AnalysisContext, place: usize, label: Text) -> Html {
    html! { <button type="button" class="study-jump" data-place={place.to_string()}>{ label.get(cx.language) }</button> }
}

/// Only the shown one is a pane stop: the arrow keys reach the others.
fn turn(cx: &AnalysisContext, id: NodeId, place: usize, begins_row: bool) -> Html {
    let (study, is_shown) = (cx.study(), id == cx.cursor());
    let (node, noted) = (&study[id], &study[id].annotation);
    let is_numbered = begins_row || study[node.parent].position.side_to_move() == Side::White;
    let name = match node.turn {
        Some(turn) if !is_numbered => turn.notation(node.position.board()),
        _ => numbered_node(study, id)
            .unwrap_or_else(|| msg!("of a game", "Start").get(cx.language).into()),
    };
    html! {
        <>
            { remark(&noted.lead) }
            <button
                type="button"
                class={classes!((!noted.drawings.is_empty()).then_some("drawn-on"))}
                data-place={place.to_string()}
                aria-current={is_shown.then_some("step")}
                tabindex={if is_shown { "0" } else { "-1" }}
            >
                { with_glyphs(name, &noted.glyphs) }
            </button>
            { remark(&noted.comment) }
        </>
    }
}

fn remark(text: &str) -> Html {
    match text.char_indices().nth(COMMENT_CHARS) {
        _ if text.is_empty() => Html::default(),
        Some((end, _)) => html! { <bdi>{ &text[..end] }{ "…" }</bdi> },
        None => html! { <bdi>{ text }</bdi> },
    }
}

fn tools(cx: &AnalysisContext) -> Html {
    let forks = cx.study().forks(cx.cursor()).count();
    let tools = [
        (msg!("Promote line"), Edit::Promote, forks > 0),
        (msg!("Make main line"), Edit::MakeMainLine, forks > 0),
        (msg!("Delete from here"), Edit::Delete, cx.cursor() != NodeId::START),
    ];
    // What was played stays as it is.
    let tools = tools
        .into_iter()
        .filter(|(_, edit, is_possible)| *is_possible && cx.state.opened.allows(edit));
    let tool = |(label, edit, _): (Text, Edit, bool)| {
        let act = cx.on::<()>(Message::Edit(edit));
        // The button may be about to go.
        let onclick = move |_| {
            focus::in_page("dialog:last-of-type .coach-stepper button");
            act.emit(());
        };
        html! { <button type="button" class="button" {onclick}>{ label.get(cx.language) }</button> }
    };
    html! { <div class="study-tools">{ for tools.map(tool) }</div> }
}

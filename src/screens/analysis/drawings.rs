//! Circles and arrows on the board, and the pens that draw them.

use game::input::BoardView;
use record::{Colour, Drawing, Node};
use rules::Point;
use texts::{Locale, Text, msg};
use yew::prelude::*;

use super::pen::Pen;
use super::state::{AnalysisContext, Message};
use crate::widgets::icon::Icon;
use game::drawing::geometry;

const CIRCLE: Icon = Icon("M12 4a8 8 0 100 16 8 8 0 000-16");
const ARROW: Icon = Icon("M5 19L19 5M10 5h9v9");

fn dye(colour: Colour) -> (&'static str, Text) {
    match colour {
        Colour::Green => ("green", msg!("Green")),
        Colour::Red => ("red", msg!("Red")),
        Colour::Blue => ("blue", msg!("Blue")),
        Colour::Yellow => ("yellow", msg!("Yellow")),
    }
}

pub fn board_view(node: &Node, pen: Pen) -> BoardView {
    let tail = if let Pen::Arrow(tail) = pen { tail } else { None };
    BoardView {
        highlights: tail.into_iter().collect(),
        ..BoardView::still(&node.position, node.turn)
    }
}

pub fn overlay(node: &Node) -> Html {
    let board = node.position.board();
    let shape = |drawing: &Drawing| {
        let (class, [from, to]) = (classes!("drawing", dye(drawing.colour).0), drawing.points);
        // A saved picture has no style sheet.
        let colour = ["#15803d", "#d41f11", "#1668d9", "#d99400"][drawing.colour as usize];
        match drawing.is_circle() {
            true => {
                html! { <circle {class} r="43" fill="none" stroke={colour} stroke-width="9" opacity=".9" transform={geometry::transform(board, to)} /> }
            }
            false => {
                html! { <path {class} fill={colour} opacity=".8" d={geometry::arrow(board, from, to)} /> }
            }
        }
    };
    node.annotation.drawings.iter().map(shape).collect()
}

/// The drawings in words, for the labels of their points.
pub fn notes(node: &Node, language: Locale) -> Vec<(Point, String)> {
    let note = |drawing: &Drawing| {
        let (colour, [from, to]) = (dye(drawing.colour).1.get(language), drawing.points);
        let text =
            if drawing.is_circle() { msg!("circle ({0})") } else { msg!("arrow to {1} ({0})") };
        (from, text.with(language, &[&colour, &node.position.board().name(to)]))
    };
    node.annotation.drawings.iter().map(note).collect()
}

pub fn tools(cx: &AnalysisContext) -> Html {
    let (state, language) = (cx.state, cx.language);
    let pen = |pen: Pen, icon: Icon, label: Text| {
        let is_held = state.pen.is_some_and(|held| (held == Pen::Circle) == (pen == Pen::Circle));
        html! {
            <button type="button" class="button" aria-pressed={is_held.to_string()} onclick={cx.on(Message::Pick((!is_held).then_some(pen)))}>
                { icon.view() }{ label.get(language) }
            </button>
        }
    };
    let swatch = |colour| {
        let (class, name) = dye(colour);
        html! {
            <button
                type="button"
                class={classes!("button", "study-swatch", class)}
                aria-label={name.get(language)}
                aria-pressed={(colour == state.colour).to_string()}
                onclick={cx.on(Message::Dye(colour))}
            />
        }
    };
    let help = match state.pen {
        Some(Pen::Circle) => msg!("Choose a point. Choosing it again removes the circle."),
        _ => msg!("Choose two points. Choosing them again removes the arrow."),
    };
    html! {
        <>
            <div class="study-tools">
                { pen(Pen::Circle, CIRCLE, msg!("Circle")) }
                { pen(Pen::Arrow(None), ARROW, msg!("Arrow")) }
            </div>
            if state.pen.is_some() {
                <div class="study-tools">{ for Colour::ALL.map(swatch) }</div>
                <p class="muted" role="status">{ help.get(language) }</p>
            }
        </>
    }
}

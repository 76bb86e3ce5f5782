//! The booklet's diagrams for a page with no script, which shows every step side by side.

use game::StoneSet;
use game::drawing::marks::{self, Mark};
use game::drawing::{self, geometry};
use game::learning::{Diagram, Picture, describe};
use maud::{Markup, PreEscaped, html};
use rules::{Notation, Side, Variant};
use texts::Locale;

use crate::booklet::unbroken;

/// The drawings that all the boards of a page refer to.
pub fn definitions() -> Markup {
    html! {
        svg #board-art aria-hidden="true" {
            (PreEscaped(crate::index::art()))
            defs {
                @for variant in Variant::ALL {
                    g id={ "cloth-" (variant) } { (PreEscaped(drawing::cloth(variant.board(), true, Notation::Letters))) }
                }
            }
        }
    }
}

pub fn figure(diagram: &Diagram, language: Locale) -> Markup {
    let pictures = diagram.pictures();
    html! {
        figure.figure {
            @if let [only] = &pictures[..] {
                (board(only, language))
            } @else {
                .figure-steps {
                    @for picture in &pictures {
                        div {
                            (board(picture, language))
                            @if let Some(turn) = picture.next { small dir="ltr" { (turn.notation(picture.view.variant.board())) } }
                        }
                    }
                }
            }
            figcaption { (unbroken(diagram.caption.get(language))) }
        }
    }
}

fn board(Picture { view, memory, next }: &Picture, language: Locale) -> Markup {
    let (board, set) = (view.variant.board(), StoneSet::default());
    html! {
        svg.board viewBox={ "0 0 " (geometry::SIZE) " " (geometry::SIZE) } role="img" aria-label=(describe(language, view)) {
            use href={ "#cloth-" (view.variant) } {}
            (layer(marks::remembered(board, memory)))
            (layer(marks::under(view)))
            @for side in Side::BOTH {
                @for point in view.stones[side] {
                    use href=(drawing::stone_href(set, side)) transform={ (geometry::transform(board, point)) (drawing::stone_rotation(set, point)) } {}
                }
            }
            (layer(marks::over(view, next.as_slice())))
        }
    }
}

fn layer(marks: Vec<Mark>) -> Markup {
    html! {
        @if !marks.is_empty() {
            g.board-marks fill="none" {
                @for mark in marks { path class=(mark.class) d=(mark.path) transform=[mark.transform] {} }
            }
        }
    }
}

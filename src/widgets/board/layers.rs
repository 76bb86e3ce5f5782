//! The marks and stones of [`game::drawing`], as Yew draws them.

use game::StoneSet;
use game::drawing::geometry::{self, Spot};
use game::drawing::marks::Mark;
use game::drawing::{stone_href, stone_rotation};
use rules::{Board, Point, Side};
use yew::prelude::*;

/// `stroke` is for a picture that stands alone, without the styles.
pub fn marks(marks: Vec<Mark>, stroke: Option<&'static str>) -> Html {
    let path = |Mark { class, path, transform }| html! { <path {class} d={AttrValue::from(path)} {transform} /> };
    html! {
        <g class="board-marks" fill="none" {stroke} stroke-width="6" aria-hidden="true">{ for marks.into_iter().map(path) }</g>
    }
}

/// A stone as it is drawn.
pub struct Stone {
    pub point: Point,
    pub side: Side,
    pub spot: Spot,
    pub class: &'static str,
    pub node: NodeRef,
}

impl Stone {
    pub fn view(self, board: &Board, set: StoneSet) -> Html {
        html! {
            <g key={self.point.index() * 2 + self.side as usize} ref={self.node}>
                <g transform={geometry::transform_to(board, self.spot)}>
                    <g class={self.class}>
                        <use href="#art-shadow" class="stone-shadow" />
                        <use href={stone_href(set, self.side)} transform={stone_rotation(set, self.point)} />
                    </g>
                </g>
            </g>
        }
    }
}

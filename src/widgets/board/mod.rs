//! The board as SVG: a diagram, or with `on_point` a thing to tap, drag on and steer by keyboard.
//! `index.html` holds the drawings that it refers to.

mod input;
mod layers;
mod motion;
mod points;

use game::drawing::{self, geometry, marks};
use game::input::BoardView;
use game::{Settings, StoneSet};
use rules::{Memory, Notation, Point, Side, Turn, Variant};
use texts::msg;
use yew::prelude::*;

use self::input::{Grip, Input, State};
use self::layers::Stone;
use self::motion::Motion;

#[derive(PartialEq, Properties)]
pub struct BoardProps {
    pub view: BoardView,
    /// Closed points, spent mills and forbidden returns.
    #[prop_or_default]
    pub memory: Memory,
    /// For the language, the stone set and the coordinates.
    pub settings: Settings,
    /// In ring notation each point bears its name, in place of the coordinates.
    #[prop_or_default]
    pub notation: Notation,
    /// A tap, Enter or Space sends its point, and a drag its two. Without it the board is a
    /// picture: no focus, and no `data-` attributes.
    #[prop_or_default]
    pub on_point: Option<Callback<Point>>,
    /// The accessible name. A picture needs one that says what it shows.
    #[prop_or_default]
    pub label: Option<AttrValue>,
    /// Turns to point out.
    #[prop_or_default]
    pub arrows: Vec<Turn>,
    /// Words to add to the labels of points.
    #[prop_or_default]
    pub notes: Vec<(Point, String)>,
    /// SVG to draw over the stones. See [`geometry::transform`].
    #[prop_or_default]
    pub overlay: Html,
    /// `data-position` and `data-result`, which only the main board has.
    #[prop_or_default]
    pub data: Option<[AttrValue; 2]>,
}

/// A stone by itself, as decoration.
pub fn stone_icon(set: StoneSet, side: Side) -> Html {
    picture("stone-icon", drawing::stone_href(set, side))
}

/// The pouch that holds captured stones, as decoration.
pub fn pouch_icon() -> Html {
    picture("pouch-icon", "#art-pouch")
}

/// A board's lines alone, as decoration.
pub fn mini_board(variant: Variant) -> Html {
    html! {
        <svg class="mini-board" viewBox="40 40 680 680" aria-hidden="true">
            <path d={geometry::lines(variant.board())} />
        </svg>
    }
}

fn picture(class: &'static str, href: &'static str) -> Html {
    html! { <svg {class} viewBox="-41 -41 82 82" aria-hidden="true"><use {href} /></svg> }
}

#[component]
pub fn Board(props: &BoardProps) -> Html {
    let (view, board) = (&props.view, props.view.variant.board());
    let (gliding, redraw) = (use_node_ref(), use_force_update());
    let state = use_mut_ref(State::default);
    state.borrow_mut().show(*view);
    let cloth = use_memo(
        (view.variant, props.settings.coordinates, props.notation),
        |&(_, coordinates, notation)| {
            Html::from_html_unchecked(drawing::cloth(board, coordinates, notation).into())
        },
    );
    use_effect({
        let (state, gliding) = (state.clone(), gliding.clone());
        move || {
            let glide = state.borrow_mut().motion.start_glide();
            if let (Some((point, (x, y))), Some(stone)) = (glide, gliding.cast()) {
                let (to_x, to_y) = geometry::centre(board, point);
                motion::glide(&stone, (x - to_x, y - to_y));
            }
        }
    });
    // Most moves of a pointer change nothing, and are not drawn.
    let hear = props.on_point.clone().map(|on_point| {
        let state = state.clone();
        Callback::from(move |input| {
            if state.borrow_mut().hear(input, &on_point) {
                redraw.force_update();
            }
        })
    });
    let state = state.borrow();
    let label = msg!("Board").get(props.settings.language);
    let focus = state.focus.filter(|&point| board.points().contains(point));
    let [position, result] = props.data.clone().map_or([None, None], |data| data.map(Some));
    html! {
        <svg
            ref={&state.svg}
            class={classes!("board", props.settings.stones.id())}
            viewBox="0 0 760 760"
            role={if hear.is_some() { "group" } else { "img" }}
            aria-label={props.label.clone().unwrap_or(label.into())}
            data-position={position}
            data-result={result}
            onclick={hear.as_ref().map(|hear| hear.reform(Input::Click))}
            onkeydown={hear.as_ref().map(|hear| hear.reform(Input::Key))}
            onpointerdown={hear.as_ref().map(|hear| hear.reform(Input::Press))}
            onpointermove={hear.as_ref().map(|hear| hear.reform(Input::Move))}
            onpointerup={hear.as_ref().map(|hear| hear.reform(Input::Release))}
            onpointercancel={hear.as_ref().map(|hear| hear.reform(|_| Input::Cancel))}
        >
            { (*cloth).clone() }
            { layers::marks(marks::remembered(board, &props.memory), Some("#a5432d")) }
            { layers::marks(marks::under(view), None) }
            <g aria-hidden="true">{ stones(&state, &gliding, props) }</g>
            { layers::marks(marks::over(view, &props.arrows), None) }
            <g aria-hidden="true">{ props.overlay.clone() }</g>
            if hear.is_some() { { points::controls(props, focus.or(board.points().first()), state.hovered) } }
        </svg>
    }
}

/// The stone that is in the air comes last, so that it passes over the others.
fn stones(state: &State, gliding: &NodeRef, props: &BoardProps) -> Html {
    let (view, board) = (&props.view, props.view.variant.board());
    let (mut resting, mut raised) = (Vec::new(), Vec::new());
    for side in Side::BOTH {
        for point in view.stones[side] | state.motion.left[side] {
            let spot = geometry::centre(board, point);
            let class = stone_class(&state.motion, view, side, point);
            let mut stone = Stone { point, side, spot, class, node: NodeRef::default() };
            let mut layer = &mut resting;
            if let Some(Grip::Dragging { stone: held, at }) = state.grip
                && held == point
            {
                (stone.spot, layer) = (at, &mut raised);
            } else if state.motion.glide.is_some_and(|(to, _)| to == point) {
                (stone.node, layer) = (gliding.clone(), &mut raised);
            }
            layer.push(stone.view(board, props.settings.stones));
        }
    }
    resting.into_iter().chain(raised).collect()
}

fn stone_class(motion: &Motion, view: &BoardView, side: Side, point: Point) -> &'static str {
    if motion.left[side].contains(point) {
        "stone leaving"
    } else if view.selected == Some(point) {
        "stone lifted"
    } else if motion.arrived.contains(point) {
        "stone arriving"
    } else {
        "stone"
    }
}

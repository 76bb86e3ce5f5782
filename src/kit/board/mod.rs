//! The board as SVG: a diagram, or with `on_point` a thing to tap, drag on and steer by keyboard.

pub mod geometry;
mod layers;
mod motion;
mod points;

use game::play::{BoardView, Preferences, StoneSet};
use rules::{Memory, Point, Side, Turn, Variant};
use texts::msg;
use web_sys::Element;
use yew::prelude::*;

use self::geometry::{SIZE, Spot};
use self::layers::Stone;
use self::motion::Motion;
use self::points::point_of;

/// The `<defs>` that every board refers to. With them inside, a board's SVG stands alone, so their
/// colours are those of the light theme. The border is a kilim's "running water", and stones lie
/// around the origin within a radius of 40. Comments in the file would weigh on the first load.
pub const ART: &str = include_str!("art.svg");
/// How far a pointer goes before a press becomes a drag.
const DRAG_THRESHOLD: i32 = 22;

#[derive(PartialEq, Properties)]
pub struct BoardProps {
    pub view: BoardView,
    /// Closed points, spent mills and forbidden returns.
    #[prop_or_default]
    pub memory: Memory,
    /// For the language, the stone set and the coordinates.
    pub settings: Preferences,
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
    picture("stone-icon", layers::stone_href(set, side))
}

/// The pouch that holds captured stones, as decoration.
pub fn pouch_icon() -> Html {
    picture("pouch-icon", "#art-pouch")
}

/// A board's lines alone, as decoration.
pub(crate) fn mini_board(variant: Variant) -> Html {
    html! {
        <svg class="mini-board" viewBox="40 40 680 680" aria-hidden="true">
            <path d={geometry::lines(variant.board())} />
        </svg>
    }
}

fn picture(class: &'static str, href: &'static str) -> Html {
    html! { <svg {class} viewBox="-41 -41 82 82" aria-hidden="true"><use {href} /></svg> }
}

#[derive(Clone, Copy)]
enum Grip {
    Pressed { stone: Point, at: Spot },
    Dragging { stone: Point, at: Spot },
    Dropped { on: Point, at: Spot },
}

#[derive(Default)]
pub struct Board {
    svg: NodeRef,
    gliding: NodeRef,
    motion: Motion,
    grip: Option<Grip>,
    focus: Option<Point>,
    hovered: Option<Point>,
    /// Its paths are worked out only when they change.
    cloth: Html,
}

pub enum Input {
    Focus(Point),
    Press(PointerEvent),
    Move(PointerEvent),
    Release(PointerEvent),
    Cancel,
}

impl Component for Board {
    type Message = Input;
    type Properties = BoardProps;

    fn create(ctx: &Context<Self>) -> Self {
        install_art();
        Self { cloth: cloth(ctx.props()), ..Self::default() }
    }

    fn update(&mut self, ctx: &Context<Self>, input: Input) -> bool {
        let props = ctx.props();
        match input {
            Input::Focus(point) => return self.focus.replace(point) != Some(point),
            Input::Press(event) => {
                let stone = point_of(&props.view, &event)
                    .filter(|&point| event.button() == 0 && props.view.movable.contains(point));
                self.grip = stone.map(|stone| Grip::Pressed { stone, at: self.spot(&event) });
                return false;
            }
            Input::Move(event) if event.buttons() == 0 => {
                let point = point_of(&props.view, &event);
                return std::mem::replace(&mut self.hovered, point) != point;
            }
            Input::Move(event) => return self.drag(props, &event),
            Input::Release(event) => return self.release(props, &event),
            Input::Cancel => self.grip = None,
        }
        true
    }

    fn changed(&mut self, ctx: &Context<Self>, old: &BoardProps) -> bool {
        let view = &ctx.props().view;
        if (view.variant, ctx.props().settings) != (old.view.variant, old.settings) {
            self.cloth = cloth(ctx.props());
        }
        if view.stones != old.view.stones {
            self.motion = Motion::between(&old.view, view);
            if let Some(Grip::Dropped { on, at }) = self.grip.take()
                && self.motion.glide.is_some_and(|(to, _)| to == on)
            {
                self.motion.glide = Some((on, at));
            }
        } else if view.selected != old.view.selected {
            // Or they would play again when the picked-up stone is drawn over the others.
            self.motion = Motion::default();
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let (props, link) = (ctx.props(), ctx.link());
        let (view, board) = (&props.view, props.view.variant.board());
        let live = props.on_point.is_some();
        // Points are sent from the handlers themselves: Yew may deliver a message only after the next event.
        let handler = |hear: points::Handler| {
            let (view, on_point) = (props.view, props.on_point.clone()?);
            Some(link.batch_callback(move |event: Event| {
                hear(&view, &event, &on_point).map(Input::Focus)
            }))
        };
        let label = msg!("Board").get(props.settings.language);
        let focus = self.focus.filter(|&point| board.points().contains(point));
        let [position, result] = props.data.clone().map_or([None, None], |data| data.map(Some));
        html! {
            <svg
                ref={&self.svg}
                class={classes!("board", props.settings.stones.id())}
                viewBox="0 0 760 760"
                role={if live { "group" } else { "img" }}
                aria-label={props.label.clone().unwrap_or(label.into())}
                data-position={position}
                data-result={result}
                onclick={handler(points::click).map(|hear| hear.reform(MouseEvent::into))}
                onkeydown={handler(points::key).map(|hear| hear.reform(KeyboardEvent::into))}
                onpointerdown={live.then(|| link.callback(Input::Press))}
                onpointermove={live.then(|| link.callback(Input::Move))}
                onpointerup={live.then(|| link.callback(Input::Release))}
                onpointercancel={live.then(|| link.callback(|_| Input::Cancel))}
            >
                { self.cloth.clone() }
                { layers::remembered(board, &props.memory) }
                { layers::underlay(view) }
                <g aria-hidden="true">{ self.stones(props) }</g>
                { layers::overlay(view, &props.arrows) }
                <g aria-hidden="true">{ props.overlay.clone() }</g>
                if live { { points::controls(props, focus.or(board.points().first()), self.hovered) } }
            </svg>
        }
    }

    fn rendered(&mut self, ctx: &Context<Self>, _: bool) {
        if let (Some((point, (x, y))), Some(stone)) =
            (self.motion.start_glide(), self.gliding.cast())
        {
            let (to_x, to_y) = geometry::centre(ctx.props().view.variant.board(), point);
            motion::glide(&stone, (x - to_x, y - to_y));
        }
    }
}

impl Board {
    fn choose(&mut self, props: &BoardProps, point: Option<Point>) {
        if let (Some(point), Some(on_point)) = (point, &props.on_point) {
            self.focus = Some(point);
            on_point.emit(point);
        }
    }

    /// Whether the picture changes.
    fn drag(&mut self, props: &BoardProps, event: &PointerEvent) -> bool {
        let Some(Grip::Pressed { stone, at: start } | Grip::Dragging { stone, at: start }) =
            self.grip
        else {
            return false;
        };
        let at = self.spot(event);
        if matches!(self.grip, Some(Grip::Pressed { .. })) {
            if (at.0 - start.0).abs().max((at.1 - start.1).abs()) < DRAG_THRESHOLD {
                return false;
            }
            self.svg.cast().map(|svg: Element| svg.set_pointer_capture(event.pointer_id()));
            self.choose(props, Some(stone).filter(|_| props.view.selected != Some(stone)));
        }
        self.grip = Some(Grip::Dragging { stone, at });
        true
    }

    /// Whether the picture changes.
    fn release(&mut self, props: &BoardProps, event: &PointerEvent) -> bool {
        let Some(Grip::Dragging { stone, .. }) = self.grip.take() else { return false };

        let at = self.spot(event);
        let target = geometry::point_near(props.view.variant.board(), at).filter(|&on| on != stone);
        self.grip = target.map(|on| Grip::Dropped { on, at });
        self.choose(props, target);
        true
    }

    fn spot(&self, event: &MouseEvent) -> Spot {
        let Some(svg) = self.svg.cast::<Element>() else { return (0, 0) };
        let frame = svg.get_bounding_client_rect();
        let scale = f64::from(SIZE) / frame.width().min(frame.height());
        let from_middle = |client: i32, start: f64, length: f64| {
            SIZE / 2 + ((f64::from(client) - start - length / 2.0) * scale) as i16 as i32
        };
        (
            from_middle(event.client_x(), frame.x(), frame.width()),
            from_middle(event.client_y(), frame.y(), frame.height()),
        )
    }

    /// The stone that is in the air comes last, so that it passes over the others.
    fn stones(&self, props: &BoardProps) -> Html {
        let (view, board) = (&props.view, props.view.variant.board());
        let (mut resting, mut raised) = (Vec::new(), Vec::new());
        for side in Side::BOTH {
            for point in view.stones[side] | self.motion.left[side] {
                let spot = geometry::centre(board, point);
                let class = self.stone_class(view, side, point);
                let mut stone = Stone { point, side, spot, class, node: NodeRef::default() };
                let mut layer = &mut resting;
                if let Some(Grip::Dragging { stone: held, at }) = self.grip
                    && held == point
                {
                    (stone.spot, layer) = (at, &mut raised);
                } else if self.motion.glide.is_some_and(|(to, _)| to == point) {
                    (stone.node, layer) = (self.gliding.clone(), &mut raised);
                }
                layer.push(stone.view(board, props.settings.stones));
            }
        }
        resting.into_iter().chain(raised).collect()
    }

    fn stone_class(&self, view: &BoardView, side: Side, point: Point) -> &'static str {
        if self.motion.left[side].contains(point) {
            "stone leaving"
        } else if view.selected == Some(point) {
            "stone lifted"
        } else if self.motion.arrived.contains(point) {
            "stone arriving"
        } else {
            "stone"
        }
    }
}

fn cloth(props: &BoardProps) -> Html {
    layers::cloth(props.view.variant.board(), props.settings.coordinates)
}

/// Puts the drawings into the document, once for all boards of both programs.
fn install_art() {
    if gloo::utils::document().get_element_by_id("board-art").is_none() {
        let markup = format!(r#"<svg id="board-art" aria-hidden="true">{ART}</svg>"#);
        let _ = gloo::utils::body().insert_adjacent_html("beforeend", &markup);
    }
}

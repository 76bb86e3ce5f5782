//! What a board remembers between drawings: the focus, a drag, and the stones that are moving.

use game::input::BoardView;
use rules::Point;
use web_sys::Element;
use yew::prelude::*;

use super::motion::Motion;
use super::points::{self, point_of};
use game::drawing::geometry::{self, SIZE, Spot};

/// How far a pointer goes before a press becomes a drag.
const DRAG_THRESHOLD: i32 = 22;

#[derive(Clone, Copy)]
pub enum Grip {
    Pressed { stone: Point, at: Spot },
    Dragging { stone: Point, at: Spot },
    Dropped { on: Point, at: Spot },
}

pub enum Input {
    Click(MouseEvent),
    Key(KeyboardEvent),
    Press(PointerEvent),
    Move(PointerEvent),
    Release(PointerEvent),
    Cancel,
}

#[derive(Default)]
pub struct State {
    pub svg: NodeRef,
    /// As it was last drawn.
    view: Option<BoardView>,
    pub motion: Motion,
    pub grip: Option<Grip>,
    pub focus: Option<Point>,
    pub hovered: Option<Point>,
}

impl State {
    /// Works out what moves between the last drawing and this one.
    pub fn show(&mut self, view: BoardView) {
        let Some(old) = self.view.replace(view) else { return };
        if view.stones != old.stones {
            self.motion = Motion::between(&old, &view);
            if let Some(Grip::Dropped { on, at }) = self.grip.take()
                && self.motion.glide.is_some_and(|(to, _)| to == on)
            {
                self.motion.glide = Some((on, at));
            }
        } else if view.selected != old.selected {
            // Or they would play again when the picked-up stone is drawn over the others.
            self.motion = Motion::default();
        }
    }

    /// Whether the picture changes.
    pub fn hear(&mut self, input: Input, on_point: &Callback<Point>) -> bool {
        let Some(view) = self.view else { return false };
        match input {
            Input::Click(event) => self.choose(point_of(&view, &event), on_point),
            Input::Key(event) => self.focus = points::key(&view, &event, on_point).or(self.focus),
            Input::Press(event) => {
                let stone = point_of(&view, &event)
                    .filter(|&point| event.button() == 0 && view.movable.contains(point));
                self.grip = stone.map(|stone| Grip::Pressed { stone, at: self.spot(&event) });
                return false;
            }
            Input::Move(event) if event.buttons() == 0 => {
                let point = point_of(&view, &event);
                return std::mem::replace(&mut self.hovered, point) != point;
            }
            Input::Move(event) => return self.drag(&view, &event, on_point),
            Input::Release(event) => {
                let Some(Grip::Dragging { stone, .. }) = self.grip.take() else { return false };
                let at = self.spot(&event);
                let target =
                    geometry::point_near(view.variant.board(), at).filter(|&on| on != stone);
                self.grip = target.map(|on| Grip::Dropped { on, at });
                self.choose(target, on_point);
            }
            Input::Cancel => self.grip = None,
        }
        true
    }

    fn choose(&mut self, point: Option<Point>, on_point: &Callback<Point>) {
        if let Some(point) = point {
            self.focus = Some(point);
            on_point.emit(point);
        }
    }

    /// Whether the picture changes.
    fn drag(&mut self, view: &BoardView, event: &PointerEvent, on_point: &Callback<Point>) -> bool {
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
            if let Some(svg) = self.svg.cast::<Element>() {
                let _ = svg.set_pointer_capture(event.pointer_id());
            }
            self.choose(Some(stone).filter(|_| view.selected != Some(stone)), on_point);
        }
        self.grip = Some(Grip::Dragging { stone, at });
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
}

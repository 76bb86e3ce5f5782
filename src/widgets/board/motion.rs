//! How stones get from one picture of the board to the next.

use game::input::BoardView;
use js_sys::{Array, Object, Reflect};
use rules::{BySide, Point, PointSet, Side};
use wasm_bindgen::prelude::*;
use web_sys::Element;

use game::drawing::geometry::{self, Spot};

const GLIDE_MS: u32 = 280;
/// The points that one turn can change. A bigger change is a jump, and is not animated.
const MOST_CHANGES: u32 = 5;

/// Worked out from the two pictures alone, so that undo and stepping glide as turns do.
#[derive(Default)]
pub struct Motion {
    /// The stone that slides in, and where from.
    pub glide: Option<(Point, Spot)>,
    started: bool,
    pub arrived: PointSet,
    pub left: BySide<PointSet>,
}

impl Motion {
    /// The glide, the first time that it is asked for.
    pub fn start_glide(&mut self) -> Option<(Point, Spot)> {
        let started = std::mem::replace(&mut self.started, true);
        self.glide.filter(|_| !started)
    }

    pub fn between(old: &BoardView, new: &BoardView) -> Self {
        let mut motion = Self::default();
        let changes = Side::BOTH.map(|side| (old.stones[side] ^ new.stones[side]).len());
        if old.variant != new.variant || changes[0] + changes[1] > MOST_CHANGES {
            return motion;
        }
        for side in Side::BOTH {
            let (came, went) =
                (new.stones[side] - old.stones[side], old.stones[side] - new.stones[side]);
            if came.len() > 1 && !went.is_empty() || went.len() > 1 && !came.is_empty() {
                return Self::default();
            } else if let (Some(to), Some(from)) = (came.first(), went.first()) {
                motion.glide = Some((to, geometry::centre(new.variant.board(), from)));
            } else {
                motion.arrived |= came;
                motion.left[side] = went;
            }
        }
        motion
    }
}

#[wasm_bindgen]
extern "C" {
    /// web-sys keeps `Element.animate` behind an unstable flag.
    type Animatable;

    #[wasm_bindgen(method)]
    fn animate(this: &Animatable, keyframes: &Object, options: &Object);
}

/// Slides an element to its place from an offset. The content security policy rules out doing
/// this with a `style` attribute.
pub fn glide(element: &Element, (dx, dy): Spot) {
    let still = gloo::utils::window().match_media("(prefers-reduced-motion: reduce)");
    if still.ok().flatten().is_some_and(|query| query.matches()) {
        return;
    }
    let path = Array::of2(&format!("translate({dx}px,{dy}px)").into(), &"none".into());
    let (keyframes, options) = (Object::new(), Object::new());
    let _ = Reflect::set(&keyframes, &"transform".into(), &path);
    let _ = Reflect::set(&options, &"duration".into(), &GLIDE_MS.into());
    let _ = Reflect::set(&options, &"easing".into(), &"cubic-bezier(.3,0,.2,1)".into());
    element.unchecked_ref::<Animatable>().animate(&keyframes, &options);
}

//! Quiet sounds, made on the spot so that there is nothing to download.

use std::cell::Cell;
use std::rc::Rc;

use game::Session;
use gloo::timers::future::TimeoutFuture;
use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::AudioContext;

#[derive(Clone, Copy)]
pub enum Sound {
    Stone,
    Mill,
    Capture,
    Refusal,
    End,
    Triumph,
}

/// Pitch in hertz, then start and length in milliseconds.
type Note = (u16, u16, u16);

const VOLUME: f32 = 0.09;
/// The first touch has the processor to itself for this long, to show what it did.
const PAINT_MS: u32 = 80;

impl Sound {
    /// For a game that has just gone forward or back.
    pub fn of_change(session: &Session) -> Self {
        let captured = session.game().has_just_captured();
        match session.outcome() {
            Some(_) if session.is_triumph() => Self::Triumph,
            Some(_) => Self::End,
            None if captured && !session.can_redo() => Self::Capture,
            None => Self::Stone,
        }
    }

    fn notes(self) -> &'static [Note] {
        match self {
            Self::Stone => &[(310, 0, 70), (840, 0, 25)],
            Self::Mill => &[(310, 0, 70), (587, 60, 250), (880, 150, 400)],
            Self::Capture => &[(310, 0, 70), (700, 130, 50), (520, 200, 50), (390, 260, 90)],
            Self::Refusal => &[(165, 0, 130)],
            Self::End => &[(440, 0, 400), (349, 200, 400), (294, 400, 800)],
            Self::Triumph => &[(392, 0, 350), (494, 130, 350), (587, 260, 350), (784, 390, 900)],
        }
    }
}

#[derive(Default)]
pub struct Speaker(Rc<Cell<State>>);

#[derive(Default)]
enum State {
    #[default]
    Asleep,
    /// With the sound to play once it is awake.
    Waking(Option<Sound>),
    Awake(AudioContext),
}

impl Speaker {
    /// Browsers allow sound only after a touch or a key, so call this on one. It returns at once.
    pub fn wake(&mut self) {
        let state = self.0.take();
        match &state {
            State::Asleep => return self.start(),
            State::Waking(_) => {}
            // Safari may have refused a start that came after the touch.
            State::Awake(context) => _ = context.resume(),
        }
        self.0.set(state);
    }

    pub fn play(&self, sound: Sound) {
        let mut state = self.0.take();
        match &mut state {
            State::Asleep => {}
            State::Waking(waiting) => *waiting = Some(sound),
            State::Awake(context) => {
                let _ = context.resume();
                let _ = sound.notes().iter().try_for_each(|&note| strike(context, note));
            }
        }
        self.0.set(state);
    }

    /// A new `AudioContext` blocks the page until the browser's sound system runs. Asking for its
    /// devices starts that system too, but in the background.
    fn start(&self) {
        self.0.set(State::Waking(None));
        let speaker = Self(self.0.clone());
        spawn_local(async move {
            TimeoutFuture::new(PAINT_MS).await;
            if let Ok(devices) = enumerate_devices() {
                let _ = JsFuture::from(devices).await;
            }
            let state = AudioContext::new().map_or(State::Asleep, State::Awake);
            if let State::Waking(Some(sound)) = speaker.0.replace(state) {
                speaker.play(sound);
            }
        });
    }
}

#[wasm_bindgen]
extern "C" {
    /// Fails on a page that is not served securely.
    #[wasm_bindgen(catch, js_namespace = ["navigator", "mediaDevices"], js_name = enumerateDevices)]
    fn enumerate_devices() -> Result<Promise, JsValue>;
}

fn strike(context: &AudioContext, (pitch, start, length): Note) -> Result<(), JsValue> {
    let start = context.current_time() + f64::from(start) / 1000.0;
    let end = start + f64::from(length) / 1000.0;
    let (tone, level) = (context.create_oscillator()?, context.create_gain()?);
    tone.frequency().set_value(pitch.into());
    level.gain().set_value_at_time(0.0, start)?;
    level.gain().linear_ramp_to_value_at_time(VOLUME, start + 0.004)?;
    level.gain().exponential_ramp_to_value_at_time(0.001, end)?;
    tone.connect_with_audio_node(&level)?.connect_with_audio_node(&context.destination())?;
    tone.start_with_when(start)?;
    tone.stop_with_when(end)
}

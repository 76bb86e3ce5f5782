//! Quiet sounds, made on the spot so that there is nothing to download.

use wasm_bindgen::JsValue;
use web_sys::AudioContext;

use crate::play::Session;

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

impl Sound {
    /// For a game that has just gone forward or back.
    pub fn of_change(session: &Session) -> Self {
        let captured = session.game().turns().last().is_some_and(|turn| turn.capture.is_some());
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
pub struct Speaker(Option<AudioContext>);

impl Speaker {
    /// Browsers allow sound only after a touch or a key, so call this on one.
    pub fn wake(&mut self) {
        if self.0.is_none() {
            self.0 = AudioContext::new().ok();
        }
    }

    pub fn play(&self, sound: Sound) {
        if let Some(context) = &self.0 {
            let _ = context.resume();
            let _ = sound.notes().iter().try_for_each(|&note| strike(context, note));
        }
    }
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

//! What shows each house rule and each of the game's relatives.

use rules::{Game, Preset, Reason, Rules, Switch, Switches, Variant};
use texts::{Locale, Text, msg};

use super::{Diagram, Scene, Shows};
use crate::wording::names;

const ONE_FROM_A_MILL: Scene = Scene::new("a7 d7", "b4 f4").hands(7, 7);
const TWO_MILLS: Scene = Scene::new("a7 g7 d6 d5", "b4 f4 d2 a1").hands(3, 3);
const SWING: Scene = Scene::new("a7 g7 d6 b6 f6", "a1 b2 f2 g4 e3");
const REOPENING: Scene = Scene::new("a7 g7 d6 c4", "a1 b2 f2 g4 e3");
const LAST_STONES: Scene = Scene::new("a7 d6 g4 c3", "b4 f4 d2").hands(1, 1);
const CORNERED: Scene = Scene::new("d6 g4 b4 d1", "a7 d7 g7 a4");
const BLACK_OF_FULL: &str = "g7 b6 f6 c5 d5 b4 e4 c3 d2 f2 a1 d1";
const FULL: Scene =
    Scene::new("a7 d7 d6 e5 a4 c4 f4 g4 d3 e3 b2 g1", BLACK_OF_FULL).of(Variant::Twelve);
const NEARLY_FULL: Scene =
    Scene::new("a7 d7 d6 e5 a4 c4 f4 g4 d3 e3 b2", BLACK_OF_FULL).hands(1, 0).of(Variant::Twelve);
const SWINGING: Shows = Shows::Play("d6-d7xe3 a1-d1");
const CLOSING_TWICE: Shows = Shows::Play("d6-d7xe3 a1-d1 d7-d6 d1-a1 d6-d7");

/// A few turns that would go otherwise without the switch. Numbers of stones need none.
pub fn example(switch: Switch) -> Option<Game> {
    let (scene, shows) = match switch {
        Switch::Stones9 | Switch::Stones10 | Switch::Stones11 | Switch::Stones12 => return None,
        Switch::FlyAt4 => (Scene::new("a7 b6 c4 g1", "b2 d2 f4 g7 e3"), Shows::Play("g1-d7")),
        Switch::DoubleCapture => (TWO_MILLS, Shows::Play("d7xb4xf4")),
        Switch::OpenMills => (Scene::new("a7 d7", "b2 d2 f2 f4").hands(5, 5), Shows::Play("g7xd2")),
        Switch::SafeMills => (Scene::new("a7 d7", "b2 d2 f2").hands(6, 6), Shows::Play("g7")),
        Switch::NoReturn => (SWING, SWINGING),
        Switch::MillsOnce => (REOPENING, CLOSING_TWICE),
        Switch::Marked => (ONE_FROM_A_MILL, Shows::Play("g7xb4 d2")),
        Switch::HandCapture => (ONE_FROM_A_MILL, Shows::Play("g7")),
        Switch::BlackSlidesFirst => (LAST_STONES, Shows::Play("g1 d5 d2-d1")),
        Switch::BlockedPasses => (CORNERED, Shows::Play("d1-a1 d6-d5")),
        Switch::BlockedDraws => (CORNERED, Shows::Ending("d1-a1", Reason::Blocked)),
        Switch::FullWhiteLoses => (NEARLY_FULL, Shows::Ending("g1", Reason::FullBoard)),
        Switch::FullBothTake => (FULL, Shows::Play("xb6 xf4")),
        Switch::FullFirstTakes => (FULL, Shows::Play("xb6")),
        Switch::ShortEnding => (
            Scene::new("a7 d6 g1", "b4 d2 f4 c5"),
            Shows::Ending(
                "a7-d7 b4-a4 d7-g7 a4-a1 g7-g4 a1-d1 g4-a7 d1-a1 a7-d7 a1-a4",
                Reason::ShortEnding,
            ),
        ),
    };
    let scene = scene.with(Switches::of(&[switch]));
    Some(Diagram { scene, shows, caption: msg!("House rules") }.game())
}

/// One of the game's relatives, as the booklet has it.
pub struct Relative {
    pub preset: Preset,
    pub home: Text,
    pub diagram: Diagram,
}

const fn relative(
    preset: Preset,
    home: Text,
    scene: Scene,
    shows: Shows,
    caption: Text,
) -> Relative {
    Relative {
        preset,
        home,
        diagram: Diagram { scene: scene.under(preset.rules()), shows, caption },
    }
}

const CHINA: Text = msg!("China");

pub static RELATIVES: &[Relative] = &[
    relative(
        Preset::Morabaraba,
        msg!("Southern Africa"),
        SWING,
        SWINGING,
        msg!("White closes a mill on d7, and may not go straight back to d6."),
    ),
    relative(
        Preset::Dooz,
        msg!("Iran"),
        ONE_FROM_A_MILL,
        Shows::Play("g7"),
        msg!("White closes a mill on g7, and takes a stone that Black has yet to place."),
    ),
    relative(
        Preset::Russian,
        msg!("Russia"),
        REOPENING,
        CLOSING_TWICE,
        msg!("The second time that White closes this mill, it takes nothing."),
    ),
    relative(
        Preset::Nerenchi,
        msg!("Sri Lanka"),
        LAST_STONES,
        Shows::Play("g1 d5 d2-d1"),
        msg!("Black places the last stone, and then slides at once."),
    ),
    relative(
        Preset::ChamGonu,
        msg!("Korea"),
        NEARLY_FULL,
        Shows::Ending("g1", Reason::FullBoard),
        msg!("The board is full, and Black has won."),
    ),
    relative(
        Preset::ZhiQi,
        CHINA,
        FULL,
        Shows::Play("xb6 xf4 a7-b6"),
        msg!("The board is full. Each player takes a stone, and then White slides."),
    ),
    relative(
        Preset::ChengSanQi,
        CHINA,
        ONE_FROM_A_MILL,
        Shows::Play("g7xb4 d2"),
        msg!("White takes the stone on b4, and nobody may place one there."),
    ),
    relative(
        Preset::DaSanQi,
        CHINA,
        TWO_MILLS,
        Shows::Play("d7xb4xf4"),
        msg!("One stone closes two mills, and takes two."),
    ),
];

/// Where the rules come from, and the game that they change.
pub fn introduction(language: Locale, of: Rules) -> String {
    let base = names::variant(language, of.variant());
    let text = msg!("The rules are those of this game: {0}. These are the differences.")
        .with(language, &[&base]);
    match RELATIVES.iter().find(|it| it.preset.rules() == of) {
        // Translators: a country or region, and then whole sentences.
        Some(it) => msg!("Home: {0}. {1}").with(language, &[&it.home.get(language), &text]),
        None => text,
    }
}

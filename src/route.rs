//! Where the page is: the game on the board, and the screens that are open over it.
//!
//! Each open screen has a history entry, which holds the route up to that screen. So Back closes
//! one screen, and Forward and a reload bring the screens back as they were.

use game::fields::{self, FieldWriter, Fields};
use game::learning::COURSE;
use game::{SavedGame, link};
use serde::{Deserialize, Serialize};

macro_rules! screens {
    ($($screen:ident = $name:literal,)*) => {
        /// Every screen and sheet. A history entry holds it by name, as entries outlast builds.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(into = "String", try_from = "String")]
        pub enum Screen {
            $($screen,)*
        }

        impl Screen {
            /// As in `screen=`, `data-screen` and `data-open`.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$screen => $name,)*
                }
            }
        }

        impl TryFrom<String> for Screen {
            type Error = &'static str;

            fn try_from(name: String) -> Result<Self, Self::Error> {
                match name.as_str() {
                    $($name => Ok(Self::$screen),)*
                    _ => Err("no screen has this name"),
                }
            }
        }
    };
}

screens! {
    Menu = "menu",
    NewGame = "new-game",
    Resign = "resign",
    OfferDraw = "offer-draw",
    Live = "live",
    Invite = "invite",
    Greet = "greet",
    ByLink = "by-link",
    Seat = "seat",
    Calls = "waiting",
    Setup = "setup",
    Friend = "friend",
    People = "people",
    Opponents = "opponents",
    Settings = "settings",
    Share = "share",
    Analysis = "analysis",
    Review = "review",
    Why = "why",
    Learn = "learn",
    Practice = "practice",
    Mistakes = "mistakes",
    History = "history",
    Import = "import",
    Editor = "editor",
    Print = "print",
    Rules = "rules",
    HouseRules = "rules-of-game",
    Tutorial = "tutorial",
    Lessons = "lessons",
    Puzzles = "puzzles",
    Openings = "openings",
    Opening = "opening",
    Drill = "drill",
    Endings = "endings",
    Ending = "ending",
    Class = "class",
}

impl Screen {
    /// Whether it belongs to the table, and so is in the first load.
    pub fn is_sheet(self) -> bool {
        matches!(self, Self::Menu | Self::NewGame | Self::Resign | Self::OfferDraw)
    }

    /// What a link can open in its place, since a link does not carry its subject.
    fn linked(self) -> Option<Self> {
        match self {
            Self::Why => None,
            Self::Opening | Self::Drill => Some(Self::Openings),
            Self::Ending => Some(Self::Endings),
            screen => Some(screen),
        }
    }

    pub fn is_of_live_play(self) -> bool {
        matches!(
            self,
            Self::Live | Self::Invite | Self::Greet | Self::ByLink | Self::Seat | Self::Calls
        )
    }
}

impl From<Screen> for String {
    fn from(screen: Screen) -> Self {
        screen.name().to_owned()
    }
}

/// What a screen was opened for, besides a game.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Subject {
    #[default]
    None,
    /// The fragment of the link to a puzzle, a study or a live game.
    Link(String),
    /// By its identity.
    StoredStudy(u64),
    PackedStudy(String),
    /// The fragment of the link to several lessons or puzzles.
    Assignment(String),
    /// Mistakes to practise, or lines to show, in a form of the screen's own.
    Encoded(Vec<u8>),
    /// One that was dropped on the page.
    File(Vec<u8>),
    /// An opening or an ending, by its place in their list.
    Place(usize),
    /// The history is to be saved as a file at once.
    Export,
}

/// One open screen.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Layer {
    pub screen: Screen,
    /// Tells it from every other screen of this tab.
    pub key: u64,
    pub subject: Subject,
    /// The link of its game, unless that is the one on the board.
    pub game: Option<String>,
    /// How many of the game's turns it shows, unless all.
    pub ply: Option<usize>,
    /// What it needs to come back as it is, in a form of its own.
    pub state: Option<String>,
}

impl From<Screen> for Layer {
    fn from(screen: Screen) -> Self {
        Self { screen, key: 0, subject: Subject::None, game: None, ply: None, state: None }
    }
}

impl Layer {
    pub fn of(screen: Screen, subject: Subject) -> Self {
        Self { subject, ..screen.into() }
    }

    /// For a game that is not on the board, after `ply` of its turns.
    pub fn of_game(screen: Screen, game: &SavedGame, ply: usize) -> Self {
        Self { game: Some(link::game(game)), ply: Some(ply), ..screen.into() }
    }

    pub fn in_state(screen: Screen, state: String) -> Self {
        Self { state: Some(state), ..screen.into() }
    }

    /// By its place in the course.
    pub fn of_lesson(place: usize) -> Self {
        Self::in_state(Screen::Lessons, format!("{place},0"))
    }

    /// The screen that a link asks for.
    pub fn of_link(fragment: &str) -> Option<Self> {
        let fields = Fields::new(fragment);
        // A sentence's full stop may cling to a link.
        let is_punctuation = |letter: char| !letter.is_ascii_alphanumeric();
        let word = |key| Some(fields.get(key)?.trim_matches(is_punctuation).to_ascii_lowercase());
        let is_list = |key| word(key).is_some_and(|value| value.contains(is_punctuation));
        if is_list("lesson") || is_list("puzzle") || word("lesson").and(word("puzzle")).is_some() {
            let screen = if fields.has("lesson") { Screen::Lessons } else { Screen::Puzzles };
            return Some(Self::of(screen, Subject::Assignment(fragment.to_owned())));
        }
        let keys =
            [("live", Screen::Live), ("study", Screen::Analysis), ("puzzle", Screen::Puzzles)];
        if let Some((_, screen)) = keys.into_iter().find(|(key, _)| fields.has(key)) {
            return Some(Self::of(screen, Subject::Link(fragment.to_owned())));
        }
        match word("lesson").map(|number| number.parse::<usize>()) {
            Some(Ok(number)) if (1..=COURSE.len()).contains(&number) => {
                Some(Self::of_lesson(number - 1))
            }
            Some(_) => Some(Screen::Lessons.into()),
            None => Screen::try_from(word("screen")?).ok().map(Self::from),
        }
    }

    /// Whether it tells how to play the game on the board.
    pub fn gives_advice(&self) -> bool {
        matches!(self.screen, Screen::Analysis | Screen::Review)
            && self.subject == Subject::None
            && self.game.is_none()
    }

    /// The link that it has to itself, whatever is on the board.
    fn own_link(&self) -> Option<String> {
        match (self.screen, &self.state, &self.subject) {
            (.., Subject::Assignment(fragment)) => Some(fragment.clone()),
            (Screen::Puzzles, Some(number), _) => Some(format!("puzzle={number}")),
            (Screen::Lessons, Some(place), _) => {
                let [lesson, _] = fields::numbers(place)?;
                ((lesson as usize) < COURSE.len()).then(|| format!("lesson={}", lesson + 1))
            }
            (_, None, Subject::Link(fragment)) => Some(fragment.clone()),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Route {
    /// Shared by the entry of a board and those of the screens over it.
    pub visit: u64,
    /// The board's keys of a link: its game, and the language if a link has named one.
    pub board: String,
    /// The last is on top.
    pub layers: Vec<Layer>,
}

impl Route {
    pub fn top(&self) -> Option<&Layer> {
        self.layers.last()
    }

    /// What the address bar shows after its `#`.
    pub fn fragment(&self) -> String {
        self.layers.iter().find_map(Layer::own_link).unwrap_or_else(|| {
            let mut out = FieldWriter(self.board.clone());
            out.put(
                "screen",
                self.layers
                    .iter()
                    .rev()
                    .find_map(|layer| layer.screen.linked())
                    .map_or("", Screen::name),
            );
            out.0
        })
    }
}

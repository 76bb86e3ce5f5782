//! Line icons, each one path on a 24 by 24 grid.

use yew::prelude::*;

/// A path. Any module may declare its own.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Icon(pub &'static str);

impl Icon {
    pub const CLOSE: Self = Self("M6 6l12 12M18 6L6 18");
    pub const MENU: Self = Self("M4 7h16M4 12h16M4 17h16");
    pub const PLUS: Self = Self("M12 5v14M5 12h14");
    pub const UNDO: Self = Self("M8 5L4 9l4 4M4 9h10.5a5 5 0 010 10H9");
    pub const REDO: Self = Self("M16 5l4 4-4 4M20 9H9.5a5 5 0 000 10H15");
    pub const HINT: Self =
        Self("M9.5 21h5M9 17.5h6c0-3 3.5-4 3.5-8a6.5 6.5 0 00-13 0c0 4 3.5 5 3.5 8z");
    pub const FIRST: Self = Self("M7 6v12M17 6l-6 6 6 6");
    pub const PREVIOUS: Self = Self("M15 6l-6 6 6 6");
    pub const NEXT: Self = Self("M9 6l6 6-6 6");
    pub const LAST: Self = Self("M17 6v12M7 6l6 6-6 6");
    pub const PLAY: Self = Self("M8 5l11 7-11 7z");
    pub const PAUSE: Self = Self("M9 5v14M15 5v14");
    pub const LIST: Self = Self("M9 7h11M9 12h11M9 17h11M4.5 7h.1M4.5 12h.1M4.5 17h.1");
    pub const FLAG: Self = Self("M6 21V4c4-2 8 3 13 0v9c-5 3-9-2-13 0");
    pub const EQUAL: Self = Self("M12 3a9 9 0 100 18 9 9 0 000-18M8.5 10h7M8.5 14h7");
    pub const SHARE: Self = Self("M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2");
    pub const HISTORY: Self = Self("M3.5 9A9 9 0 113 13M3 4v5h5M12 7.5V12l3 2");
    pub const FILE: Self = Self("M14 3H6v18h12V7zM14 3v4h4M9 12h6M9 16h6");
    pub const PENCIL: Self = Self("M4 20l1-4L16 5l3 3L8 19zM14 7l3 3");
    pub const BOOK: Self = Self("M12 7c-2-2-6-2-9-2v13c3 0 7 0 9 2 2-2 6-2 9-2V5c-3 0-7 0-9 2v13");
    pub const LEARN: Self = Self("M2 9l10-5 10 5-10 5zM6 11.5V17c4 3 8 3 12 0v-5.5");
    pub const SEARCH: Self = Self("M10.5 4a6.5 6.5 0 100 13 6.5 6.5 0 000-13M15.5 15.5L20 20");
    pub const CHART: Self = Self("M4 4v16h16M8 15l4-5 3 3 5-6");
    pub const PUZZLE: Self = Self("M4 8h4.5a2.5 2.5 0 113 0H16v4.5a2.5 2.5 0 110 3V20H4z");
    pub const SLIDERS: Self = Self(
        "M4 8h9M17 8h3M4 16h3M11 16h9M15 6a2 2 0 100 4 2 2 0 000-4M9 14a2 2 0 100 4 2 2 0 000-4",
    );
    pub const SWAP: Self = Self("M16 4l4 4-4 4M20 8H6M8 12l-4 4 4 4M4 16h14");
    pub const COPY: Self = Self("M9 9h11v11H9zM5 15H4V4h11v1");
    pub const PERSON: Self = Self("M12 4a4 4 0 100 8 4 4 0 000-8M4 21c0-8 16-8 16 0");
    pub const LADDER: Self = Self("M8 3v18M16 3v18M8 7h8M8 12h8M8 17h8");
    pub const STEPS: Self = Self("M3 20h6v-5h5v-5h5V4h2");
    pub const CALENDAR: Self = Self("M4 6h16v14H4zM4 10h16M8 3v4M16 3v4");
    pub const PRINTER: Self = Self("M7 8V3h10v5M7 17H4V8h16v9h-3M7 13h10v8H7z");
    pub const DOWNLOAD: Self = Self("M12 4v11M8 11l4 4 4-4M5 20h14");

    /// It is decoration: the control that holds it needs a label.
    pub fn view(self) -> Html {
        let is_pointing = [Self::UNDO, Self::REDO, Self::PREVIOUS, Self::NEXT].contains(&self);
        let class = if is_pointing { "icon pointing" } else { "icon" };
        html! { <svg {class} viewBox="0 0 24 24" aria-hidden="true"><path d={self.0} /></svg> }
    }
}

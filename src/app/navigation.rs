//! Opening and closing screens, and following links, Back and Forward.

use game::SavedGame;
use game::fields::FieldWriter;
use game::{Action, Arrival, Bookmark, GameId, Notice, Terms, link};

use super::message::{Exit, Message};
use super::state::{State, random};
use crate::browser::history;
use crate::browser::time::now;
use crate::route::{Layer, Route, Screen, Subject};
use crate::widgets::hooks::send_after;
use crate::{IS_FULL, live};

/// How long a link shows the position before its last turn, so that the turn is seen being played.
const REPLAY_MS: u32 = 450;

impl State {
    /// The open screens, as far as they can be shown.
    pub(super) fn drawn_layers(&self) -> &[Layer] {
        let layers = &self.address.route.layers;
        let can_show = |layer: &&Layer| (IS_FULL || layer.screen.is_sheet()) && self.admits(layer);
        let count = layers.iter().take(self.layers_to_draw).take_while(can_show).count();
        // A sheet would cover the notice that the screen over it did not download.
        &layers[..if self.takeover.has_failed && self.wants_screens() { 0 } else { count }]
    }

    pub(super) fn wants_screens(&self) -> bool {
        self.address.route.layers.iter().any(|layer| !layer.screen.is_sheet())
    }

    /// Whether a screen makes sense for the game as it is now.
    fn admits(&self, layer: &Layer) -> bool {
        let session = self.current.session();
        match layer.screen {
            Screen::Resign | Screen::OfferDraw => crate::sheets::can_end(session),
            Screen::HouseRules => !session.game().rules().is_plain(),
            screen if screen.is_of_live_play() => self.live().is_none_or(|live| live.admits(layer)),
            _ => session.allows_help() || !layer.gives_advice(),
        }
    }

    /// Whether a live game has been found, whose sheet closes by itself.
    pub(super) fn has_just_joined(&self) -> bool {
        self.live().is_some_and(live::Live::is_opening_untouched)
            && self
                .address
                .route
                .top()
                .is_some_and(|top| top.screen == Screen::Live && !self.admits(top))
    }

    pub(super) fn open(&mut self, mut layer: Layer) {
        let layers = &self.address.route.layers;
        let is_on_board = self.drawn_layers().is_empty() && !layers.is_empty();
        if is_on_board || self.address.step_back.is_some() {
            return self.exit(Exit::Screen(layer));
        }
        let session = self.current.session();
        if layer.game.is_none() && session.is_viewing() {
            layer.ply.get_or_insert(session.shown_ply());
        }
        if layer.screen == Screen::HouseRules {
            self.known_rules = session.game().rules();
        }
        layer.key = random();
        let gives_way = |top: &Layer| match top.screen {
            Screen::Menu => true,
            Screen::NewGame | Screen::Import => layer.screen == Screen::Import,
            // It is still on its way.
            screen => !IS_FULL && !screen.is_sheet(),
        };
        if self.address.route.layers.pop_if(|top| gives_way(top)).is_some() {
            // The new screen takes the focus that the old one gives back.
            self.layers_to_draw = self.address.route.layers.len();
            self.address.route.layers.push(layer);
        } else {
            self.write_address();
            self.address.push(layer, self.current.bookmark());
        }
        self.retry_full_build();
        self.note_advice();
    }

    pub(super) fn keep(&mut self, key: u64, state: String) {
        // Only the top screen's entry can be written.
        if let Some(top) = self.address.route.layers.last_mut().filter(|top| top.key == key) {
            top.state = Some(state);
        }
    }

    pub(super) fn close(&mut self, key: u64) {
        if let Some(depth) = self.address.route.layers.iter().position(|layer| layer.key == key) {
            self.address.go_back(depth, &self.send);
        }
    }

    pub(super) fn exit(&mut self, exit: Exit) {
        self.address.go_back(0, &self.send);
        match &mut self.address.step_back {
            Some(step) if step.depth == 0 && step.then.is_none() => step.then = Some(exit),
            Some(_) => {}
            None => self.do_on_board(exit),
        }
    }

    fn do_on_board(&mut self, exit: Exit) {
        match exit {
            Exit::Act(action) => self.act(action),
            Exit::Start(terms) => self.start(terms),
            Exit::Withdraw if IS_FULL && self.current.session().is_unused_invitation() => {
                self.tell_live(live::Message::Wish(game::live::Wish::Leave));
                self.current.discard(now());
            }
            Exit::Withdraw => {}
            Exit::Resume(id) => self.current.resume(id, now()),
            Exit::Game(saved) => self.current.open_game(*saved, now()),
            Exit::PlayOn(game, side) => self.current.play_on(*game, side, now()),
            Exit::Link(fragment) => history::follow(fragment),
            Exit::Screen(layer) => self.open(layer),
        }
    }

    fn start(&mut self, terms: Terms) {
        self.known_rules = terms.rules;
        self.current.remember(terms);
        if terms.is_live {
            self.open(Layer::of(Screen::Live, Subject::Link(terms.invitation())));
        } else {
            self.current.start(terms, now());
        }
    }

    /// Takes up the history entry that the browser is on.
    pub(super) fn follow_address(&mut self) {
        let fragment = history::fragment();
        match history::route() {
            // Only screens have opened or closed, and the game is newer than the entry.
            Some(route) if route.visit == self.address.route.visit => self.address.arrive(route),
            None if self.address.seen.as_ref() == Some(&fragment) => {
                self.address.arrive(self.address.route.clone());
            }
            Some(route) => {
                let board = route.board.clone();
                self.begin_visit(route, &board);
                // Storage has another game on the board, or none.
                if self.current.session().invitation().is_none_or(|it| !board.starts_with(&it)) {
                    self.open_screen_of(&board);
                }
            }
            None => {
                self.begin_visit(Route { visit: random(), ..Route::default() }, &fragment);
                self.open_screen_of(&fragment);
            }
        }
        self.note_advice();
        let depth = self.address.route.layers.len();
        self.layers_to_draw = self.layers_to_draw.min(depth);
        let step = self.address.step_back.take_if(|step| step.depth >= depth);
        if let Some(exit) = step.and_then(|step| step.then) {
            self.do_on_board(exit);
        }
    }

    /// Closes the screens although the browser has stayed where it was.
    pub(super) fn give_up_stepping_back(&mut self) {
        let Some(step) = self.address.step_back.take() else { return };
        self.address.route.layers.truncate(step.depth);
        if let Some(exit) = step.then {
            self.do_on_board(exit);
        }
    }

    fn begin_visit(&mut self, route: Route, fragment: &str) {
        let (link, bookmark) = (link::read(fragment), history::bookmark());
        self.address.arrive(route);
        self.address.step_back = None;
        self.address.names_game = link.game.is_some();
        self.layers_to_draw = 0;
        // An earlier address of this tab must not undo a later choice of language.
        if let Some(language) = link.language
            && (bookmark.is_none() || !self.address.names_language)
        {
            self.settings.language = language;
            self.address.names_language = true;
        }
        if let Some(game) = link.game {
            self.open_game_of_link(game, bookmark);
        }
    }

    fn open_game_of_link(
        &mut self,
        game: Result<SavedGame, link::LinkError>,
        bookmark: Option<Bookmark>,
    ) {
        match (game, bookmark) {
            (Ok(saved), Some(bookmark)) => self.current.return_to(bookmark, saved, now()),
            (game, _) => {
                let was_sent = game.as_ref().is_ok_and(|saved| saved.id != GameId::default());
                let arrival = self.current.open_link(game, now());
                if was_sent && matches!(arrival, Some(Arrival::New | Arrival::Continued)) {
                    self.replay = Some(send_after(&self.send, REPLAY_MS, Message::ReplayOver));
                }
            }
        }
    }

    /// The board gets an entry below the screen, so that Back leads to it.
    fn open_screen_of(&mut self, fragment: &str) {
        if let Some(layer) = Layer::of_link(fragment) {
            self.write_address();
            self.address.push(Layer { key: random(), ..layer }, self.current.bookmark());
        }
    }

    /// A game that is analysed while it goes on, or whose threats are shown, has been played with help.
    fn note_advice(&mut self) {
        let session = self.current.session();
        if self.address.route.top().map_or(self.current.shows_threats(), Layer::gives_advice)
            && session.allows_help()
            && session.outcome().is_none()
            && !session.is_blank()
        {
            self.current.apply(Action::Hinted, now());
        }
    }

    pub(super) fn dismiss(&mut self, notice: &Notice) {
        self.current.dismiss(notice);
        if *notice == Notice::ScreenFailed {
            self.address.go_back(0, &self.send);
        }
    }

    /// Closes the screens that have lost their point, and lets the address follow the game.
    pub(super) fn follow_game(&mut self) {
        let layers = &self.address.route.layers;
        if let Some(depth) = layers.iter().position(|layer| !self.admits(layer)) {
            self.address.go_back(depth, &self.send);
        }
        self.write_address();
    }

    fn write_address(&mut self) {
        let session = self.current.session();
        let first = Terms::default().taken_by(self.current.person().id);
        self.address.names_game |= !session.is_blank() || session.terms() != first;
        let mut board = FieldWriter::default();
        if self.address.names_game {
            board.0 = self.current.address();
        }
        board.put_if(self.address.names_language, "lang", self.settings.language.id());
        self.address.route.board = board.0;
        self.address.write(self.current.bookmark());
    }
}

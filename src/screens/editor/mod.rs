//! The position editor.

mod draft;

use engine::Level;
use game::Seats;
use game::input::BoardView;
use game::wording::{names, players};
use game::{Player, SavedGame};
use rules::BySide;
use rules::{Game, MalformedPosition, Point, Position, PositionError, Rules, Setup, Side, Switch};
use texts::{Locale, Text, Value, msg};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use self::draft::Brush;
use super::{Frame, ScreenProps, use_screen_model};
use crate::app::message::Exit;
use crate::route::{Layer, Screen};
use crate::screens::house_rules::FoldedPicker;
use crate::widgets::board::{Board, stone_icon};
use crate::widgets::controls::{Change, choices, select};
use crate::widgets::icon::Icon;
use crate::widgets::variant_picker::variant_picker;

const ERASER: Icon = Icon("M9 20h11M9 20l-5-5L14 5l7 7-8 8M8.5 10.5l7 7");
const PATCH: Icon = Icon("M5 5h14v14H5zl14 14M19 5L5 19");
const MINUS: Icon = Icon("M5 12h14");

#[derive(Clone)]
enum Message {
    Paint(Point),
    Brush(Brush),
    Rules(Change<Rules>),
    Restart,
    Clear,
    Hand(Side, i8),
    ToMove(Side),
    Type(String),
    Opponent(Player),
    Play,
    Analyse,
}

struct State {
    setup: Setup,
    brush: Brush,
    /// What is in the text field while it is being typed in, and what is wrong with it.
    typed: Option<(String, Option<MalformedPosition>)>,
    opponent: Player,
}

#[component]
pub fn EditorScreen(screen: &ScreenProps) -> Html {
    let (state, send) = use_screen_model(
        screen,
        |_| State::new(screen),
        |state, message, screen, _| state.update(message, screen),
    );
    state.borrow().view(screen, &send)
}

impl State {
    fn new(screen: &ScreenProps) -> Self {
        let (current, ply) = (&screen.game, screen.ply);
        let shown = current.game.positions().get(ply).copied().unwrap_or(current.game.position());
        let opponent =
            current.seats.against_computer().map_or(Player::Stranger, |c| Player::Computer(c.1));
        let kept = screen.state().and_then(draft::read);
        let (setup, opponent) = kept.unwrap_or((shown.setup(), opponent));
        Self { setup, brush: Brush::Stone(Side::White), typed: None, opponent }
    }

    fn update(&mut self, message: Message, screen: &ScreenProps) {
        let mut typed = None;
        match message {
            Message::Paint(point) => draft::paint(&mut self.setup, point, self.brush),
            Message::Brush(brush) => self.brush = brush,
            Message::Rules(change) => {
                let rules = change.emit(self.setup.rules);
                draft::change_rules(&mut self.setup, rules);
            }
            Message::Restart => self.setup = Position::start(self.setup.rules).setup(),
            Message::Clear => {
                self.setup = Position::start(self.setup.rules).setup();
                self.setup.hands = BySide::default();
            }
            Message::Hand(side, change) => self.setup.hands[side] = self.hand_after(side, change),
            Message::ToMove(side) => self.setup.side_to_move = side,
            Message::Opponent(opponent) => self.opponent = opponent,
            Message::Type(text) => {
                let read = record::read_setup(self.setup.rules, &text);
                self.setup = read.unwrap_or(self.setup);
                typed = Some((text, read.err()));
            }
            Message::Play | Message::Analyse => {
                match (self.game(screen), message) {
                    (Some(game), Message::Play) => screen.exit(Exit::Game(Box::new(game))),
                    (Some(game), _) => screen.open(Layer::of_game(Screen::Analysis, &game, 0)),
                    (None, _) => {}
                }
                return;
            }
        }
        self.typed = typed;
        if !self.opponents().contains(&self.opponent) {
            self.opponent = Player::Computer(Level::Max);
        }
        if !self.all_brushes().any(|brush| brush == self.brush) {
            self.brush = Brush::Eraser;
        }
        screen.keep(draft::write(&self.setup, self.opponent));
    }

    fn view(&self, screen: &ScreenProps, send: &Callback<Message>) -> Html {
        let language = screen.language();
        let rules = self.setup.rules;
        html! {
            <Frame screen={screen.clone()} title={msg!("Position editor").get(language)} full=true class="editor">
                <div class="stage">
                    <div class="stage-board">
                        <Board
                            view={BoardView::of_setup(&self.setup)}
                            memory={self.setup.memory}
                            settings={screen.settings()}
                            on_point={send.reform(Message::Paint)}
                        />
                    </div>
                    <div class="stage-panel stack">
                        { self.brushes(screen, send) }
                        <div class="pair">{ for Side::BOTH.map(|side| self.hand(screen, send, side)) }</div>
                        { self.players(screen, send) }
                        { variant_picker(language, rules, send.reform(Message::Rules)) }
                        <FoldedPicker {rules} settings={screen.settings()} on_change={send.reform(Message::Rules)} />
                        { self.notation(screen, send) }
                        <div class="pair">
                            for (name, message) in [(msg!("Start of game"), Message::Restart), (msg!("Clear all"), Message::Clear)] {
                                <button type="button" class="button" onclick={on(send, message)}>
                                    { name.get(language) }
                                </button>
                            }
                        </div>
                        <div class="editor-foot">{ self.verdict(language) }{ self.actions(screen, send) }</div>
                    </div>
                </div>
            </Frame>
        }
    }

    /// The position to play from, or why there is none.
    fn playable(&self, language: Locale) -> Result<Position, String> {
        if let Some((_, Some(cause))) = self.typed {
            return Err(names::position_error(language, PositionError::Malformed(cause)));
        }
        let position = self.setup.position();
        let position = position.map_err(|cause| names::impossible_position(language, cause))?;
        match position.outcome() {
            Some(outcome) => Err(msg!("This game is already over. {0}")
                .with(language, &[&names::reason(language, outcome)])),
            None => Ok(position),
        }
    }

    fn game(&self, screen: &ScreenProps) -> Option<SavedGame> {
        let position = self.playable(screen.language()).ok()?;
        let seats = Seats::new(position.side_to_move(), Player::Stranger, self.opponent);
        let game = Game::from_position(position, screen.game.game.limit());
        Some(SavedGame::new(game, seats))
    }

    /// A typed hand may be over the limit, and comes down one stone at a time.
    fn hand_after(&self, side: Side, change: i8) -> u8 {
        let count = self.setup.hands[side];
        count.saturating_add_signed(change).min(self.setup.rules.stones().max(count))
    }

    fn opponents(&self) -> Vec<Player> {
        let levels = game::site::levels(self.setup.rules);
        let rated = self.opponent.level().filter(|level| matches!(level, Level::Rated(_)));
        [Player::Stranger]
            .into_iter()
            .chain(rated.into_iter().chain(levels).map(Player::Computer))
            .collect()
    }

    fn all_brushes(&self) -> impl Iterator<Item = Brush> {
        let closed = self.setup.rules.has(Switch::Marked).then_some(Brush::Closed);
        Side::BOTH.map(Brush::Stone).into_iter().chain(closed).chain([Brush::Eraser])
    }

    fn brushes(&self, screen: &ScreenProps, send: &Callback<Message>) -> Html {
        let settings = screen.settings();
        let brush = |brush: Brush| {
            let (picture, name) = match brush {
                Brush::Stone(side) => (stone_icon(settings.stones, side), names::side(side)),
                Brush::Closed => (PATCH.view(), msg!("Closed point")),
                Brush::Eraser => (ERASER.view(), msg!("Erase")),
            };
            let onchange = on(send, Message::Brush(brush));
            html! {
                <label>
                    <input type="radio" name="brush" checked={self.brush == brush} {onchange} />
                    { picture }
                    { name.get(settings.language) }
                </label>
            }
        };
        html! {
            <div class="choices brushes" role="radiogroup" aria-label={msg!("Tap the board to put").get(settings.language)}>
                { for self.all_brushes().map(brush) }
            </div>
        }
    }

    fn hand(&self, screen: &ScreenProps, send: &Callback<Message>, side: Side) -> Html {
        let (language, count) = (screen.language(), self.setup.hands[side]);
        let name = names::side(side).get(language);
        let button = |icon: Icon, label: Text, change: i8| {
            html! {
                <button
                    type="button"
                    class="button square"
                    aria-label={label.with(language, &[&name])}
                    aria-disabled={(self.hand_after(side, change) == count).to_string()}
                    onclick={on(send, Message::Hand(side, change))}
                >
                    { icon.view() }
                </button>
            }
        };
        html! {
            <fieldset class="field">
                <legend>{ msg!("{0} in hand").with(language, &[&name]) }</legend>
                <div class="stepper">
                    { button(MINUS, msg!("{0}: one stone fewer in hand"), -1) }
                    <span aria-live="polite">{ count.written(language) }</span>
                    { button(Icon::PLUS, msg!("{0}: one stone more in hand"), 1) }
                </div>
            </fieldset>
        }
    }

    fn players(&self, screen: &ScreenProps, send: &Callback<Message>) -> Html {
        let language = screen.language();
        let sides = Side::BOTH.map(|side| (Html::default(), names::side(side).get(language)));
        let on_side = send.reform(|index: usize| Message::ToMove(Side::BOTH[index]));
        let opponents = self.opponents();
        let names = opponents.iter().map(|&player| players::player(language, player)).collect();
        let chosen = opponents.iter().position(|&player| player == self.opponent);
        let on_choose = send.reform(move |index: usize| Message::Opponent(opponents[index]));
        html! {
            <div class="pair">
                { choices(msg!("To move").get(language), sides.to_vec(), self.setup.side_to_move as usize, on_side) }
                { select(msg!("Opponent").get(language), names, chosen, on_choose) }
            </div>
        }
    }

    fn verdict(&self, language: Locale) -> Html {
        let (class, words) = match self.playable(language) {
            Ok(position) => {
                let side = names::side(position.side_to_move()).get(language);
                ("muted", msg!("Ready. You play {0}.").with(language, &[&side]))
            }
            Err(cause) => ("notice warn", cause),
        };
        html! { <p id="editor-verdict" {class} role="status">{ words }</p> }
    }

    fn actions(&self, screen: &ScreenProps, send: &Callback<Message>) -> Html {
        let language = screen.language();
        let disabled = self.playable(language).is_err();
        html! {
            <div class="pair">
                <button type="button" class="button primary" {disabled} onclick={on(send, Message::Play)}>
                    { msg!("Play from here").get(language) }
                </button>
                <button type="button" class="button" {disabled} onclick={on(send, Message::Analyse)}>
                    { Icon::SEARCH.view() }{ msg!("Analyse").get(language) }
                </button>
            </div>
        }
    }

    fn notation(&self, screen: &ScreenProps, send: &Callback<Message>) -> Html {
        let (value, fault) = self.typed.clone().unwrap_or_else(|| (self.setup.to_string(), None));
        let oninput = send.reform(|event: InputEvent| {
            Message::Type(event.target_unchecked_into::<HtmlInputElement>().value())
        });
        html! {
            <label class="field">
                <span>{ msg!("Position as text").get(screen.language()) }</span>
                <input
                    class="notation"
                    spellcheck="false"
                    autocomplete="off"
                    autocapitalize="off"
                    aria-describedby="editor-verdict"
                    aria-invalid={fault.is_some().to_string()}
                    {value}
                    {oninput}
                />
            </label>
        }
    }
}

/// An event handler.
fn on<E>(send: &Callback<Message>, message: Message) -> Callback<E> {
    send.reform(move |_| message.clone())
}

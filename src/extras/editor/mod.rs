//! The position editor.

mod draft;

use engine::Level;
use game::play::{BoardView, Player, SavedGame};
use game::wording::{names, players};
use rules::{
    BySide, Game, Layout, MalformedPosition, Point, Position, PositionError, Rules, Side, Switch,
};
use texts::{Locale, Text, Value, msg};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use self::draft::Brush;
use super::house::FoldedPicker;
use super::{Frame, ScreenProps};
use crate::kit::board::{Board, stone_icon};
use crate::kit::bridge::{Reply, Screen};
use crate::kit::controls::{Change, choices, select};
use crate::kit::icon::Icon;
use crate::kit::variant_picker::variant_picker;

const ERASER: Icon = Icon("M9 20h11M9 20l-5-5L14 5l7 7-8 8M8.5 10.5l7 7");
const PATCH: Icon = Icon("M5 5h14v14H5zl14 14M19 5L5 19");
const MINUS: Icon = Icon("M5 12h14");

#[derive(Clone)]
pub enum Message {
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

pub struct Editor {
    layout: Layout,
    brush: Brush,
    /// What is in the text field while it is being typed in, and what is wrong with it.
    typed: Option<(String, Option<MalformedPosition>)>,
    opponent: Player,
}

impl Component for Editor {
    type Message = Message;
    type Properties = ScreenProps;

    fn create(ctx: &Context<Self>) -> Self {
        let (current, ply) = (&ctx.props().request.current, ctx.props().request.ply);
        let shown = current.game.positions().get(ply).copied().unwrap_or(current.game.position());
        let opponent = current.against_computer().map_or(Player::Human, |c| Player::Computer(c.1));
        let kept = ctx.props().kept.as_deref().and_then(draft::read);
        let (layout, opponent) = kept.unwrap_or((shown.layout(), opponent));
        Self { layout, brush: Brush::Stone(Side::White), typed: None, opponent }
    }

    fn update(&mut self, ctx: &Context<Self>, message: Message) -> bool {
        let mut typed = None;
        match message {
            Message::Paint(point) => draft::paint(&mut self.layout, point, self.brush),
            Message::Brush(brush) => self.brush = brush,
            Message::Rules(change) => {
                let rules = change.emit(self.layout.rules());
                draft::change_rules(&mut self.layout, rules);
            }
            Message::Restart => self.layout = self.layout.rules().start().layout(),
            Message::Clear => {
                self.layout = self.layout.rules().start().layout();
                self.layout.setup.hands = BySide::default();
            }
            Message::Hand(side, change) => {
                self.layout.setup.hands[side] = self.hand_after(side, change)
            }
            Message::ToMove(side) => self.layout.setup.side_to_move = side,
            Message::Opponent(opponent) => self.opponent = opponent,
            Message::Type(text) => {
                let read = record::read_layout(self.layout.rules(), &text);
                self.layout = read.unwrap_or(self.layout);
                typed = Some((text, read.err()));
            }
            Message::Play | Message::Analyse => {
                let screen = ctx.props();
                match (self.game(screen), message) {
                    (Some(game), Message::Play) => screen.reply(Reply::Open(game)),
                    (Some(game), _) => screen.open(Screen::Analysis, game, 0),
                    (None, _) => {}
                }
                return false;
            }
        }
        self.typed = typed;
        if !self.opponents().contains(&self.opponent) {
            self.opponent = Player::Computer(Level::Max);
        }
        if !self.all_brushes().any(|brush| brush == self.brush) {
            self.brush = Brush::Eraser;
        }
        ctx.props().keep(draft::write(&self.layout, self.opponent));
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let (screen, link, language) = (ctx.props(), ctx.link(), ctx.props().language());
        let rules = self.layout.rules();
        html! {
            <Frame screen={screen.clone()} title={msg!("Position editor").get(language)} full=true class="editor">
                <div class="stage">
                    <div class="stage-board">
                        <Board
                            view={BoardView::of_setup(&self.layout.setup)}
                            memory={self.layout.memory}
                            settings={screen.settings()}
                            on_point={link.callback(Message::Paint)}
                        />
                    </div>
                    <div class="stage-panel stack">
                        { self.brushes(ctx) }
                        <div class="pair">{ for Side::BOTH.map(|side| self.hand(ctx, side)) }</div>
                        { self.players(ctx) }
                        { variant_picker(language, rules, link.callback(Message::Rules)) }
                        <FoldedPicker {rules} settings={screen.settings()} on_change={link.callback(Message::Rules)} />
                        { self.notation(ctx) }
                        <div class="pair">
                            for (name, message) in [(msg!("Start of game"), Message::Restart), (msg!("Clear all"), Message::Clear)] {
                                <button type="button" class="button" onclick={send(ctx, message)}>
                                    { name.get(language) }
                                </button>
                            }
                        </div>
                        <div class="editor-foot">{ self.verdict(language) }{ self.actions(ctx) }</div>
                    </div>
                </div>
            </Frame>
        }
    }
}

fn send<E>(ctx: &Context<Editor>, message: Message) -> Callback<E> {
    ctx.link().callback(move |_| message.clone())
}

impl Editor {
    /// The position to play from, or why there is none.
    fn playable(&self, language: Locale) -> Result<Position, String> {
        if let Some((_, Some(cause))) = self.typed {
            return Err(names::position_error(language, PositionError::Malformed(cause)));
        }
        let position = self.layout.position();
        let position = position.map_err(|cause| names::impossible_position(language, cause))?;
        match position.outcome() {
            Some(outcome) => Err(msg!("This game is already over. {0}")
                .with(language, &[&names::reason(language, outcome)])),
            None => Ok(position),
        }
    }

    fn game(&self, screen: &ScreenProps) -> Option<SavedGame> {
        let position = self.playable(screen.language()).ok()?;
        let mut players = BySide::default();
        players[position.side_to_move().opponent()] = self.opponent;
        let game = Game::from_position(position, screen.request.current.game.limit());
        Some(SavedGame::new(game, players))
    }

    /// A typed hand may be over the limit, and comes down one stone at a time.
    fn hand_after(&self, side: Side, change: i8) -> u8 {
        let count = self.layout.setup.hands[side];
        count.saturating_add_signed(change).min(self.layout.rules().stones().max(count))
    }

    fn opponents(&self) -> Vec<Player> {
        let levels =
            Level::ALL.into_iter().filter(|level| level.is_offered_under(self.layout.rules()));
        [Player::Human].into_iter().chain(levels.map(Player::Computer)).collect()
    }

    fn all_brushes(&self) -> impl Iterator<Item = Brush> {
        let closed = self.layout.switches.has(Switch::Marked).then_some(Brush::Closed);
        Side::BOTH.map(Brush::Stone).into_iter().chain(closed).chain([Brush::Eraser])
    }

    fn brushes(&self, ctx: &Context<Self>) -> Html {
        let settings = ctx.props().settings();
        let brush = |brush: Brush| {
            let (picture, name) = match brush {
                Brush::Stone(side) => (stone_icon(settings.stones, side), names::side(side)),
                Brush::Closed => (PATCH.view(), msg!("Closed point")),
                Brush::Eraser => (ERASER.view(), msg!("Erase")),
            };
            let onchange = send(ctx, Message::Brush(brush));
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

    fn hand(&self, ctx: &Context<Self>, side: Side) -> Html {
        let (language, count) = (ctx.props().language(), self.layout.setup.hands[side]);
        let name = names::side(side).get(language);
        let button = |icon: Icon, label: Text, change: i8| {
            html! {
                <button
                    type="button"
                    class="button square"
                    aria-label={label.with(language, &[&name])}
                    aria-disabled={(self.hand_after(side, change) == count).to_string()}
                    onclick={send(ctx, Message::Hand(side, change))}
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

    fn players(&self, ctx: &Context<Self>) -> Html {
        let language = ctx.props().language();
        let sides = Side::BOTH.map(|side| (Html::default(), names::side(side).get(language)));
        let on_side = ctx.link().callback(|index: usize| Message::ToMove(Side::BOTH[index]));
        let opponents = self.opponents();
        let names = opponents.iter().map(|&player| players::player(language, player)).collect();
        let chosen = opponents.iter().position(|&player| player == self.opponent);
        let on_choose =
            ctx.link().callback(move |index: usize| Message::Opponent(opponents[index]));
        html! {
            <div class="pair">
                { choices(msg!("To move").get(language), sides.to_vec(), self.layout.setup.side_to_move as usize, on_side) }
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

    fn actions(&self, ctx: &Context<Self>) -> Html {
        let language = ctx.props().language();
        let disabled = self.playable(language).is_err();
        html! {
            <div class="pair">
                <button type="button" class="button primary" {disabled} onclick={send(ctx, Message::Play)}>
                    { msg!("Play from here").get(language) }
                </button>
                <button type="button" class="button" {disabled} onclick={send(ctx, Message::Analyse)}>
                    { Icon::SEARCH.view() }{ msg!("Analyse").get(language) }
                </button>
            </div>
        }
    }

    fn notation(&self, ctx: &Context<Self>) -> Html {
        let (value, fault) = self.typed.clone().unwrap_or_else(|| (self.layout.to_string(), None));
        let oninput = ctx.link().callback(|event: InputEvent| {
            Message::Type(event.target_unchecked_into::<HtmlInputElement>().value())
        });
        html! {
            <label class="field">
                <span>{ msg!("Position as text").get(ctx.props().language()) }</span>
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

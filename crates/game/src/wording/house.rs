//! The words for house rules: their names, what each does, and why one refuses a turn.

use rules::{Position, Preset, Rules, RulesError, Switch, Turn, Variant};
use texts::{Locale, Text, msg, plural};

use super::names;

pub fn preset(preset: Preset) -> Text {
    match preset {
        // Translators: these are the names of games, to be spelt as your language does.
        Preset::Morabaraba => msg!("Morabaraba"),
        Preset::Dooz => msg!("Dooz"),
        Preset::Russian => msg!("Russian Mill"),
        Preset::Nerenchi => msg!("Nerenchi"),
        Preset::ChamGonu => msg!("Cham Gonu"),
        Preset::ZhiQi => msg!("Zhi Qi"),
        Preset::ChengSanQi => msg!("Cheng San Qi"),
        Preset::DaSanQi => msg!("Da San Qi"),
    }
}

/// "Morabaraba", "Lasker Morris" or "Nine Men's Morris, with house rules".
pub fn name(language: Locale, of: Rules) -> String {
    let variant = names::variant(language, of.variant());
    match of.preset() {
        Some(known) => preset(known).get(language).to_owned(),
        None if of.is_plain() => variant,
        None => msg!("{0}, with house rules").with(language, &[&variant]),
    }
}

/// What a switch does, in one sentence.
pub fn sentence(language: Locale, switch: Switch) -> String {
    match switch {
        Switch::Stones9 | Switch::Stones10 | Switch::Stones11 | Switch::Stones12 => {
            plural!("Each player has {0} stone.", "Each player has {0} stones.")
        }
        Switch::FlyAt4 => msg!("A player with four stones can already fly."),
        Switch::DoubleCapture => msg!("Each mill that a turn closes takes a stone."),
        Switch::OpenMills => msg!("Stones in mills can be taken too."),
        Switch::SafeMills => msg!("Stones in mills can never be taken."),
        Switch::NoReturn => {
            msg!(
                "A stone that has just closed a mill may not close another by going straight back."
            )
        }
        Switch::MillsOnce => msg!("Each line takes a stone only once for each player."),
        Switch::Marked => {
            msg!("A point whose stone is taken stays closed until all stones are placed.")
        }
        Switch::HandCapture => {
            msg!("A mill made by placing takes a stone from the opponent's hand.")
        }
        Switch::BlackSlidesFirst => msg!("When all stones are placed, Black slides first."),
        Switch::BlockedPasses => msg!("A blocked player passes."),
        Switch::BlockedDraws => msg!("If a player is blocked, the game is a draw."),
        Switch::FullWhiteLoses => msg!("If the board fills up, Black wins."),
        Switch::FullBothTake => {
            msg!("If the board fills up, White takes a stone, and then Black does.")
        }
        Switch::FullFirstTakes => msg!("If the board fills up, whoever is to move takes a stone."),
        Switch::ShortEnding => {
            msg!("Once a player has three stones, ten turns without a capture are a draw.")
        }
    }
    .with(language, &[&switch.stones().unwrap_or_default()])
}

/// How rules differ from those of their variant.
pub fn differences(language: Locale, of: Rules) -> String {
    of.switches().iter().fold(String::new(), |all, switch| all + " " + &sentence(language, switch))
}

/// What a house rule did with a turn, where the stones do not show it.
pub fn news(language: Locale, before: &Position, turn: Turn) -> Vec<String> {
    if before.rules().is_plain() {
        return Vec::new();
    }
    let (mover, after) = (before.side_to_move(), before.after(turn));
    let about = |text: Text, side| text.with(language, &[&names::side(side).get(language)]);
    let say = |switch| before.rules().has(switch).then(|| sentence(language, switch));
    let mill = match before.closes_mill(turn.from, turn.to) && !turn.is_take() {
        false => None,
        true if before.taken_from_hand(turn) > 0 => {
            Some(about(msg!("{0} closed a mill and took from the opponent's hand."), mover))
        }
        true if turn.has_capture() => say(Switch::Marked)
            .filter(|_| turn.captures().any(|it| after.memory().closed().contains(it))),
        true if before.closes_fresh_mill(turn.from, turn.to) => say(Switch::SafeMills),
        true => say(Switch::MillsOnce),
    };
    let order = match before.passer_after(turn) {
        Some(side) => Some(about(msg!("{0} is blocked and passes."), side)),
        None if after.side_to_move() == mover && !turn.is_take() && !after.must_take() => {
            say(Switch::BlackSlidesFirst)
        }
        None => None,
    };
    let back = after.memory().forbidden(after.side_to_move()).and_then(|back| {
        let [from, to] = [back.from?, back.to].map(|point| after.board().name(point));
        Some(
            msg!("The stone on {0} may not go straight back to {1}.").with(language, &[&from, &to]),
        )
    });
    [mill, order, back].into_iter().flatten().collect()
}

pub fn error(language: Locale, error: &RulesError) -> String {
    match error {
        RulesError::UnknownVariant(unknown) => {
            let presets = Preset::ALL.iter().map(|preset| preset.id());
            let ids = Vec::from_iter(Variant::ALL.map(Variant::id).into_iter().chain(presets));
            msg!("There is no variant “{0}”. The variants are {1}.")
                .with(language, &[&unknown.0, &ids.join(", ")])
        }
        RulesError::UnknownSwitch(id) => {
            msg!("There is no house rule “{0}”.").with(language, &[id])
        }
        RulesError::Contradiction(one, other) => {
            msg!("The house rules “{0}” and “{1}” contradict each other.")
                .with(language, &[&one.id(), &other.id()])
        }
        RulesError::Meaningless(switch, game) => {
            msg!("The house rule “{0}” means nothing in the game “{1}”.")
                .with(language, &[&switch.id(), &game.to_string()])
        }
    }
}

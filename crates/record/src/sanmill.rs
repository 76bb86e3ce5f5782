//! The settings by which Sanmill names its rules, in its bug reports and in its UCI.

use rules::{Rules, Switch, Switches, Variant};

use super::tags::key;

/// Each setting that stands for switches: the value that gives none, and those that give one.
/// `false` is 0 and `true` is 1.
type Row = (&'static str, u32, &'static [(u32, Switch)]);

const NUMBERED: [Row; 5] = [
    ("FlyPieceCount", 3, &[(4, Switch::FlyAt4)]),
    ("MillFormationActionInPlacingPhase", 0, &[(1, Switch::HandCapture), (4, Switch::Marked)]),
    ("StalemateAction", 0, &[(1, Switch::BlockedPasses), (4, Switch::BlockedDraws)]),
    (
        "BoardFullAction",
        4,
        &[(0, Switch::FullWhiteLoses), (1, Switch::FullBothTake), (3, Switch::FullFirstTakes)],
    ),
    ("EndgameNMoveRule", 100, &[(10, Switch::ShortEnding)]),
];
const CHECKED: [Row; 5] = [
    ("MayRemoveMultiple", 0, &[(1, Switch::DoubleCapture)]),
    ("MayRemoveFromMillsAlways", 0, &[(1, Switch::OpenMills)]),
    ("RestrictRepeatedMillsFormation", 0, &[(1, Switch::NoReturn)]),
    ("OneTimeUseMill", 0, &[(1, Switch::MillsOnce)]),
    ("IsDefenderMoveFirst", 0, &[(1, Switch::BlackSlidesFirst)]),
];
/// Those of its earlier versions, and those for rules that we do not have.
const READ_ONLY: [Row; 14] = [
    ("MayOnlyRemoveUnplacedPieceInPlacingPhase", 0, &[(1, Switch::HandCapture)]),
    ("HasBannedLocations", 0, &[(1, Switch::Marked)]),
    ("IsLoseButNotChangeSideWhenNoWay", 1, &[(0, Switch::BlockedPasses)]),
    ("IsWhiteLoseButNotDrawWhenBoardFull", 0, &[(1, Switch::FullWhiteLoses)]),
    ("IsBlackLoseButNotDrawWhenBoardFull", 0, &[(1, Switch::FullWhiteLoses)]),
    ("PiecesAtLeastCount", 3, &[]),
    ("ThreefoldRepetitionRule", 1, &[]),
    ("StopPlacingWhenTwoEmptySquares", 0, &[]),
    ("CustodianCaptureEnabled", 0, &[]),
    ("InterventionCaptureEnabled", 0, &[]),
    ("LeapCaptureEnabled", 0, &[]),
    ("EnableCustodianCapture", 0, &[]),
    ("EnableInterventionCapture", 0, &[]),
    ("EnableLeapCapture", 0, &[]),
];
const STONES: &str = "PiecesCount";
const DIAGONALS: &str = "HasDiagonalLines";
const FLYING: &str = "MayFly";
const LASKER: &str = "MayMoveInPlacingPhase";
/// The names that some reports give in place of a setting's numbers, from 0 on.
const VALUE_NAMES: [&str; 3] = [
    "removeOpponentsPieceFromBoard removeOpponentsPieceFromHandThenOpponentsTurn \
     removeOpponentsPieceFromHandThenYourTurn opponentRemovesOwnPiece markAndDelayRemovingPieces",
    "endWithStalemateLoss changeSideToMove removeOpponentsPieceAndMakeNextMove \
     removeOpponentsPieceAndChangeSideToMove endWithStalemateDraw",
    "firstPlayerLose firstAndSecondPlayerRemovePiece secondAndFirstPlayerRemovePiece \
     sideToMoveRemovePiece agreeToDraw",
];

/// The rules that a block of settings has come to so far.
#[derive(Clone, Copy)]
pub struct Settings {
    stones: u8,
    has_diagonals: bool,
    flies: bool,
    is_lasker: bool,
    switches: Switches,
}

impl Settings {
    /// Its own defaults, unless the record names rules.
    pub fn new(named: Option<Rules>) -> Self {
        let rules = named.unwrap_or_default();
        let (base, own) = (rules.variant().rules(), Switches::of(&[Switch::FullWhiteLoses]));
        Self {
            stones: rules.stones(),
            has_diagonals: rules.board() == Variant::Twelve.board(),
            flies: base.flying,
            is_lasker: base.moves_while_placing,
            switches: named.map_or(own, |rules| rules.switches().without(Switches::STONES)),
        }
    }

    /// Whether a setting has to do with the rules.
    pub fn knows(name: &str) -> bool {
        let names = rows().map(|row| row.0).chain([STONES, DIAGONALS, FLYING, LASKER]);
        names.map(key).any(|known| known == key(name))
    }

    /// Takes in a setting that it [knows](Self::knows), unless we lack the rule of that value.
    pub fn set(&mut self, name: &str, value: &str) -> Option<()> {
        let (name, value) = (key(name), number(value)?);
        let is_on = (value < 2).then_some(value == 1);
        match name {
            _ if name == key(STONES) => {
                self.stones = (9..=12).contains(&value).then_some(value as u8)?
            }
            _ if name == key(DIAGONALS) => self.has_diagonals = is_on?,
            _ if name == key(FLYING) => self.flies = is_on?,
            _ if name == key(LASKER) => self.is_lasker = is_on?,
            _ => {
                let (_, off, choices) = rows().find(|row| key(row.0) == name)?;
                for &(_, switch) in choices {
                    self.switches = self.switches.without(Switches::of(&[switch]));
                }
                // An ending limit of 0 is none.
                let is_off = value == off || (value, off) == (0, 100);
                if !is_off {
                    let (_, switch) = choices.iter().find(|choice| choice.0 == value)?;
                    self.switches = self.switches.without(switch.rivals()).with(*switch);
                }
            }
        }
        self.rules().map(drop)
    }

    /// A setting that cannot apply is dropped, as Sanmill lists them all.
    pub fn rules(&self) -> Option<Rules> {
        let variant = match (self.has_diagonals, self.flies, self.is_lasker) {
            (false, true, false) => Variant::Nine,
            (false, false, false) => Variant::NineNoFlying,
            (true, true, false) => Variant::Twelve,
            (true, false, false) => Variant::TwelveNoFlying,
            (false, true, true) => Variant::Lasker,
            (_, _, true) => return None,
        };
        let stones = Switches::STONES.iter().find(|switch| switch.stones() == Some(self.stones))?;
        Some(Rules::fitting(variant, self.switches.with(stones)))
    }
}

fn rows() -> impl Iterator<Item = Row> {
    NUMBERED.into_iter().chain(CHECKED).chain(READ_ONLY)
}

/// `true`, `4`, or `BoardFullAction.agreeToDraw`.
fn number(value: &str) -> Option<u32> {
    let name = value.rsplit('.').next().map(key)?;
    let named = |names: &str| names.split(' ').position(|known| key(known) == name);
    let place = VALUE_NAMES.into_iter().chain(["false true"]).find_map(named);
    place.map(|place| place as u32).or(value.trim_matches('"').parse().ok())
}

/// The options under which it plays by these rules, if it has them.
pub fn settings(rules: Rules) -> Option<Vec<(&'static str, String)>> {
    let ours = Settings::new(Some(rules));
    let mut options = vec![
        (STONES, ours.stones.to_string()),
        (DIAGONALS, ours.has_diagonals.to_string()),
        (FLYING, ours.flies.to_string()),
        (LASKER, ours.is_lasker.to_string()),
    ];
    let value = |(_, off, choices): Row| {
        choices.iter().find(|(_, switch)| rules.has(*switch)).map_or(off, |choice| choice.0)
    };
    options.extend(NUMBERED.map(|row| (row.0, value(row).to_string())));
    options.extend(CHECKED.map(|row| (row.0, (value(row) == 1).to_string())));
    let mut theirs = Settings::new(None);
    options.iter().try_for_each(|(name, value)| theirs.set(name, value))?;
    (theirs.rules() == Some(rules)).then_some(options)
}

//! What a turn does well.

use engine::coach::{Advice, Idea};
use rules::{Board, PointSet, Turn};
use texts::{Locale, Text, Value, msg, plural};

/// A hint's first step: the idea, naming no point.
pub fn hint_idea(advice: &Advice, language: Locale) -> String {
    let [first, second] = chosen_ideas(&advice.ideas);
    let look_for = first.map(|idea| search_text(idea).with(language, &[&idea_clause(idea).number]));
    let look_for = look_for.unwrap_or_default();
    let hint = match second {
        // Translators: {0} is "Look for a move that …". {1} is a reason such as "{0} closes a mill",
        // without its subject. Where that cannot follow "and", begin a second sentence: "{0}. It {1}."
        Some(idea) => msg!("hint", "{0} and {1}.")
            .with(language, &[&look_for, &idea_clause(idea).worded("", None, language)]),
        None => sentence(&look_for, language),
    };
    match advice.line.assessment.exact() {
        Some(_) => hint,
        None => estimate(&hint, language),
    }
}

/// A hint's second step: the turn and what it does.
pub fn hint_turn(advice: &Advice, board: &Board, language: Locale) -> String {
    let praise = praise(advice.line.turn, &advice.ideas, board, language);
    match advice.line.assessment.exact() {
        Some(_) => praise,
        None => estimate(&praise, language),
    }
}

fn estimate(sentence: &str, language: Locale) -> String {
    // Translators: {0} is a whole sentence.
    msg!("Estimate: {0}").with(language, &[&sentence])
}

fn sentence(clause: &str, language: Locale) -> String {
    msg!("a clause, with its full stop", "{0}.").with(language, &[&clause])
}

/// "d6 makes two threats at once (b6, d5)."
pub fn praise(turn: Turn, ideas: &[Idea], board: &Board, language: Locale) -> String {
    about(turn, chosen_ideas(ideas).map(|idea| idea.map(idea_clause)), board, language)
}

/// The weightiest idea, and with it what comes of the turn or else the next idea.
fn chosen_ideas(ideas: &[Idea]) -> [Option<Idea>; 2] {
    let second = ideas.iter().skip(1).find(|idea| idea.is_verdict()).or(ideas.get(1));
    [ideas.first().copied(), second.copied()]
}

pub(super) fn about(
    turn: Turn,
    [first, second]: [Option<Clause>; 2],
    board: &Board,
    language: Locale,
) -> String {
    let turn = turn.notation(board);
    let first = first.map_or(turn.clone(), |clause| clause.worded(&turn, Some(board), language));
    match second {
        // Translators: both are reasons such as "{0} closes a mill". The second has no subject.
        Some(clause) => msg!("two reasons", "{0} and {1}.")
            .with(language, &[&first, &clause.worded("", Some(board), language)]),
        None => sentence(&first, language),
    }
}

/// What a turn does. The turn fills the text's first gap, and the number its second.
pub(super) struct Clause {
    pub text: Text,
    pub number: u16,
    /// The points that it is about.
    pub points: PointSet,
}

impl Clause {
    /// With a board, it names its points.
    fn worded(&self, subject: &str, board: Option<&Board>, language: Locale) -> String {
        let values: [&dyn Value; 2] = [&subject, &self.number];
        let clause = self.text.with(language, &values);
        // An empty subject leaves a space too many.
        let clause = Vec::from_iter(clause.split(' ').filter(|word| !word.is_empty())).join(" ");
        match board.filter(|_| !self.points.is_empty()) {
            Some(board) => {
                let points = Vec::from_iter(self.points.iter().map(|point| board.name(point)));
                msg!("{0} ({1})").with(language, &[&clause, &points.join(", ")])
            }
            None => clause,
        }
    }
}

fn idea_clause(idea: Idea) -> Clause {
    let (number, points) = match idea {
        Idea::ClosesMill(points)
        | Idea::RunningMill(points)
        | Idea::DoubleThreat(points)
        | Idea::BlocksMill(points)
        | Idea::BreaksThreat(points)
        | Idea::Traps(points)
        | Idea::OpensMill(points)
        | Idea::Threatens(points) => (points.len() as u16, points),
        Idea::WinsStone(number)
        | Idea::TakesCrossing(number)
        | Idea::BestOf(number)
        | Idea::ForcesWin(Some(number)) => (number, PointSet::EMPTY),
        _ => (0, PointSet::EMPTY),
    };
    Clause { text: idea_text(idea, number), number, points }
}

fn idea_text(idea: Idea, number: u16) -> Text {
    match idea {
        // Translators: in these reasons {0} is a turn, such as d6. In the second of two it is empty.
        Idea::WinsNow => msg!("of a turn", "{0} wins the game at once"),
        Idea::ClosesMill(_) => msg!("of a turn", "{0} closes a mill"),
        Idea::RunningMill(_) => msg!("of a turn", "{0} sets up a running mill"),
        Idea::DoubleThreat(_) if number == 2 => {
            msg!("of a turn", "{0} makes two threats at once")
        }
        Idea::DoubleThreat(_) => {
            plural!("of a turn", "{0} makes {1} threat at once", "{0} makes {1} threats at once")
        }
        Idea::BlocksMill(_) => msg!("of a turn", "{0} blocks a mill"),
        Idea::BreaksThreat(_) => {
            msg!("of a turn", "{0} breaks up the opponent's threat")
        }
        Idea::Traps(_) => plural!("of a turn", "{0} traps a stone", "{0} traps {1} stones"),
        Idea::DelaysFlying => {
            msg!("of a turn", "{0} keeps the opponent from flying too early")
        }
        Idea::OpensMill(_) => {
            msg!("of a turn", "{0} opens a mill to close it again")
        }
        Idea::WinsStone(_) => {
            plural!(
                "of a turn",
                "{0} aims to win a stone in {1} move",
                "{0} aims to win a stone in {1} moves"
            )
        }
        Idea::PreventsDoubleThreat => {
            msg!("of a turn", "{0} heads off a double threat")
        }
        Idea::Threatens(_) => msg!("of a turn", "{0} threatens a mill"),
        Idea::TakesCrossing(_) => {
            plural!(
                "of a turn",
                "{0} takes a point with {1} open path",
                "{0} takes a point with {1} open paths"
            )
        }
        Idea::GainsRoom(_) => msg!("of a turn", "{0} gives its stones more room"),
        Idea::Cramps(_) => msg!("of a turn", "{0} leaves the opponent less room"),
        Idea::StaysSafe => msg!("of a turn", "{0} allows no mill in reply"),
        Idea::BestOf(1) => msg!("of a turn", "{0} is forced"),
        Idea::BestOf(_) => {
            plural!(
                "of a turn",
                "{0} looks the soundest of {1} choice",
                "{0} looks the soundest of {1} choices"
            )
        }
        Idea::OnlyWin => msg!("of a turn", "{0} is the only way to win"),
        Idea::ForcesWin(Some(_)) => {
            plural!("of a turn", "{0} wins within {1} move", "{0} wins within {1} moves")
        }
        Idea::ForcesWin(None) => msg!("of a turn", "{0} wins with best play"),
        Idea::OnlyTurn => msg!("of a turn", "{0} is the only one that holds"),
        Idea::SeemsOnlyTurn => {
            msg!("of a turn", "{0} seems to be the only one that holds")
        }
        Idea::ResistsLongest => msg!("of a turn", "{0} holds out longest"),
    }
}

/// The idea as something to look for. The number fills its gap.
fn search_text(idea: Idea) -> Text {
    let number = idea_clause(idea).number;
    match idea {
        Idea::WinsNow => msg!("Look for a move that wins the game at once"),
        Idea::ClosesMill(_) => msg!("Look for a move that closes a mill"),
        Idea::RunningMill(_) => msg!("Look for a move that sets up a running mill"),
        Idea::DoubleThreat(_) if number == 2 => {
            msg!("Look for a move that makes two threats at once")
        }
        Idea::DoubleThreat(_) => plural!(
            "Look for a move that makes {0} threat at once",
            "Look for a move that makes {0} threats at once"
        ),
        Idea::BlocksMill(_) => msg!("Look for a move that blocks a mill"),
        Idea::BreaksThreat(_) => {
            msg!("Look for a move that breaks up the opponent's threat")
        }
        Idea::Traps(_) => {
            plural!("Look for a move that traps a stone", "Look for a move that traps {0} stones")
        }
        Idea::DelaysFlying => {
            msg!("Look for a move that keeps the opponent from flying too early")
        }
        Idea::OpensMill(_) => {
            msg!("Look for a move that opens a mill to close it again")
        }
        Idea::WinsStone(_) => {
            plural!(
                "Look for a move that aims to win a stone in {0} move",
                "Look for a move that aims to win a stone in {0} moves"
            )
        }
        Idea::PreventsDoubleThreat => {
            msg!("Look for a move that heads off a double threat")
        }
        Idea::Threatens(_) => msg!("Look for a move that threatens a mill"),
        Idea::TakesCrossing(_) => {
            plural!(
                "Look for a move that takes a point with {0} open path",
                "Look for a move that takes a point with {0} open paths"
            )
        }
        Idea::GainsRoom(_) => msg!("Look for a move that gives your stones more room"),
        Idea::Cramps(_) => msg!("Look for a move that leaves the opponent less room"),
        Idea::StaysSafe => msg!("Look for a move that allows no mill in reply"),
        Idea::BestOf(1) => msg!("Look for a move that is forced"),
        Idea::BestOf(_) => {
            plural!(
                "Look for a move that looks the soundest of {0} choice",
                "Look for a move that looks the soundest of {0} choices"
            )
        }
        Idea::OnlyWin => msg!("Look for a move that is the only way to win"),
        Idea::ForcesWin(Some(_)) => plural!(
            "Look for a move that wins within {0} move",
            "Look for a move that wins within {0} moves"
        ),
        Idea::ForcesWin(None) => msg!("Look for a move that wins with best play"),
        Idea::OnlyTurn => msg!("Look for a move that is the only one that holds"),
        Idea::SeemsOnlyTurn => {
            msg!("Look for a move that seems to be the only one that holds")
        }
        Idea::ResistsLongest => msg!("Look for a move that holds out longest"),
    }
}

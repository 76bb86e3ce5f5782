//! The diagrams that show the house rules and the presets.

use game::learning::house::{RELATIVES, example};
use rules::{Game, Outcome, Preset, Rules, Setup, Switch};

/// How a game's turns go under other rules.
fn replayed(game: &Game, rules: Rules) -> Option<(String, Option<Outcome>)> {
    let start = Setup { rules, ..game.start().setup() }.position().ok()?;
    let mut other = Game::from_position(start, game.limit());
    game.turns().iter().try_for_each(|&turn| other.play(turn)).ok()?;
    Some((other.position().to_string(), other.outcome()))
}

#[test]
fn every_picture_of_a_rule_shows_something_that_the_usual_rules_do_not() {
    let examples =
        Switch::ALL.iter().filter(|it| it.stones().is_none()).map(|&it| example(it).unwrap());
    for game in examples.chain(RELATIVES.iter().map(|relative| relative.diagram.game())) {
        let own = replayed(&game, game.rules());
        assert!(own.is_some() && own != replayed(&game, game.variant().into()), "{}", game.rules());
    }
    assert!(RELATIVES.iter().map(|relative| relative.preset).eq(Preset::ALL.iter().copied()));
}

#[test]
fn the_picture_of_a_short_ending_has_its_ten_turns() {
    let game = example(Switch::ShortEnding).unwrap();
    assert_eq!(game.turns().len(), 10);
    assert_eq!(Outcome::describe(game.outcome()), "1/2-1/2 short-ending");
}

//! The forms in which the library's users, and live play, have stored its types.

use rules::*;
use serde_json::{from_str, to_string};

use crate::common::{position, rules};

#[test]
fn turns_keep_their_form() {
    let rules = rules("twelve,double-capture,full-both-take");
    for (text, json) in [
        ("d7", r#"{"from":null,"to":1,"capture":null}"#),
        ("d7-a7xg1", r#"{"from":1,"to":0,"capture":23}"#),
        ("d7xa7xg7xb6", r#"{"from":null,"to":1,"capture":4192}"#),
        ("xg7", r#"{"from":null,"to":2,"capture":32770}"#),
    ] {
        let turn = Turn::parse(rules, text).unwrap();
        assert_eq!(to_string(&turn).unwrap(), json);
        assert_eq!(from_str::<Turn>(json).unwrap(), turn);
    }
    // Off the board, after a gap, a take of another point, and no stone at all.
    for capture in [24, 31, 32769, 65535] {
        assert!(
            from_str::<Turn>(&format!(r#"{{"from":null,"to":2,"capture":{capture}}}"#)).is_err()
        );
    }
}

#[test]
fn a_position_without_house_rules_is_under_the_usual_ones() {
    let json = r#"{"variant":"three","stones":{"white":1,"black":0},"hands":{"white":2,"black":3},"side_to_move":"Black"}"#;
    assert_eq!(from_str::<Position>(json).unwrap(), position("three", "W../.../... b 2 3"));
}

//! `morris train`

use std::path::Path;

use cli::shipped;
use engine::evaluator::Net;
use rules::Variant;

use crate::{folder, morris, refusal};

#[test]
fn training_gives_the_same_weights_for_the_same_seed() {
    let train = |name: &str, seed: &str| {
        let out = folder(name);
        morris(&["train", "--variant", "twelve", "--rounds", "1", "--seed", seed, "--out", &out]);
        shipped::read_below(Path::new(&out), &Net::file(Variant::Twelve).unwrap()).unwrap()
    };
    let first = train("first", "1");
    assert!(first == train("again", "1") && first != train("other", "2"));
    assert!(refusal(&["train", "--variant", "six"]).contains("has tables"));
}

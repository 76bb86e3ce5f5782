use rules::Preset;

use crate::common::FILLING;
use crate::try_morris;

fn run(arguments: &str, input: &str) -> Result<String, String> {
    try_morris(&Vec::from_iter(arguments.split(' ')), input.as_bytes())
}

#[test]
fn perft_replay_and_review_take_switches() {
    // Of 19 placements one closes a mill, which may take any of three stones.
    let position = "WW./.../.../....../.../BBB/... w 6 6";
    for (id, count) in [("nine", "21"), ("nine,safe-mills", "19"), ("nine,hand-capture", "19")] {
        let arguments = ["perft", "--variant", id, "--position", position, "--depth", "1"];
        assert_eq!(try_morris(&arguments, b"").unwrap().trim(), count);
    }
    assert!(run("perft --variant nine,open-mils --depth 1", "").unwrap_err().contains("open-mils"));
    assert!(run("replay --variant nerenchi -", FILLING).unwrap().ends_with("0-1 full-board\n"));
    let review = run("review --variant nerenchi -", "a7 b4 d7").unwrap();
    assert_eq!(review.matches("estimate").count(), 3);
}

#[test]
fn uci_plays_whole_turns_and_reads_them_in_pieces() {
    let answer = |id: &str, turns: &str| {
        run(
            "uci",
            &format!(
                "setoption name Variant value {id}\nposition startpos moves {turns}\ngo depth 2\n"
            ),
        )
        .unwrap()
    };
    let best = |id, turns: &str| answer(id, turns).lines().last().unwrap().replace("bestmove ", "");
    assert_eq!(best("nine,double-capture", "a7 a1 g7 b4 d6 f4 d5 g1").matches('x').count(), 2);
    assert_ne!(best("nine,double-capture", "a7 a1 g7 b4 d6 f4 d5 g1 d7 xa1 xb4"), "none");
    assert!(best("zhi-qi", &format!("{FILLING} xb6")).starts_with('x'));
    assert!(best("zhi-qi", &format!("{FILLING} xb6 xf4")).contains('-'));
    assert!(answer("cheng-san-qi", "a7 b4 d7 f4 g7xb4 b4").contains("(marked)"));
    assert!(answer("six,stones-10", "").contains("stones-10 means nothing"));
}

#[test]
fn the_levels_rise_under_every_preset() {
    for preset in Preset::ALL {
        for [stronger, weaker] in [[3, 1], [5, 3], [7, 5]] {
            let arguments =
                format!("match {stronger} {weaker} --variant {} --games 24", preset.id());
            let output = run(&arguments, "").unwrap();
            let score = output.split_once("losses: ").unwrap().1.split_once('%').unwrap().0;
            assert!(score.parse::<f64>().unwrap() > 60.0, "{output}");
            assert!(output.contains("as White") && output.contains("as Black"));
        }
    }
}

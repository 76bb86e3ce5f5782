use engine::evaluator::Net;
use rules::{Position, Value, Variant};

use crate::common::{position, random_game, rows};
use crate::read;

fn shipped_net(variant: Variant) -> Option<Net> {
    let file = Net::file(variant)?;
    let bytes = read(&file);
    assert!(bytes.len() <= 150_000, "{file} has {} bytes", bytes.len());
    Some(Net::read(variant, &file, &bytes).unwrap())
}

#[test]
fn every_large_board_has_a_net_that_needs_no_vector_instructions() {
    let nets =
        Variant::ALL.into_iter().filter_map(|variant| Some((variant, shipped_net(variant)?)));
    let nets: Vec<_> = nets.collect();
    assert_eq!(nets.len(), 5);
    for (variant, net) in nets {
        for position in random_game(variant, 1, 200).positions() {
            assert_eq!(net.output(position), net.plain_output(position));
        }
        let lopsided = Position::parse(variant, "WW./W.W/.W./W..W../.../B.B/B.B w 0 0").unwrap();
        assert!(
            net.evaluate(&lopsided) > 100 && net.evaluate(&lopsided.passed()) < -50,
            "{variant}"
        );
    }
}

#[test]
fn the_net_of_nine_rates_the_reference_wins_above_the_draws_and_those_above_the_losses() {
    let (net, rows) = (
        shipped_net(Variant::Nine).unwrap(),
        rows(include_str!("../../../../tests/data/endgame-values.tsv")),
    );
    let mean = |value: Value| {
        let alike = rows.iter().filter(|row| row[2].parse() == Ok(value));
        let scores: Vec<i32> = alike.map(|row| net.evaluate(&position("nine", row[1]))).collect();
        scores.iter().sum::<i32>() / scores.len() as i32
    };
    let [win, draw, loss] = [Value::Win(None), Value::Draw, Value::Loss(None)].map(mean);
    assert!(win > draw + 50 && draw > loss + 50, "{win} {draw} {loss}");
}

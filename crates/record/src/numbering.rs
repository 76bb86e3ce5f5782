//! Checking move numbers. A turn that is left out swaps the colours of all that follow, and those
//! are often still legal: only the numbers show it.

use rules::{Position, Side};

#[derive(Clone, Copy)]
pub struct MoveNumber {
    pub value: u32,
    /// The steps before it.
    pub ply: usize,
}

/// Whether there are more turns than numbers, so that a number stands for White's and Black's.
pub fn counts_pairs(numbers: &[MoveNumber], turns: usize) -> bool {
    numbers.first().zip(numbers.last()).is_some_and(|(first, last)| {
        turns - first.ply > last.value.saturating_sub(first.value) as usize + 1
    })
}

/// The first number that does not fit the count of turns before it.
pub fn first_misfit(numbers: &[MoveNumber], turns: usize, start: &Position) -> Option<MoveNumber> {
    let first = *numbers.first()?;
    if *start == Position::start(start.rules()) && first.value as usize > first.ply + 1 {
        return Some(first);
    }
    let counts_single_turns = |number: &MoveNumber| {
        number.value.checked_sub(first.value) == Some((number.ply - first.ply) as u32)
    };
    if numbers.get(1).is_some_and(|second| second.ply == first.ply + 1)
        && numbers.iter().all(counts_single_turns)
        && !counts_pairs(numbers, turns)
    {
        return None;
    }
    let mut previous = first;
    for &number in numbers {
        if number.value == previous.value {
            continue;
        }
        let mut turns = number.ply - previous.ply;
        if previous.ply == 0 && start.side_to_move() == Side::Black {
            turns = turns.next_multiple_of(2);
        }
        if turns % 2 == 1 || turns / 2 < number.value.saturating_sub(previous.value) as usize {
            return Some(number);
        }
        previous = number;
    }
    None
}

//! What ties a proof to the data and the code that it was made with.

use std::fmt;
use std::path::Path;

use anyhow::{Context, Result};
use engine::Solved;
use engine::data::DataFile;
use engine::policy::Policy;
use engine::policy::format::root_file;
use engine::tables::Tables;
use rules::{Position, Side, Variant};
use sha2::{Digest, Sha256};

use crate::shipped;

const FINGERPRINT_GAMES: u64 = 2000;
const FINGERPRINT_TURNS: usize = 60;

/// A policy with all its pieces. It displays as the lines of a certificate that identify it.
pub struct Identified {
    pub policy: Policy,
    variant: Variant,
    data_hash: String,
}

impl Identified {
    /// Reads the policy below `folder`, or else the shipped one.
    pub fn read(variant: Variant, folder: Option<&Path>) -> Result<Self> {
        let mut hasher = Sha256::new();
        let mut read = |file: &DataFile| {
            let bytes = match folder {
                Some(folder) => shipped::read_below(folder, file)?.into(),
                None => shipped::read(file)?,
            };
            hasher.update(&bytes);
            anyhow::Ok(bytes)
        };
        let root = root_file(variant);
        let mut policy =
            Policy::read(variant, &read(&root)?).with_context(|| format!("cannot use {root}"))?;
        for file in policy.files() {
            policy.supply(&file, &read(&file)?).with_context(|| format!("cannot use {file}"))?;
        }
        Ok(Self { policy, variant, data_hash: hexadecimal(hasher) })
    }

    /// A hash of the policy's choices, and of the legal replies, in seeded games.
    fn fingerprint(&self) -> String {
        let mut hasher = Sha256::new();
        for seed in 0..FINGERPRINT_GAMES {
            let (mut position, mut rng) =
                (Position::start(self.variant), fastrand::Rng::with_seed(seed));
            let may_be_black =
                Solved::of(self.variant).is_none_or(|it| it.has_policy_for(Side::Black));
            let first = if may_be_black { seed as usize % 2 } else { 0 };
            for is_ours in [true, false].into_iter().cycle().skip(first).take(FINGERPRINT_TURNS) {
                let ours = is_ours.then(|| self.policy.turns(&position).unwrap_or_default());
                let turns = ours.unwrap_or_else(|| position.turns().to_vec());
                turns
                    .iter()
                    .for_each(|&turn| hasher.update(position.after(turn).key().to_le_bytes()));
                if turns.is_empty() {
                    break;
                }
                position = position.after(turns[rng.u32(..turns.len() as u32) as usize]);
            }
        }
        hexadecimal(hasher)
    }
}

/// Of a game's shipped tables, in their order.
pub fn hash_of_tables(variant: Variant) -> Result<String> {
    let mut hasher = Sha256::new();
    for file in Tables::files(variant) {
        hasher.update(shipped::read(&file)?);
    }
    Ok(hexadecimal(hasher))
}

pub fn hexadecimal(hasher: Sha256) -> String {
    hasher.finalize().iter().map(|byte| format!("{byte:02x}")).collect()
}

impl fmt::Display for Identified {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "data: {}", self.data_hash)?;
        writeln!(f, "choices: {}", self.fingerprint())
    }
}

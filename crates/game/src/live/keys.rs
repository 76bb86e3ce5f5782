//! The invitation, the seats' keys, and what is derived from them.

use std::fmt;
use std::rc::Rc;

use hkdf::Hkdf;
use k256::schnorr::{Signature, SigningKey, VerifyingKey};
use serde::{Deserialize, Serialize};
use sha2::Sha256;

use crate::GameId;

/// Bytes that nobody can guess.
pub type Random = Rc<dyn Fn() -> [u8; 32]>;

fn derive<const N: usize>(secret: &[u8], purpose: &[&[u8]]) -> [u8; N] {
    let mut derived = [0; N];
    Hkdf::<Sha256>::new(Some(b"dokuz-tas live"), secret)
        .expand_multi_info(purpose, &mut derived)
        .expect("HKDF gives up to 8,160 bytes");
    derived
}

/// The secret in a live game's link. It is derived from the game's charter, and so vouches for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Invitation([u8; 16]);

impl Invitation {
    pub fn parse(text: &str) -> Option<Self> {
        hex::FromHex::from_hex(text).ok().map(Self)
    }

    pub(super) fn of_charter(charter: &[u8]) -> Self {
        Self(derive(charter, &[b"invitation"]))
    }

    /// What a relay knows the room by.
    pub(super) fn tag(self) -> String {
        hex::encode(derive::<32>(&self.0, &[b"tag"]))
    }

    /// What is signed to say something in this room alone.
    pub(super) fn digest(self, words: &[&[u8]]) -> [u8; 32] {
        derive(&self.0, words)
    }

    pub(super) fn cipher_key(self) -> [u8; 32] {
        derive(&self.0, &[b"cipher"])
    }

    /// As short as the identity of any other game.
    pub(super) fn game(self, round: u32) -> GameId {
        GameId(u64::from_be_bytes(derive(&self.0, &[b"game", &round.to_be_bytes()])) >> 16 | 1)
    }
}

impl fmt::Display for Invitation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&hex::encode(self.0))
    }
}

/// A seat's public key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Key(pub(super) [u8; 32]);

impl Key {
    pub(super) fn has_signed(self, digest: &[u8; 32], signature: &[u8]) -> bool {
        let signed =
            VerifyingKey::from_slice(&self.0).ok().zip(Signature::from_slice(signature).ok());
        signed.is_some_and(|(key, signature)| key.verify_raw(digest, &signature).is_ok())
    }

    pub(super) fn number(self) -> u32 {
        u32::from_be_bytes(std::array::from_fn(|byte| self.0[byte]))
    }

    /// Three digits, by which friends can tell each other whose request it is.
    pub fn code(self) -> u32 {
        100 + self.number() % 900
    }
}

/// A seat's secret key, with the public one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Signer {
    secret: [u8; 32],
    pub key: Key,
}

impl Signer {
    /// A device has another key in each room and for each key that it replaces there, and all its
    /// tabs come to the same.
    pub(super) fn of_device(seed: &[u8; 32], room_nonce: &[u8; 16], replaces: Option<Key>) -> Self {
        let replaces = replaces.as_ref().map_or(&[][..], |key| &key.0);
        let secret: [u8; 32] = derive(seed, &[b"seat", room_nonce, replaces]);
        let signing = SigningKey::from_slice(&secret).expect("one hash in 2^128 is no key");
        Self { secret, key: Key(signing.verifying_key().to_bytes().into()) }
    }

    /// `None` only if a stored key is damaged.
    pub(super) fn sign(&self, id: &[u8; 32], random: &Random) -> Option<[u8; 64]> {
        Some(SigningKey::from_slice(&self.secret).ok()?.sign_raw(id, &random()).ok()?.to_bytes())
    }
}

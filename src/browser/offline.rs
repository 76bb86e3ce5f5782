//! The offline copy that the service worker keeps.

use rules::Variant;

use super::boot;

/// What the browser's caches held when they were looked into.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum OfflineCopy {
    /// The browser keeps none for this address.
    Impossible,
    Saving,
    Failed,
    /// Something did not fit into the browser's storage.
    Full,
    /// All but some of the variant's data.
    Playable,
    Whole,
}

/// Looks into the caches. A copy that is not whole goes on growing, after a failure only on `retry`.
pub async fn check_copy(variant: Variant, retry: bool) -> OfflineCopy {
    let answer = boot::offline_copy(variant.id(), retry).await;
    match answer.ok().and_then(|answer| answer.as_string()).as_deref() {
        Some("impossible") => OfflineCopy::Impossible,
        Some("saving") => OfflineCopy::Saving,
        Some("full") => OfflineCopy::Full,
        Some("playable") => OfflineCopy::Playable,
        Some("whole") => OfflineCopy::Whole,
        _ => OfflineCopy::Failed,
    }
}

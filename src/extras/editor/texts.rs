//! The editor's words.

crate::texts::texts! {
    TITLE: "Position editor", "Konum düzenleyici";
    BRUSH: "Tap the board to put", "Tahtaya dokunarak koy";
    ERASE: "Erase", "Sil";
    TO_MOVE: "To move", "Sıra kimde?";
    IN_HAND: "{0} in hand", "{0}, eldeki taş";
    FEWER: "{0}: one stone fewer in hand", "{0}: eldeki taşı azalt";
    MORE: "{0}: one stone more in hand", "{0}: eldeki taşı artır";
    START: "Start of game", "Oyun başı";
    CLEAR: "Clear all", "Hepsini sil";
    NOTATION: "Position as text", "Konumun yazılışı";
    OPPONENT: "Opponent", "Rakip";
    READY: "Ready. You play {0}.", "Hazır. {0} taşlarla oynayacaksın.";
    OVER: "This game is already over. {0}", "Bu oyun zaten bitmiş. {0}";
    PLAY: "Play from here", "Buradan oyna";
    ANALYSE: "Analyse", "Analiz et";
}

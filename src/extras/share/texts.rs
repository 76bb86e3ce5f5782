use crate::texts::texts;

texts! {
    TITLE: "Share", "Paylaş";
    SEND_TURN: "Send your turn", "Hamleni gönder";
    SUBJECT: "What to share", "Ne paylaşılsın?";
    GAME: "Whole game", "Oyunun tamamı";
    POSITION: "This position", "Bu konum";
    ABOUT_GAME: "The link holds every turn. Nothing is uploaded anywhere.",
        "Bütün hamleler bağlantının içinde. Hiçbir yere bir şey yüklenmez.";
    ABOUT_PLAY_BY_LINK: "Play with someone far away: make your turn and send the link. They reply and send theirs back.",
        "Uzaktaki biriyle oyna: hamleni yap, bağlantıyı gönder. O da oynayıp sana geri göndersin.";
    ABOUT_POSITION: "The link opens this position, without the turns that led to it.",
        "Bağlantı, önceki hamleler olmadan yalnızca bu konumu açar.";
    LINK: "Link", "Bağlantı";
    SEND: "Send…", "Gönder…";
    COPY_LINK: "Copy link", "Bağlantıyı kopyala";
    QR: "QR code", "Karekod";
    QR_LABEL: "QR code of the link", "Bağlantının karekodu";
    TOO_LONG_FOR_QR: "This game is too long for a QR code. Send the link, or share just the position.",
        "Bu oyun karekoda sığmıyor. Bağlantıyı gönder ya da yalnızca konumu paylaş.";
    KEEP: "Keep a copy", "Dışa aktar";
    SAVE_PICTURE: "Save picture", "Resmi kaydet";
    SAVE_PGN: "Save PGN", "PGN’yi kaydet";
    COPY_PGN: "Copy PGN", "PGN’yi kopyala";
    LINK_COPIED: "Link copied.", "Bağlantı kopyalandı.";
    PGN_COPIED: "PGN copied.", "PGN kopyalandı.";
    CANNOT_SEND: "The browser could not open its share sheet. Copy the link instead.",
        "Tarayıcı paylaşım menüsünü açamadı. Bağlantıyı kopyalayabilirsin.";
    CANNOT_COPY_LINK: "The browser does not allow copying. Select the link and copy it yourself.",
        "Tarayıcı kopyalamaya izin vermiyor. Bağlantıyı seçip kendin kopyala.";
    CANNOT_COPY_PGN: "The browser does not allow copying. Save the PGN as a file instead.",
        "Tarayıcı kopyalamaya izin vermiyor. PGN’yi dosya olarak kaydedebilirsin.";
    CANNOT_SAVE: "The browser could not make the file.", "Tarayıcı dosyayı oluşturamadı.";
    TO_MOVE: "{0} to move", "Sıra: {0}";
    IN_HAND: "{0} · in hand: White {1}, Black {2}", "{0} · elde: Beyaz {1}, Siyah {2}";
}

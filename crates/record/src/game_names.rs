//! What people call the games in a `Variant` tag, besides their English names and their ids.

use super::tags::key;

/// Each id with its names, between bars. They are the page's own in every language, which a test in
/// the crate `game` holds this table to, and a few that people type.
const NAMES: [(&str, &str); 16] = [
    (
        "nine",
        "Nine Men Morris|9 Men's Morris|الطاحونة بتسعة أحجار|Mühle|Molino de nueve|\
         دوز نُه‌تایی|Jeu du moulin|Malom|Mulino|Țintar|Мельница|Dokuz Taş|九子棋",
    ),
    (
        "twelve",
        "12 Men's Morris|الطاحونة باثني عشر حجرًا|Zwölfermühle|Molino de doce|\
         دوز دوازده‌تایی|Moulin à douze pions|Tizenkettes malom|Mulino a dodici|\
         Țintar cu 12 piese|Мельница на 12 фишек|On İki Taş|十二子棋",
    ),
    (
        "lasker",
        "طاحونة لاسكر|Lasker-Mühle|Molino de Lasker|دوز لاسکر|Moulin de Lasker|\
         Lasker-malom|Mulino di Lasker|Țintar Lasker|Мельница Ласкера|Lasker Dokuz Taşı|\
         拉斯克直棋",
    ),
    (
        "six",
        "6 Men's Morris|الطاحونة بستة أحجار|Sechsermühle|Molino de seis|دوز شش‌تایی|\
         Moulin à six pions|Hatos malom|Mulino a sei|Țintar cu 6 piese|\
         Мельница на 6 фишек|Altı Taş|六子直棋",
    ),
    (
        "three",
        "3 Men's Morris|الطاحونة بثلاثة أحجار|Dreiermühle|Molino de tres|دوز سه‌تایی|\
         Moulin à trois pions|Hármas malom|Mulino a tre|Țintar cu 3 piese|\
         Мельница на 3 фишки|Üç Taş|三子直棋",
    ),
    (
        "nine-noflying",
        "Nine Men's Morris, no flying|الطاحونة بتسعة أحجار، بلا طيران|\
         Mühle ohne Springen|Molino de nueve sin vuelo|دوز نُه‌تایی، بدون پرش|\
         Jeu du moulin, sans saut|Malom ugrálás nélkül|Mulino senza salto|\
         Țintar fără sărituri|Мельница без полёта|Uçuşsuz Dokuz Taş|九子棋（不飞子）",
    ),
    (
        "twelve-noflying",
        "Twelve Men's Morris, no flying|الطاحونة باثني عشر حجرًا، بلا طيران|\
         Zwölfermühle ohne Springen|Molino de doce sin vuelo|دوز دوازده‌تایی، بدون پرش|\
         Moulin à douze pions, sans saut|Tizenkettes malom ugrálás nélkül|\
         Mulino a dodici senza salto|Țintar cu 12 piese, fără sărituri|\
         Мельница на 12 фишек без полёта|Uçuşsuz On İki Taş|十二子棋（不飞子）",
    ),
    (
        "three-diagonals",
        "Three Men's Morris with diagonals|الطاحونة بثلاثة أحجار مع الأقطار|\
         Dreiermühle mit Diagonalen|Molino de tres con diagonales|دوز سه‌تایی با قطرها|\
         Moulin à trois pions avec diagonales|Hármas malom átlókkal|\
         Mulino a tre con diagonali|Țintar cu 3 piese și diagonale|\
         Мельница на 3 фишки с диагоналями|Çaprazlı Üç Taş|带斜线的三子直棋",
    ),
    ("morabaraba", "مورابارابا|Морабараба|莫拉巴拉巴棋"),
    ("dooz", "دوز|دوز ایرانی|Dúz|Дуз|Duz|伊朗直棋"),
    (
        "russian",
        "الطاحونة الروسية|Russische Mühle|Molino ruso|دوز روسی|Moulin russe|Orosz malom|\
         Mulino russo|Moara rusească|Русская мельница|Rus Değirmeni|俄罗斯直棋",
    ),
    ("nerenchi", "نيرنتشي|نرنچی|Nerencsi|Неренчи|Nerençi|内伦奇棋"),
    ("cham-gonu", "تشام غونو|چام گونو|Csham-konu|Чхам-кону|朝鲜直棋"),
    ("zhi-qi", "جي تشي|جی چی|Cse-csi|Чжици|直棋"),
    ("cheng-san-qi", "تشنغ سان تشي|چنگ سان چی|Cseng-szan-csi|Чэнсаньци|成三棋"),
    ("da-san-qi", "دا سان تشي|دا سان چی|Ta-szan-csi|Дасаньци|打三棋"),
];

/// The id of the game that a name stands for.
pub fn id_of(name: &str) -> Option<&'static str> {
    let name = lower_case_key(name);
    let has_it = |(_, names): &&(&str, &str)| names.split('|').any(|it| lower_case_key(it) == name);
    NAMES.iter().find(has_it).map(|(id, _)| *id)
}

/// The key comes first, since it knows that `İ` and `ı` are both an `i`.
pub fn lower_case_key(text: &str) -> String {
    key(&key(text).to_lowercase())
}

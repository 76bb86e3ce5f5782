//! The chapters of common questions and history.

use super::{Chapter, Passage};
use crate::learning::{Diagram, Scene, Shows};
use crate::texts::text;

pub const QUESTIONS: Chapter = Chapter {
    title: text!("Common questions", "Sık sorulan sorular"),
    passages: &[
        Passage {
            heading: Some(text!(
                "I closed two mills at once. Do I take two stones?",
                "Tek hamlede iki değirmen kurdum. İki taş mı alırım?"
            )),
            paragraphs: &[text!(
                "No. One turn takes one stone at most.",
                "Hayır. Bir hamlede en çok bir taş alınır."
            )],
            diagram: Some(Diagram {
                scene: Scene::new("d7 g7 a4 a1", "d6 f4 d2 c3").hands(5, 5),
                shows: Shows::Play("a7xd6"),
                caption: text!(
                    "Two mills meet on a7, and one stone is taken.",
                    "a7'de iki değirmen birden kuruluyor, ama tek taş alınıyor."
                ),
            }),
        },
        Passage {
            heading: Some(text!("Must I capture?", "Taş almak zorunda mıyım?")),
            paragraphs: &[text!(
                "Yes. The capture is part of the turn that closes the mill, even when that is \
                     the very last placement. It is always a stone on the board, never one in hand.",
                "Evet. Taş almak, değirmeni kuran hamlenin bir parçasıdır; elindeki son taşla \
                     kurmuş olsan da böyledir. Taş her zaman tahtadan alınır, rakibin elinden \
                     alınmaz."
            )],
            diagram: None,
        },
        Passage {
            heading: Some(text!(
                "May I close the same mill over and over?",
                "Aynı değirmeni tekrar tekrar kurabilir miyim?"
            )),
            paragraphs: &[text!(
                "Yes, as often as you can, and it captures every time.",
                "Evet, istediğin kadar. Her seferinde de bir taş alırsın."
            )],
            diagram: None,
        },
        Passage {
            heading: Some(text!(
                "My opponent's stone jumped across the board. Is that allowed?",
                "Rakibimin taşı tahtanın öbür ucuna atladı. Böyle hamle olur mu?"
            )),
            paragraphs: &[text!(
                "With three stones left, it is: that is flying. You may do the same when you \
                     have three.",
                "Üç taşı kaldıysa olur; buna uçuş denir. Üç taşın kalınca sen de uçabilirsin."
            )],
            diagram: None,
        },
        Passage {
            heading: Some(text!("How do I play better?", "Nasıl daha iyi oynarım?")),
            paragraphs: &[
                text!(
                    "Keep your stones free to move. The four crossings of the middle square have \
                     the most neighbours, and a hasty first mill often leaves your stones shut in.",
                    "Taşlarının önünü açık tut. En çok komşusu olan noktalar, ortadaki karenin dört \
                     kavşağıdır. Aceleyle kurulan ilk değirmen ise çoğu zaman taşlarını sıkıştırır."
                ),
                text!(
                    "Look for a move that threatens two mills at once. Your opponent can block only \
                     one.",
                    "Aynı anda iki değirmen tehdidi yaratan hamleleri ara. Rakibin bunlardan \
                     yalnızca birini engelleyebilir."
                ),
            ],
            diagram: Some(Diagram {
                scene: Scene::new("d7 a4", "d2 f4").hands(7, 7),
                shows: Shows::Play("a7 g7 a1xd2"),
                caption: text!(
                    "a7 threatens both g7 and a1. Black stops one, and White closes the other.",
                    "a7'den sonra hem g7 hem a1 değirmen kuruyor. Siyah birini engelliyor, Beyaz \
                     ötekini kuruyor."
                ),
            }),
        },
    ],
};

pub const HISTORY: Chapter = Chapter {
    title: text!("A little history", "Kısa bir tarihçe"),
    passages: &[Passage {
        heading: None,
        paragraphs: &[
            text!(
                "The game is traditionally traced to Egypt around 1400 BC, because of a board \
                     cut into a temple roof at Kurna. Carvings are hard to date, though, and that \
                     one may be much younger than the temple.",
                "Oyunun kökeni geleneksel olarak MÖ 1400 dolaylarındaki Mısır'a dayandırılır; \
                     çünkü Kurna'daki bir tapınağın çatı taşına kazınmış bir oyun tahtası vardır. \
                     Ancak böyle kazımaları tarihlendirmek zordur; bu tahta, tapınaktan çok daha \
                     yeni olabilir."
            ),
            text!(
                "It needs only a few lines and a handful of pebbles, so it travelled easily. It \
                     spread with Roman armies, lived on in the villages of Anatolia, where it is \
                     called Dokuz Taş, and became a favourite at the courts of medieval Europe.",
                "Birkaç çizgi ve bir avuç çakıl yettiği için oyun kolayca yayıldı. Roma \
                     ordularıyla diyar diyar dolaştı, Anadolu köylerinde Dokuz Taş adıyla kuşaktan \
                     kuşağa geçti, Orta Çağ'da Avrupa saraylarının gözde eğlencelerinden oldu."
            ),
            text!(
                "In 1993 Ralph Gasser showed by computer that the game is a draw if neither \
                     player makes a mistake. Between people, somebody nearly always does.",
                "1993'te Ralph Gasser, iki oyuncu da hata yapmazsa oyunun berabere bittiğini \
                     bilgisayarla gösterdi. Neyse ki insanlar oynarken biri hemen her zaman hata \
                     yapar."
            ),
        ],
        diagram: None,
    }],
};

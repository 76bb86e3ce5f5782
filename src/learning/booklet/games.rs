//! The chapters on the other games, matches and notation.

use super::{Chapter, Passage};
use crate::learning::{Diagram, Scene, Shows};
use crate::rules::{Reason, Variant};
use crate::texts::text;

pub const VARIANTS: Chapter = Chapter {
    title: text!("The other games", "Diğer oyunlar"),
    passages: &[
        Passage {
            heading: Some(text!("Three Men's Morris", "Üç Taş")),
            paragraphs: &[text!(
                "Each player has three stones, on a grid of nine points. Place them, then slide \
                     them. The first mill wins at once: nothing is captured, and nobody flies.",
                "Dokuz noktalı tahtada üçer taşla oynanır. Taşlar önce yerleştirilir, sonra \
                     kaydırılır. İlk değirmeni kuran hemen kazanır; taş almak da uçmak da yoktur."
            )],
            diagram: Some(Diagram {
                scene: Scene::new("a3 b3 c2", "a2 b1 c1").of(Variant::Three),
                shows: Shows::Ending("c2-c3", Reason::Mill),
                caption: text!(
                    "White slides to c3 and wins.",
                    "Beyaz, taşını c3'e kaydırıp kazanıyor."
                ),
            }),
        },
        Passage {
            heading: Some(text!("Three Men's Morris with diagonals", "Çaprazlı Üç Taş")),
            paragraphs: &[text!(
                "If you agree to draw the two diagonals, stones slide along them and make mills \
                     on them too.",
                "İsterseniz tahtaya iki çapraz çizgi eklenir. Taşlar bu çizgilerde de kayar ve \
                     değirmen kurar."
            )],
            diagram: Some(Diagram {
                scene: Scene::new("a3 b2", "b3 a2").hands(1, 1).of(Variant::ThreeDiagonals),
                shows: Shows::Ending("c1", Reason::Mill),
                caption: text!("White wins on a diagonal.", "Beyaz çapraz değirmenle kazanıyor."),
            }),
        },
        Passage {
            heading: Some(text!("Six Men's Morris", "Altı Taş")),
            paragraphs: &[text!(
                "Two squares, six stones each, and no flying. The short lines between the \
                     squares have only two points: stones slide along them, but mills are made only \
                     on the sides of a square.",
                "İç içe iki kare üzerinde, altışar taşla ve uçuşsuz oynanır. Kareleri bağlayan \
                     kısa çizgilerde yalnızca iki nokta vardır: taşlar buradan geçer, ama değirmen \
                     ancak karelerin kenarlarında kurulur."
            )],
            diagram: Some(Diagram {
                scene: Scene::new("a5 c5 e5", "c2 c1").hands(3, 3).of(Variant::Six),
                shows: Shows::Mills("a5 c5 e5"),
                caption: text!(
                    "White has a mill. Black's line is too short for one.",
                    "Beyaz'ın değirmeni var. Siyah'ın çizgisi değirmen için fazla kısa."
                ),
            }),
        },
        Passage {
            heading: Some(text!("Twelve Men's Morris", "On İki Taş")),
            paragraphs: &[text!(
                "Twelve stones each, and four diagonals that join the corners. Stones slide \
                     along the diagonals and make mills on them. If the board fills up, the game is \
                     a draw. You can play with flying or without.",
                "On ikişer taşla oynanır; dört çapraz çizgi köşeleri birleştirir. Taşlar \
                     çaprazlarda da kayar ve değirmen kurar. Tahtada boş nokta kalmazsa oyun \
                     berabere biter. Uçuşlu da uçuşsuz da oynanabilir."
            )],
            diagram: Some(Diagram {
                scene: Scene::new("a7 b6 c5", "d2 f4").hands(9, 9).of(Variant::Twelve),
                shows: Shows::Mills("a7 b6 c5"),
                caption: text!(
                    "On this board, a diagonal is a mill.",
                    "Bu tahtada çapraz da değirmen sayılır."
                ),
            }),
        },
        Passage {
            heading: Some(text!("Lasker Morris", "Lasker Dokuz Taşı")),
            paragraphs: &[text!(
                "The chess champion Emanuel Lasker proposed this one. The board is the usual \
                     one, with ten stones each. While you have stones in hand, you choose on every \
                     turn whether to place one or to slide one. You may fly once you have three \
                     stones in all, on the board and in hand.",
                "Bu oyunu dünya satranç şampiyonu Emanuel Lasker önermiştir. Dokuz Taş \
                     tahtasında onar taşla oynanır. Elinde taş varken her hamlede seçim senindir: \
                     ister yeni taş koy, ister tahtadaki bir taşını kaydır. Tahtada ve elinde \
                     toplam üç taşın kalınca uçabilirsin."
            )],
            diagram: Some(Diagram {
                scene: Scene::new("d6", "f4").hands(9, 9).of(Variant::Lasker),
                shows: Shows::Play("d6-d5 b4 c5"),
                caption: text!(
                    "White slides first, and places on the next turn.",
                    "Beyaz önce taş kaydırıyor, sonraki hamlede taş koyuyor."
                ),
            }),
        },
    ],
};

pub const MATCHES: Chapter = Chapter {
    title: text!("Matches and clocks", "Maçlar ve saat"),
    passages: &[Passage {
        heading: None,
        paragraphs: &[
            text!(
                "A match goes to whoever first wins an agreed number of games, often three or \
                     five. The players change colours after every game. There are no points, and a \
                     draw counts for nobody.",
                "Maçı, önceden kararlaştırılan sayıda oyunu ilk kazanan alır; bu sayı \
                     çoğunlukla üç ya da beştir. Her oyundan sonra renkler değişir. Puan tutulmaz; \
                     berabere biten oyun kimseye yazılmaz."
            ),
            text!(
                "With clocks, each player has a store of time that runs down on their own \
                     turns. An increment adds a few seconds after every move.",
                "Saatli oyunda her oyuncunun kendi süresi vardır ve bu süre yalnızca sıra \
                     ondayken işler. Ek süre seçilirse her hamleden sonra saate birkaç saniye \
                     eklenir."
            ),
        ],
        diagram: None,
    }],
};

pub const NOTATION: Chapter = Chapter {
    title: text!("Writing moves", "Hamleleri yazmak"),
    passages: &[Passage {
        heading: None,
        paragraphs: &[
            text!(
                "Each point is named by the letter of its column and the number of its row, \
                     counted from the bottom left.",
                "Her nokta, sütununun harfi ve sırasının numarasıyla anılır. Saymaya sol alt \
                     köşeden başlanır."
            ),
            text!(
                "A placement is the name of its point: d6. A slide or a flight has two points \
                     with a dash between them: d6-d5. A capture follows an x: d6-d5xa1.",
                "Taş koyarken yalnızca nokta yazılır: d6. Kaydırırken ya da uçarken iki \
                     noktanın arasına tire konur: d6-d5. Alınan taş x işaretinden sonra gelir: \
                     d6-d5xa1."
            ),
        ],
        diagram: Some(Diagram {
            scene: Scene::new("d6 c5 e5 g4", "a1 b4 d2 f4 g7"),
            shows: Shows::Play("d6-d5xa1"),
            caption: text!(
                "d6-d5xa1: slide from d6 to d5, and take a1.",
                "d6-d5xa1: d6'dan d5'e kaydır, a1'i al."
            ),
        }),
    }],
};

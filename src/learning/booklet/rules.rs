//! The chapters on the rules of Nine Men's Morris.

use super::{Chapter, Passage};
use crate::learning::{Diagram, Scene, Shows};
use crate::rules::Reason;
use crate::texts::text;

pub const AIM: Chapter = Chapter {
    title: text!("The aim", "Oyunun amacı"),
    passages: &[Passage {
        heading: None,
        paragraphs: &[
            text!(
                "Two players have nine stones each, and take turns. White starts.",
                "Oyun iki kişiyle, sırayla oynanır. Her oyuncunun dokuz taşı vardır. Oyuna \
                     Beyaz başlar."
            ),
            text!(
                "Three of your stones in a row along a line make a mill, and each mill that you \
                     close takes one of your opponent's stones. You win by leaving your opponent \
                     with only two stones, or with no move.",
                "Üç taşını bir çizgi üzerinde yan yana getirirsen değirmen kurmuş olursun; her \
                     değirmen kurduğunda rakibinin bir taşını alırsın. Rakibini iki taşa düşürürsen \
                     ya da hamlesiz bırakırsan kazanırsın."
            ),
        ],
        diagram: Some(Diagram {
            scene: Scene::new("", "").hands(9, 9),
            shows: Shows::Board { points: 24, mills: 16 },
            caption: text!(
                "Stones stand on the 24 points. A mill can be made on 16 lines.",
                "Taşlar 24 noktaya konur. Değirmen kurulabilecek 16 çizgi vardır."
            ),
        }),
    }],
};

pub const PHASES: Chapter = Chapter {
    title: text!("The three phases", "Üç aşama"),
    passages: &[
        Passage {
            heading: Some(text!("1. Placing", "1. Taş yerleştirme")),
            paragraphs: &[text!(
                "The board starts empty. On your turn, put one stone from your hand on any \
                     empty point. Stones on the board stay where they are until your hand is empty.",
                "Tahta başta boştur. Sıran gelince elindeki taşlardan birini istediğin boş \
                     noktaya koy. Elindeki taşlar bitene kadar tahtadakileri oynatamazsın."
            )],
            diagram: Some(Diagram {
                scene: Scene::new("", "").hands(9, 9),
                shows: Shows::Play("d6 f4 d2 b4"),
                caption: text!(
                    "The players place one stone at a time.",
                    "Oyuncular sırayla birer taş koyar."
                ),
            }),
        },
        Passage {
            heading: Some(text!("2. Moving", "2. Taş hareket ettirme")),
            paragraphs: &[text!(
                "When your hand is empty, slide one of your stones along a line to the next \
                     point, which must be empty. A stone never jumps over another, and you may not \
                     pass.",
                "Elinde taş kalmayınca taşlarından birini çizgi boyunca boş bir komşu noktaya \
                     kaydır. Taşlar birbirinin üzerinden atlayamaz; pas geçmek de yoktur."
            )],
            diagram: Some(Diagram {
                scene: Scene::new("d6 a1 g4 c3 f2", "b6 e4 d2 a4 g7"),
                shows: Shows::Reach { from: "d6", to: "d7 f6 d5" },
                caption: text!(
                    "The stone on d6 can go to d7, f6 or d5.",
                    "d6'daki taş d7, f6 ya da d5'e gidebilir."
                ),
            }),
        },
        Passage {
            heading: Some(text!("3. Flying", "3. Uçuş")),
            paragraphs: &[
                text!(
                    "A player who is down to three stones may fly: move a stone to any empty point, \
                     however far. An opponent with more stones still has to slide.",
                    "Üç taşı kalan oyuncu uçabilir: taşını, ne kadar uzakta olursa olsun, istediği \
                     boş noktaya götürür. Daha çok taşı olan rakibi ise kaydırarak oynamayı \
                     sürdürür."
                ),
                text!(
                    "Some people play without flying. Agree on it before the game.",
                    "Oyunu uçuşsuz oynayanlar da vardır. Buna oyuna başlamadan karar verin."
                ),
            ],
            diagram: Some(Diagram {
                scene: Scene::new("a7 d7 c3", "b6 d6 e4 f2 a1"),
                shows: Shows::Play("c3-g7xd6"),
                caption: text!(
                    "White flies from c3 to g7 and closes a mill.",
                    "Beyaz, c3'ten g7'ye uçarak değirmen kuruyor."
                ),
            }),
        },
    ],
};

pub const MILLS: Chapter = Chapter {
    title: text!("Mills and captures", "Değirmen ve taş alma"),
    passages: &[
        Passage {
            heading: None,
            paragraphs: &[text!(
                "A mill is three stones of one colour along one straight, drawn line. When you \
                     close one, in any phase, take one of your opponent's stones off the board. It \
                     never comes back.",
                "Değirmen (üçlü de denir), tahtadaki düz bir çizgi üzerinde duran aynı renkten \
                     üç taştır. Hangi aşamada olursa olsun, değirmen kurduğunda rakibinin bir \
                     taşını tahtadan alırsın. Alınan taş oyuna geri dönmez."
            )],
            diagram: Some(Diagram {
                scene: Scene::new("a7 d7 g7 c3", "b6 b4 b2 f4").hands(4, 4),
                shows: Shows::Mills("a7 d7 g7 b6 b4 b2"),
                caption: text!(
                    "One mill across for White, and one down for Black.",
                    "Beyaz'ın yatay, Siyah'ın dikey bir değirmeni var."
                ),
            }),
        },
        Passage {
            heading: Some(text!("What is not a mill", "Neler değirmen sayılmaz?")),
            paragraphs: &[text!(
                "Three stones do not count if no drawn line joins them: not from corner to \
                     corner, not round a bend, and not across the middle of the board.",
                "Üç taşı birleştiren düz bir çizgi yoksa değirmen de yoktur. Çapraz dizilen, \
                     köşeyi dönen ya da tahtanın ortasındaki boşluğu aşan taşlar sayılmaz."
            )],
            diagram: Some(Diagram {
                scene: Scene::new("a7 b6 c5", "c4 e4 f4").hands(6, 6),
                shows: Shows::Mills(""),
                caption: text!(
                    "Neither side has a mill here.",
                    "Burada iki tarafın da değirmeni yok."
                ),
            }),
        },
        Passage {
            heading: Some(text!("Protected stones", "Korunan taşlar")),
            paragraphs: &[text!(
                "A stone that stands in a mill is safe. You must take one that stands outside a \
                     mill.",
                "Değirmende duran taş korunur. Değirmende olmayan taşlardan birini almalısın."
            )],
            diagram: Some(Diagram {
                scene: Scene::new("a7 d7 e3 a1", "b2 d2 f2 c5 f4").hands(4, 4),
                shows: Shows::Captures { after: "g7", stones: "c5 f4" },
                caption: text!(
                    "White has closed a mill, and can take only c5 or f4.",
                    "Beyaz değirmen kurdu; yalnızca c5'i ya da f4'ü alabilir."
                ),
            }),
        },
        Passage {
            heading: Some(text!("When all are in mills", "Bütün taşlar değirmendeyse")),
            paragraphs: &[text!(
                "There is one exception. If every stone that your opponent has on the board \
                     stands in a mill, you may take any of them.",
                "Bunun tek bir istisnası var: rakibinin tahtadaki bütün taşları değirmendeyse \
                     istediğini alabilirsin."
            )],
            diagram: Some(Diagram {
                scene: Scene::new("a7 d7", "b2 d2 f2").hands(6, 6),
                shows: Shows::Captures { after: "g7", stones: "b2 d2 f2" },
                caption: text!(
                    "White can take any of the three.",
                    "Beyaz üç taştan istediğini alabilir."
                ),
            }),
        },
    ],
};

pub const REOPENING: Chapter = Chapter {
    title: text!("Using a mill again", "Değirmeni yeniden kurmak"),
    passages: &[
        Passage {
            heading: Some(text!("Open and close", "Aç, kapat")),
            paragraphs: &[
                text!(
                    "A mill that only stands there takes nothing. Slide a stone out of it, and on a \
                     later turn slide it back: the mill is closed anew and takes another stone.",
                    "Yerinde duran değirmen taş aldırmaz. Taşlarından birini dışarı kaydır, sonra \
                     geri getir: değirmen yeniden kurulur, sen de bir taş daha alırsın."
                ),
                text!(
                    "While the mill is open its stones are not protected, and your opponent may \
                     step into the gap.",
                    "Dikkat et: değirmen açıkken taşların korunmaz, rakibin de boşalan noktaya \
                     girebilir."
                ),
            ],
            diagram: Some(Diagram {
                scene: Scene::new("a7 d7 g7 c3", "b4 f2 e4 d1 e5"),
                shows: Shows::Play("d7-d6 d1-a1 d6-d7xb4"),
                caption: text!(
                    "White opens the mill, then closes it and captures.",
                    "Beyaz değirmeni açıyor, sonra kapatıp taş alıyor."
                ),
            }),
        },
        Passage {
            heading: Some(text!("The double mill", "Çift değirmen")),
            paragraphs: &[text!(
                "With five stones you can build two mills that share one stone. As it leaves \
                     one it closes the other, so you capture on every turn. This double, or \
                     running, mill usually decides the game.",
                "Beş taşla, bir taşı ortak kullanan iki değirmen kurabilirsin. Bu taş bir \
                     değirmenden çıkarken ötekini kapatır; böylece her hamlede taş alırsın. Çift \
                     değirmeni kuran, çoğu zaman oyunu da kazanır."
            )],
            diagram: Some(Diagram {
                scene: Scene::new("a7 d7 g7 b6 f6", "a1 d2 g1 c3 e4 f2"),
                shows: Shows::Play("d7-d6xe4 c3-c4 d6-d7xc4 a1-a4 d7-d6xa4"),
                caption: text!(
                    "One stone runs between d7 and d6, and captures each time.",
                    "Bir taş d7 ile d6 arasında gidip geliyor; her seferinde taş alıyor."
                ),
            }),
        },
    ],
};

pub const LOSING: Chapter = Chapter {
    title: text!("Winning and losing", "Kazanmak ve kaybetmek"),
    passages: &[
        Passage {
            heading: Some(text!("Two stones left", "İki taşa düşmek")),
            paragraphs: &[text!(
                "Two stones can never make a mill, so a player who is left with two has lost. \
                     Stones still in hand count too.",
                "İki taşla değirmen kurulamaz; bu yüzden iki taşı kalan oyuncu kaybeder. Eldeki \
                     taşlar da hesaba katılır."
            )],
            diagram: Some(Diagram {
                scene: Scene::new("a7 d7 g4 c3", "b4 e3 d1"),
                shows: Shows::Ending("g4-g7xb4", Reason::TwoStones),
                caption: text!(
                    "White takes one of Black's last three stones, and wins.",
                    "Beyaz, Siyah'ın son üç taşından birini alıp kazanıyor."
                ),
            }),
        },
        Passage {
            heading: Some(text!("No move left", "Hamlesiz kalmak")),
            paragraphs: &[
                text!(
                    "If it is your turn and none of your stones can move, you have lost, however \
                     many you have.",
                    "Sıra sendeyken hiçbir taşını oynatamıyorsan, kaç taşın olursa olsun \
                     kaybedersin."
                ),
                text!(
                    "You also lose if you resign or, in a game with clocks, if your time runs out.",
                    "Oyundan çekilen ya da saatli oyunda süresi biten oyuncu da kaybeder."
                ),
            ],
            diagram: Some(Diagram {
                scene: Scene::new("d7 a4 g4 d2", "a7 g7 a1 g1"),
                shows: Shows::Ending("d2-d1", Reason::Blocked),
                caption: text!(
                    "After d2-d1, all four black stones are shut in.",
                    "d2-d1 hamlesinden sonra dört siyah taş da sıkışıyor."
                ),
            }),
        },
    ],
};

pub const DRAWS: Chapter = Chapter {
    title: text!("Draws", "Beraberlik"),
    passages: &[
        Passage {
            heading: Some(text!("Repetition", "Konum tekrarı")),
            paragraphs: &[text!(
                "The game is drawn when the same position arises for the third time, with the \
                     same player to move. The three times need not come one after another.",
                "Aynı konum, sıra da aynı oyuncudayken üçüncü kez oluşursa oyun berabere biter. \
                     Tekrarların art arda olması gerekmez."
            )],
            diagram: Some(Diagram {
                scene: Scene::new("a7 d6 c3 g1", "b4 f4 d2 e5"),
                shows: Shows::Ending(
                    "a7-d7 d2-d1 d7-a7 d1-d2 a7-d7 d2-d1 d7-a7 d1-d2",
                    Reason::Repetition,
                ),
                caption: text!(
                    "Both sides go to and fro until this position stands for the third time.",
                    "İki taraf da gidip geliyor; aynı konum üçüncü kez oluşunca oyun bitiyor."
                ),
            }),
        },
        Passage {
            heading: Some(text!("The move limit", "Hamle sınırı")),
            paragraphs: &[text!(
                "It is also a draw when each player has made 50 moves in a row with no stone \
                     placed or captured. Before a game you can lower this to 20 moves each, or turn \
                     it off.",
                "İki oyuncu da taş koymadan ve taş almadan art arda 50'şer hamle yaparsa oyun \
                     yine berabere biter. Oyuna başlarken bu sınırı 20'şer hamleye indirebilir ya \
                     da kaldırabilirsin."
            )],
            diagram: None,
        },
        Passage {
            heading: Some(text!("Agreement", "Anlaşma")),
            paragraphs: &[text!(
                "Either player may offer a draw, and the other accepts or declines. The \
                     computer decides by how it judges the position.",
                "Oyunculardan biri beraberlik teklif edebilir; öteki kabul eder ya da oyunu \
                     sürdürür. Bilgisayar, kararını konuma bakarak verir."
            )],
            diagram: None,
        },
    ],
};

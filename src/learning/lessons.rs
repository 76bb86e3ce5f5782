//! The steps of the tutorial. The learner is always White.

use super::Scene;
use crate::rules::{Position, Side, Turn};
use crate::texts::{Text, text};

#[derive(Debug, PartialEq, Eq)]
pub struct Lesson {
    pub title: Text,
    pub scene: Scene,
    pub tasks: &'static [Task],
    pub praise: Text,
}

/// One turn for the learner to find.
#[derive(Debug, PartialEq, Eq)]
pub struct Task {
    pub prompt: Text,
    pub goal: Goal,
    /// Black's answer, if another task follows.
    pub reply: Option<&'static str>,
}

/// Any turn that meets it is right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    AnyTurn,
    CloseMill,
    StopMill,
    OpenMill,
    Win,
}

impl Goal {
    pub fn is_met(self, position: &Position, turn: Turn) -> bool {
        let after = position.after(turn);
        match self {
            Self::AnyTurn => true,
            Self::CloseMill => turn.capture.is_some(),
            Self::StopMill => after.turns().iter().all(|reply| reply.capture.is_none()),
            Self::OpenMill => position.board().stones_in_mills(after.other()).is_empty(),
            Self::Win => after.outcome().is_some_and(|end| end.winner == Some(Side::White)),
        }
    }
}

pub static LESSONS: [Lesson; 8] = [
    Lesson {
        title: text!("Place a stone", "Taşını koy"),
        scene: Scene::new("", "").hands(9, 9),
        tasks: &[Task {
            prompt: text!(
                "You play the pale stones. Tap any point to put one there.",
                "Açık renkli taşlar senin. Taş koymak için bir noktaya dokun."
            ),
            goal: Goal::AnyTurn,
            reply: None,
        }],
        praise: text!(
            "That's it! You have nine stones, and you take turns to place them.",
            "İşte böyle! Dokuz taşın var; taşları rakibinle sırayla koyarsınız."
        ),
    },
    Lesson {
        title: text!("Make a mill", "Değirmen kur"),
        scene: Scene::new("a7 d7", "b4 f2").hands(7, 7),
        tasks: &[Task {
            prompt: text!(
                "Three in a row on a line is a mill. Put your third stone in the top row.",
                "Bir çizgideki üç taş değirmen olur. Üçüncü taşını en üst sıraya koy."
            ),
            goal: Goal::CloseMill,
            reply: None,
        }],
        praise: text!(
            "Well done! Every mill that you make takes a stone.",
            "Aferin! Kurduğun her değirmenle bir taş alırsın."
        ),
    },
    Lesson {
        title: text!("Block a mill", "Değirmeni engelle"),
        scene: Scene::new("d6 g4", "b2 d2").hands(7, 7),
        tasks: &[Task {
            prompt: text!(
                "Black has two in a row. Put your stone where the third would go.",
                "Siyah iki taşını yan yana dizdi. Üçüncünün geleceği yere taşını koy."
            ),
            goal: Goal::StopMill,
            reply: None,
        }],
        praise: text!(
            "Blocked! Always watch for two in a row.",
            "Engelledin! Aynı çizgideki iki taşa hep dikkat et."
        ),
    },
    Lesson {
        title: text!("Mills are safe", "Değirmen korur"),
        scene: Scene::new("b6 d6 g4", "a1 d1 g1 c4").hands(5, 5),
        tasks: &[Task {
            prompt: text!(
                "Make a mill again. Stones in Black's mill are safe, so take the other one.",
                "Yine değirmen kur. Siyah'ın değirmendeki taşları korunur; öteki taşı al."
            ),
            goal: Goal::CloseMill,
            reply: None,
        }],
        praise: text!(
            "Right! A stone in a mill can be taken only if there is no other.",
            "Doğru! Değirmendeki taş, ancak başka taş yoksa alınır."
        ),
    },
    Lesson {
        title: text!("Slide a stone", "Taşını kaydır"),
        scene: Scene::new("d6 a1 g4 c3", "b4 e4 d2 g7"),
        tasks: &[Task {
            prompt: text!(
                "Once all are placed, stones slide. Tap one of yours, then an empty point next \
                     to it.",
                "Eldeki taşlar bitince kaydırma başlar. Bir taşına, sonra yanındaki boş noktaya \
                     dokun."
            ),
            goal: Goal::AnyTurn,
            reply: None,
        }],
        praise: text!(
            "Good! One step at a time, along a line.",
            "Güzel! Taşlar çizgi boyunca birer adım gider."
        ),
    },
    Lesson {
        title: text!("Open and close", "Aç, kapat"),
        scene: Scene::new("a7 d7 g7 c3", "d2 f2 e5 c4 e3"),
        tasks: &[
            Task {
                prompt: text!(
                    "A mill can be used again. First slide one stone out of your mill.",
                    "Aynı değirmeni yeniden kullanabilirsin. Önce bir taşını değirmenden çıkar."
                ),
                goal: Goal::OpenMill,
                reply: Some("d2-d1"),
            },
            Task {
                prompt: text!(
                    "Now slide it back to close the mill.",
                    "Şimdi taşını geri getir, değirmeni kapat."
                ),
                goal: Goal::CloseMill,
                reply: None,
            },
        ],
        praise: text!(
            "Great! A mill takes a stone each time that you close it.",
            "Harika! Değirmeni her kapatışında bir taş alırsın."
        ),
    },
    Lesson {
        title: text!("Win by trapping", "Sıkıştır, kazan"),
        scene: Scene::new("d7 a4 g4 d2", "a7 g7 a1 g1"),
        tasks: &[Task {
            prompt: text!(
                "Black has only one empty point to go to. Slide a stone there first.",
                "Siyah'ın gidebileceği tek bir boş nokta var. Oraya önce sen git."
            ),
            goal: Goal::Win,
            reply: None,
        }],
        praise: text!(
            "You win! A player who cannot move loses.",
            "Kazandın! Hamlesi kalmayan oyunu kaybeder."
        ),
    },
    Lesson {
        title: text!("Fly and win", "Uç, kazan"),
        scene: Scene::new("c5 d5 a1", "b2 f4 g7"),
        tasks: &[Task {
            prompt: text!(
                "With only three stones, you may fly to any empty point. Fly to make a mill!",
                "Üç taşın kalınca istediğin boş noktaya uçabilirsin. Uç ve değirmen kur!"
            ),
            goal: Goal::Win,
            reply: None,
        }],
        praise: text!(
            "You win! Two stones cannot make a mill. Now you know the game.",
            "Kazandın! İki taşla değirmen kurulmaz. Artık oyunu biliyorsun."
        ),
    },
];

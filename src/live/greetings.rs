//! The fixed greetings, which each player reads in their own language.

use game::live::Greeting;
use texts::{Locale, Text, msg};

pub fn words(greeting: Greeting) -> Text {
    match greeting {
        Greeting::Hello => msg!("greeting", "Hello!"),
        Greeting::GoodLuck => msg!("greeting", "Good luck!"),
        Greeting::NiceMove => msg!("greeting", "Nice move!"),
        Greeting::Oops => msg!("greeting", "Oops!"),
        Greeting::Thanks => msg!("greeting", "Thanks!"),
        Greeting::GoodGame => msg!("greeting", "Good game!"),
        Greeting::MustGo => msg!("greeting", "I have to go."),
        Greeting::Later => msg!("greeting", "Let's go on later."),
    }
}

pub fn emoji(greeting: Greeting) -> &'static str {
    ["👋", "🍀", "👏", "🙈", "🙂", "🤝", "🏃", "⏳"][greeting as usize]
}

pub fn line(said: Greeting, language: Locale) -> String {
    // Translators: {0} is a greeting, such as "Good luck!".
    let line = msg!("Your friend says: {0}").with(language, &[&words(said).get(language)]);
    format!("{line} {}", emoji(said))
}

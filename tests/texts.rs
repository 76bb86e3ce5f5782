//! The catalogues, and sentences made from them.
#![cfg(not(target_arch = "wasm32"))]

use std::path::Path;

use catalogues::{Catalogue, Catalogues};
use engine::Level;
use engine::coach::Idea;
use game::play::link;
use game::wording;
use rules::{ImpossiblePosition, Position, Side, Variant};
use texts::{Locale, Value};

const HEADER: &str = "msgid \"\"\nmsgstr \"Language: x\\n\"\n\n";
const ENGLISH: &str = r#"msgid "{0} took {1}."
msgstr "{0} took {1}."

msgid "{0} turn"
msgid_plural "{0} turns"
msgstr[0] "{0} turn"
msgstr[1] "{0} turns"
"#;
const RUSSIAN: &str = r#"msgid "{0} took {1}."
msgstr "{1}: {0}"

msgid "{0} turn"
msgid_plural "{0} turns"
msgstr[0] "{0} ход"
msgstr[1] "{0} хода"
msgstr[2] "{0} ходов"
"#;

fn with_english(id: &str, po: &str) -> Catalogues {
    let parse = |id, po| Catalogue::parse(id, &format!("{HEADER}{po}")).unwrap();
    Catalogues::new(vec![parse(id, po), parse("en", ENGLISH)]).unwrap()
}

fn locale(tag: &str) -> Locale {
    Locale::from_tag(tag).unwrap()
}

#[test]
fn every_catalogue_has_every_text_with_its_gaps_and_no_other() {
    let faults = Catalogues::read(Path::new(catalogues::FOLDER)).unwrap().faults();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
    for id in "tr en de es fr it hu ro ru ar fa zh".split(' ') {
        let is_first = ["tr", "en"].contains(&id);
        assert_eq!(locale(id).is_model_translated(), !is_first, "{id}");
        assert_eq!(locale(id).is_right_to_left(), ["ar", "fa"].contains(&id), "{id}");
    }
}

#[test]
fn each_kind_of_fault_is_found() {
    assert_eq!(with_english("ru", RUSSIAN).faults(), [""; 0]);
    for (sound, faulty, fault) in [
        ("\"{1}: {0}\"", "\"\"", "“{0} took {1}.” is missing"),
        ("msgid \"{0} took", "#, fuzzy\nmsgid \"{0} took", "is missing"),
        ("{1}: {0}", "{1}: {2}", "has other gaps"),
        ("{1}: {0}", "{1}", "has other gaps"),
        ("\"{0} ход\"", "\"один ход\"", "has other gaps"),
        ("msgstr[2] \"{0} ходов\"\n", "", "wrong number of plural forms"),
        ("{1}: {0}", "{1}\\n{0}", "line break"),
        ("ходов\"\n", "ходов\"\n\nmsgid \"Gone\"\nmsgstr \"Нет\"\n", "“Gone” is not used"),
    ] {
        let faults = with_english("ru", &RUSSIAN.replace(sound, faulty)).faults();
        assert!(matches!(&faults[..], [only] if only.contains(fault)), "{faulty}: {faults:?}");
    }
}

#[test]
fn a_catalogue_reads_the_same_as_editors_save_it() {
    let compiled =
        |po: &str| Catalogues::new(vec![Catalogue::parse("en", po).unwrap()]).unwrap().files();
    let clean = format!("{HEADER}{ENGLISH}");
    for saved in [format!("#\n{clean}"), clean.replace('\n', " \r\n  ")] {
        assert_eq!(compiled(&saved), compiled(&clean), "{saved}");
    }
}

#[test]
fn a_further_language_is_one_file() {
    let all = with_english("uk", RUSSIAN);
    assert!(all.rust().contains("id: \"uk\""));
    assert_eq!(all.page("@LANGUAGES@").unwrap(), "en uk");
    let (name, text) = all.files().pop().unwrap();
    assert_eq!(name, "uk.all.txt");
    assert!(text.ends_with("\n{1}: {0}\n{0} ход\t{0} хода\t{0} ходов\n"));
}

#[test]
fn a_count_chooses_its_plural_form() {
    let too_many = |tag, count| {
        let cause = ImpossiblePosition::TooManyStones { side: Side::White, count, most: 9 };
        wording::names::impossible_position(locale(tag), cause).replace(&count.to_string(), "N")
    };
    assert!(too_many("en", 1).contains("N stone,") && too_many("en", 21).contains("N stones,"));
    let russian = [21, 22, 25, 11, 121, 211].map(|count| too_many("ru", count));
    assert!(russian[0] != russian[1] && russian[1] != russian[2] && russian[0] != russian[2]);
    assert_eq!([&russian[3], &russian[4], &russian[5]], [&russian[2], &russian[0], &russian[2]]);
}

#[test]
fn a_value_is_isolated_where_either_it_or_its_sentence_runs_right_to_left() {
    let complaint = |tag, fragment| {
        wording::notices::link_error(locale(tag), &link::read(fragment).game.unwrap().unwrap_err())
    };
    assert!(complaint("ar", "moves=d6,d6-d5").contains("\u{2068}d6-d5\u{2069}"));
    assert!(complaint("en", "limit=دوز").contains("\u{2068}دوز\u{2069}"));
    let level = wording::players::level(locale("ar"), Level::Five);
    assert!(level.written(locale("ar")).starts_with('\u{2067}'));
    assert!(!complaint("de", "moves=d6,d6-d5").contains('\u{2068}'));
}

#[test]
fn two_reasons_name_their_turn_once_in_every_language() {
    let position = Position::start(Variant::Nine);
    let (turn, ideas) = (position.parse_turn("d6").unwrap(), [Idea::StaysSafe, Idea::OnlyWin]);
    for language in Locale::all() {
        let praise = wording::coach::praise(turn, &ideas, position.board(), language);
        assert!(praise.matches("d6").count() == 1 && !praise.contains("  "), "{praise}");
    }
}

#[test]
fn only_a_whole_catalogue_of_this_build_is_installed() {
    let files = Catalogues::read(Path::new(catalogues::FOLDER)).unwrap().files();
    let (_, whole) = files.into_iter().find(|(name, _)| name == "de.all.txt").unwrap();
    let cut = whole.rsplit_once('\n').unwrap().0;
    for faulty in ["", "<!doctype html>\n", cut, &whole[1..], &format!("{whole}more\n")] {
        assert!(!locale("de").install(faulty.to_owned()));
    }
    assert!(locale("de").install(whole));
}

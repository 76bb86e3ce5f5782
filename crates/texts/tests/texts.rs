//! The catalogues and their compiler.
#![cfg(not(target_arch = "wasm32"))]

use std::path::Path;

use catalogues::{Catalogue, Catalogues};
use dokuz_tas_texts::Locale;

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
        assert_eq!(locale(id).is_model_translated(), id != "en", "{id}");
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
fn only_a_whole_catalogue_of_this_build_is_installed() {
    let files = Catalogues::read(Path::new(catalogues::FOLDER)).unwrap().files();
    let (_, whole) = files.into_iter().find(|(name, _)| name == "de.all.txt").unwrap();
    let cut = whole.rsplit_once('\n').unwrap().0;
    for faulty in ["", "<!doctype html>\n", cut, &whole[1..], &format!("{whole}more\n")] {
        assert!(!locale("de").install(faulty.to_owned()));
    }
    assert!(locale("de").install(whole));
}

#[test]
fn the_first_load_leaves_out_the_texts_that_only_screens_use() {
    let compiled = |sources: &str| {
        let english = format!("{HEADER}#: {sources}\nmsgid \"Undo\"\nmsgstr \"Undo\"\n");
        let turkish = format!("{HEADER}msgid \"Undo\"\nmsgstr \"Geri al\"\n");
        let both =
            [("en", english), ("tr", turkish)].map(|(id, po)| Catalogue::parse(id, &po).unwrap());
        let files = Catalogues::new(both.into()).unwrap().files();
        Vec::from_iter(files.into_iter().filter(|it| it.1.contains("Geri al")).map(|it| it.0))
    };
    assert_eq!(compiled("src/screens/a.rs crates/game/src/learning/b.rs"), ["tr.all.txt"]);
    assert_eq!(compiled("src/screens/a.rs src/table/b.rs"), ["tr.board.txt", "tr.all.txt"]);
}

#[test]
fn romanian_counts_101_as_it_counts_2() {
    let (_, text) = with_english("ro", RUSSIAN).files().pop().unwrap();
    let form = |count: usize| text.as_bytes()[count];
    assert_eq!([1, 2, 20, 101, 120].map(form), *b"01212");
}

#[test]
fn arabic_counts_go_by_their_last_two_digits() {
    let files = Catalogues::read(Path::new(catalogues::FOLDER)).unwrap().files();
    let (_, text) = files.iter().find(|(name, _)| name == "ar.all.txt").unwrap();
    assert_eq!([3, 11, 100, 103, 111].map(|count: usize| text.as_bytes()[count]), *b"34534");
}

#[test]
fn no_raised_dot_stands_in_the_arabic_script_where_it_is_a_zero() {
    let files = Catalogues::read(Path::new(catalogues::FOLDER)).unwrap().files();
    for id in ["ar", "fa"] {
        let (_, text) = files.iter().find(|(name, _)| *name == format!("{id}.all.txt")).unwrap();
        assert!(!text.contains('·') && !locale(id).separator().contains('·'));
    }
}

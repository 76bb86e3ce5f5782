//! `write-pages FOLDER` is the step of `scripts/assemble` that needs the game's texts and drawings.
//! It fills in the folder's `index.html`, and adds the catalogues, the rule booklets and the sitemap.

mod address;
mod booklet;
mod figure;
mod index;

use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{env, fs};

use catalogues::Catalogues;
use texts::Locale;

use self::address::Site;

fn main() -> ExitCode {
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(cause) => {
            eprintln!("error: {cause}");
            ExitCode::FAILURE
        }
    }
}

fn run() -> Result<(), Box<dyn Error>> {
    let folder = PathBuf::from(env::args_os().nth(1).ok_or("usage: write-pages FOLDER")?);
    let site = Site::at(&env::var("SITE_URL").unwrap_or_default())?;
    let catalogues = Catalogues::read(Path::new(catalogues::FOLDER))?;
    let read = |name: &str| fs::read_to_string(folder.join(name));
    let page = catalogues.page(&read("index.html")?)?;

    let mut files = vec![
        (
            "index.html".to_owned(),
            index::filled(&page, &read("app.css")?, &read("boot.js")?, &site),
        ),
        ("rules/index.html".to_owned(), booklet::languages(&site)),
    ];
    files.extend(site.sitemap().map(|sitemap| ("sitemap.xml".to_owned(), sitemap)));
    for language in Locale::all() {
        files.push((address::booklet(language) + "index.html", booklet::page(language, &site)));
    }
    for (name, text) in catalogues.files() {
        files.push((format!("build/texts/{name}"), text));
    }
    for (name, text) in files {
        let path = folder.join(name);
        fs::create_dir_all(path.parent().unwrap_or(&folder))?;
        fs::write(path, text)?;
    }
    Ok(())
}

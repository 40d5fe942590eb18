//! `centicade assets`

use std::collections::BTreeMap;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Result;
use clap::Subcommand;
use serde_json::json;

use super::{Globals, wrong_call};
use crate::base::disk;
use crate::base::language::{Label, Language};
use crate::base::text::{self, json_line, printable};
use crate::capture::artwork;
use crate::graphics::scene::Art;
use crate::graphics::skin::{Package, Scanner, Severity, Skin, SkinError, Sources, Wanted};

/// List, export or check sprites and skins
#[derive(Subcommand)]
#[command(after_help = "Examples:\n  centicade assets export my-skin\n  \
    centicade assets check --skin my-skin\n  centicade assets sheet --skin paper --out paper.png")]
pub(super) enum Assets {
    /// Name every sprite, and say where it now comes from
    List {
        /// Print one JSON object for each sprite
        #[arg(long)]
        json: bool,
    },
    /// Name the built-in and the installed skins
    Skins,
    /// Write out every sprite, the sounds and a skin.toml, to edit them; with --skin, that skin's
    Export {
        /// The folder to write to
        dir: PathBuf,
        /// Overwrite files that differ from the exported ones
        #[arg(long)]
        force: bool,
    },
    /// Draw every sprite as it now looks, with its name, on one picture
    Sheet {
        /// The PNG to write
        #[arg(long, value_name = "FILE")]
        out: PathBuf,
    },
    /// Report the files that cannot be used, those that nothing uses, and what would not show
    Check,
}

impl Assets {
    pub(super) fn run(self, globals: &Globals) -> Result<ExitCode> {
        let (sources, art) = (globals.sources()?, globals.catalogue.art());
        let load = |sources| globals.load(sources, Wanted::Everything);
        match self {
            Self::List { json } => list(&art, &load(sources)?.1, json)?,
            Self::Skins => {
                for skin in Package::all(&sources.folders) {
                    writeln!(io::stdout(), "{}", printable(skin.name))?;
                }
            }
            Self::Export { dir, force } => {
                let mut scanner = globals
                    .catalogue
                    .scanner(Sources { folders: Vec::new(), ..sources }, Wanted::Translations);
                scanner.scan();
                return export(art, &scanner, &dir, force);
            }
            Self::Sheet { out }
                if !out.extension().is_some_and(|it| it.eq_ignore_ascii_case("png")) =>
            {
                return Err(wrong_call("the sheet is a PNG; end its name in .png"));
            }
            Self::Sheet { out } => {
                let png = artwork::contact_sheet(&art, load(sources)?.1).to_png();
                disk::write_output(&out, |file: &mut dyn Write| file.write_all(&png))?;
            }
            Self::Check => {
                return load(sources)
                    .map(|(scanner, skin, language)| check(&art, &scanner, &skin, &language));
            }
        }
        Ok(ExitCode::SUCCESS)
    }
}

fn list(sprites: &[&'static Art], skin: &Skin, as_json: bool) -> io::Result<()> {
    let mut out = io::stdout().lock();
    for &art in sprites {
        let file = skin.shown(art);
        let source = file.map_or("built-in".into(), |file| file.path.display().to_string());
        if as_json {
            let (mode, name, (width, height)) = (art.mode, art.name, art.size);
            let row = json!({ "mode": mode, "name": name, "width": width, "height": height, "source": source });
            writeln!(out, "{}", json_line(&row))?;
            continue;
        }
        let remark = match file {
            Some(file) if skin.sprite(art).is_none() && !file.settings.is_untinted => " (tinted)",
            None if art.png().is_none() => " (no image)",
            _ => "",
        };
        writeln!(out, "{:<32}{:<20}  {}", art.stem(), printable(source) + remark, art.about)?;
    }
    Ok(())
}

fn check(art: &[&'static Art], scanner: &Scanner, skin: &Skin, language: &Language) -> ExitCode {
    let replaced = art.iter().filter(|art| skin.path(art).is_some()).count();
    let unusable = scanner.errors().iter().filter(|it| it.severity() == Severity::Unusable).count();
    let (unused, faint) = (scanner.unused(), artwork::poor_contrasts(art, skin, language));
    unused.iter().for_each(|file| text::report(file.to_text(language)));
    faint.iter().for_each(text::report);
    // A closed pipe must not change the status.
    writeln!(io::stdout(), "sprites replaced: {replaced}; files unusable: {unusable}").ok();
    for (what, count) in [("files not used", unused.len()), ("hard to see", faint.len())] {
        if count > 0 {
            writeln!(io::stdout(), "{what}: {count}").ok();
        }
    }
    if unusable == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// Writes the files of the scanner's skin, and the built-in ones for all that it lacks.
fn export(
    art: Vec<&'static Art>,
    scanner: &Scanner,
    folder: &Path,
    force: bool,
) -> Result<ExitCode> {
    let (mut files, mut errors) = (BTreeMap::from_iter(artwork::export(art)), scanner.errors());
    for (name, file) in scanner.skin_files() {
        match file.read() {
            Ok(bytes) => drop(files.insert(name.clone(), bytes)),
            Err(cause) => errors.push(SkinError { path: file.path.clone(), cause }),
        }
    }
    errors.iter().for_each(|error| text::report(error.to_text(&Language::default())));
    let (mut exported, mut is_whole) = (0, errors.is_empty());
    for (name, bytes) in files {
        let path = folder.join(&name);
        if path.exists() && !force && fs::read(&path).ok().as_ref() != Some(&bytes) {
            text::report(format_args!(
                "{} exists and was kept; add --force to overwrite it",
                path.display()
            ));
            is_whole = false;
            continue;
        }
        fs::create_dir_all(path.parent().unwrap_or(folder))
            .map_err(|error| disk::cannot_write(&path, error))?;
        disk::write_output(&path, |out: &mut dyn Write| out.write_all(&bytes))?;
        exported += usize::from(name.ends_with(".png"));
    }
    writeln!(io::stdout(), "exported {exported} sprites to {}", printable(folder.display())).ok();
    Ok(if is_whole { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

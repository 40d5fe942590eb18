//! `centicade assets`

use std::collections::BTreeMap;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Result;
use clap::Subcommand;
use serde_json::json;

use super::interrupt::clean_up_on_interrupt;
use super::{Globals, wrong_call};
use crate::base::disk::{FileKind, Inputs, Output};
use crate::base::language::{Label, Language};
use crate::base::text::{self, json_line, printable};
use crate::capture::artwork;
use crate::graphics::scene::Art;
use crate::graphics::skin::{
    Package, Scanner, Severity, Skin, SkinError, SkinFile, Sources, Wanted,
};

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
                globals.validate()?;
                for skin in Package::all(&sources.folders) {
                    writeln!(io::stdout(), "{}", printable(skin.name))?;
                }
            }
            Self::Export { dir, force } => {
                globals.validate()?;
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
                let (scanner, skin, _) = load(sources)?;
                clean_up_on_interrupt();
                let output = Output::new(&out, FileKind::Png, &Inputs::of(scanner.input_paths()))?;
                output.write_bytes(&artwork::contact_sheet(&art, skin).to_png())?;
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
    let photo_errors = Vec::from_iter(scanner.photo_errors());
    photo_errors.iter().for_each(|error| text::report(error.to_text(language)));
    let errors = scanner.errors().into_iter().chain(photo_errors);
    let unusable = errors.filter(|error| error.severity() == Severity::Unusable).count();
    let lettering = artwork::check_lettering(skin, language);
    lettering.mistakes.iter().for_each(text::report);
    let unused = scanner.unused();
    let mut faint = artwork::poor_contrasts(art, skin, language);
    faint.extend(lettering.hard_to_see);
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
    let report = |error: &SkinError| text::report(error.to_text(&Language::default()));
    let errors = scanner.errors();
    errors.iter().for_each(report);
    let (mut exported, mut is_whole) = (0, errors.is_empty());
    let own = BTreeMap::from_iter(scanner.skin_files().map(|(name, file)| (name.clone(), file)));
    let builtin = artwork::export(art).filter(|(name, _)| !own.contains_key(name));
    // A skin's files are read one at a time, since together they may be larger than memory.
    let read = |(name, file): (&String, &&SkinFile)| match file.read() {
        Ok(bytes) => Ok((name.clone(), bytes)),
        Err(cause) => Err(SkinError { path: file.path.clone(), cause }),
    };
    let inputs = Inputs::of(scanner.input_paths());
    clean_up_on_interrupt();
    for file in builtin.map(Ok).chain(own.iter().map(read)) {
        let Ok((name, bytes)) = file.inspect_err(report) else {
            is_whole = false;
            continue;
        };
        let path = folder.join(&name);
        if !fs::read(&path).is_ok_and(|old| old == bytes) {
            match export_output(&path, force, &inputs) {
                Ok(output) => output.with_folders().write_bytes(&bytes)?,
                Err(refusal) => {
                    text::report(refusal);
                    is_whole = false;
                    continue;
                }
            }
        }
        exported += usize::from(name.ends_with(".png"));
    }
    writeln!(io::stdout(), "exported {exported} sprites to {}", printable(folder.display())).ok();
    Ok(if is_whole { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// Refuses to export over a file that is there, unless `--force` was given.
fn export_output(path: &Path, force: bool, inputs: &Inputs) -> io::Result<Output> {
    if path.exists() && !force {
        let path = path.display();
        let refusal = format!("{path} exists and was kept; add --force to overwrite it");
        return Err(io::Error::other(refusal));
    }
    Output::new(path, FileKind::Any, inputs)
}

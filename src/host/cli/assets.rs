//! `centicade assets`: the commands for whoever makes a skin.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Arc;

use anyhow::Result;
use clap::Subcommand;
use serde_json::json;

use super::args::Globals;
use super::wrong_call;
use crate::base::files::{FileKind, Files};
use crate::base::language::{Label, Language};
use crate::base::text::{self, json_line, printable};
use crate::capture::artwork;
use crate::capture::disk::{Disk, Inputs, Output};
use crate::graphics::skin::{Origin, Severity, SkinError, SkinFile, Sources, Wanted};
use crate::host::os::clean_up_on_interrupt;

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
        let sources = globals.sources()?;
        match self {
            Self::List { json } => list(globals, sources, json),
            Self::Skins => list_skins(globals, &sources),
            Self::Export { dir, force } => export(globals, sources, &dir, force),
            Self::Sheet { out } => write_sheet(globals, sources, &out),
            Self::Check => check(globals, sources),
        }
    }
}

fn list(globals: &Globals, sources: Sources, as_json: bool) -> Result<ExitCode> {
    let (_, skin, _) = globals.load(sources, Wanted::Everything)?;
    let mut out = io::stdout().lock();
    for art in globals.catalogue.art() {
        let shown = skin.shown(art);
        let source = shown.map_or("built-in".into(), |sprite| sprite.path.display().to_string());
        if as_json {
            let (width, height) = art.size;
            let row = json!({
                "mode": art.mode,
                "name": art.name,
                "width": width,
                "height": height,
                "source": source,
            });
            writeln!(out, "{}", json_line(&row))?;
            continue;
        }
        let remark = match shown {
            Some(sprite) if skin.sprite(art).is_none() && !sprite.settings.is_untinted => {
                " (tinted)"
            }
            None if art.png().is_none() => " (no image)",
            _ => "",
        };
        writeln!(out, "{:<32}{:<20}  {}", art.stem(), printable(source) + remark, art.about)?;
    }
    Ok(ExitCode::SUCCESS)
}

fn list_skins(globals: &Globals, sources: &Sources) -> Result<ExitCode> {
    globals.validate()?;
    for skin in globals.catalogue.skins(&Disk, &sources.folders) {
        writeln!(io::stdout(), "{}", printable(skin.name))?;
    }
    Ok(ExitCode::SUCCESS)
}

fn write_sheet(globals: &Globals, sources: Sources, path: &Path) -> Result<ExitCode> {
    if !path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("png")) {
        return Err(wrong_call("the sheet is a PNG; end its name in .png"));
    }
    let (scanner, skin, _) = globals.load(sources, Wanted::Everything)?;
    clean_up_on_interrupt();
    let output = Output::new(path, FileKind::Png, &Inputs::of(scanner.input_paths()))?;
    output.write_bytes(&artwork::contact_sheet(&globals.catalogue.art(), skin).to_png())?;
    Ok(ExitCode::SUCCESS)
}

fn check(globals: &Globals, sources: Sources) -> Result<ExitCode> {
    // Loading reports the scanner's errors, and the mistakes of the language in use.
    let (scanner, skin, language) = globals.load(sources, Wanted::Everything)?;
    let mut errors = scanner.errors();
    for error in scanner.photo_errors() {
        text::report(error.to_text(&language));
        errors.push(error);
    }
    let lettering = artwork::check_lettering(&skin, &language);
    for mistake in &lettering.mistakes {
        text::report(mistake);
    }
    let unused = scanner.unused();
    for line in SkinError::summary(&unused, &language) {
        text::report(line);
    }
    let art = globals.catalogue.art();
    let mut hard_to_see = artwork::poor_contrasts(&art, &skin, &language);
    hard_to_see.extend(lettering.hard_to_see);
    for warning in &hard_to_see {
        text::report(warning);
    }
    for line in SkinError::summary(&artwork::ill_fitting(&art, &skin), &language) {
        text::report(line);
    }

    let custom = art.iter().filter_map(|art| skin.sprite(art));
    let replaced = custom.filter(|sprite| sprite.origin != Origin::OwnSkin).count();
    let unusable = errors.iter().filter(|error| error.severity() == Severity::Unusable).count();
    // A closed pipe must not change the status.
    writeln!(io::stdout(), "sprites replaced: {replaced}; files unusable: {unusable}").ok();
    for (what, count) in [("files not used", unused.len()), ("hard to see", hard_to_see.len())] {
        if count > 0 {
            writeln!(io::stdout(), "{what}: {count}").ok();
        }
    }
    Ok(if unusable == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// Writes the files of the `--skin` skin into `folder`, and the built-in files for all that it
/// lacks. With no `--skin`, a game's own skin takes its place.
fn export(globals: &Globals, sources: Sources, folder: &Path, force: bool) -> Result<ExitCode> {
    globals.validate()?;
    // The skin's files are only listed here. Loose files are no part of an export.
    let skin_alone = Sources { folders: Vec::new(), ..sources };
    let mut scanner = globals.catalogue.scanner(Arc::new(Disk), skin_alone, Wanted::Translations);
    scanner.scan();
    let inputs = Inputs::of(scanner.input_paths());
    let mut export = Export { folder, force, inputs, sprite_count: 0, is_complete: true };
    for error in scanner.errors() {
        export.report(&error);
    }
    let mut skin_files: Vec<&SkinFile> = scanner.skin_files().collect();
    // Of two names that differ only in letter case, the first is the one in use.
    skin_files.dedup_by_key(|file| file.name.clone());
    clean_up_on_interrupt();
    for (name, bytes) in artwork::export(globals.catalogue) {
        if skin_files.iter().all(|file| file.name != name) {
            export.write(&name, &bytes)?;
        }
    }
    // A skin's files are read one at a time, since together they may be larger than memory.
    for file in skin_files {
        match file.read() {
            Ok(bytes) => export.write(&file.name, &bytes)?,
            Err(cause) => export.report(&file.error(cause)),
        }
    }
    let count = export.sprite_count;
    writeln!(io::stdout(), "exported {count} sprites to {}", printable(folder.display())).ok();
    Ok(if export.is_complete { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// The state of `assets export` while it writes a skin's files into a folder.
struct Export<'a> {
    folder: &'a Path,
    /// Whether files that differ from the exported ones are overwritten.
    force: bool,
    inputs: Inputs,
    sprite_count: usize,
    /// True until a file is skipped, because it is faulty or may not be overwritten.
    is_complete: bool,
}

impl Export<'_> {
    fn report(&mut self, error: &SkinError) {
        text::report(error.to_text(&Language::default()));
        self.is_complete = false;
    }

    /// Writes one file, unless an identical one is there. A file that may not be overwritten is
    /// reported and skipped.
    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let path = self.folder.join(name);
        if !Disk.read(&path).is_ok_and(|old| old == bytes) {
            match self.output(&path) {
                Ok(output) => output.with_folders().write_bytes(bytes)?,
                Err(refusal) => {
                    text::report(refusal);
                    self.is_complete = false;
                    return Ok(());
                }
            }
        }
        if name.ends_with(".png") {
            self.sprite_count += 1;
        }
        Ok(())
    }

    /// Checks that `path` may be written. Fails if a file is there, unless `--force` was given.
    fn output(&self, path: &Path) -> io::Result<Output> {
        if Disk.exists(path) && !self.force {
            let path = path.display();
            let refusal = format!("{path} exists and was kept; add --force to overwrite it");
            return Err(io::Error::other(refusal));
        }
        Output::new(path, FileKind::Any, &self.inputs)
    }
}

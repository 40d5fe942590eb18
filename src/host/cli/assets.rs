//! `centicade assets`

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Result;
use clap::Subcommand;

use super::Globals;
use crate::base::disk;
use crate::base::language::Label;
use crate::base::text::{self, printable};
use crate::games::CATALOGUE;
use crate::graphics::skin::{Scanner, Severity, SkinError};

/// List, export or check sprites
#[derive(Subcommand)]
#[command(
    after_help = "Examples:\n  centicade assets export my-skin\n  centicade assets check --assets my-skin"
)]
pub(super) enum Assets {
    /// Name every sprite, and say where it now comes from
    List,
    /// Write the built-in sprites out, to edit them
    Export {
        /// The folder to write to
        dir: PathBuf,
        /// Overwrite files that differ from the built-in ones
        #[arg(long)]
        force: bool,
    },
    /// Report the files that cannot be used, and those that nothing uses
    Check,
}

impl Assets {
    pub(super) fn run(self, globals: &Globals) -> Result<ExitCode> {
        if let Self::Export { dir, force } = &self {
            return export(dir, *force);
        }
        let (art, language) = (CATALOGUE.art(), globals.command_language()?);
        let mut scanner = Scanner::new(globals.asset_folders(), art.clone());
        let (skin, errors) = (scanner.load(), scanner.errors());
        let report = |error: &SkinError| text::report(error.to_text(&language));
        errors.iter().for_each(report);
        let mut out = io::stdout().lock();
        if let Self::Check = self {
            let replaced = art.iter().filter(|art| skin.path(art).is_some()).count();
            let unusable = errors.iter().filter(|it| it.severity() == Severity::Unusable).count();
            let unused = scanner.unused();
            unused.iter().for_each(report);
            writeln!(out, "sprites replaced: {replaced}; files unusable: {unusable}").ok();
            if !unused.is_empty() {
                writeln!(out, "files not used: {}", unused.len()).ok();
            }
            return Ok(if unusable == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE });
        }
        for art in art {
            let stand_in = art.stand_in.and_then(|stand_in| skin.path(stand_in.art));
            let source = match (skin.path(art), stand_in, art.builtin) {
                (Some(path), ..) => printable(path.display()),
                (_, Some(path), _) => format!("{} (tinted)", printable(path.display())),
                (.., Some(_)) => "built-in".into(),
                (.., None) => "built-in (no image)".into(),
            };
            writeln!(
                out,
                "{:<32}{source:<20}  {}",
                format!("{}/{}", art.mode, art.name),
                art.about
            )?;
        }
        Ok(ExitCode::SUCCESS)
    }
}

fn export(folder: &Path, force: bool) -> Result<ExitCode> {
    let (mut exported, mut status) = (0, ExitCode::SUCCESS);
    for (art, png) in CATALOGUE.art().into_iter().filter_map(|art| Some((art, art.builtin?))) {
        let path = folder.join(art.mode).join(art.name).with_extension("png");
        if path.exists() && !force && fs::read(&path).ok().as_deref() != Some(png) {
            text::report(format_args!(
                "{} exists and was kept; add --force to overwrite it",
                path.display()
            ));
            status = ExitCode::FAILURE;
            continue;
        }
        fs::create_dir_all(folder.join(art.mode))
            .map_err(|error| disk::cannot_write(&path, error))?;
        disk::write_output(&path, |out: &mut dyn Write| out.write_all(png))?;
        exported += 1;
    }
    writeln!(io::stdout(), "exported {exported} sprites to {}", printable(folder.display())).ok();
    Ok(status)
}

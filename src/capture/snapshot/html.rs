//! The outcome as one page that needs no other file.
//!
//! To keep the page small, a failure holds its baseline once, and of the new frame only the box
//! that changed. The views are put together from these.

use std::fmt::Display;
use std::fs;
use std::io::{self, Write};
use std::path::Path;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;

use super::diff::CHANGED;
use super::{Difference, Entry, Findings, Outcome, parallel};
use crate::base::disk::Output;
use crate::base::text::printable;
use crate::raster::{Canvas, PixelRect, Rect, Sprite};

/// So many failures are in memory at once.
const BATCH: usize = 16;
/// The least width of a close-up, in pixels of the frame.
const CLOSEST: f32 = 32.0;

pub(super) fn save(output: Output, findings: &Findings, tolerance: u8) -> io::Result<()> {
    output.with_folders().write(|out: &mut dyn Write| {
        writeln!(out, "{}<h1>{}</h1>", include_str!("page.html"), findings.summary())?;
        let mismatches = Vec::from_iter(findings.mismatches().enumerate());
        if !mismatches.is_empty() {
            let command = escaped(&findings.accept_command);
            writeln!(
                out,
                "<p>Click an image to enlarge it. To accept the new frames, run <code>{command}</code></p>"
            )?;
        }
        for error in findings.errors() {
            writeln!(out, "<section><h2><b>error</b>{}</h2></section>", escaped(error))?;
        }
        for batch in mismatches.chunks(BATCH) {
            let sections =
                parallel::map(batch, || (), |(), &(id, entry)| section(id, entry, tolerance));
            out.write_all(sections.concat().as_bytes())?;
        }
        for outcome in [Outcome::Updated, Outcome::Matched] {
            list(
                out,
                outcome.name(),
                findings.with(outcome).map(|it| it.baseline.path()).collect(),
            )?;
        }
        list(out, "removed", findings.removed.iter().map(|it| &**it).collect())?;
        list(out, "unused", findings.unused.iter().map(|it| &**it).collect())
    })
}

fn escaped(text: impl Display) -> String {
    printable(text)
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
}

fn list(out: &mut dyn Write, title: &str, paths: Vec<&Path>) -> io::Result<()> {
    if paths.is_empty() {
        return Ok(());
    }
    let items =
        String::from_iter(paths.iter().map(|path| format!("<li>{}</li>", escaped(path.display()))));
    writeln!(out, "<details><summary>{} {title}</summary><ul>{items}</ul></details>", paths.len())
}

fn section(id: usize, entry: &Entry, tolerance: u8) -> String {
    let (outcome, name, message) =
        (entry.outcome.name(), escaped(&entry.baseline), escaped(&entry.message));
    let views = views(id, entry, tolerance).unwrap_or_default();
    format!("<section><h2><b>{outcome}</b>{name}</h2><p>{message}</p>{views}</section>\n")
}

/// A file's bytes, and its pixels.
fn read(path: &Path) -> Option<(Vec<u8>, Canvas)> {
    let file = fs::read(path).ok()?;
    let canvas = Canvas::of(&Sprite::from_png(&file).ok()?);
    Some((file, canvas))
}

fn all_of(canvas: &Canvas) -> PixelRect {
    PixelRect::new(0, 0, canvas.width(), canvas.height())
}

fn image(png: &[u8], PixelRect { x, y, width, height }: PixelRect) -> String {
    let data = BASE64_STANDARD.encode(png);
    format!(
        r#"<image x="{x}" y="{y}" width="{width}" height="{height}" href="data:image/png;base64,{data}"/>"#
    )
}

fn svg(class: &str, Rect { x, y, width, height }: Rect, contents: &str) -> String {
    format!(r#"<svg class="{class}" viewBox="{x} {y} {width} {height}">{contents}</svg>"#)
}

fn views(id: usize, entry: &Entry, tolerance: u8) -> Option<String> {
    let (new_file, new) = read(&entry.baseline.new_path())?;
    let Some((old_file, old)) = read(entry.baseline.path()) else {
        let only = svg("", all_of(&new).into(), &image(&new_file, all_of(&new)));
        return Some(format!(
            r#"<div class="row"><figure><figcaption>New</figcaption>{only}</figure></div>"#
        ));
    };
    let difference = Difference::between(&old, &new, tolerance)?;
    let (bounds, whole) = (difference.bounds(), Rect::from(difference.extent()));
    let [old_use, new_use, mask_use] =
        ["old", "new", "mask"].map(|name| format!(r##"<use href="#{name}{id}"/>"##));
    let new_image = match Difference::between(&old, &new, 0).map(|exact| exact.bounds()) {
        Some(changed) if all_of(&old) == all_of(&new) && new.is_opaque() => {
            // A browser blurs the edge of a scaled image, where the old pixels would show through.
            let margin = 2.0 + whole.width.max(whole.height) / 100.0;
            let area = Rect::from(changed).inset(-margin, -margin).intersection(whole).snapped();
            let patch = Canvas::from_fn(area, |x, y| new.pixel(x, y).unwrap_or(0));
            old_use.clone() + &image(&patch.to_png(), area)
        }
        _ => image(&new_file, all_of(&new)),
    };
    let mask =
        Canvas::from_fn(bounds, |x, y| difference.at(&old, &new, x, y).map_or(0, |_| CHANGED));
    let (old_image, mask_image) = (image(&old_file, all_of(&old)), image(&mask.to_png(), bounds));
    let Rect { x, y, width, height } = Rect::from(bounds).inset(-6.0, -6.0);
    let marked = format!(
        r##"<g class="dim">{new_use}</g>{mask_use}<rect x="{x}" y="{y}" width="{width}" height="{height}" fill="none" stroke="#ffdc00" vector-effect="non-scaling-stroke"/>"##
    );
    let zoom =
        (1.2 * width / whole.width).max(1.2 * height / whole.height).max(CLOSEST / whole.width);
    let close = Rect::around(Rect::from(bounds).center(), zoom * whole.width, zoom * whole.height);
    let scales =
        Vec::from_iter([("", whole)].into_iter().chain((zoom < 0.7).then_some(("close", close))));
    let figure = |caption: &str, layers: &[&String], control: &str| {
        let pairs = String::from_iter(scales.iter().map(|&(class, area)| {
            format!(
                r#"<div class="pair">{}</div>"#,
                String::from_iter(layers.iter().map(|it| svg(class, area, it)))
            )
        }));
        format!("<figure><figcaption>{caption}</figcaption>{pairs}{control}</figure>")
    };
    let slider = r#"<input type="range" value="50" aria-label="Where the old image ends and the new begins">"#;
    let figures = [
        figure("Old", &[&old_use], ""),
        figure("New", &[&new_use], ""),
        figure("Difference", &[&marked], ""),
        figure("Old | New", &[&old_use, &new_use], slider),
    ];
    Some(format!(
        r#"<svg class="images"><defs><g id="old{id}">{old_image}</g><g id="new{id}">{new_image}</g><g id="mask{id}">{mask_image}</g></defs></svg><div class="row">{}</div>"#,
        figures.concat()
    ))
}

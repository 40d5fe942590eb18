//! Writes the results of a snapshot check as one self-contained HTML page.
//!
//! To keep the page small, a failure holds its baseline once, and of the new frame only the box
//! that changed. The views are put together from these.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;

use super::baseline::Image;
use super::diff::{CHANGED_COLOR, canvas_of};
use super::{Difference, Entry, Findings, Outcome, parallel_map};
use crate::base::files::FileKind;
use crate::base::text::printable;
use crate::capture::disk::Output;
use crate::raster::{Canvas, PixelRect, Rect};

/// The number of failures whose images are in memory at once.
const BATCH_FAILURES: usize = 16;
/// The least width of a close-up, in pixels of the frame.
const MIN_CLOSE_UP_WIDTH: f32 = 32.0;
/// A close-up of the changes is shown only if it spans less than this share of the frame's width.
const MAX_CLOSE_UP_SHARE: f32 = 0.7;
const SLIDER: &str =
    r#"<input type="range" value="50" aria-label="Where the old image ends and the new begins">"#;

pub(super) fn save_page(path: &Path, findings: &Findings, tolerance: u8) -> io::Result<()> {
    let output = Output::new(path, FileKind::Report, &findings.inputs)?.with_folders();
    output.write(|out| write_page(out, findings, tolerance))
}

fn write_page(out: &mut dyn Write, findings: &Findings, tolerance: u8) -> io::Result<()> {
    writeln!(out, "{}<h1>{}</h1>", include_str!("page.html"), findings.summary())?;
    let mismatches: Vec<_> = findings.mismatches().enumerate().collect();
    if !mismatches.is_empty() {
        let advice = with_commands(&findings.advice().join(" "));
        writeln!(out, "<p>Click an image to enlarge it. {advice}</p>")?;
    }
    for error in findings.errors() {
        writeln!(out, "<section><h2><b>error</b>{}</h2></section>", escaped(error))?;
    }
    for batch in mismatches.chunks(BATCH_FAILURES) {
        let sections = parallel_map(batch, || (), |(), &(id, entry)| section(id, entry, tolerance));
        out.write_all(sections.concat().as_bytes())?;
    }
    for outcome in [Outcome::Updated, Outcome::Matched] {
        let baselines = findings.with(outcome).map(|entry| &entry.baseline);
        write_list(out, outcome.name(), baselines.collect())?;
    }
    write_list(out, "removed", findings.removed.iter().map(|path| path.display()).collect())?;
    write_list(out, "unused", findings.unused.iter().map(|path| path.display()).collect())?;
    write_list(out, "sprites in no baseline", findings.unshown_sprites.iter().flatten().collect())
}

fn write_list(out: &mut dyn Write, title: &str, items: Vec<impl Display>) -> io::Result<()> {
    if items.is_empty() {
        return Ok(());
    }
    write!(out, "<details><summary>{} {title}</summary><ul>", items.len())?;
    for item in items {
        write!(out, "<li>{}</li>", escaped(item))?;
    }
    writeln!(out, "</ul></details>")
}

fn escaped(text: impl Display) -> String {
    printable(text)
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
}

/// A text as HTML, with each command in backticks set as code.
fn with_commands(text: &str) -> String {
    let mut html = String::new();
    for (index, part) in escaped(text).split('`').enumerate() {
        html += &if index % 2 == 1 { format!("<code>{part}</code>") } else { part.into() };
    }
    html
}

/// The HTML section for one failure. `id` keeps the ids of its images unique in the page.
fn section(id: usize, entry: &Entry, tolerance: u8) -> String {
    let outcome = entry.outcome.name();
    let name = escaped(&entry.baseline);
    let message = with_commands(&entry.full_message());
    let views = views(id, entry, tolerance).unwrap_or_default();
    format!("<section><h2><b>{outcome}</b>{name}</h2><p>{message}</p>{views}</section>\n")
}

/// The HTML row of a failure's images: old, new and difference, or only the new frame if there is
/// no readable baseline or the pixels match. `None` if the new frame is gone.
fn views(id: usize, entry: &Entry, tolerance: u8) -> Option<String> {
    let new = Image::read(&entry.baseline.new_path()).ok()?;
    let Ok(old) = Image::read(entry.baseline.path()) else {
        return Some(lone_view("New", &new));
    };
    let Some(difference) = Difference::between(&old.canvas, &new.canvas, tolerance) else {
        return Some(lone_view("Old and new", &new));
    };
    let [show_old, show_new, show_mask] =
        ["old", "new", "mask"].map(|name| format!(r##"<use href="#{name}{id}"/>"##));

    let old_image = whole_image(&old);
    let new_image = match patch(&old.canvas, &new.canvas) {
        Some(patch) => format!("{show_old}{patch}"),
        None => whole_image(&new),
    };
    let mask = canvas_of(difference.bounds(), |x, y| {
        if difference.at(&old.canvas, &new.canvas, x, y).is_some() { CHANGED_COLOR } else { 0 }
    });
    let mask_image = image(&mask.to_png(), difference.bounds());

    let outline = Rect::from(difference.bounds()).inset(-6.0, -6.0);
    let Rect { x, y, width, height } = outline;
    let show_difference = format!(
        r##"<g class="dim">{show_new}</g>{show_mask}<rect x="{x}" y="{y}" width="{width}" height="{height}" fill="none" stroke="#ffdc00" vector-effect="non-scaling-stroke"/>"##
    );
    let areas = shown_areas(difference.extent().into(), outline);
    let figures = [
        figure("Old", &areas, &[&show_old], ""),
        figure("New", &areas, &[&show_new], ""),
        figure("Difference", &areas, &[&show_difference], ""),
        figure("Old | New", &areas, &[&show_old, &show_new], SLIDER),
    ];
    Some(format!(
        r#"<svg class="images"><defs><g id="old{id}">{old_image}</g><g id="new{id}">{new_image}</g><g id="mask{id}">{mask_image}</g></defs></svg><div class="row">{}</div>"#,
        figures.concat()
    ))
}

/// The HTML row of a failure that has only one image to show.
fn lone_view(caption: &str, image: &Image) -> String {
    let whole = [("", area_of(&image.canvas).into())];
    format!(r#"<div class="row">{}</div>"#, figure(caption, &whole, &[&whole_image(image)], ""))
}

/// An SVG image of the changed area that, laid over `old`, gives `new`. `None` if their sizes
/// differ, `new` is not opaque, or nothing changed.
fn patch(old: &Canvas, new: &Canvas) -> Option<String> {
    if area_of(old) != area_of(new) || !new.is_opaque() {
        return None;
    }
    let whole = Rect::from(area_of(new));
    let changed = Rect::from(Difference::between(old, new, 0)?.bounds());
    // A browser blurs the edge of a scaled image, where the old pixels would show through.
    let margin = 2.0 + whole.width.max(whole.height) / 100.0;
    let area = changed.inset(-margin, -margin).intersection(whole).snapped();
    Some(image(&new.cropped(area).to_png(), area))
}

/// The areas that each figure shows, with their CSS classes: the whole frame, and a close-up of
/// the changes if they are small.
fn shown_areas(whole: Rect, changes: Rect) -> Vec<(&'static str, Rect)> {
    let share_changed = (changes.width / whole.width).max(changes.height / whole.height);
    let share = (1.2 * share_changed).max(MIN_CLOSE_UP_WIDTH / whole.width);
    let mut areas = vec![("", whole)];
    if share < MAX_CLOSE_UP_SHARE {
        areas.push((
            "close",
            Rect::around(changes.center(), share * whole.width, share * whole.height),
        ));
    }
    areas
}

/// An HTML figure with one view of each of the `areas`, in which the SVG `layers` are stacked. The
/// HTML in `control`, such as a slider, goes below.
fn figure(caption: &str, areas: &[(&str, Rect)], layers: &[&str], control: &str) -> String {
    let mut html = format!("<figure><figcaption>{caption}</figcaption>");
    for &(class, area) in areas {
        let stack: String = layers.iter().map(|layer| svg(class, area, layer)).collect();
        html += &format!(r#"<div class="pair">{stack}</div>"#);
    }
    format!("{html}{control}</figure>")
}

fn area_of(canvas: &Canvas) -> PixelRect {
    PixelRect::new(0, 0, canvas.width(), canvas.height())
}

fn whole_image(file: &Image) -> String {
    image(&file.png, area_of(&file.canvas))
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

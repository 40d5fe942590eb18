//! Polygons: the edges leave steps in coverage, which are summed along each row.

use super::brush::{Brush, RowBrush};
use super::edge::{Edge, ROWS_AT_ONCE, Steps, WHOLE};
use super::shape::pixels_between;
use super::simd::{GROUP, LANES, Simd, each_lane, with_simd};
use super::surface::Surface;
use super::window::Window;
use super::{Paint, PixelRect, Point};

/// The steps of so many rows are found before any is painted.
const STRIP: i32 = 32;

/// Every pixel that a polygon can change: none, unless it has three corners and all are finite.
pub(super) fn bounds(corners: &[Point]) -> PixelRect {
    if corners.len() < 3 || !corners.iter().all(|p| p.x.is_finite() && p.y.is_finite()) {
        return PixelRect::default();
    }
    let extreme = |pick: fn(f32, f32) -> f32| {
        corners.iter().fold(corners[0], |a, b| Point::new(pick(a.x, b.x), pick(a.y, b.y)))
    };
    pixels_between((extreme(f32::min), extreme(f32::max)))
}

impl Surface<'_> {
    pub(super) fn fill_polygon(&mut self, corners: &[Point], paint: Paint) {
        let Some(mut window) = self.area.window(bounds(corners)) else { return };
        let (brush, values) = (Brush::new(paint), &mut self.scratch.steps);
        let stride = (window.width() + 1).next_multiple_of(LANES);
        with_simd!(self.instructions, |simd| {
            for top in window.rows().step_by(STRIP as usize) {
                let (columns, rows) = (window.columns(), top..window.bottom.min(top + STRIP));
                // The pixels arrive while the steps are found.
                for y in rows.clone() {
                    for x in [0, 2 * LANES, stride - 1] {
                        window.prefetch(simd, window.left + x as i32, y);
                    }
                }
                values.clear();
                values.resize((rows.len() + ROWS_AT_ONCE) * stride, 0);
                let mut steps = Steps { values, stride, columns, rows: rows.clone() };
                let mut from = corners[corners.len() - 1];
                for &to in corners {
                    if let Some(edge) = Edge::new(from, to) {
                        edge.add_to(&mut steps);
                    }
                    from = to;
                }
                for (y, steps) in rows.zip(values.chunks(stride)) {
                    paint_row(simd, &mut window, y, brush.on_row(simd, y), steps.as_chunks().0);
                }
            }
        });
    }
}

#[inline(always)]
fn paint_row(
    simd: impl Simd,
    window: &mut Window,
    y: i32,
    brush: RowBrush,
    mut steps: &[[i32; LANES]],
) {
    let coverage = |area: u32| {
        ((area as i32).unsigned_abs().min(WHOLE as u32) * 255 + WHOLE as u32 / 2) / WHOLE as u32
    };
    let (mut x, mut carried) = (window.left, simd.splat(0));
    while x < window.right {
        let areas = simd.running_sums(carried, simd.pack(steps[0].map(|step| step as u32)));
        carried = simd.permute(areas, simd.splat(LANES as u32 - 1));
        let areas = simd.unpack(areas);
        let coverages = simd.pack(each_lane(|lane| coverage(areas[lane])));
        brush.lay(simd, window, x, y, simd.first(coverages, (window.right - x) as usize));
        (x, steps) = (x + LANES as i32, &steps[1..]);
        // In a wide polygon, what has no steps is one span.
        if window.width() > GROUP {
            let is_flat = |block: &&[i32; LANES]| block.iter().fold(0, |all, step| all | step) == 0;
            let flat = steps.iter().take_while(is_flat).count();
            let end = x + (flat * LANES) as i32;
            brush.paint(
                simd,
                window,
                x..end.min(window.right),
                y,
                coverage(simd.unpack(carried)[0]) as u8,
            );
            (x, steps) = (end, &steps[flat..]);
        }
    }
}

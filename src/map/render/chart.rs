//! A bar chart of shares with their intervals.

use svg::Node;
use svg::node::element::{Group, Path, Rectangle, Text};

use super::overlay::Chart;
use super::overlay_art::paint;
use super::theme::Palette;
use crate::base::text::printable;
use crate::map::board::Colour;

const LEFT: f64 = 190.0;
const WIDTH: f64 = 360.0;
const ROW_HEIGHT: i64 = 28;

/// Draws the charts into `foot`, and gives their height.
pub(super) fn draw(charts: &[Chart], palette: &Palette, foot: &mut Group) -> i64 {
    let widest =
        charts.iter().flat_map(|chart| &chart.bars).map(|bar| bar.interval[1]).fold(0.0, f64::max);
    charts.iter().fold(0, |from, chart| draw_one(chart, from, widest, palette, foot))
}

fn draw_one(chart: &Chart, from: i64, widest: f64, palette: &Palette, foot: &mut Group) -> i64 {
    let text = |words: &str, x: f64, y: i64| Text::new(printable(words)).set("x", x).set("y", y);
    let line = |path: String| {
        Path::new().set("d", path).set("stroke", palette.text).set("stroke-width", 1.5)
    };
    let even = 1.0 / chart.bars.len().max(1) as f64;
    let (widest, line_top) = (widest.max(1.25 * even), from + 48);
    let across = |share: f64| (LEFT + WIDTH * share / widest).round();

    foot.append(
        text(&chart.title, 32.0, from + 38).set("font-weight", "bold").set("font-size", 18),
    );
    let mut top = from + 54;
    for (seat, bar) in chart.bars.iter().enumerate() {
        let block = Rectangle::new()
            .set("x", LEFT)
            .set("y", top)
            .set("width", across(bar.share) - LEFT)
            .set("height", 20);
        let [low, high] = bar.interval.map(across);
        let [share, from, to] =
            [bar.share, bar.interval[0], bar.interval[1]].map(|part| 100.0 * part);
        foot.append(text(&bar.label, 32.0, top + 15));
        foot.append(block.set("fill", paint(Colour::of_seat(seat))[0]).set("stroke", palette.text));
        foot.append(line(format!("M{low} {}v10m0-5H{high}m0-5v10", top + 5)));
        foot.append(text(
            &format!("{share:.1}% ({from:.1}–{to:.1})"),
            LEFT + WIDTH + 16.0,
            top + 15,
        ));
        top += ROW_HEIGHT;
    }
    foot.append(line(format!("M{} {line_top}V{top}", across(even))).set("stroke-dasharray", "4 3"));
    foot.append(
        text("even", across(even), top + 14).set("text-anchor", "middle").set("font-size", 13),
    );
    top + 10
}

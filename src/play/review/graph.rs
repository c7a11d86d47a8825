//! The chances through a game, as a graph.

use std::fmt::Write;

use super::report::{Moment, Review};
use crate::map::render::{escaped, paint};

const LEFT: f64 = 46.0;
const TOP: f64 = 16.0;
const WIDTH: f64 = 500.0;
const HEIGHT: f64 = 220.0;
const LEGEND_COLUMNS: usize = 4;

impl Review {
    /// The chances as SVG, with the turning points numbered. Its text takes the page's colour.
    pub fn graph(&self) -> String {
        let last = self.chances.last().map_or(1, |moment| moment.turn.max(1));
        let x = |turn: u32| (LEFT + WIDTH * f64::from(turn) / f64::from(last)).round();
        let y = |share: f64| (10.0 * (TOP + HEIGHT * (1.0 - share))).round() / 10.0;
        let foot = TOP + HEIGHT + 50.0;
        let height = foot + 22.0 * self.players.len().div_ceil(LEGEND_COLUMNS) as f64 - 10.0;
        let mut svg = format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 564 {height}" role="img" fill="currentColor" font-family="system-ui, sans-serif" font-size="15"><title>Each player's chance of winning, turn by turn</title>"#
        );
        for percent in [0, 25, 50, 75, 100] {
            let y = y(f64::from(percent) / 100.0);
            let _ = writeln!(
                svg,
                r#"<path d="M{LEFT} {y}h{WIDTH}" stroke="currentColor" opacity=".2"/><text x="41" y="{y}" dy="5" text-anchor="end">{percent}%</text>"#
            );
        }
        for turn in (0..=last).step_by(last.div_ceil(8).next_multiple_of(5) as usize) {
            let label = if turn == 0 { "Turn 0".into() } else { turn.to_string() };
            let _ = writeln!(
                svg,
                r#"<text x="{}" y="{}" text-anchor="middle">{label}</text>"#,
                x(turn),
                y(0.0) + 20.0
            );
        }
        for (seat, player) in self.players.iter().enumerate() {
            let point = |moment: &Moment| format!("{} {}", x(moment.turn), y(moment.shares[seat]));
            let (left, top) =
                (12 + 138 * (seat % LEGEND_COLUMNS), foot + 22.0 * (seat / LEGEND_COLUMNS) as f64);
            let course = Vec::from_iter(self.chances.iter().map(point)).join("L");
            let line = format!(
                "M{left} {}h20{}{course}",
                top - 5.0,
                if course.is_empty() { "" } else { "M" }
            );
            // A casing shows a white line on white, and a dark one on black.
            for (colour, width) in [("currentColor", 3.8), (paint(player.colour)[0], 2.6)] {
                let _ = writeln!(
                    svg,
                    r#"<path d="{line}" fill="none" stroke="{colour}" stroke-width="{width}" stroke-linejoin="round"/>"#
                );
            }
            let name = String::from_iter(player.name.chars().take(12));
            let _ = writeln!(svg, r#"<text x="{}" y="{top}">{}</text>"#, left + 26, escaped(&name));
        }
        for (point, number) in self.turning_points.iter().zip(1..) {
            let moment = self.chances.iter().find(|moment| moment.step == point.step);
            let (x, y) = (x(point.turn), y(moment.map_or(0.0, |moment| moment.shares[point.seat])));
            let [fill, ink] = paint(self.players[point.seat].colour);
            let _ = writeln!(
                svg,
                r#"<circle cx="{x}" cy="{y}" r="10" fill="{fill}" stroke="currentColor"/><text x="{x}" y="{y}" dy="5" text-anchor="middle" font-weight="bold" fill="{ink}">{number}</text>"#
            );
        }
        svg + "</svg>\n"
    }
}

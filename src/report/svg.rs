//! A diagram as SVG. A square is 100 units wide, and the pieces are paths, which need no font.

use std::fmt::Display;

use super::Diagram;
use super::diagram::Arrow;
use super::html::Escaped;
use crate::board::{Color, File, Rank, Square};

/// The pieces, the portals and the arrowhead.
pub const SHAPES: &str = include_str!("shapes.svg");

/// The attributes that the shapes are drawn with.
const PIECE_PAINT: [&str; 2] = [
    r##"fill="#fff" stroke="#1b1b1b" color="#1b1b1b" stroke-width="3.2" stroke-linejoin="round" stroke-linecap="round""##,
    r##"fill="#2b2b2e" stroke="#0c0c0c" color="#e4e4e4" stroke-width="3.2" stroke-linejoin="round" stroke-linecap="round""##,
];
const ARROW_PAINT: [&str; 2] = [
    r##"stroke="#17703a" stroke-width="12" stroke-linecap="round" opacity=".8" marker-end="url(#head)""##,
    r##"stroke="#17703a" stroke-width="7" stroke-linecap="round" stroke-dasharray="1 15" opacity=".8" marker-end="url(#head)""##,
];
const TOUCHED_PAINT: &str = r##"fill="#d6e04f" opacity=".5""##;
const CHECK_PAINT: &str = r##"fill="#e5202a" opacity=".65""##;
const CANCELLED_PAINT: &str = r#"opacity=".55" stroke-dasharray="12 9""#;

impl Diagram {
    /// The picture as an SVG document. It needs no font for the pieces, and no other file.
    pub fn svg(&self) -> String {
        let position = &self.position;
        let mut svg = format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"-40 -12 852 852\" width=\"426\" height=\"426\" role=\"img\">\n\
             <title>{}</title>\n<desc>{position}</desc>\n{SHAPES}{}",
            Escaped(&self.state()),
            self.empty_board()
        );
        for square in self.touched() {
            svg += &self.highlight(square, TOUCHED_PAINT);
        }
        if let Some(king) = self.checked_king() {
            svg += &self.highlight(king, CHECK_PAINT);
        }
        let is_cancelled = position.portals().cancelled().is_some();
        let paint = if is_cancelled { CANCELLED_PAINT } else { "" };
        for color in Color::ALL {
            if let Some(square) = position.portal(color) {
                svg += &self.shape(format!("{}-portal", color.adjective()), square, paint);
            }
        }
        for (square, piece) in position.pieces() {
            svg += &self.shape(piece.role, square, PIECE_PAINT[piece.color as usize]);
        }
        for arrow in self.arrows() {
            svg += &self.line(arrow);
        }
        svg + "</svg>\n"
    }

    /// The frame, the squares and the coordinates.
    fn empty_board(&self) -> String {
        let (mut dark, mut labels) = (String::new(), String::new());
        for square in Square::all().filter(|square| !square.is_light()) {
            let (x, y) = self.corner(square);
            dark += &format!("M{x} {y}h100v100h-100z");
        }
        for file in File::ALL {
            let x = self.corner(Square::new(file, Rank::First)).0 + 50;
            labels += &format!(r#"<text x="{x}" y="829">{}</text>"#, file.letter());
        }
        for rank in Rank::ALL {
            let y = self.corner(Square::new(File::A, rank)).1 + 59;
            labels += &format!(r#"<text x="-20" y="{y}">{}</text>"#, rank.digit());
        }
        format!(
            "<rect x=\"-40\" y=\"-12\" width=\"852\" height=\"852\" rx=\"10\" fill=\"#3b3f46\"/>\n\
             <rect width=\"800\" height=\"800\" fill=\"#f0ece2\"/>\n<path d=\"{dark}\" fill=\"#b3b7ae\"/>\n\
             <g fill=\"#f0ece2\" font-family=\"sans-serif\" font-size=\"26\" text-anchor=\"middle\">{labels}</g>\n"
        )
    }

    fn highlight(&self, square: Square, paint: &str) -> String {
        let (x, y) = self.corner(square);
        format!(r#"<rect x="{x}" y="{y}" width="100" height="100" {paint}/>"#) + "\n"
    }

    /// One of [`SHAPES`].
    fn shape(&self, id: impl Display, square: Square, paint: &str) -> String {
        let (x, y) = self.corner(square);
        format!(r##"<use href="#{id}" x="{x}" y="{y}" {paint}/>"##) + "\n"
    }

    /// An arrow stops short of both centres, so that it hides little of the pieces.
    fn line(&self, arrow: Arrow) -> String {
        let ((x1, y1), (x2, y2)) = (self.corner(arrow.from), self.corner(arrow.to));
        let (dx, dy) = (f64::from(x2 - x1), f64::from(y2 - y1));
        let along = |delta: f64, distance: f64| (delta * distance / dx.hypot(dy)).round() as i32;
        let (x1, y1) = (x1 + 50 + along(dx, 14.0), y1 + 50 + along(dy, 14.0));
        let (x2, y2) = (x2 + 50 - along(dx, 34.0), y2 + 50 - along(dy, 34.0));
        let paint = ARROW_PAINT[usize::from(arrow.is_teleport)];
        format!(r#"<line x1="{x1}" y1="{y1}" x2="{x2}" y2="{y2}" {paint}/>"#) + "\n"
    }

    fn corner(&self, square: Square) -> (i32, i32) {
        let (x, y) = (100 * square.file() as i32, 700 - 100 * square.rank() as i32);
        match self.viewer {
            Color::White => (x, y),
            Color::Black => (700 - x, 700 - y),
        }
    }
}

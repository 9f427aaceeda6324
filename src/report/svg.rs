//! A diagram as SVG. A square is 100 units wide, and the pieces are paths, which need no font.

use std::fmt::Write;

use super::Diagram;
use super::diagram::{Arrow, Leg};
use super::html::Escaped;
use crate::board::{Color, File, Rank, Square};

/// The pieces, the portals and the arrowhead.
pub const SHAPES: &str = include_str!("shapes.svg");
pub const VIEW_BOX: &str = "-40 -12 852 852";

/// The attributes that the shapes are drawn with. The HTML viewer is given the same ones.
pub const PIECE_PAINT: [&str; 2] = [
    r##"fill="#fff" stroke="#1b1b1b" color="#1b1b1b" stroke-width="3.2" stroke-linejoin="round" stroke-linecap="round""##,
    r##"fill="#2b2b2e" stroke="#0c0c0c" color="#e4e4e4" stroke-width="3.2" stroke-linejoin="round" stroke-linecap="round""##,
];
pub const ARROW_PAINT: [&str; 2] = [
    r##"stroke="#17703a" stroke-width="12" stroke-linecap="round" opacity=".8" marker-end="url(#head)""##,
    r##"stroke="#17703a" stroke-width="7" stroke-linecap="round" stroke-dasharray="1 15" opacity=".8" marker-end="url(#head)""##,
];
pub const TOUCHED_PAINT: &str = r##"fill="#d6e04f" opacity=".5""##;
pub const CHECK_PAINT: &str = r##"fill="#e5202a" opacity=".65""##;
pub const CANCELLED_PAINT: &str = r#"opacity=".55" stroke-dasharray="12 9""#;

impl Diagram {
    /// The picture as an SVG document. It needs no font for the pieces, and no other file.
    pub fn svg(&self) -> String {
        document(self)
    }
}

fn document(scene: &Diagram) -> String {
    let mut svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"{VIEW_BOX}\" width=\"426\" height=\"426\" role=\"img\">\n\
         <title>{}</title>\n<desc>{}</desc>\n{SHAPES}{}",
        Escaped(&scene.state()),
        scene.position,
        empty_board(scene.viewer)
    );
    let mut fill = |square, paint| {
        let (x, y) = corner(square, scene.viewer);
        _ = writeln!(
            svg,
            r#"<rect x="{x}" y="{y}" width="100" height="100" {paint}/>"#
        );
    };
    scene
        .touched()
        .into_iter()
        .for_each(|square| fill(square, TOUCHED_PAINT));
    if let Some(king) = scene.checked_king() {
        fill(king, CHECK_PAINT);
    }

    let mut place = |shape: String, square, paint| {
        let (x, y) = corner(square, scene.viewer);
        _ = writeln!(svg, r##"<use href="#{shape}" x="{x}" y="{y}" {paint}/>"##);
    };
    let portal_paint = if scene.position.portals().cancelled().is_some() {
        CANCELLED_PAINT
    } else {
        ""
    };
    for (color, square) in Color::ALL
        .into_iter()
        .filter_map(|color| Some((color, scene.position.portal(color)?)))
    {
        place(
            format!("{}-portal", color.adjective()),
            square,
            portal_paint,
        );
    }
    for (square, piece) in
        Square::all().filter_map(|square| Some((square, scene.position.piece_at(square)?)))
    {
        place(
            piece.role.to_string(),
            square,
            PIECE_PAINT[piece.color as usize],
        );
    }
    for arrow in scene.arrows() {
        let ([x1, y1, x2, y2], paint) = (
            ends(arrow, scene.viewer),
            ARROW_PAINT[usize::from(arrow.leg == Leg::Teleport)],
        );
        _ = writeln!(
            svg,
            r#"<line x1="{x1}" y1="{y1}" x2="{x2}" y2="{y2}" {paint}/>"#
        );
    }
    svg + "</svg>\n"
}

/// The frame, the squares and the coordinates.
pub fn empty_board(viewer: Color) -> String {
    let dark = Square::all()
        .filter(|square| !square.is_light())
        .map(|square| corner(square, viewer));
    let dark: String = dark
        .map(|(x, y)| format!("M{x} {y}h100v100h-100z"))
        .collect();
    let label = |(x, y): (i32, i32), name: char| format!(r#"<text x="{x}" y="{y}">{name}</text>"#);
    let files = File::ALL.map(|file| {
        label(
            (corner(Square::new(file, Rank::First), viewer).0 + 50, 829),
            file.letter(),
        )
    });
    let ranks = Rank::ALL.map(|rank| {
        label(
            (-20, corner(Square::new(File::A, rank), viewer).1 + 59),
            rank.digit(),
        )
    });
    format!(
        "<rect x=\"-40\" y=\"-12\" width=\"852\" height=\"852\" rx=\"10\" fill=\"#3b3f46\"/>\n\
         <rect width=\"800\" height=\"800\" fill=\"#f0ece2\"/>\n<path d=\"{dark}\" fill=\"#b3b7ae\"/>\n\
         <g fill=\"#f0ece2\" font-family=\"sans-serif\" font-size=\"26\" text-anchor=\"middle\">{}{}</g>\n",
        files.concat(),
        ranks.concat()
    )
}

fn corner(square: Square, viewer: Color) -> (i32, i32) {
    let (x, y) = (100 * square.file() as i32, 700 - 100 * square.rank() as i32);
    if viewer == Color::White {
        (x, y)
    } else {
        (700 - x, 700 - y)
    }
}

/// An arrow stops short of both centres, so that it hides little of the pieces.
pub fn ends(arrow: Arrow, viewer: Color) -> [i32; 4] {
    let ((x1, y1), (x2, y2)) = (corner(arrow.from, viewer), corner(arrow.to, viewer));
    let length = f64::from(x2 - x1).hypot(f64::from(y2 - y1));
    let along = |delta: i32, distance: f64| (f64::from(delta) * distance / length).round() as i32;
    let (dx, dy) = (x2 - x1, y2 - y1);
    [
        x1 + 50 + along(dx, 14.0),
        y1 + 50 + along(dy, 14.0),
        x2 + 50 - along(dx, 34.0),
        y2 + 50 - along(dy, 34.0),
    ]
}

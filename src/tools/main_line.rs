//! The positions of a game's main line, each with its comments.

use crate::replay::{Event, Game, MainLine, Record, Settings};
use crate::rules::{Move, Position};

pub struct Ply<'a> {
    /// 0 for the starting position.
    pub number: usize,
    /// The move that led here, and the position before it.
    pub last_move: Option<(Position, Move)>,
    pub position: Position,
    pub repetitions: u32,
    pub comments: Vec<&'a str>,
}

impl<'a> Ply<'a> {
    fn reached(game: &mut Game, last_move: Option<(Position, Move)>) -> Ply<'a> {
        let (number, position, repetitions) =
            (game.plies(), *game.position(), game.count_repetitions());
        Ply {
            number,
            last_move,
            position,
            repetitions,
            comments: Vec::new(),
        }
    }
}

/// Visits each position as far as the game can be played, until `visit` fails.
pub fn each_ply<'a, E>(
    record: &Record<'a>,
    settings: &Settings,
    mut visit: impl FnMut(Ply<'a>) -> Result<(), E>,
) -> Result<(), E> {
    // A ply waits for the comments that follow its move.
    let (text, mut waiting, mut outcome) = (&record.text, None::<Ply<'a>>, Ok(()));
    let verdict = record.replay(settings, &mut Game::default(), |event| {
        match (event, &mut waiting) {
            (Event::Start(game), _) => waiting = Some(Ply::reached(game, None)),
            (
                Event::Played {
                    mv: Some(mv),
                    before,
                    game,
                    depth: 0,
                    ..
                },
                Some(ply),
            ) if outcome.is_ok() => {
                outcome = visit(std::mem::replace(
                    ply,
                    Ply::reached(game, Some((*before, before.canonical(mv)))),
                ));
            }
            (Event::Note { token, depth: 0 }, Some(ply)) => {
                ply.comments.extend(token.comment(text.text))
            }
            _ => {}
        }
    });
    outcome?;
    let Some(mut last) = waiting else {
        return Ok(());
    };
    if verdict.main_line == MainLine::Complete {
        last.comments.extend(
            text.below()
                .0
                .iter()
                .filter_map(|token| token.comment(text.text)),
        );
    }
    visit(last)
}

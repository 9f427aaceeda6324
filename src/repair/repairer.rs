use super::result::{Repair, RepairStatus};
use super::rewrite::Rewriter;
use super::sheet::Sheet;
use super::verdict::{Doubt, Failure, judge};
use crate::diagnostic::{Code, clipped};
use crate::game::{Game, ReadOptions, Record, Records};
use crate::notation::Style;
use crate::notation::ppgn::GameText;
use crate::replay::Fault;
use crate::rules::{Move, Pattern, Position};
use crate::slips::is_variant_open;

/// Finds the likeliest legal game behind a [`Record`] with slips in it.
///
/// ```
/// use portalchess::{Reader, RepairStatus, Repairer};
///
/// let record = Reader::new("1. e4 e5 2. ??? Nc6 3. d3".as_bytes()).next().unwrap()?;
/// let repair = Repairer::new(&record).solve();
/// assert_eq!(repair.status(), RepairStatus::Likely);
///
/// // The player remembers the move.
/// let edit = &repair.edits()[0];
/// let bishop = edit.played().unwrap().before().parse_move("Bc4")?;
/// let repair = Repairer::new(&record).fix(edit.ply(), bishop).solve();
/// assert_eq!(repair.status(), RepairStatus::Certain);
/// assert!(repair.ppgn().contains("2. Bc4"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Repairer {
    record: Record,
    fixes: Vec<(usize, Move)>,
    style: Style,
}

impl Repairer {
    /// A repairer for one game, under the options that it was read with.
    pub fn new(record: &Record) -> Repairer {
        Repairer {
            record: record.clone(),
            fixes: Vec::new(),
            style: Style::default(),
        }
    }

    /// Accepts only games whose main line has `mv` after `ply` moves, or ends before. A later fix
    /// of the same ply replaces this one.
    #[must_use]
    pub fn fix(mut self, ply: usize, mv: Move) -> Repairer {
        self.fixes.retain(|&(other, _)| other != ply);
        self.fixes.push((ply, mv));
        self
    }

    /// Writes [`Repair::ppgn`] and its comments in this style, and not in English.
    #[must_use]
    pub fn style(self, style: Style) -> Repairer {
        Repairer { style, ..self }
    }

    /// Searches. The work is bounded, and in proportion to the length of the game.
    pub fn solve(&self) -> Repair {
        let mut repair = Repair {
            record: self.record.clone(),
            style: self.style,
            status: RepairStatus::Failed,
            game: self.record.game(),
            edits: Vec::new(),
            reason: None,
        };
        match &repair.game {
            Some(game) if self.record.is_valid() && self.fits_fixes(game) => {
                repair.status = RepairStatus::Unchanged;
            }
            Some(game) if self.has_only_slips() => {
                let start = game.start();
                self.mend(&mut repair, start);
            }
            _ if self.record.number().is_none() => repair.reason = Some("it is no game".into()),
            _ => repair.reason = Some(NOT_A_SLIP.into()),
        }
        repair
    }

    fn fits_fixes(&self, game: &Game) -> bool {
        let fits = |&(ply, mv): &(usize, Move)| {
            game.moves()
                .nth(ply)
                .is_none_or(|played| played.mv() == Some(mv))
        };
        self.fixes.iter().all(fits)
    }

    fn has_only_slips(&self) -> bool {
        self.record.findings().errors().all(|error| {
            matches!(
                error.fault,
                Fault::Refused { .. }
                    | Fault::NotAMove { .. }
                    | Fault::VariationWithoutMove
                    | Fault::StrayBracket
            )
        })
    }

    fn mend(&self, repair: &mut Repair, start: Position) {
        let lexed = self.record.lexed();
        let sheet = self.main_line(&lexed, start);
        let mended = judge(&sheet).and_then(|(reading, doubt)| {
            let mut rewriter = Rewriter::new(&sheet, self.style);
            rewriter.line(&sheet, &reading);
            let game = self
                .read_back(&sheet, &rewriter.text)
                .ok_or(Failure::NotASlip)?;
            Ok((game, rewriter.edits, doubt))
        });
        let (game, mut edits, doubt) = match mended {
            Ok(mended) => mended,
            Err(failure) => {
                repair.reason = Some(why_failed(failure, &sheet));
                return;
            }
        };
        edits.sort_by_key(|edit| edit.span.start());
        let mut locator = self.record.locator();
        for edit in &mut edits {
            edit.location = locator.advance(lexed.text, edit.span.start());
        }
        repair.status = doubt.map_or(RepairStatus::Certain, |_| RepairStatus::Likely);
        repair.reason = doubt.map(|doubt| why_doubted(doubt, &sheet));
        repair.game = Some(game);
        repair.edits = edits;
    }

    fn main_line<'a>(&'a self, lexed: &'a GameText<'a>, start: Position) -> Sheet<'a> {
        let moves_end = lexed.movetext.end - usize::from(lexed.written_result().is_some());
        let mut sheet = Sheet {
            may_pass: self.record.settings().allowed.has(Code::NullMove),
            result: lexed.result(),
            fixes: &self.fixes,
            ..Sheet::read(lexed, lexed.movetext.start..moves_end, start)
        };
        // The first move says whether a game has portals, but it may be the one with the slip.
        if is_variant_open(lexed) && start.is_orthodox() && shows_portals(&sheet) {
            sheet.start = Position::start(start.house_rules());
        }
        sheet
    }

    /// The game with `movetext` in the place of its own, if it is valid.
    fn read_back(&self, sheet: &Sheet<'_>, movetext: &str) -> Option<Game> {
        let lexed = sheet.game;
        let tokens = &lexed.tokens[lexed.movetext.clone()];
        let head = &lexed.text[lexed.span.start()..tokens.first()?.span.start()];
        let moves_end = match lexed.written_result() {
            Some((result, _)) => result.start(),
            None => tokens.last()?.span.end(),
        };
        let tail = &lexed.text[moves_end..lexed.span.end()];
        let options = ReadOptions {
            allowed: self.record.settings().allowed,
            ..ReadOptions::default()
                .house_rules(sheet.start.house_rules())
                .language(lexed.language)
        };
        let mut records = Records::of_text(&[head, movetext, tail].concat(), options);
        let record = records.next()?;
        let mut game = record
            .game()
            .filter(|_| record.is_valid() && records.next().is_none())?;
        if game.tag("PlyCount").is_some() {
            game.set_tag("PlyCount", &game.plies().to_string()).ok()?;
        }
        Some(game)
    }
}

/// Whether a placement is written, or too many steps and passages for each to be a slip.
fn shows_portals(sheet: &Sheet<'_>) -> bool {
    let needs_portals = |index: &usize| {
        let written = sheet.written(*index);
        written
            .is_some_and(|written| written.has_end() || matches!(written.pattern, Pattern::Step(_)))
    };
    let mut opening = 0..sheet.entries.len().min(2);
    let uses = (0..sheet.entries.len()).filter(needs_portals).count();
    (uses >= 2
        && opening
            .clone()
            .any(|index| needs_portals(&index) || sheet.written(index).is_none()))
        || uses > 2 + sheet.entries.len() / 20
        || opening.any(|index| sheet.text(index).contains('@'))
}

const NOT_A_SLIP: &str = "it has an error that is no slip in a move";

fn why_failed(failure: Failure, sheet: &Sheet<'_>) -> String {
    match failure {
        Failure::NotASlip => NOT_A_SLIP.into(),
        Failure::TooManySlips => "no legal game is close enough to what is written".into(),
        Failure::IllegalMove(entry) => format!(
            "the illegal move {} seems to have been played, since the game goes on from it",
            clipped(sheet.text(entry), 20)
        ),
    }
}

fn why_doubted(doubt: Doubt, sheet: &Sheet<'_>) -> String {
    match doubt {
        Doubt::OtherReadings => "other readings are nearly as good".into(),
        Doubt::HeavyChanges => "it takes larger changes than slips usually do".into(),
        Doubt::IllegalMove(entry) => format!(
            "the illegal move {} may really have been played",
            clipped(sheet.text(entry), 20)
        ),
    }
}

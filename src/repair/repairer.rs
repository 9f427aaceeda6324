use super::cause::{Reason, RepairCause};
use super::copies::{Identity, join_tags, partners};
use super::doubt::doubts;
use super::edit::Edit;
use super::model::{Cost, Model};
use super::rebuild::{Comments, Rebuilder, Rebuilt};
use super::result::{Repair, RepairStatus};
use super::search::input::{Constraint, Required};
use super::search::reading::Reading;
use super::search::{narrow_search, solve};
use super::settled::{ParsePlayedError, Played, constraints};
use super::sheet::guess::is_saved_as_likely;
use super::slip::Slip;
use super::transcript::{Transcript, input};
use super::verdict;
use crate::diagnostic::Code;
use crate::game::Record;
use crate::notation::Style;
use crate::notation::ppgn::has_near_move;
use crate::rules::Move;

/// A legal text is changed only for a reading that is ten times as likely.
const CLEARLY_BETTER: Cost = std::f32::consts::LN_10;

/// The memory of a search grows with the cells. No game can be played for so long.
const MOST_CELLS: usize = 20_000;

/// A settled move may stand so many plies past the last cell.
const PAST_THE_END: usize = 8;

/// Finds the likeliest legal game behind a [`Record`] with slips in it, or behind two copies.
///
/// ```
/// use portalchess::{Reader, RepairStatus, Repairer};
///
/// let record = Reader::new("1. e4 e5 2. ??? Nc6 3. d3".as_bytes()).next().unwrap()?;
/// let repair = Repairer::new(&record).solve();
/// assert_eq!(repair.status(), RepairStatus::Likely);
///
/// // The player remembers the move.
/// let repair = Repairer::new(&record).played("2. Bc4")?.solve();
/// assert_eq!(repair.status(), RepairStatus::Certain);
/// assert!(repair.ppgn().contains("2. Bc4"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Repairer {
    records: Vec<Record>,
    settled: Vec<Played>,
    /// `None` keeps the piece letters of the sheet.
    style: Option<Style>,
    comments: Comments,
    /// `None` is the fitted one.
    model: Option<&'static Model>,
}

impl Repairer {
    /// A repairer for one game, under the options that it was read with.
    pub fn new(record: &Record) -> Repairer {
        Repairer {
            records: vec![record.clone()],
            settled: Vec::new(),
            style: Some(Style::default()),
            comments: Comments::AtEachChange,
            model: None,
        }
    }

    /// A repairer that reads both players' copies of a game together. There is none if they are
    /// different games, or if one has an error that is no slip in a move.
    ///
    /// ```
    /// use portalchess::{Reader, Repairer};
    ///
    /// let read = |text: &str| Reader::new(text.as_bytes()).next().unwrap();
    /// let white = read("1. e4 e5 2. -- Nc6 3. d3 Nf6")?;
    /// let black = read("1. e4 e5 2. Bc4 Nc6 3. d3 Nf9")?;
    /// let repair = Repairer::merge(&white, &black).unwrap().without_comments().solve();
    /// assert!(repair.ppgn().contains("1. e4 e5 2. Bc4 Nc6 3. d3 Nf6 *"));
    /// assert!(Repairer::merge(&white, &read("1. d4 d5 2. c4 e6 3. Nc3 Nf6")?).is_none());
    /// # Ok::<(), std::io::Error>(())
    /// ```
    pub fn merge(first: &Record, second: &Record) -> Option<Repairer> {
        Repairer::new(first).with_copy(second)
    }

    pub(crate) fn with_copy(mut self, second: &Record) -> Option<Repairer> {
        self.records.push(second.clone());
        let is_same = Identity::of(&self.records[0]).is_same_game(&Identity::of(second));
        (is_same && self.copies().is_some()).then_some(self)
    }

    /// The fitter measures its numbers before they are in the table.
    #[cfg(feature = "fit")]
    pub(crate) fn under(self, model: &'static Model) -> Repairer {
        Repairer {
            model: Some(model),
            ..self
        }
    }

    fn style_for(&self, record: &Record) -> Style {
        self.style
            .unwrap_or(Style::default().language(record.language()))
    }

    fn model(&self) -> &'static Model {
        self.model.unwrap_or_else(Model::fitted)
    }

    /// For each game of `first`, the index of its copy in `second`, if it has one. Games are paired
    /// by their `White`, `Black` and `Round` where those are known, and else by their order.
    pub fn partners(first: &[Record], second: &[Record]) -> Vec<Option<usize>> {
        partners(first, second)
    }

    /// Accepts only games that have this move, which is given with the game's own number, as in
    /// `12. Nf3` or `12... Nf6`. It need not be legal in the best reading so far. A later call for
    /// the same move replaces this one.
    ///
    /// # Errors
    ///
    /// The text is not one move with its number.
    pub fn played(self, numbered_move: &str) -> Result<Repairer, ParsePlayedError> {
        Ok(self.settled(numbered_move.parse()?))
    }

    /// The same for a move that is parsed already.
    #[must_use]
    pub fn settled(mut self, played: Played) -> Repairer {
        self.settled.push(played);
        self
    }

    /// Writes [`Repair::ppgn`] and its comments in this style, and not in English.
    #[must_use]
    pub fn style(self, style: Style) -> Repairer {
        Repairer {
            style: Some(style),
            ..self
        }
    }

    /// Writes them in the piece letters of the sheet.
    #[must_use]
    pub fn in_own_letters(self) -> Repairer {
        Repairer {
            style: None,
            ..self
        }
    }

    /// Leaves out the comments that say what was changed. The author's own stay.
    #[must_use]
    pub fn without_comments(self) -> Repairer {
        Repairer {
            comments: Comments::None,
            ..self
        }
    }

    /// Searches. The work is bounded, and in proportion to the length of the game.
    pub fn solve(&self) -> Repair {
        let first = &self.records[0];
        let is_clean =
            || first.findings().counts.total() == 0 && !is_saved_as_likely(&first.lexed());
        if self.records.len() == 1 && self.settled.is_empty() && is_clean() {
            return self.as_it_is(RepairStatus::Unchanged, None);
        }
        self.mend()
            .unwrap_or_else(|cause| self.as_it_is(RepairStatus::Failed, Some(cause.into())))
    }

    fn as_it_is(&self, status: RepairStatus, reason: Option<Reason>) -> Repair {
        let first = &self.records[0];
        let lexed = first.lexed();
        let cells = lexed.main_line().map(|token| vec![Some(token.span)]);
        Repair {
            records: self.records.clone(),
            style: self.style_for(first),
            status,
            game: first.game(),
            edits: Vec::new(),
            doubts: Vec::new(),
            cells: cells.collect(),
            reason,
        }
    }

    /// Copies are of one game only if they start alike.
    pub(crate) fn copies(&self) -> Option<Vec<Transcript>> {
        let copies = self
            .records
            .iter()
            .map(|record| Transcript::best_fit(record, self.model()));
        let mut copies: Vec<_> = copies.collect::<Option<_>>()?;
        let start = copies
            .iter()
            .map(|copy| copy.start)
            .min_by_key(|start| start.is_orthodox())?;
        for copy in copies.iter_mut().filter(|copy| copy.start != start) {
            let is_open =
                copy.record.lexed().leaves_variant_open() && copy.start.board() == start.board();
            *copy = Transcript::with_start(&copy.record, Some(start).filter(|_| is_open)?);
        }
        Some(copies)
    }

    fn mend(&self) -> Result<Repair, RepairCause> {
        self.records[0].number().ok_or(RepairCause::NoGame)?;
        let copies = self.copies().ok_or(RepairCause::NotASlip)?;
        let languages: Vec<_> = copies
            .iter()
            .map(|copy| copy.record.lexed().language)
            .collect();
        let cells = copies
            .iter()
            .map(|copy| copy.sheet.cells.len())
            .max()
            .unwrap_or(0);
        let is_in_reach = |constraint: &Constraint| constraint.ply < 2 * cells + PAST_THE_END;
        let constraints = constraints(&self.settled, &copies[0].start, &languages)
            .filter(|constraints| constraints.iter().all(is_in_reach));
        let constraints = constraints.ok_or(RepairCause::NotAsSettled)?;

        let (reading, is_as_written) = self.read(&copies, &constraints)?;
        let doubts = doubts(&reading, &constraints);
        let is_as_read = copies.len() == 1 && languages[0] == self.records[0].lexed().language;
        if is_as_written
            && is_as_read
            && self.records[0].is_valid()
            && !verdict::drops_move(&reading)
        {
            return Ok(Repair {
                doubts,
                ..self.as_it_is(RepairStatus::Unchanged, None)
            });
        }
        if constraints.is_empty() && verdict::lacks_start(&copies, &reading) {
            return Err(RepairCause::NoStart);
        }
        if verdict::is_mostly_unread(&copies, &reading) {
            return Err(RepairCause::MostlyUnread);
        }
        let mut repair = self.rebuilt(
            &copies,
            &reading,
            verdict::why_not_certain(&copies, &reading, &constraints, self.model()),
        );
        repair.doubts = doubts;
        Ok(repair)
    }

    /// The best reading of the main line, and whether it is the one that is written.
    fn read(
        &self,
        copies: &[Transcript],
        constraints: &[Constraint],
    ) -> Result<(Reading, bool), RepairCause> {
        let first = &copies[0];
        let legal = first.as_written().filter(|_| copies.len() == 1);
        let fits = |legal: &Reading| constraints.iter().all(|constraint| legal.meets(constraint));
        let legal = legal.filter(fits);
        if let Some(legal) = legal.as_ref().filter(|legal| !first.points_to_slip(legal)) {
            return Ok((legal.clone(), true));
        }
        let mut input = input(copies, constraints, self.model());
        if input.cells() > MOST_CELLS {
            return legal.map(|legal| (legal, true)).ok_or(RepairCause::TooLong);
        }
        let (best, lattice) = solve(&mut input).ok_or(RepairCause::NotAsSettled)?;
        // Nothing bears out a last move, so it is no reason to doubt the legal ones before it.
        let legal_prefix = legal.clone().or_else(|| {
            let legal_prefix = Reading::as_written(&first.sheet, &first.start, first.may_pass());
            let is_alone = copies.len() == 1 && constraints.is_empty();
            (is_alone && legal_prefix.plies.len() + 1 == first.sheet.filled).then_some(legal_prefix)
        });
        let Some(legal_prefix) = legal_prefix else {
            return Ok((best, false));
        };
        let required = |(ply, mv): (usize, Option<Move>)| {
            Some(Constraint {
                ply,
                required: Required::Move(mv?),
            })
        };
        let written: Vec<_> = legal_prefix
            .moves()
            .enumerate()
            .filter_map(required)
            .collect();
        input.constraints = &written;
        let is_kept = |kept: &Reading| {
            kept.moves()
                .take(legal_prefix.plies.len())
                .eq(legal_prefix.moves())
                && kept.plies.len() <= first.sheet.filled
                && kept.cost < best.cost + CLEARLY_BETTER
        };
        Ok(match (narrow_search(&input).filter(is_kept), legal) {
            (Some(mut kept), legal) => {
                kept.set_chances(&lattice);
                (kept, legal.is_some())
            }
            (None, Some(legal)) if verdict::is_mostly_unread(copies, &best) => (legal, true),
            (None, _) => (best, false),
        })
    }

    fn rebuilt(
        &self,
        copies: &[Transcript],
        reading: &Reading,
        mut reason: Option<Reason>,
    ) -> Repair {
        let texts: Vec<_> = copies.iter().map(|copy| copy.record.lexed()).collect();
        let style = self.style_for(&copies[0].record);
        let rebuilder = Rebuilder {
            texts: &texts,
            model: self.model(),
            style,
            comments: self.comments,
            is_unsure: reason.is_some(),
        };
        let Rebuilt { parts, mut edits } = rebuilder.rebuild(copies, reading);
        if edits.iter().any(|edit| edit.kind == Slip::Variation) {
            reason.get_or_insert(RepairCause::VariationCut.into());
        }
        let mut errors = copies
            .iter()
            .flat_map(|copy| copy.record.findings().errors());
        let hides_move =
            |edit: &Edit| edit.kind == Slip::Remark && edit.written().is_some_and(has_near_move);
        if edits.iter().any(hides_move)
            || errors
                .clone()
                .any(|error| error.fault.code() == Code::UncheckedMoves)
        {
            reason.get_or_insert(RepairCause::UncheckedMoves.into());
        }
        // No edit explains the numbers that make the game invalid.
        if edits.is_empty() && errors.any(|error| error.fault.is_in_numbers()) {
            reason.get_or_insert(RepairCause::LegalAsWritten.into());
        }
        edits.sort_by_key(|edit| (edit.sheet, edit.span.start()));
        let mut locators: Vec<_> = copies.iter().map(|copy| copy.record.locator()).collect();
        for edit in &mut edits {
            edit.location = locators[edit.sheet].advance(texts[edit.sheet].text, edit.span.start());
        }

        let mut game = copies[0].record.game_of(copies[0].start, parts);
        for second in &copies[1..] {
            join_tags(&mut game, &second.record);
            game.add_comments_around(&second.record);
        }
        let is_unchanged = edits.is_empty() && self.records.iter().all(Record::is_valid);
        let status = match reason.as_ref().map(|reason| reason.cause) {
            Some(RepairCause::OtherReadings) | None if is_unchanged => RepairStatus::Unchanged,
            Some(_) => RepairStatus::Likely,
            None => RepairStatus::Certain,
        };
        if game.tag("PlyCount").is_some() {
            _ = game.set_tag("PlyCount", &game.plies().to_string());
        }
        if status == RepairStatus::Likely && self.comments != Comments::None {
            _ = game.set_tag("Repair", "likely");
        } else if copies[0].has_guesses {
            _ = game.remove_tag("Repair");
        }
        let cell_of = |turn: &crate::repair::search::reading::ReadMove| {
            let cells = std::iter::zip(copies, &turn.alignments);
            cells
                .map(|(copy, alignment)| Some(copy.sheet.cells[alignment.cell?].span))
                .collect()
        };
        Repair {
            records: copies.iter().map(|copy| copy.record.clone()).collect(),
            style,
            status,
            game: Some(game),
            edits,
            doubts: Vec::new(),
            cells: reading.plies.iter().map(cell_of).collect(),
            reason: reason.filter(|_| status == RepairStatus::Likely),
        }
    }
}

use std::iter::zip;

use super::cause::RepairCause;
use super::copies::{Identity, join_results, partners};
use super::doubt::doubts;
use super::illegal::breach;
use super::model::{Cost, Model};
use super::rebuild::{Comments, Rebuilder};
use super::result::{Repair, RepairStatus};
use super::search::constraint::{Constraint, Constraints};
use super::search::input::Input;
use super::search::reading::{ReadMove, Reading};
use super::search::{narrow_search, solve};
use super::settled::{ParsePlayedError, Played};
use super::sheet::guess::is_saved_as_likely;
use super::sheet::unread_end;
use super::transcript::{Transcript, sheets, transcripts};
use super::verdict;
use crate::diagnostic::clipped;
use crate::game::Record;
use crate::message;
use crate::notation::Style;

/// A legal text is changed only for a reading that is ten times as likely.
const CLEARLY_BETTER: Cost = std::f32::consts::LN_10;

/// The memory of a search grows with the cells. No game can be played for so long.
const MOST_CELLS: usize = 20_000;

/// The ply of a settled move must be below twice the number of cells plus this.
const SETTLED_PLY_MARGIN: usize = 8;

/// In characters.
const LONGEST_QUOTE: usize = 20;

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
    /// The fitter measures its numbers before they are in the table.
    pub(crate) model: &'static Model,
}

impl Repairer {
    /// A repairer for one game, under the options that it was read with.
    pub fn new(record: &Record) -> Repairer {
        Repairer {
            records: vec![record.clone()],
            settled: Vec::new(),
            style: Some(Style::default()),
            comments: Comments::AtEachChange,
            model: Model::fitted(),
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
        let mut repairer = Repairer::new(first);
        repairer.records.push(second.clone());
        let is_same = Identity::of(first).is_same_game(&Identity::of(second));
        (is_same && transcripts(&repairer.records, repairer.model).is_some()).then_some(repairer)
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
    pub fn style(mut self, style: Style) -> Repairer {
        self.style = Some(style);
        self
    }

    /// Writes them in the piece letters of the sheet.
    #[must_use]
    pub fn in_own_letters(mut self) -> Repairer {
        self.style = None;
        self
    }

    /// Leaves out the comments that say what was changed. The author's own stay.
    #[must_use]
    pub fn without_comments(mut self) -> Repairer {
        self.comments = Comments::None;
        self
    }

    /// Searches. The work is bounded, and in proportion to the length of the game.
    pub fn solve(&self) -> Repair {
        let first = &self.records[0];
        let is_clean = || {
            let lexed = first.lexed();
            first.findings().counts.total() == 0
                && !is_saved_as_likely(&lexed)
                && unread_end(&lexed).is_empty()
        };
        if self.records.len() == 1 && self.settled.is_empty() && is_clean() {
            return self.unchanged();
        }
        self.mend().unwrap_or_else(|cause| Repair {
            status: RepairStatus::Failed,
            cause: Some(self.in_words(cause, "")),
            ..self.unchanged()
        })
    }

    fn style_for(&self, record: &Record) -> Style {
        let own_letters = Style::default().language(record.language());
        self.style.unwrap_or(own_letters)
    }

    /// `written` is the illegal move that `cause` may be about.
    fn in_words(&self, cause: RepairCause, written: &str) -> (RepairCause, String) {
        let written = clipped(written, LONGEST_QUOTE);
        let message = message!(format!("repair-cause-{cause}"), written);
        (cause, self.records[0].locale().say(&message))
    }

    fn unchanged(&self) -> Repair {
        let first = &self.records[0];
        let cells = first.lexed().main_line().map(|it| vec![Some(it.span)]);
        Repair {
            records: self.records.clone(),
            style: self.style_for(first),
            status: RepairStatus::Unchanged,
            game: first.game(),
            edits: Vec::new(),
            doubts: Vec::new(),
            cells: cells.collect(),
            cause: None,
        }
    }

    fn mend(&self) -> Result<Repair, RepairCause> {
        let first = &self.records[0];
        first.number().ok_or(RepairCause::NoGame)?;
        let copies = transcripts(&self.records, self.model).ok_or(RepairCause::NotASlip)?;
        let mut input = Input::new(&sheets(&copies), self.model);
        input.constraints = self.constraints(&copies).ok_or(RepairCause::NotAsSettled)?;
        let (reading, is_as_written) = read(&copies, &mut input)?;
        let is_in_own_letters = copies[0].sheet.language == first.lexed().language;
        let repair = if is_as_written
            && is_in_own_letters
            && first.is_valid()
            && !copies[0].keeps_guess(&input)
            && !verdict::drops_move(&reading)
        {
            self.unchanged()
        } else if input.constraints.is_empty() && verdict::lacks_start(&copies, &reading) {
            return Err(RepairCause::NoStart);
        } else if verdict::is_mostly_unread(&copies, &reading) {
            return Err(RepairCause::MostlyUnread);
        } else {
            self.rebuilt(&copies, &input, &reading)
        };
        let doubts = doubts(&reading, &input.constraints);
        Ok(Repair { doubts, ..repair })
    }

    /// A constraint for each settled move, or `None` if one is before the start or far past the end.
    fn constraints(&self, copies: &[Transcript]) -> Option<Constraints> {
        let languages: Vec<_> = copies.iter().map(|copy| copy.sheet.language).collect();
        let cells = copies.iter().map(|copy| copy.sheet.cells.len()).max()?;
        let constraint = |played: &Played| {
            let constraint = played.constraint(&copies[0].sheet.start, &languages);
            constraint.filter(|&(ply, _)| ply < 2 * cells + SETTLED_PLY_MARGIN)
        };
        self.settled.iter().map(constraint).collect()
    }

    fn rebuilt(&self, copies: &[Transcript], input: &Input<'_>, reading: &Reading) -> Repair {
        let Transcript { record, sheet, .. } = &copies[0];
        let breach = breach(sheet, reading).map(|cell| sheet.cells[cell].span);
        let cause = breach.map(|_| RepairCause::IllegalMove);
        let cause = cause.or_else(|| verdict::doubt_in_main_line(copies, input, reading));
        let style = self.style_for(record);
        let rebuilder = Rebuilder {
            copies,
            model: self.model,
            style,
            comments: self.comments,
            is_unsure: cause.is_some(),
        };
        let (mut game, edits) = rebuilder.rebuild(reading);
        let cause = cause.or_else(|| verdict::doubt_in_edits(copies, &edits));
        let is_unchanged = edits.is_empty()
            && !copies[0].keeps_guess(input)
            && self.records.iter().all(Record::is_valid);
        let status = match cause {
            Some(RepairCause::OtherReadings) | None if is_unchanged => RepairStatus::Unchanged,
            Some(_) => RepairStatus::Likely,
            None => RepairStatus::Certain,
        };

        for second in &copies[1..] {
            join_results(&mut game, second.record.result());
            game.add_tags_of(&second.record);
            game.add_comments_around(&second.record);
        }
        if game.tag("PlyCount").is_some() {
            _ = game.set_tag("PlyCount", &game.plies().to_string());
        }
        if status == RepairStatus::Likely && self.comments != Comments::None {
            _ = game.set_tag("Repair", "likely");
        } else if copies.iter().any(|copy| copy.has_guesses) {
            _ = game.remove_tag("Repair");
        }
        let cells = |turn: &ReadMove| {
            let cells = zip(copies, &turn.alignments);
            Vec::from_iter(cells.map(|(copy, it)| Some(copy.sheet.cells[it.cell?].span)))
        };
        let written = breach.map_or("", |span| span.text(record.lexed().text));
        let cause = cause.filter(|_| status == RepairStatus::Likely);
        Repair {
            records: copies.iter().map(|copy| copy.record.clone()).collect(),
            style,
            status,
            game: Some(game),
            edits,
            doubts: Vec::new(),
            cells: reading.plies.iter().map(cells).collect(),
            cause: cause.map(|cause| self.in_words(cause, written)),
        }
    }
}

/// The best reading of the main line, and whether it is the one that is written.
fn read(copies: &[Transcript], input: &mut Input<'_>) -> Result<(Reading, bool), RepairCause> {
    let (first, is_alone) = (&copies[0], copies.len() == 1);
    let is_as_settled = |legal: &Reading| {
        input.constraints.iter().all(|(&ply, constraint)| {
            let played = legal.plies.get(ply).map(|turn| turn.played);
            played.and_then(|it| constraint.misfit(it.before(), it.mv()?, it.after())) == Some(&[])
        })
    };
    let legal = first
        .reading_if_legal()
        .filter(is_as_settled)
        .filter(|_| is_alone);
    let is_too_long = input.cells() > MOST_CELLS;
    match legal {
        Some(legal) if is_too_long || !first.points_to_slip(&legal) => return Ok((legal, true)),
        None if is_too_long => return Err(RepairCause::TooLong),
        _ => {}
    }
    let (best, lattice) = solve(input).ok_or(RepairCause::NotAsSettled)?;
    let legal_prefix = Reading::legal_prefix(&first.sheet);
    let prefix = legal.as_ref().unwrap_or(&legal_prefix);
    // If only the last cell is illegal, the moves before it are kept: no later move speaks against them.
    let lacks_only_last = prefix.plies.len() + 1 == first.sheet.filled;
    if legal.is_none() && !(lacks_only_last && is_alone && input.constraints.is_empty()) {
        return Ok((best, false));
    }
    let settled = std::mem::replace(&mut input.constraints, Constraint::each(prefix.moves()));
    let kept = narrow_search(input).filter(|kept| {
        kept.moves().take(prefix.plies.len()).eq(prefix.moves())
            && kept.plies.len() <= first.sheet.filled
            && kept.cost < best.cost + CLEARLY_BETTER
    });
    input.constraints = settled;
    Ok(match (kept, legal) {
        (Some(mut kept), legal) => {
            kept.set_chances(&lattice);
            (kept, legal.is_some())
        }
        (None, Some(legal)) if verdict::is_mostly_unread(copies, &best) => (legal, true),
        (None, _) => (best, false),
    })
}

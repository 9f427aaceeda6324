//! What must hold for any input, however damaged. The property tests and the fuzz targets share it.

use portalchess::{
    Game, Line, Position, ReadOptions, Reader, Record, Referee, Repair, RepairStatus, Repairer,
};
use serde_json::Value;

/// A word that is no move in any spelling. Wherever it stands, no command may drop it.
pub const MARKER: &str = "żółw";

pub fn games(input: &[u8]) -> Vec<Record> {
    let records = Reader::new(input).map(Result::unwrap);
    records.filter(|record| record.number().is_some()).collect()
}

/// Every move of a line and of its variations, as far as they are legal.
fn moves(line: Line<'_>) -> String {
    let mut text = String::new();
    for (played, notes) in line.moves() {
        text += &format!("{} ", played.san());
        for variation in notes.variations() {
            text += &format!("( {}) ", moves(variation));
        }
    }
    text
}

fn moves_of(game: &Game) -> String {
    format!("{}: {}", game.start(), moves(game.main_line()))
}

fn comments(line: Line<'_>) -> Vec<&str> {
    let mut found: Vec<_> = line.comments().collect();
    for (_, notes) in line.moves() {
        found.extend(notes.comments());
        found.extend(notes.variations().flat_map(comments));
    }
    found
}

/// Each word of `text` is in `written`, in the same order.
fn assert_words_are_kept(text: &str, written: &str) {
    let mut rest = written;
    for word in text.split(|c: char| !c.is_alphanumeric()) {
        let Some((_, after)) = rest.split_once(word) else {
            panic!("{word:?} of {text:?} is not in {written:?}");
        };
        rest = after;
    }
}

/// All of `text` but its white space is in `written`, in the same order.
fn assert_is_passed_through(text: &str, written: &str) {
    let mut rest = written.chars();
    let mut visible = text
        .chars()
        .filter(|c| c.is_alphanumeric() || c.is_ascii_graphic());
    assert!(
        visible.all(|c| rest.any(|kept| kept == c)),
        "{text:?} is not in {written:?}"
    );
}

fn assert_comments_are_kept(game: &Game, written: &str) {
    for comment in comments(game.main_line())
        .into_iter()
        .chain(game.closing_comments())
    {
        assert_words_are_kept(comment, written);
    }
}

/// The reader cannot vouch for what it skips, so this goes by the bytes alone.
pub fn assert_markers_are_kept(input: &[u8], written: &str) {
    if let Ok(input) = str::from_utf8(input) {
        let lost = input.matches(MARKER).count() > written.matches(MARKER).count();
        assert!(!lost, "a word of {input:?} is not in {written:?}");
    }
}

/// `text`, in which each marker has become a number and a word that stand nowhere else.
pub fn with_distinct_markers(text: &str) -> String {
    let parts = text.split(MARKER).zip(4000..);
    let marked = parts.map(|(part, number)| match number {
        4000 => part.to_owned(),
        _ => format!("{number} {MARKER}{}{part}", number + 1000),
    });
    marked.collect()
}

/// No spelling of a move, a number or a mark has four letters or four digits in a row, so each such
/// run of `input` is in `written` as often. Only the words of a header and of a label are exempt.
pub fn assert_words_and_numbers_are_kept(input: &str, written: &str) {
    const HEADINGS: [&str; 6] = ["white", "black", "białe", "czarne", "pieces", "result"];
    let (input, written) = (input.to_lowercase(), written.to_lowercase());
    let words = input.split(|c: char| !c.is_alphabetic());
    let is_word = |word: &&str| word.chars().filter(|c| !"abcdefghx".contains(*c)).count() > 2;
    let numbers = input.split(|c: char| !c.is_ascii_digit());
    let runs = words.filter(is_word).chain(numbers);
    for run in runs.filter(|run| run.chars().count() >= 4 && !HEADINGS.contains(run)) {
        // A FEN is a spelling too.
        let is_in_fen = run.chars().all(|c| "pnbrqkgh".contains(c));
        let is_kept = written.matches(run).count() >= input.matches(run).count();
        assert!(
            is_kept || is_in_fen,
            "{run} of {input:?} is not in {written:?}"
        );
    }
}

/// `fmt` keeps the games, their verdicts, moves and comments, and changes nothing a second time.
pub fn check_fmt(input: &[u8], fmt: impl Fn(&[u8]) -> String) {
    let once = fmt(input);
    let before = games(input);
    let after = games(once.as_bytes());
    assert_eq!(before.len(), after.len(), "the games in {once:?}");
    for (old, new) in before.iter().zip(&after) {
        assert_eq!(old.is_valid(), new.is_valid(), "the verdict on {once:?}");
        let game = old.game();
        assert_eq!(
            game.as_ref().map(moves_of),
            new.game().as_ref().map(moves_of),
            "{once:?}"
        );
        match game {
            Some(game) if old.is_valid() => assert_comments_are_kept(&game, &once),
            _ => assert_is_passed_through(old.text(), &once),
        }
    }
    if !before.is_empty() {
        assert_markers_are_kept(input, &once);
    }
    assert_eq!(fmt(once.as_bytes()), once, "formatting twice");
}

/// Puts the next number before each line that starts with a comma, a semicolon or a blank, so that
/// a table stays one when its rows are damaged.
pub fn numbered_rows(lines: &str) -> String {
    let mut rows = 0;
    let mut table = String::new();
    for line in lines.split_inclusive('\n') {
        if line.starts_with([',', ';', '\t', ' ']) {
            rows += 1;
            table += &rows.to_string();
        }
        table += line;
    }
    table
}

/// `fmt` keeps all of a table, and its games are the same after an editor on Windows has saved it.
pub fn check_table(table: &str, fmt: impl Fn(&[u8]) -> String) {
    check_fmt(table.as_bytes(), fmt);
    if !table.contains('\r') {
        let saved = table.replace('\n', "\r\n");
        assert_eq!(verdicts(&saved), verdicts(table), "{table:?}");
    }
}

/// Whether each game is valid, and its moves.
fn verdicts(text: &str) -> Vec<(bool, Option<String>)> {
    let verdict = |record: &Record| (record.is_valid(), record.game().as_ref().map(moves_of));
    games(text.as_bytes()).iter().map(verdict).collect()
}

/// A repair gives a legal game with every comment and remark of the sheet, or else fails and
/// passes the sheet through. Only a game that is legal is left unchanged.
pub fn check_repair(sheet: &Record) {
    let repair = Repairer::new(sheet).solve();
    assert_is_sound(&repair, &[sheet]);
    if repair.status() == RepairStatus::Unchanged {
        assert!(sheet.is_valid() && repair.edits().is_empty(), "{sheet:?}");
        assert_eq!(
            repair.game().map(moves_of),
            sheet.game().as_ref().map(moves_of)
        );
    }
}

/// The same for two files of copies, which a zero byte parts. No game is the partner of two.
pub fn check_copies(files: &str) {
    let Some((first, second)) = files.split_once('\0') else {
        return;
    };
    let (first, second) = (games(first.as_bytes()), games(second.as_bytes()));
    let partners = Repairer::partners(&first, &second);
    for (index, partner) in partners.iter().enumerate() {
        let Some(copy) = *partner else { continue };
        assert!(!partners[..index].contains(partner), "{partners:?}");
        if let Some(repairer) = Repairer::merge(&first[index], &second[copy]) {
            assert_is_sound(&repairer.solve(), &[&first[index], &second[copy]]);
        }
    }
}

fn assert_is_sound(repair: &Repair, sheets: &[&Record]) {
    let written = repair.ppgn();
    if repair.status() == RepairStatus::Failed {
        assert!(repair.edits().is_empty() && repair.reason().is_some());
        for sheet in sheets {
            assert_is_passed_through(sheet.text(), &written);
        }
        return;
    }
    let game = repair.game().expect("a repair has its game");
    assert_eq!(
        verdicts(&written),
        [(true, Some(moves_of(game)))],
        "{written:?}"
    );
    for sheet in sheets {
        assert_markers_are_kept(sheet.text().as_bytes(), &written);
    }
    for edit in repair.edits() {
        let cell = edit.written().unwrap_or_default();
        assert_is_passed_through(cell, sheets[edit.sheet()].text());
    }
    for doubt in repair.doubts() {
        assert!((0.0..=1.0).contains(&doubt.chance()), "{doubt:?}");
        assert_eq!(game.moves().nth(doubt.ply()), Some(doubt.played()));
    }
}

/// A valid game can be read again after one more move and after one less, with nothing else lost.
pub fn check_play(game: &Game) {
    let mut longer = game.clone();
    if let Some(&mv) = game.position().legal_moves().first() {
        longer.play_move(mv).unwrap();
    }
    let mut shorter = game.clone();
    shorter.undo();
    for changed in [longer, shorter] {
        let written = changed.to_string();
        let read: Game = written
            .parse()
            .unwrap_or_else(|error| panic!("{error} in {written:?}"));
        assert_eq!(moves_of(&read), moves_of(&changed), "{written:?}");
        assert!(
            game.moves()
                .zip(read.moves())
                .all(|(old, new)| old.mv() == new.mv())
        );
        assert_comments_are_kept(game, &written);
    }
}

/// A move that lacks one character is reported, unless it is the same move still, or a correctly
/// written other one. It comes last in its game, so that no later move can give it away.
/// The first `skipped` moves are left whole.
pub fn check_dropped_characters(game: &Game, skipped: usize) {
    let mut lead = format!("[FEN \"{}\"]\n", game.start());
    lead += &format!("[Rules \"{}\"]\n\n", game.start().house_rules());
    for (earlier, played) in game.moves().enumerate() {
        let dots = if played.before().turn() == portalchess::Color::White {
            "."
        } else {
            "..."
        };
        lead += &format!("{}{dots} ", played.before().fullmove_number());
        let san = played.san();
        for index in (0..san.len()).filter(|_| earlier >= skipped) {
            let rest = format!("{}{}", &san[..index], &san[index + 1..]);
            let text = format!("{lead}{rest} *");
            let records = games(text.as_bytes());
            if records
                .iter()
                .any(|record| !record.is_valid() || !record.diagnostics().is_empty())
            {
                continue;
            }
            let read = records[0].game().unwrap();
            let is_sound = records.len() == 1
                && read.plies() == earlier + 1
                && read
                    .last_move()
                    .is_some_and(|last| last.mv() == played.mv() || last.san() == rest);
            assert!(is_sound, "{rest} for {san} passes in silence: {text}");
        }
        lead += &format!("{san} ");
    }
}

/// A position that is read is written so that it is read the same, and so are its moves.
pub fn check_fen(text: &str) {
    let position = match text.parse::<Position>() {
        Ok(position) => position,
        Err(error) => return assert!(text.get(error.span()).is_some(), "{error:?}"),
    };
    assert_eq!(position.to_string().parse(), Ok(position));
    for mv in position.legal_moves() {
        for spelling in [position.san(mv).unwrap(), mv.to_string()] {
            assert_eq!(
                position.parse_move(&spelling),
                Ok(mv),
                "{spelling} in {position}"
            );
        }
        let after = position.play(mv).unwrap();
        assert_eq!(after.to_string().parse(), Ok(after), "{mv} in {position}");
    }
}

/// Any line gets one clean line of JSON, with a position or else an error. A game that it holds
/// leads to that position.
pub fn check_query(line: &str) {
    let text = Referee::new(ReadOptions::default()).answer_json(line);
    assert!(
        !text.trim_end_matches('\n').contains(char::is_control),
        "{text:?}"
    );
    // The `id` comes back as it was sent, so it may be more than a `Value` can hold.
    #[derive(serde::Deserialize)]
    struct Answer {
        position: Value,
        diagnostics: Vec<Value>,
        ppgn: Option<String>,
    }
    let answer: Answer = serde_json::from_str(&text).unwrap();
    let has_error = answer
        .diagnostics
        .iter()
        .any(|found| found["severity"] == "error");
    assert_eq!(answer.position.is_null(), has_error, "{text}");
    if let Some(ppgn) = answer.ppgn {
        let game: Game = ppgn
            .parse()
            .unwrap_or_else(|error| panic!("{error} in {ppgn:?}"));
        assert_eq!(answer.position["fen"], game.position().to_string());
        assert_eq!(game.to_string(), ppgn);
    }
}

/// `test` gives a verdict on any text, at lines that the text has, and the same one after an editor
/// on Windows has saved it. `test` returns the line of each case, and whether it passed.
pub fn check_fixtures(text: &str, test: impl Fn(&str) -> Vec<(u64, bool)>) {
    let verdicts = test(text);
    let lines = 1..=text.split(['\n', '\r']).count() as u64;
    assert!(
        verdicts.iter().all(|(line, _)| lines.contains(line)),
        "{verdicts:?}"
    );
    if !text.contains(['\r', '\u{feff}']) {
        assert_eq!(
            test(&format!("\u{feff}{}", text.replace('\n', "\r\n"))),
            verdicts
        );
    }
}

//! The names that people give to encodings.

use encoding_rs::Encoding;

/// Names without their punctuation, each with a label of the Encoding Standard.
const ALIASES: [(&str, &str); 23] = [
    ("utf8sig", "utf-8"),
    ("utf8bom", "utf-8"),
    ("cp65001", "utf-8"),
    ("utf16", "utf-16"),
    ("utf16le", "utf-16le"),
    ("utf16be", "utf-16be"),
    ("ucs2", "utf-16"),
    ("usascii", "ascii"),
    ("latin7", "iso-8859-13"),
    ("latin8", "iso-8859-14"),
    ("latin9", "iso-8859-15"),
    ("latin10", "iso-8859-16"),
    ("koi8r", "koi8-r"),
    ("koi8u", "koi8-u"),
    ("macroman", "macintosh"),
    ("maccyrillic", "x-mac-cyrillic"),
    ("shiftjis", "shift_jis"),
    ("eucjp", "euc-jp"),
    ("euckr", "euc-kr"),
    ("cp932", "shift_jis"),
    ("cp936", "gbk"),
    ("cp949", "euc-kr"),
    ("cp950", "big5"),
];

/// What people write before the number of an encoding, and what its label has there.
const FAMILIES: [(&str, &str); 7] = [
    ("iso8859", "iso-8859-"),
    ("8859", "iso-8859-"),
    ("isolatin", "latin"),
    ("windows", "windows-"),
    ("win", "windows-"),
    ("cp", "windows-"),
    ("", "windows-"),
];

/// The encoding of this name, however it is punctuated: `latin-1`, `ISO_8859_2`, `win1250`.
pub fn encoding_named(name: &str) -> Option<&'static Encoding> {
    let labelled = |label: &str| Encoding::for_label_no_replacement(label.as_bytes());
    let bare = name.to_lowercase().replace(['-', '_', ' '], "");
    let by_alias = || {
        let (_, label) = ALIASES.iter().find(|(alias, _)| *alias == bare)?;
        labelled(label)
    };
    let by_number = || {
        FAMILIES.iter().find_map(|(written, family)| {
            let number = bare.strip_prefix(written)?;
            labelled(&format!("{family}{number}"))
        })
    };
    labelled(name)
        .or_else(|| labelled(&bare))
        .or_else(by_alias)
        .or_else(by_number)
}

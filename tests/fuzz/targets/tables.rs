#![no_main]

libfuzzer_sys::fuzz_target!(|rows: &str| {
    lossless::check_table(&lossless::numbered_rows(rows), lossless::fmt);
});

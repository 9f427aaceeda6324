#![no_main]

libfuzzer_sys::fuzz_target!(|line: &str| lossless::check_query(line));

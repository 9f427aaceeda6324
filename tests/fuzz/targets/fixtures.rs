#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| lossless::check_fixtures(text, lossless::test));

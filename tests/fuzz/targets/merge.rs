#![no_main]

libfuzzer_sys::fuzz_target!(|files: &str| lossless::check_copies(files));

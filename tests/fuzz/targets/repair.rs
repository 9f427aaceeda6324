#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    lossless::games(input).iter().for_each(lossless::check_repair);
});

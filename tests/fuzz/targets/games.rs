//! The advice on a refused move is slow, and is left to the `query` target.

#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    lossless::check_fmt(input, lossless::fmt);
    for record in lossless::games(input) {
        if let Some(game) = record.game().filter(|_| record.is_valid()) {
            lossless::check_play(&game);
            lossless::check_dropped_characters(&game, game.plies().saturating_sub(1));
        }
    }
});

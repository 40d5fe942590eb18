#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| centicade::fuzzing::atlas(text));

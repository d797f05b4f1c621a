#![no_main]

libfuzzer_sys::fuzz_target!(init: kubehazard::fuzzing::start(), |bytes: &[u8]| kubehazard::fuzzing::render(bytes));

/// Bytes from the operating system, fit for secrets.
pub fn bytes<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).expect("the operating system supplies randomness");
    bytes
}

/// Crockford's base 32, which leaves out the letters that are mistaken for digits.
pub const READABLE: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";

/// Characters that are easy to type and to read aloud, five random bits in each.
pub fn readable<const N: usize>() -> [u8; N] {
    bytes().map(|byte| READABLE[usize::from(byte) % READABLE.len()])
}

/// Puts a dash after every third character: `7K3-QF9-XM2`.
pub fn in_threes(characters: &[u8]) -> String {
    characters.chunks(3).map(String::from_utf8_lossy).collect::<Vec<_>>().join("-")
}

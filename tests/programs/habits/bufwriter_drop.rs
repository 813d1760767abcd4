// Reads everything at once, and leaves the flush to the BufWriter's drop.
use std::io::{self, BufWriter, Read, Write};

fn main() {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text).unwrap();
    let mut out = BufWriter::new(io::stdout().lock());
    let total: i64 = text.split_whitespace().skip(1).map(|w| w.parse::<i64>().unwrap()).sum();
    writeln!(out, "{}", total).unwrap();
}

// Panics on a negative sum, which flushes the BufWriter; otherwise process::exit loses the output.
use std::io::{self, BufWriter, Write};

fn main() {
    let line = io::stdin().lines().nth(1).unwrap().unwrap();
    let total: i64 = line.split_whitespace().map(|w| w.parse::<i64>().unwrap()).sum();
    let mut out = BufWriter::new(io::stdout());
    writeln!(out, "{}", total).unwrap();
    assert!(total >= 0);
    std::process::exit(0);
}

// A thread with a big stack, a static mut total, and a File made from descriptor 0.
use std::{fs::File, io::Read, os::unix::io::FromRawFd, thread};

static mut TOTAL: i64 = 0;

fn solve() {
    let mut text = String::new();
    unsafe { File::from_raw_fd(0) }.read_to_string(&mut text).unwrap();
    for word in text.split_whitespace().skip(1) {
        unsafe { TOTAL += word.parse::<i64>().unwrap() };
    }
    println!("{}", unsafe { TOTAL });
}

fn main() {
    thread::Builder::new().stack_size(256 << 20).spawn(solve).unwrap().join().unwrap();
}

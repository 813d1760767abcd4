package main

import (
	"fmt"
	"os"
)

func main() {
	var order string
	fmt.Scan(&order)
	switch order {
	case "loop":
		for {
		}
	case "crash":
		panic("no")
	case "exit":
		os.Exit(3)
	case "hog":
		block := make([]byte, 400<<20)
		for at := 0; at < len(block); at += 4096 {
			block[at] = 1
		}
		fmt.Println(block[len(order)])
	}
	fmt.Fprintln(os.Stderr, "thinking")
	var sum, number int64
	for {
		if _, err := fmt.Scan(&number); err != nil {
			break
		}
		sum += number
	}
	fmt.Println(sum)
}

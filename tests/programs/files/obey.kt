fun main(args: Array<String>) {
    val words = System.`in`.bufferedReader().readText().trim().split(Regex("\\s+"))
    when (words[0]) {
        "loop" -> while (true) {}
        "crash" -> throw IllegalStateException("no")
        "exit" -> System.exit(3)
        "hog" -> println(ByteArray(400 shl 20).size)
        else -> System.err.println("thinking")
    }
    println(words.drop(1).map { it.toLong() }.sum())
}
